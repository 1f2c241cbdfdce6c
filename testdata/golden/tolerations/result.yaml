tolerations:
- effect: NoExecute
  key: drain
  operator: Equal
  tolerationSeconds: 30
  value: soon
- key: spot
  operator: Exists
- effect: NoSchedule
  key: spot
  operator: Exists
