affinity:
  podAntiAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
    - {topologyKey: zone, labelSelector: {matchLabels: {app: db}}}
    preferredDuringSchedulingIgnoredDuringExecution:
    - {weight: 10, podAffinityTerm: {topologyKey: rack, labelSelector: {matchLabels: {app: db}}}}
