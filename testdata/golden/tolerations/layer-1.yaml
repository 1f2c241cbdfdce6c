# An omitted operator is Equal, so the seconds of drain are replaced in place.
# Another effect makes another toleration.
tolerations:
- {key: spot, operator: Exists, effect: NoSchedule}
- {key: drain, operator: Equal, value: soon, effect: NoExecute, tolerationSeconds: 30}
