--- # migration
affinity:
  podAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
    - labelSelector:
        matchLabels:
          app: postgres
      topologyKey: topology.kubernetes.io/zone
nodeSelector:
  kubernetes.io/arch: amd64
  kubernetes.io/os: linux
  pool: database
tolerations:
- effect: NoSchedule
  key: pool
  value: database
--- # checksum
affinity:
  podAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
    - labelSelector:
        matchLabels:
          app: postgres
      topologyKey: topology.kubernetes.io/zone
nodeSelector:
  kubernetes.io/arch: amd64
  kubernetes.io/os: linux
  pool: database
tolerations:
- effect: NoSchedule
  key: pool
  value: database
--- # admin-password
affinity:
  nodeAffinity:
    preferredDuringSchedulingIgnoredDuringExecution:
    - preference:
        matchExpressions:
        - key: spot
          operator: DoesNotExist
      weight: 50
nodeSelector:
  kubernetes.io/arch: amd64
  kubernetes.io/os: linux
  pool: system
tolerations:
- key: CriticalAddonsOnly
  operator: Exists
--- # signing
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - key: compliance
          operator: In
          values:
          - fips
nodeSelector:
  hsm: "true"
tolerations:
- effect: NoSchedule
  key: hsm
  operator: Exists
