# The pod has the first expression already, with its values in another order.
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - {key: zone, operator: In, values: [b, a]}
        - {key: gpu, operator: Exists}
