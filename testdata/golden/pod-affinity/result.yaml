affinity:
  podAffinity:
    preferredDuringSchedulingIgnoredDuringExecution:
    - podAffinityTerm:
        labelSelector:
          matchLabels:
            app: db
        topologyKey: rack
      weight: 80
    requiredDuringSchedulingIgnoredDuringExecution:
    - labelSelector:
        matchLabels:
          app: db
      topologyKey: zone
    - labelSelector:
        matchLabels:
          app: cache
      topologyKey: zone
