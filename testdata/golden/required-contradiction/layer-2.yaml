# For one component. Both must hold, so validation refuses this.
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - {key: role, operator: In, values: [b]}
