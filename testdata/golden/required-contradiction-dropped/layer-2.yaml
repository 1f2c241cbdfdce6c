# For one component, in place of the inherited rule.
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - {key: role, operator: In, values: [b]}
dropInherited: [nodeAffinity]
