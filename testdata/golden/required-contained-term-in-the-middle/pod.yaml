affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - {key: zone, operator: In, values: [a]}
      - matchExpressions:
        - {key: ssd, operator: Exists}
        - {key: zone, operator: In, values: [b]}
      - matchExpressions:
        - {key: zone, operator: In, values: [c]}
