affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - key: zone
          operator: In
          values:
          - a
          - b
        - key: ssd
          operator: Exists
        - key: gpu
          operator: Exists
