topologySpreadConstraints:
- labelSelector:
    matchLabels:
      app: web
  maxSkew: 2
  topologyKey: zone
  whenUnsatisfiable: ScheduleAnyway
- labelSelector:
    matchLabels:
      app: web
  maxSkew: 1
  topologyKey: rack
  whenUnsatisfiable: DoNotSchedule
