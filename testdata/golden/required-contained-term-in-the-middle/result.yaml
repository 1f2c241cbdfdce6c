affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - key: zone
          operator: In
          values:
          - a
        - key: ssd
          operator: Exists
      - matchExpressions:
        - key: ssd
          operator: Exists
        - key: zone
          operator: In
          values:
          - b
      - matchExpressions:
        - key: zone
          operator: In
          values:
          - c
        - key: ssd
          operator: Exists
