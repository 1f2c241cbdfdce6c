# Both joins give the same term, which is kept once.
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - {key: a, operator: Exists}
        - {key: b, operator: Exists}
