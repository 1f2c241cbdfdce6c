# Run on the batch pool, spread across its zones.
nodeSelector:
  pool: batch
tolerations:
- key: pool
  value: batch
  effect: NoSchedule
topologySpreadConstraints:
- topologyKey: topology.kubernetes.io/zone
  maxSkew: 1
  whenUnsatisfiable: ScheduleAnyway
