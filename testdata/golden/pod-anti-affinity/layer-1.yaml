# A term that the pod has is not repeated, and its weight is replaced.
affinity:
  podAntiAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
    - {topologyKey: zone, labelSelector: {matchLabels: {app: cache}}}
    - {topologyKey: zone, labelSelector: {matchLabels: {app: db}}}
    preferredDuringSchedulingIgnoredDuringExecution:
    - {weight: 80, podAffinityTerm: {topologyKey: rack, labelSelector: {matchLabels: {app: db}}}}
