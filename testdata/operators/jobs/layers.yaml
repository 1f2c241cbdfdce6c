# The spec of a resource with snake_case keys. The checksum Job has no placement
# of its own: it follows the migration Job.
node_selector: {kubernetes.io/arch: amd64}
migration_job:
  node_selector: {pool: database}
  tolerations:
  - {key: pool, value: database, effect: NoSchedule}
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: postgres}}}
admin_password_job:
  node_selector: {pool: system}
  tolerations:
  - {key: CriticalAddonsOnly, operator: Exists}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - {weight: 50, preference: {matchExpressions: [{key: spot, operator: DoesNotExist}]}}
signing_job:
  drop_inherited: [node_selector]
  node_selector: {hsm: "true"}
  tolerations:
  - {key: hsm, operator: Exists, effect: NoSchedule}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - {key: compliance, operator: In, values: [fips]}
