affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - key: zone
          operator: In
          values:
          - a
        - key: arch
          operator: In
          values:
          - amd64
      - matchExpressions:
        - key: zone
          operator: In
          values:
          - a
        - key: arch
          operator: In
          values:
          - arm64
        - key: gpu
          operator: DoesNotExist
      - matchExpressions:
        - key: zone
          operator: In
          values:
          - b
        - key: arch
          operator: In
          values:
          - amd64
      - matchExpressions:
        - key: zone
          operator: In
          values:
          - b
        - key: arch
          operator: In
          values:
          - arm64
        - key: gpu
          operator: DoesNotExist
