# Each of these is refused on the resource, before any pod is made.
tolerations:
- {key: a, operator: Exists, value: v}
- {key: b, effect: NoSchedule, tolerationSeconds: 30}
- {}
