# A node must match a term of the pod and a term of the layer.
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - {key: arch, operator: In, values: [amd64]}
      - matchExpressions:
        - {key: arch, operator: In, values: [arm64]}
        - {key: gpu, operator: DoesNotExist}
