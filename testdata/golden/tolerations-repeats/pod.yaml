tolerations:
- {key: a, operator: Exists}
- {key: b, operator: Exists}
- {key: a, operator: Exists}
