tolerations:
- {key: drain, value: soon, effect: NoExecute, tolerationSeconds: 300}
- {key: spot, operator: Exists}
