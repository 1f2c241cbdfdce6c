# The whole constraint for zone is replaced, which softens it.
topologySpreadConstraints:
- {topologyKey: zone, maxSkew: 2, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {app: web}}}
