# The pod's first term has all of the second term here, so it stays as it is.
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - {key: gpu, operator: Exists}
      - matchExpressions:
        - {key: ssd, operator: Exists}
