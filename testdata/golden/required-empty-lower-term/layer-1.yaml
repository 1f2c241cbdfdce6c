# The pod's empty term matches no node. Joining this to it would make it match some.
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - {key: ssd, operator: Exists}
