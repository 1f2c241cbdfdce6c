nodeSelector: {example.com/pool: batch}
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions: [{key: example.com/tier, operator: In, values: ["1", "on"]}]
    preferredDuringSchedulingIgnoredDuringExecution:
    - {weight: 10, preference: {matchExpressions: [{key: example.com/ssd, operator: Exists}]}}
  podAffinity:
    preferredDuringSchedulingIgnoredDuringExecution:
    - {weight: 10, podAffinityTerm: {topologyKey: example.com/rack, labelSelector: {matchLabels: {app: cache}}}}
  podAntiAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
    - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: noisy}}}
tolerations:
- {key: example.com/pool, value: batch, effect: NoSchedule}
topologySpreadConstraints:
- {topologyKey: example.com/rack, maxSkew: 1, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {team: data}}}
priorityClassName: batch
schedulerName: packer
runtimeClassName: gvisor
