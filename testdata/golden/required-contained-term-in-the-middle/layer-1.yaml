# The pod's second term stays as it is, in its place, and the others are joined.
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - {key: ssd, operator: Exists}
