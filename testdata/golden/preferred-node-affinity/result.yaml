affinity:
  nodeAffinity:
    preferredDuringSchedulingIgnoredDuringExecution:
    - preference:
        matchExpressions:
        - key: ssd
          operator: Exists
      weight: 90
    - preference:
        matchExpressions:
        - key: spot
          operator: Exists
      weight: 20
    - preference:
        matchExpressions:
        - key: gpu
          operator: Exists
      weight: 5
