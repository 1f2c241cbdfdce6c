# Its hash is pinned, so this file never changes.
nodeSelector: {pool: batch, empty: ""}
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions: [{key: zone, operator: In, values: [b, a]}, {key: cores, operator: Gt, values: ["8"]}]
      - matchFields: [{key: metadata.name, operator: In, values: [node-1]}]
    preferredDuringSchedulingIgnoredDuringExecution:
    - {weight: 10, preference: {matchExpressions: [{key: ssd, operator: Exists}]}}
  podAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
    - topologyKey: zone
      labelSelector: {matchLabels: {app: db}, matchExpressions: [{key: tier, operator: NotIn, values: [test]}]}
      namespaces: [data]
      namespaceSelector: {}
      matchLabelKeys: [tenant]
      mismatchLabelKeys: [shard]
    preferredDuringSchedulingIgnoredDuringExecution:
    - {weight: 20, podAffinityTerm: {topologyKey: rack}}
  podAntiAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
    - {topologyKey: host, labelSelector: {}}
    preferredDuringSchedulingIgnoredDuringExecution:
    - {weight: 30, podAffinityTerm: {topologyKey: zone, labelSelector: {matchLabels: {app: web}}}}
tolerations:
- {key: drain, value: soon, effect: NoExecute, tolerationSeconds: 30}
- {operator: Exists}
topologySpreadConstraints:
- topologyKey: zone
  maxSkew: 2
  whenUnsatisfiable: DoNotSchedule
  labelSelector: {matchLabels: {app: web}}
  minDomains: 3
  nodeAffinityPolicy: Ignore
  nodeTaintsPolicy: Honor
  matchLabelKeys: [version]
priorityClassName: high
schedulerName: packer
runtimeClassName: gvisor
