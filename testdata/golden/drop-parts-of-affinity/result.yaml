affinity:
  podAntiAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
    - labelSelector:
        matchLabels:
          app: web
      topologyKey: kubernetes.io/hostname
nodeName: node-1
nodeSelector:
  kubernetes.io/os: linux
priorityClassName: normal
runtimeClassName: runc
schedulerName: packer
schedulingGates:
- name: example.com/quota
tolerations:
- key: spot
  operator: Exists
topologySpreadConstraints:
- labelSelector:
    matchLabels:
      app: web
  maxSkew: 1
  topologyKey: topology.kubernetes.io/zone
  whenUnsatisfiable: DoNotSchedule
