tolerations:
- key: a
  operator: Exists
- key: b
  operator: Exists
- key: c
  operator: Exists
- key: c
  operator: Exists
