nodeSelector:
  pool: ci
tolerations:
- {key: dedicated, value: ci, effect: NoSchedule}
