affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - {key: zone, operator: In, values: [a]}
        - {key: ssd, operator: Exists}
      - matchExpressions:
        - {key: zone, operator: In, values: [b]}
