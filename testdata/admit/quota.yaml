# How many copies of each pod, up to four, the API server accepts: a digit for each.
# To rewrite it: go test ./cluster/admit -update, in e2e/, on Kubernetes 1.34.

- namespace: tenant-0
  accepted: "44440"
  quotas:
  - {metadata: {name: q0}, spec: &spec-8a216f {hard: {requests.example.com/gpu: "3"}, scopes: [BestEffort]}, status: {hard: {requests.example.com/gpu: "3"}, used: {requests.example.com/gpu: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-c341e9 {limits: [{type: Container, min: {cpu: 250m}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: &spec-2a807d {containers: &containers-7dc482 [{name: a, image: none, resources: &resources-f4eb2f {limits: {cpu: 250m, example.com/gpu: "1", memory: 128Mi}}}], affinity: &affinity-19fc35 {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: none}}, topologyKey: zone}]}}}}
  - {metadata: {name: p1}, spec: {containers: &containers-37eb07 [{name: a, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}, {name: b, image: none, resources: *resources-f4eb2f}], affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: &containers-8e049d [{name: a, image: none, resources: &resources-629e8d {limits: {cpu: 250m, hugepages-2Mi: 2Mi, memory: 128Mi}}}, {name: b, image: none, resources: *resources-f4eb2f}], affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {initContainers: &initContainers-b8335f [{name: s, image: none, resources: &resources-d2a464 {limits: {cpu: 1200m, ephemeral-storage: 2Gi, memory: 1Gi}, requests: {cpu: 400m, ephemeral-storage: 1Gi, memory: 512Mi}}, restartPolicy: Always}, {name: i, image: none}], containers: &containers-16a35d [{name: a, image: none, resources: &resources-797621 {limits: {cpu: 500m, memory: 384Mi}, requests: {cpu: 250m, memory: 256Mi}}}], activeDeadlineSeconds: 60}}
  - {metadata: {name: p4}, spec: {containers: &containers-7bf997 [{name: a, image: none, resources: {requests: {cpu: 200m}}}], affinity: &affinity-66a58b {podAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: {namespaces: [other], topologyKey: zone}}]}}, priorityClassName: low}}
- namespace: tenant-1
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", requests.cpu: 4500m}}, status: &status-fe9331 {hard: {pods: "3", requests.cpu: 4500m}, used: {pods: "0", requests.cpu: "0"}}}
  - {metadata: {name: q1}, spec: &spec-64c60c {hard: {requests.cpu: 4500m, requests.memory: 5G}, scopes: [NotTerminating]}, status: &status-bbdb55 {hard: {requests.cpu: 4500m, requests.memory: 5G}, used: {requests.cpu: "0", requests.memory: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-b43fda {limits: [{type: Container, defaultRequest: &defaultRequest-a74961 {cpu: 300m, ephemeral-storage: 1Gi}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: &containers-b0deb3 [{name: a, image: none, resources: {requests: {cpu: "0", memory: "0"}}}, {name: b, image: none, resources: {requests: {cpu: 200m}}}], activeDeadlineSeconds: 60, affinity: &affinity-bb582d {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, namespaceSelector: {}}]}}}}
  - {metadata: {name: p1}, spec: {containers: &containers-edc4f4 [{name: a, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}, {name: b, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], affinity: *affinity-bb582d}}
  - {metadata: {name: p2}, spec: {containers: &containers-3f2070 [{name: a, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], affinity: *affinity-bb582d, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: *containers-3f2070, affinity: *affinity-19fc35, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: &containers-8797ec [{name: a, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], affinity: *affinity-66a58b, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-2
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: &hard-065591 {count/pods: "6", requests.example.com/gpu: "3"}, scopes: [CrossNamespacePodAffinity]}, status: &status-2e6745 {hard: *hard-065591, used: {count/pods: "1", requests.example.com/gpu: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "3"}, scopes: [BestEffort]}, status: {hard: {pods: "3"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {count/pods: "6", limits.cpu: "6"}}, status: &status-fb5fc7 {hard: {count/pods: "6", limits.cpu: "6"}, used: {count/pods: "0", limits.cpu: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-74334d {limits: [{type: Container, min: {cpu: 250m}}, {type: Pod, min: {memory: 512Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: &spec-f1456b {containers: *containers-8797ec, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {containers: &containers-dcd19c [{name: a, image: none, resources: *resources-629e8d}, {name: b, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], affinity: *affinity-bb582d}}
  - {metadata: {name: p2}, spec: {containers: *containers-3f2070, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: &containers-3c30ac [{name: a, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}, {name: b, image: none, resources: {requests: {cpu: 200m}}}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: {containers: &containers-edc164 [{name: a, image: none}, {name: b, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], affinity: *affinity-66a58b}}
- namespace: tenant-3
  accepted: "34240"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, requests.cpu: 4500m}, scopeSelector: &scopeSelector-0ebeb6 {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}}, status: {hard: {memory: 3Gi, requests.cpu: 4500m}, used: {memory: "2", requests.cpu: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: &containers-e1366e [{name: a, image: none, resources: *resources-d2a464}, {name: b, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {initContainers: &initContainers-5c5256 [{name: i, image: none, resources: *resources-d2a464}], containers: &containers-015f09 [{name: a, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}, {name: b, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: &spec-cb65d1 {containers: &containers-04d9cd [{name: a, image: none, resources: *resources-629e8d}], affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: &containers-35af29 [{name: a, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}, {name: b, image: none, resources: {requests: {cpu: 200m}}}], activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: s, image: none, resources: *resources-f4eb2f, restartPolicy: Always}, {name: i, image: none, resources: *resources-d2a464}], containers: *containers-04d9cd, affinity: *affinity-66a58b, priorityClassName: high}}
- namespace: tenant-4
  accepted: "01040"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", requests.memory: 5G}, scopeSelector: &scopeSelector-f742cc {matchExpressions: [{scopeName: PriorityClass, operator: DoesNotExist}]}}, status: {hard: {pods: "3", requests.memory: 5G}, used: {pods: "2", requests.memory: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-53d29e {limits: [{type: Container, min: {cpu: 250m}}, {type: Pod, max: {cpu: "2"}}]}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 200m}}}], containers: &containers-f4285e [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p1}, spec: &spec-9bd95c {containers: &containers-adfe49 [{name: a, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], activeDeadlineSeconds: 60}}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: *containers-04d9cd, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: s, image: none, resources: *resources-f4eb2f, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], containers: *containers-8797ec, activeDeadlineSeconds: 60}}
- namespace: tenant-5
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", pods: "3"}, scopes: [Terminating]}, status: &status-1d9502 {hard: {cpu: "3", pods: "3"}, used: {cpu: "0", pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", ephemeral-storage: 4Gi}}, status: {hard: {cpu: "3", ephemeral-storage: 4Gi}, used: {cpu: "0", ephemeral-storage: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-2b6fb5 {limits: [{type: Container, default: {cpu: "1"}, maxLimitRequestRatio: {cpu: "2"}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: &initContainers-97ecf4 [{name: i, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], containers: *containers-04d9cd}}
  - {metadata: {name: p1}, spec: {initContainers: &initContainers-b310fe [{name: i, image: none, resources: *resources-797621}], containers: [{name: a, image: none}], affinity: *affinity-19fc35}}
  - {metadata: {name: p2}, spec: {containers: *containers-015f09, priorityClassName: low}}
  - {metadata: {name: p3}, spec: &spec-b1a07d {containers: &containers-c924d9 [{name: a, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], activeDeadlineSeconds: 60, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-6
  accepted: "00440"
  quotas:
  - {metadata: {name: q0}, spec: {hard: &hard-7c7670 {limits.cpu: "6", requests.example.com/gpu: "3"}}, status: {hard: *hard-7c7670, used: {limits.cpu: "0", requests.example.com/gpu: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: &spec-666af3 {containers: *containers-7bf997, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {containers: *containers-3f2070, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: {containers: *containers-adfe49, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: &spec-1c8577 {containers: *containers-16a35d}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: i, image: none}], containers: *containers-04d9cd, affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-7
  accepted: "41000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", pods: "9"}}, status: {hard: {count/pods: "6", pods: "9"}, used: {count/pods: "1", pods: "1"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: &initContainers-7bcf42 [{name: s, image: none, resources: {requests: {cpu: "0", memory: "0"}}, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], containers: *containers-8797ec, affinity: *affinity-bb582d, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: {limits: {cpu: 300m, memory: 200M}}, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 200m}}}], containers: &containers-e82cc9 [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none, resources: *resources-f4eb2f}]}}
  - {metadata: {name: p2}, spec: {initContainers: &initContainers-432f2d [{name: i, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], containers: *containers-adfe49, activeDeadlineSeconds: 60}}
  - {metadata: {name: p3}, spec: {initContainers: &initContainers-1c7afe [{name: i, image: none, resources: *resources-629e8d}], containers: &containers-d0ebb8 [{name: a, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}, {name: b, image: none, resources: *resources-629e8d}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p4}, spec: &spec-299566 {containers: *containers-7bf997, activeDeadlineSeconds: 60, priorityClassName: high}}
- namespace: tenant-8
  accepted: "20000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", pods: "3"}, scopes: [NotTerminating]}, status: {hard: {cpu: "3", pods: "3"}, used: {cpu: "1", pods: "1"}}}
  - {metadata: {name: q1}, spec: &spec-2fb8b5 {hard: {requests.cpu: 4500m, requests.memory: 5G}, scopes: [Terminating]}, status: {hard: {requests.cpu: 4500m, requests.memory: 5G}, used: {requests.cpu: "1", requests.memory: "1"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: &containers-b7abfa [{name: a, image: none, resources: *resources-797621}, {name: b, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], priorityClassName: low}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-5c5256, containers: [{name: a, image: none}]}}
  - {metadata: {name: p2}, spec: {initContainers: &initContainers-a728fc [{name: s, image: none, resources: *resources-d2a464, restartPolicy: Always}, {name: i, image: none, resources: *resources-d2a464}], containers: &containers-7c591f [{name: a, image: none, resources: *resources-f4eb2f}, {name: b, image: none, resources: {requests: {cpu: 200m}}}], affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: *containers-7bf997, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-3c30ac, priorityClassName: high}}
- namespace: tenant-9
  accepted: "43040"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", pods: "9"}, scopes: [NotTerminating]}, status: &status-cd7130 {hard: {limits.cpu: "6", pods: "9"}, used: {limits.cpu: "2", pods: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "9"}, scopes: [BestEffort]}, status: {hard: {pods: "9"}, used: {pods: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-8797ec, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-5c5256, containers: *containers-c924d9, affinity: *affinity-19fc35}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-b310fe, containers: *containers-16a35d, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: &containers-bc41e4 [{name: a, image: none, resources: {requests: {cpu: "0", memory: "0"}}}, {name: b, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {initContainers: &initContainers-31a499 [{name: s, image: none, resources: *resources-797621, restartPolicy: Always}, {name: i, image: none}], containers: &containers-fbaf95 [{name: a, image: none, resources: *resources-797621}, {name: b, image: none}], affinity: *affinity-66a58b, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-10
  accepted: "40400"
  quotas:
  - {metadata: {name: q0}, spec: &spec-1f24b5 {hard: {cpu: "3", requests.cpu: 4500m}, scopes: [Terminating]}, status: &status-b75e97 {hard: {cpu: "3", requests.cpu: 4500m}, used: {cpu: "2", requests.cpu: "2"}}}
  - {metadata: {name: q1}, spec: &spec-91a358 {hard: &hard-babbd4 {requests.example.com/gpu: "3", requests.memory: 5G}, scopes: [NotTerminating]}, status: &status-065a96 {hard: *hard-babbd4, used: {requests.example.com/gpu: "0", requests.memory: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-53d29e}
  pods:
  - {metadata: {name: p0}, spec: &spec-3f5478 {containers: *containers-16a35d, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: {limits: {cpu: 300m, memory: 200M}}, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], containers: *containers-adfe49, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p2}, spec: &spec-19d372 {containers: *containers-16a35d, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: *containers-7bf997, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-11
  accepted: "44444"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi, pods: "9"}, scopes: [CrossNamespacePodAffinity]}, status: &status-891e3d {hard: {limits.memory: 6Gi, pods: "9"}, used: {limits.memory: "2", pods: "2"}}}
  - {metadata: {name: q1}, spec: &spec-c4305f {hard: {pods: "3", requests.example.com/gpu: "3"}, scopes: [BestEffort]}, status: &status-941764 {hard: {pods: "3", requests.example.com/gpu: "3"}, used: {pods: "1", requests.example.com/gpu: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-1cc3b1 {limits: [{type: Container, default: {cpu: "1", memory: 1Gi}, defaultRequest: {cpu: 250m, memory: 256Mi}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-37eb07, affinity: *affinity-19fc35}}
  - {metadata: {name: p1}, spec: {containers: &containers-ee46e4 [{name: a, image: none, resources: *resources-d2a464}, {name: b, image: none}], activeDeadlineSeconds: 60}}
  - {metadata: {name: p2}, spec: {containers: *containers-8797ec, activeDeadlineSeconds: 60, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: &spec-5c35d4 {containers: *containers-8797ec}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-432f2d, containers: &containers-9a26e4 [{name: a, image: none, resources: *resources-797621}, {name: b, image: none, resources: {requests: {cpu: "0", memory: "0"}}}]}}
- namespace: tenant-12
  accepted: "44440"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", limits.memory: 6Gi}, scopeSelector: &scopeSelector-530968 {matchExpressions: [{scopeName: PriorityClass, operator: NotIn, values: [high]}]}}, status: &status-854500 {hard: {cpu: "3", limits.memory: 6Gi}, used: {cpu: "0", limits.memory: "0"}}}
  - {metadata: {name: q1}, spec: &spec-0f5045 {hard: {pods: "9", requests.example.com/gpu: "3"}, scopes: [CrossNamespacePodAffinity]}, status: &status-bff3cd {hard: {pods: "9", requests.example.com/gpu: "3"}, used: {pods: "0", requests.example.com/gpu: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: &spec-ecb872 {containers: *containers-8797ec, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p1}, spec: &spec-3d83fe {containers: *containers-16a35d, activeDeadlineSeconds: 60}}
  - {metadata: {name: p2}, spec: *spec-1c8577}
  - {metadata: {name: p3}, spec: {containers: &containers-a81c64 [{name: a, image: none, resources: *resources-d2a464}], affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {initContainers: &initContainers-1cdd45 [{name: s, image: none, resources: *resources-797621, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 200m}}}], containers: *containers-3f2070, activeDeadlineSeconds: 60, priorityClassName: low}}
- namespace: tenant-13
  accepted: "04032"
  quotas:
  - {metadata: {name: q0}, spec: &spec-4112f7 {hard: {limits.memory: 6Gi, requests.cpu: 4500m}}, status: &status-d0a383 {hard: {limits.memory: 6Gi, requests.cpu: 4500m}, used: {limits.memory: "0", requests.cpu: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none}], affinity: *affinity-bb582d}}
  - {metadata: {name: p1}, spec: &spec-0cee47 {containers: *containers-c924d9, activeDeadlineSeconds: 60}}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}], priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: &spec-736a38 {containers: *containers-7dc482, activeDeadlineSeconds: 60}}
- namespace: tenant-14
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: &hard-76a50f {count/pods: "6", requests.hugepages-2Mi: 4Mi}}, status: {hard: *hard-76a50f, used: {count/pods: "2", requests.hugepages-2Mi: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {ephemeral-storage: 4Gi}}, status: {hard: {ephemeral-storage: 4Gi}, used: {ephemeral-storage: "1"}}}
  - {metadata: {name: q2}, spec: {hard: *hard-babbd4, scopes: [CrossNamespacePodAffinity]}, status: *status-065a96}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-ded9c8 {limits: [{type: Container, defaultRequest: *defaultRequest-a74961}, {type: Pod, maxLimitRequestRatio: {memory: 1500m}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-16a35d, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {initContainers: &initContainers-c4860a [{name: s, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}, restartPolicy: Always}, {name: i, image: none}], containers: *containers-8797ec, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: &containers-1bd202 [{name: a, image: none, resources: *resources-d2a464}, {name: b, image: none, resources: *resources-f4eb2f}], affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-3f2070, affinity: *affinity-19fc35, priorityClassName: high}}
- namespace: tenant-15
  accepted: "00400"
  quotas:
  - {metadata: {name: q0}, spec: &spec-cfd546 {hard: &hard-b8325b {ephemeral-storage: 4Gi, requests.cpu: 4500m}}, status: {hard: *hard-b8325b, used: {ephemeral-storage: "0", requests.cpu: "0"}}}
  - {metadata: {name: q1}, spec: &spec-09097e {hard: &hard-f8d728 {limits.ephemeral-storage: 4Gi, limits.example.com/gpu: "1"}}, status: &status-4b3ecc {hard: *hard-f8d728, used: {limits.ephemeral-storage: "0", limits.example.com/gpu: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-53d29e}
  pods:
  - {metadata: {name: p0}, spec: {containers: &containers-d9aa4f [{name: a, image: none, resources: {requests: {cpu: "0", memory: "0"}}}, {name: b, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p1}, spec: {containers: *containers-3f2070, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: *containers-7dc482, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: *containers-8797ec, affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: *spec-5c35d4}
- namespace: tenant-16
  accepted: "00440"
  quotas:
  - {metadata: {name: q0}, spec: {hard: &hard-981f6a {limits.example.com/gpu: "1", requests.cpu: 4500m}}, status: {hard: *hard-981f6a, used: {limits.example.com/gpu: "2", requests.cpu: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {memory: 3Gi, requests.memory: 5G}, scopes: [NotTerminating]}, status: &status-c25021 {hard: {memory: 3Gi, requests.memory: 5G}, used: {memory: "2", requests.memory: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-2d8305 {limits: [{type: Container, default: {cpu: "1"}, maxLimitRequestRatio: {cpu: "2"}}, {type: Pod, maxLimitRequestRatio: {memory: 1500m}}]}}
  pods:
  - {metadata: {name: p0}, spec: &spec-dcc838 {containers: *containers-7bf997, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {initContainers: &initContainers-53391d [{name: i, image: none, resources: {requests: {cpu: 200m}}}], containers: *containers-7bf997}}
  - {metadata: {name: p2}, spec: &spec-1406a0 {containers: *containers-04d9cd, priorityClassName: high}}
  - {metadata: {name: p3}, spec: *spec-2a807d}
  - {metadata: {name: p4}, spec: &spec-e31a6d {containers: *containers-8797ec, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-17
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", pods: "3"}}, status: *status-1d9502}
  - {metadata: {name: q1}, spec: {hard: {memory: 3Gi, pods: "9"}, scopes: [NotTerminating]}, status: &status-00370d {hard: {memory: 3Gi, pods: "9"}, used: {memory: "1", pods: "1"}}}
  pods:
  - {metadata: {name: p0}, spec: &spec-cbbba7 {containers: *containers-16a35d, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {containers: *containers-e1366e}}
  - {metadata: {name: p2}, spec: {containers: *containers-c924d9, affinity: *affinity-66a58b}}
  - {metadata: {name: p3}, spec: *spec-dcc838}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-432f2d, containers: &containers-e3c047 [{name: a, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}, {name: b, image: none}]}}
- namespace: tenant-18
  accepted: "44044"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, requests.example.com/gpu: "3"}, scopeSelector: &scopeSelector-fdd2a6 {matchExpressions: [{scopeName: PriorityClass, operator: Exists}]}}, status: &status-ffdaa8 {hard: {memory: 3Gi, requests.example.com/gpu: "3"}, used: {memory: "0", requests.example.com/gpu: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: &spec-5aff87 {containers: *containers-3f2070, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p1}, spec: &spec-7da338 {containers: *containers-04d9cd, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-adfe49, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: *containers-d0ebb8, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: &spec-7fb8fd {containers: *containers-04d9cd, affinity: *affinity-19fc35}}
- namespace: tenant-19
  accepted: "42000"
  quotas:
  - {metadata: {name: q0}, spec: &spec-efec94 {hard: {count/pods: "6", memory: 3Gi}, scopes: [NotBestEffort]}, status: &status-930df9 {hard: {count/pods: "6", memory: 3Gi}, used: {count/pods: "0", memory: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: &spec-ee8ee9 {containers: *containers-04d9cd}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: *resources-d2a464, restartPolicy: Always}, {name: i, image: none, resources: *resources-629e8d}], containers: &containers-03f3e0 [{name: a, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}, {name: b, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p2}, spec: &spec-b081ae {containers: *containers-7bf997, activeDeadlineSeconds: 60}}
  - {metadata: {name: p3}, spec: &spec-27b23f {containers: *containers-3f2070, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-b310fe, containers: *containers-7dc482, priorityClassName: low}}
- namespace: tenant-20
  accepted: "44414"
  quotas:
  - {metadata: {name: q0}, spec: &spec-e9b578 {hard: &hard-c71066 {requests.cpu: 4500m, requests.example.com/gpu: "3"}, scopes: [CrossNamespacePodAffinity]}, status: &status-6304da {hard: *hard-c71066, used: {requests.cpu: "0", requests.example.com/gpu: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: *spec-0cee47}
  - {metadata: {name: p1}, spec: {containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p2}, spec: &spec-dd99f0 {containers: *containers-7bf997, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p3}, spec: &spec-3b8e69 {containers: *containers-a81c64, affinity: *affinity-bb582d}}
  - {metadata: {name: p4}, spec: {containers: &containers-002f77 [{name: a, image: none, resources: *resources-f4eb2f}, {name: b, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], affinity: *affinity-19fc35, priorityClassName: low}}
- namespace: tenant-21
  accepted: "04410"
  quotas:
  - {metadata: {name: q0}, spec: &spec-3657f0 {hard: {requests.memory: 5G}, scopes: [CrossNamespacePodAffinity]}, status: &status-b04f74 {hard: {requests.memory: 5G}, used: {requests.memory: "0"}}}
  - {metadata: {name: q1}, spec: &spec-80e431 {hard: {memory: 3Gi, requests.cpu: 4500m}, scopes: [NotBestEffort]}, status: &status-9fac68 {hard: {memory: 3Gi, requests.cpu: 4500m}, used: {memory: "0", requests.cpu: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-e3c047, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p1}, spec: &spec-7aec92 {containers: *containers-adfe49, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p2}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: &spec-1704a4 {containers: *containers-adfe49, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {containers: *containers-7bf997, affinity: *affinity-66a58b, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-22
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", requests.memory: 5G}, scopeSelector: *scopeSelector-530968}, status: &status-03eba9 {hard: {count/pods: "6", requests.memory: 5G}, used: {count/pods: "0", requests.memory: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.cpu: "6", pods: "3"}, scopes: [Terminating]}, status: &status-861453 {hard: {limits.cpu: "6", pods: "3"}, used: {limits.cpu: "0", pods: "0"}}}
  - {metadata: {name: q2}, spec: &spec-638f84 {hard: {limits.memory: 6Gi, requests.memory: 5G}, scopes: [NotBestEffort]}, status: &status-fb3f27 {hard: {limits.memory: 6Gi, requests.memory: 5G}, used: {limits.memory: "1", requests.memory: "1"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: &initContainers-e8bff5 [{name: s, image: none, resources: *resources-f4eb2f, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], containers: *containers-8797ec, affinity: *affinity-19fc35, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: *spec-dcc838}
  - {metadata: {name: p2}, spec: {initContainers: &initContainers-403f08 [{name: s, image: none, resources: {limits: {cpu: 300m, memory: 200M}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-797621}], containers: [{name: a, image: none}]}}
  - {metadata: {name: p3}, spec: {containers: &containers-7f2308 [{name: a, image: none, resources: *resources-d2a464}, {name: b, image: none, resources: {requests: {cpu: 200m}}}], activeDeadlineSeconds: 60}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], containers: *containers-7bf997, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
- namespace: tenant-23
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", requests.cpu: 4500m}}, status: *status-fe9331}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2b6fb5}
  pods:
  - {metadata: {name: p0}, spec: &spec-af7c93 {containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p1}, spec: *spec-ecb872}
  - {metadata: {name: p2}, spec: &spec-2b554b {containers: *containers-04d9cd, activeDeadlineSeconds: 60, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-f4285e, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-7bf997, affinity: *affinity-bb582d, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-24
  accepted: "44442"
  quotas:
  - {metadata: {name: q0}, spec: {hard: *hard-065591, scopes: [CrossNamespacePodAffinity]}, status: &status-a029b2 {hard: *hard-065591, used: {count/pods: "0", requests.example.com/gpu: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-1cc3b1}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: {limits: {cpu: 300m, memory: 200M}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-f4eb2f}], containers: *containers-3f2070, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-1c7afe, containers: *containers-37eb07, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none}], affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {containers: &containers-597e49 [{name: a, image: none, resources: *resources-d2a464}, {name: b, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], affinity: *affinity-bb582d}}
- namespace: tenant-25
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: &spec-f3442e {hard: {count/pods: "6", pods: "9"}, scopes: [BestEffort]}, status: &status-26aa45 {hard: {count/pods: "6", pods: "9"}, used: {count/pods: "0", pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.cpu: "6", memory: 3Gi}, scopeSelector: *scopeSelector-fdd2a6}, status: &status-fdd31d {hard: {limits.cpu: "6", memory: 3Gi}, used: {limits.cpu: "0", memory: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {count/pods: "6", pods: "3"}, scopeSelector: *scopeSelector-530968}, status: &status-a79a5b {hard: {count/pods: "6", pods: "3"}, used: {count/pods: "0", pods: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: s, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-f4eb2f}], containers: *containers-7bf997, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p1}, spec: {initContainers: &initContainers-6567b1 [{name: i, image: none, resources: *resources-f4eb2f}], containers: &containers-2e86a1 [{name: a, image: none, resources: *resources-797621}, {name: b, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: &containers-540f6a [{name: a, image: none, resources: *resources-f4eb2f}, {name: b, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p3}, spec: &spec-5cd7f1 {containers: [{name: a, image: none}], priorityClassName: high}}
  - {metadata: {name: p4}, spec: {containers: *containers-1bd202, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
- namespace: tenant-26
  accepted: "44002"
  quotas:
  - {metadata: {name: q0}, spec: *spec-2fb8b5, status: *status-bbdb55}
  - {metadata: {name: q1}, spec: *spec-1f24b5, status: *status-b75e97}
  - {metadata: {name: q2}, spec: &spec-4575bd {hard: {limits.example.com/gpu: "1", services: "0"}}, status: &status-37f167 {hard: {limits.example.com/gpu: "1", services: "0"}, used: {limits.example.com/gpu: "2", services: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c341e9}
  pods:
  - {metadata: {name: p0}, spec: &spec-9b971d {containers: *containers-c924d9}}
  - {metadata: {name: p1}, spec: {containers: *containers-c924d9, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: s, image: none, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], containers: *containers-a81c64, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {initContainers: [{name: s, image: none, resources: *resources-d2a464, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], containers: &containers-843a19 [{name: a, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}, {name: b, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p4}, spec: *spec-0cee47}
- namespace: tenant-27
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6"}}, status: &status-5a91ee {hard: {count/pods: "6"}, used: {count/pods: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-1cc3b1}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-a81c64, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {initContainers: &initContainers-5099b9 [{name: s, image: none, resources: {requests: {cpu: "0", memory: "0"}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-d2a464}], containers: *containers-dcd19c, affinity: *affinity-66a58b, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: s, image: none, restartPolicy: Always}, {name: i, image: none, resources: *resources-797621}], containers: *containers-7dc482}}
  - {metadata: {name: p3}, spec: &spec-28e494 {containers: *containers-8797ec, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-1c7afe, containers: *containers-04d9cd}}
- namespace: tenant-28
  accepted: "41000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6"}, scopes: [NotBestEffort]}, status: {hard: {count/pods: "6"}, used: {count/pods: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {memory: 3Gi, requests.example.com/gpu: "3"}, scopes: [NotTerminating]}, status: {hard: {memory: 3Gi, requests.example.com/gpu: "3"}, used: {memory: "1", requests.example.com/gpu: "1"}}}
  - {metadata: {name: q2}, spec: &spec-0dc71d {hard: {count/pods: "6", pods: "3"}, scopes: [CrossNamespacePodAffinity]}, status: *status-a79a5b}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-a81c64, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: &containers-4b514d [{name: a, image: none}, {name: b, image: none, resources: {requests: {cpu: 200m}}}], priorityClassName: high}}
  - {metadata: {name: p3}, spec: {initContainers: &initContainers-c3c38a [{name: i, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], containers: &containers-76eda6 [{name: a, image: none, resources: *resources-d2a464}, {name: b, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], priorityClassName: high}}
  - {metadata: {name: p4}, spec: *spec-7fb8fd}
- namespace: tenant-29
  accepted: "44440"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {services: "0"}}, status: {hard: {services: "0"}, used: {services: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-4601fd {limits: [{type: Container, default: {cpu: 500m, memory: 512Mi}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-5c5256, containers: &containers-95f263 [{name: a, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}, {name: b, image: none}], activeDeadlineSeconds: 60}}
  - {metadata: {name: p1}, spec: {containers: *containers-002f77, affinity: *affinity-bb582d, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: *spec-cbbba7}
  - {metadata: {name: p3}, spec: &spec-42c3bc {containers: *containers-7bf997, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-432f2d, containers: *containers-3f2070, activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-30
  accepted: "20000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-c4305f, status: &status-ddb57a {hard: {pods: "3", requests.example.com/gpu: "3"}, used: {pods: "2", requests.example.com/gpu: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "3", requests.cpu: 4500m}, scopes: [NotBestEffort]}, status: {hard: {pods: "3", requests.cpu: 4500m}, used: {pods: "1", requests.cpu: "1"}}}
  - {metadata: {name: q2}, spec: {hard: *hard-babbd4, scopeSelector: *scopeSelector-fdd2a6}, status: &status-756892 {hard: *hard-babbd4, used: {requests.example.com/gpu: "2", requests.memory: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-e16055 {limits: [{type: Container, default: {cpu: "1", memory: 1Gi}, defaultRequest: {cpu: 250m, memory: 256Mi}}, {type: Pod, maxLimitRequestRatio: {memory: 1500m}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-2b554b}
  - {metadata: {name: p1}, spec: {containers: *containers-35af29, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-7bf997, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p3}, spec: *spec-cbbba7}
  - {metadata: {name: p4}, spec: {containers: &containers-a9f6f7 [{name: a, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}, {name: b, image: none, resources: *resources-f4eb2f}], activeDeadlineSeconds: 60}}
- namespace: tenant-31
  accepted: "11001"
  quotas:
  - {metadata: {name: q0}, spec: &spec-4f7d41 {hard: {cpu: "3", requests.example.com/gpu: "3"}}, status: &status-bfb211 {hard: {cpu: "3", requests.example.com/gpu: "3"}, used: {cpu: "0", requests.example.com/gpu: "0"}}}
  - {metadata: {name: q1}, spec: &spec-7d0db1 {hard: {cpu: "3", pods: "9"}, scopes: [Terminating]}, status: &status-754675 {hard: {cpu: "3", pods: "9"}, used: {cpu: "0", pods: "0"}}}
  - {metadata: {name: q2}, spec: *spec-4f7d41, status: &status-31fce6 {hard: {cpu: "3", requests.example.com/gpu: "3"}, used: {cpu: "1", requests.example.com/gpu: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-b43fda}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: &initContainers-647a5c [{name: s, image: none, resources: {requests: {cpu: "0", memory: "0"}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-629e8d}], containers: &containers-d6ab0c [{name: a, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}, {name: b, image: none, resources: *resources-629e8d}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: &spec-00e5a2 {containers: *containers-c924d9, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-5c5256, containers: *containers-c924d9, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {initContainers: &initContainers-6efdbb [{name: s, image: none, resources: {requests: {cpu: "0", memory: "0"}}, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 200m}}}], containers: &containers-890f52 [{name: a, image: none, resources: *resources-d2a464}, {name: b, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: {containers: *containers-16a35d, affinity: *affinity-19fc35}}
- namespace: tenant-32
  accepted: "00400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {hugepages-2Mi: 6Mi, services: "0"}}, status: &status-ab332f {hard: {hugepages-2Mi: 6Mi, services: "0"}, used: {hugepages-2Mi: "0", services: "0"}}}
  - {metadata: {name: q1}, spec: {hard: *hard-065591}, status: *status-2e6745}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 6Gi, pods: "9"}}, status: &status-434b40 {hard: {limits.memory: 6Gi, pods: "9"}, used: {limits.memory: "0", pods: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: &containers-50581a [{name: a, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}, {name: b, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {containers: &containers-dec18a [{name: a, image: none, resources: *resources-f4eb2f}, {name: b, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: s, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], containers: &containers-e36af1 [{name: a, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}, {name: b, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p3}, spec: &spec-d09d98 {containers: *containers-3f2070, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: i, image: none}], containers: &containers-a72082 [{name: a, image: none, resources: {requests: {cpu: "0", memory: "0"}}}, {name: b, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-33
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: &spec-4c5f7f {hard: {count/pods: "6", requests.cpu: 4500m}, scopes: [CrossNamespacePodAffinity]}, status: &status-c67e37 {hard: {count/pods: "6", requests.cpu: 4500m}, used: {count/pods: "2", requests.cpu: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {memory: 3Gi, pods: "3"}}, status: &status-becc8a {hard: {memory: 3Gi, pods: "3"}, used: {memory: "0", pods: "0"}}}
  - {metadata: {name: q2}, spec: *spec-4575bd, status: {hard: {limits.example.com/gpu: "1", services: "0"}, used: {limits.example.com/gpu: "0", services: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-390646 {limits: [{type: Container, max: {cpu: "1", memory: 1Gi}}, {type: Pod, maxLimitRequestRatio: {memory: 1500m}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: &containers-6735c1 [{name: a, image: none, resources: *resources-629e8d}, {name: b, image: none, resources: *resources-797621}], runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p2}, spec: *spec-2b554b}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-c924d9, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: {containers: &containers-6ceb77 [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-34
  accepted: "40040"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", services: "0"}}, status: {hard: {limits.cpu: "6", services: "0"}, used: {limits.cpu: "0", services: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-c924d9, affinity: *affinity-19fc35, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: "0", memory: "0"}}, restartPolicy: Always}, {name: i, image: none}], containers: *containers-8797ec, priorityClassName: high}}
  - {metadata: {name: p2}, spec: *spec-dcc838}
  - {metadata: {name: p3}, spec: {containers: *containers-16a35d, activeDeadlineSeconds: 60, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {containers: &containers-938030 [{name: a, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}, {name: b, image: none}], activeDeadlineSeconds: 60}}
- namespace: tenant-35
  accepted: "00200"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", requests.example.com/gpu: "3"}, scopeSelector: *scopeSelector-fdd2a6}, status: *status-941764}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-fc98fe {limits: [{type: Container, default: {cpu: 500m, memory: 512Mi}}, {type: Pod, min: {memory: 512Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-04d9cd, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-16a35d, affinity: *affinity-66a58b, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: {containers: &containers-8656fa [{name: a, image: none, resources: *resources-f4eb2f}, {name: b, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none, resources: {requests: {cpu: "0", memory: "0"}}}, {name: b, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-50581a, priorityClassName: high}}
- namespace: tenant-36
  accepted: "44010"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9"}}, status: {hard: {pods: "9"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: &spec-3600c9 {hard: {limits.cpu: "6", limits.memory: 6Gi}, scopes: [CrossNamespacePodAffinity]}, status: {hard: {limits.cpu: "6", limits.memory: 6Gi}, used: {limits.cpu: "1", limits.memory: "1"}}}
  - {metadata: {name: q2}, spec: *spec-80e431, status: *status-9fac68}
  pods:
  - {metadata: {name: p0}, spec: &spec-4e5e84 {containers: [{name: a, image: none}], priorityClassName: low}}
  - {metadata: {name: p1}, spec: &spec-afe7cb {containers: [{name: a, image: none}], activeDeadlineSeconds: 60}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: i, image: none}], containers: *containers-16a35d, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: &containers-03d08f [{name: a, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}, {name: b, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: s, image: none, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], containers: *containers-d9aa4f, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-37
  accepted: "40410"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", memory: 3Gi}, scopeSelector: *scopeSelector-f742cc}, status: &status-924a45 {hard: {count/pods: "6", memory: 3Gi}, used: {count/pods: "1", memory: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {requests.memory: 5G, services: "0"}}, status: &status-549316 {hard: {requests.memory: 5G, services: "0"}, used: {requests.memory: "2", services: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: &initContainers-0a5588 [{name: s, image: none, resources: *resources-629e8d, restartPolicy: Always}, {name: i, image: none, resources: *resources-629e8d}], containers: &containers-4e83db [{name: a, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}, {name: b, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: *containers-7f2308, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: &containers-1db1ff [{name: a, image: none, resources: {requests: {cpu: "0", memory: "0"}}}, {name: b, image: none, resources: *resources-629e8d}], affinity: *affinity-19fc35}}
  - {metadata: {name: p3}, spec: {containers: *containers-c924d9, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-1c7afe, containers: *containers-7f2308}}
- namespace: tenant-38
  accepted: "40300"
  quotas:
  - {metadata: {name: q0}, spec: &spec-5554eb {hard: &hard-702c2e {limits.memory: 6Gi, requests.example.com/gpu: "3"}, scopes: [NotTerminating]}, status: &status-1c7387 {hard: *hard-702c2e, used: {limits.memory: "0", requests.example.com/gpu: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {requests.cpu: 4500m, services: "0"}}, status: &status-248b30 {hard: {requests.cpu: 4500m, services: "0"}, used: {requests.cpu: "0", services: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-950570 {limits: [{type: Container, max: {cpu: "1", memory: 1Gi}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-adfe49, affinity: *affinity-19fc35, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-b8335f, containers: *containers-04d9cd, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-3f2070, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none}], affinity: *affinity-19fc35, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: &spec-7853f4 {containers: *containers-3f2070, affinity: *affinity-bb582d, priorityClassName: high}}
- namespace: tenant-39
  accepted: "40404"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", memory: 3Gi}, scopeSelector: *scopeSelector-fdd2a6}, status: *status-fdd31d}
  - {metadata: {name: q1}, spec: {hard: {requests.memory: 5G}, scopes: [NotBestEffort]}, status: *status-b04f74}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-b43fda}
  pods:
  - {metadata: {name: p0}, spec: &spec-6a5be9 {containers: *containers-7dc482, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: *spec-f1456b}
  - {metadata: {name: p2}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p3}, spec: {containers: &containers-e15705 [{name: a, image: none, resources: *resources-797621}, {name: b, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: &containers-96f090 [{name: a, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}, {name: b, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], affinity: *affinity-66a58b, priorityClassName: high}}
- namespace: tenant-40
  accepted: "34004"
  quotas:
  - {metadata: {name: q0}, spec: *spec-09097e, status: {hard: *hard-f8d728, used: {limits.ephemeral-storage: "2", limits.example.com/gpu: "2"}}}
  - {metadata: {name: q1}, spec: &spec-dbf48b {hard: {cpu: "3", limits.memory: 6Gi}, scopes: [NotBestEffort]}, status: {hard: {cpu: "3", limits.memory: 6Gi}, used: {cpu: "1", limits.memory: "1"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-a9f6f7, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: *containers-8797ec, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: &containers-f6313d [{name: a, image: none, resources: {requests: {cpu: "0", memory: "0"}}}, {name: b, image: none, resources: *resources-d2a464}], affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {initContainers: [{name: s, image: none, resources: *resources-f4eb2f, restartPolicy: Always}, {name: i, image: none, resources: *resources-f4eb2f}], containers: &containers-cfd253 [{name: a, image: none}, {name: b, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: *spec-afe7cb}
- namespace: tenant-41
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, services: "0"}}, status: {hard: {memory: 3Gi, services: "0"}, used: {memory: "0", services: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "9", requests.memory: 5G}, scopes: [NotTerminating]}, status: {hard: {pods: "9", requests.memory: 5G}, used: {pods: "1", requests.memory: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-4601fd}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: s, image: none, restartPolicy: Always}, {name: i, image: none, resources: *resources-f4eb2f}], containers: *containers-7bf997, affinity: *affinity-66a58b}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: *resources-797621, restartPolicy: Always}, {name: i, image: none, resources: *resources-629e8d}], containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p2}, spec: &spec-2d393d {containers: *containers-04d9cd, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], containers: *containers-8e049d, activeDeadlineSeconds: 60, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: s, image: none, resources: {limits: {cpu: 300m, memory: 200M}}, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], containers: *containers-7dc482, affinity: *affinity-66a58b}}
- namespace: tenant-42
  accepted: "44144"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9"}, scopeSelector: *scopeSelector-f742cc}, status: {hard: {pods: "9"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.cpu: "6", limits.memory: 6Gi}, scopeSelector: *scopeSelector-fdd2a6}, status: {hard: {limits.cpu: "6", limits.memory: 6Gi}, used: {limits.cpu: "0", limits.memory: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "9"}, scopes: [BestEffort]}, status: {hard: {pods: "9"}, used: {pods: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: &initContainers-304afa [{name: s, image: none, resources: *resources-d2a464, restartPolicy: Always}, {name: i, image: none, resources: *resources-f4eb2f}], containers: *containers-16a35d, affinity: *affinity-66a58b}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: *resources-d2a464, restartPolicy: Always}, {name: i, image: none, resources: *resources-797621}], containers: *containers-16a35d, activeDeadlineSeconds: 60}}
  - {metadata: {name: p2}, spec: {containers: *containers-7bf997, affinity: *affinity-66a58b}}
  - {metadata: {name: p3}, spec: {containers: *containers-c924d9, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {containers: *containers-adfe49, activeDeadlineSeconds: 60, priorityClassName: high}}
- namespace: tenant-43
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, requests.hugepages-2Mi: 4Mi}}, status: {hard: {memory: 3Gi, requests.hugepages-2Mi: 4Mi}, used: {memory: "1", requests.hugepages-2Mi: "1"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-b310fe, containers: [{name: a, image: none, resources: *resources-f4eb2f}, {name: b, image: none, resources: *resources-d2a464}], affinity: *affinity-66a58b}}
  - {metadata: {name: p1}, spec: {initContainers: &initContainers-7cfda7 [{name: i, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], containers: *containers-a81c64, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-7bf997, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: &spec-1888e4 {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p4}, spec: {containers: &containers-0d8486 [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high}}
- namespace: tenant-44
  accepted: "30400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", memory: 3Gi}, scopes: [NotTerminating]}, status: &status-ea77eb {hard: {cpu: "3", memory: 3Gi}, used: {cpu: "0", memory: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", requests.example.com/gpu: "3"}, scopes: [NotTerminating]}, status: *status-bfb211}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-e16055}
  pods:
  - {metadata: {name: p0}, spec: &spec-7c257a {containers: *containers-7dc482}}
  - {metadata: {name: p1}, spec: {containers: &containers-62cf4d [{name: a, image: none, resources: *resources-d2a464}, {name: b, image: none, resources: *resources-629e8d}], affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-6735c1, priorityClassName: high}}
  - {metadata: {name: p3}, spec: &spec-cf673d {containers: *containers-c924d9, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-e1366e}}
- namespace: tenant-45
  accepted: "40140"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, pods: "9"}, scopes: [NotTerminating]}, status: &status-651db3 {hard: {memory: 3Gi, pods: "9"}, used: {memory: "0", pods: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-3f2070, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: *containers-7bf997, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-1c7afe, containers: &containers-b592f4 [{name: a, image: none, resources: *resources-797621}, {name: b, image: none, resources: *resources-629e8d}], priorityClassName: low}}
  - {metadata: {name: p3}, spec: *spec-5c35d4}
  - {metadata: {name: p4}, spec: &spec-8bb746 {containers: *containers-3f2070, affinity: *affinity-bb582d}}
- namespace: tenant-46
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", cpu: "3"}, scopes: [CrossNamespacePodAffinity]}, status: {hard: {count/pods: "6", cpu: "3"}, used: {count/pods: "1", cpu: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-89fa9e {limits: [{type: Container, default: {cpu: "1"}, maxLimitRequestRatio: {cpu: "2"}}, {type: Pod, min: {memory: 512Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-04d9cd, affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-7c591f, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p2}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p3}, spec: *spec-5c35d4}
  - {metadata: {name: p4}, spec: *spec-2d393d}
- namespace: tenant-47
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6"}, scopes: [Terminating]}, status: &status-f09826 {hard: {count/pods: "6"}, used: {count/pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {requests.hugepages-2Mi: 4Mi, requests.memory: 5G}}, status: {hard: {requests.hugepages-2Mi: 4Mi, requests.memory: 5G}, used: {requests.hugepages-2Mi: "0", requests.memory: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-89fa9e}
  pods:
  - {metadata: {name: p0}, spec: {containers: &containers-e95389 [{name: a, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}, {name: b, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: 200m}}, restartPolicy: Always}, {name: i, image: none}], containers: *containers-3f2070, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: *containers-e15705, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: *containers-35af29, priorityClassName: high}}
  - {metadata: {name: p4}, spec: &spec-f452dd {containers: *containers-adfe49}}
- namespace: tenant-48
  accepted: "11000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", limits.ephemeral-storage: 4Gi}}, status: {hard: {cpu: "3", limits.ephemeral-storage: 4Gi}, used: {cpu: "1", limits.ephemeral-storage: "1"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-5099b9, containers: &containers-abc2ca [{name: a, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}, {name: b, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-7bf997, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p2}, spec: {containers: *containers-e3c047, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {initContainers: &initContainers-5ac031 [{name: s, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], containers: *containers-7bf997, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-adfe49, affinity: *affinity-19fc35, priorityClassName: high}}
- namespace: tenant-49
  accepted: "20444"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", pods: "9"}, scopes: [CrossNamespacePodAffinity]}, status: *status-754675}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: s, image: none, resources: *resources-d2a464, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], containers: [{name: a, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}, {name: b, image: none, resources: *resources-797621}], activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-432f2d, containers: [{name: a, image: none}], affinity: *affinity-66a58b}}
  - {metadata: {name: p2}, spec: &spec-f6e888 {containers: *containers-7dc482, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-5099b9, containers: *containers-edc164, activeDeadlineSeconds: 60}}
  - {metadata: {name: p4}, spec: *spec-1c8577}
- namespace: tenant-50
  accepted: "00400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", requests.memory: 5G}, scopes: [CrossNamespacePodAffinity]}, status: {hard: {cpu: "3", requests.memory: 5G}, used: {cpu: "1", requests.memory: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", pods: "3"}, scopes: [Terminating]}, status: *status-a79a5b}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-f610d8 {limits: [{type: Container, min: {cpu: 250m}}, {type: Pod, maxLimitRequestRatio: {memory: 1500m}}]}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: s, image: none, resources: {limits: {cpu: 300m, memory: 200M}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-d2a464}], containers: *containers-8797ec, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: &containers-1d5885 [{name: a, image: none, resources: *resources-629e8d}, {name: b, image: none, resources: *resources-d2a464}], activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: *spec-1704a4}
  - {metadata: {name: p3}, spec: {containers: *containers-0d8486, affinity: *affinity-bb582d, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: i, image: none}], containers: *containers-7bf997, affinity: *affinity-19fc35, priorityClassName: high}}
- namespace: tenant-51
  accepted: "00200"
  quotas:
  - {metadata: {name: q0}, spec: &spec-4c8ae5 {hard: {limits.example.com/gpu: "1", pods: "3"}}, status: &status-9a252b {hard: {limits.example.com/gpu: "1", pods: "3"}, used: {limits.example.com/gpu: "1", pods: "1"}}}
  - {metadata: {name: q1}, spec: &spec-9ac98a {hard: {cpu: "3", limits.memory: 6Gi}, scopes: [Terminating]}, status: {hard: {cpu: "3", limits.memory: 6Gi}, used: {cpu: "2", limits.memory: "2"}}}
  - {metadata: {name: q2}, spec: {hard: {cpu: "3", limits.cpu: "6"}, scopeSelector: *scopeSelector-f742cc}, status: &status-8b59d5 {hard: {cpu: "3", limits.cpu: "6"}, used: {cpu: "0", limits.cpu: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-950570}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-e3c047, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {containers: *containers-a81c64, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-7bf997, affinity: *affinity-66a58b, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: *containers-8797ec, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p4}, spec: {containers: &containers-cc8fbb [{name: a, image: none, resources: *resources-797621}, {name: b, image: none, resources: *resources-f4eb2f}], affinity: *affinity-66a58b, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-52
  accepted: "00004"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi, memory: 3Gi}, scopes: [NotTerminating]}, status: &status-49b1f5 {hard: {limits.memory: 6Gi, memory: 3Gi}, used: {limits.memory: "0", memory: "0"}}}
  - {metadata: {name: q1}, spec: *spec-c4305f, status: &status-1a5993 {hard: {pods: "3", requests.example.com/gpu: "3"}, used: {pods: "0", requests.example.com/gpu: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 6Gi, requests.memory: 5G}, scopeSelector: *scopeSelector-530968}, status: *status-fb3f27}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-8797ec, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: *spec-28e494}
  - {metadata: {name: p2}, spec: *spec-4e5e84}
  - {metadata: {name: p3}, spec: {containers: *containers-b0deb3, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {containers: *containers-04d9cd, affinity: *affinity-bb582d}}
- namespace: tenant-53
  accepted: "00440"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", requests.memory: 5G}, scopes: [NotTerminating]}, status: {hard: {limits.cpu: "6", requests.memory: 5G}, used: {limits.cpu: "0", requests.memory: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.cpu: "6", memory: 3Gi}}, status: {hard: {limits.cpu: "6", memory: 3Gi}, used: {limits.cpu: "2", memory: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-f610d8}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-7bf997, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p1}, spec: &spec-9f4d49 {containers: *containers-a81c64, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-1c7afe, containers: *containers-c924d9}}
  - {metadata: {name: p3}, spec: {containers: *containers-adfe49, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p4}, spec: {containers: &containers-73c548 [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none, resources: *resources-d2a464}], activeDeadlineSeconds: 60}}
- namespace: tenant-54
  accepted: "02000"
  quotas:
  - {metadata: {name: q0}, spec: &spec-677c6a {hard: {hugepages-2Mi: 6Mi, requests.memory: 5G}}, status: {hard: {hugepages-2Mi: 6Mi, requests.memory: 5G}, used: {hugepages-2Mi: "1", requests.memory: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-74334d}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-7cfda7, containers: *containers-a81c64, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: &containers-fcecca [{name: a, image: none, resources: *resources-629e8d}, {name: b, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], activeDeadlineSeconds: 60, affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-53391d, containers: *containers-3f2070, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p3}, spec: &spec-99dfb3 {containers: *containers-adfe49, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: i, image: none}], containers: *containers-3f2070, affinity: *affinity-66a58b, priorityClassName: high}}
- namespace: tenant-55
  accepted: "20200"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9", requests.ephemeral-storage: 3Gi}}, status: {hard: {pods: "9", requests.ephemeral-storage: 3Gi}, used: {pods: "2", requests.ephemeral-storage: "2"}}}
  - {metadata: {name: q1}, spec: &spec-fd9612 {hard: {cpu: "3", requests.cpu: 4500m}, scopes: [NotTerminating]}, status: *status-b75e97}
  - {metadata: {name: q2}, spec: &spec-467582 {hard: *hard-c71066}, status: {hard: *hard-c71066, used: {requests.cpu: "1", requests.example.com/gpu: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2b6fb5}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-cfd253, activeDeadlineSeconds: 60}}
  - {metadata: {name: p1}, spec: *spec-4e5e84}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-b310fe, containers: *containers-16a35d, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p3}, spec: {containers: *containers-96f090, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: {containers: *containers-4b514d, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-56
  accepted: "04200"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", limits.memory: 6Gi}, scopeSelector: *scopeSelector-0ebeb6}, status: &status-6e7137 {hard: {count/pods: "6", limits.memory: 6Gi}, used: {count/pods: "2", limits.memory: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "9", requests.cpu: 4500m}, scopes: [NotTerminating]}, status: &status-d08919 {hard: {pods: "9", requests.cpu: 4500m}, used: {pods: "0", requests.cpu: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {count/pods: "6"}}, status: *status-f09826}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-53d29e}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-7cfda7, containers: &containers-64acb0 [{name: a, image: none, resources: {requests: {cpu: "0", memory: "0"}}}, {name: b, image: none, resources: *resources-f4eb2f}], runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-abc2ca, activeDeadlineSeconds: 60}}
  - {metadata: {name: p2}, spec: {containers: *containers-b7abfa, affinity: *affinity-19fc35, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {containers: *containers-e95389, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: *spec-f452dd}
- namespace: tenant-57
  accepted: "33000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", pods: "3"}, scopes: [NotTerminating]}, status: *status-a79a5b}
  - {metadata: {name: q1}, spec: {hard: {limits.memory: 6Gi, memory: 3Gi}, scopes: [Terminating]}, status: *status-49b1f5}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-b7a080 {limits: [{type: Container, max: {cpu: "1", memory: 1Gi}}, {type: Pod, max: {cpu: "2"}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-28e494}
  - {metadata: {name: p1}, spec: {containers: &containers-dec37d [{name: a, image: none}, {name: b, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p2}, spec: {containers: *containers-890f52, activeDeadlineSeconds: 60}}
  - {metadata: {name: p3}, spec: {containers: *containers-7bf997, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {containers: &containers-ba0024 [{name: a, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}, {name: b, image: none, resources: *resources-797621}], activeDeadlineSeconds: 60}}
- namespace: tenant-58
  accepted: "42000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.example.com/gpu: "1", requests.memory: 5G}}, status: {hard: {limits.example.com/gpu: "1", requests.memory: 5G}, used: {limits.example.com/gpu: "0", requests.memory: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", requests.memory: 5G}, scopes: [NotTerminating]}, status: *status-03eba9}
  pods:
  - {metadata: {name: p0}, spec: *spec-00e5a2}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-f4eb2f}], containers: *containers-a72082}}
  - {metadata: {name: p2}, spec: &spec-22d822 {containers: *containers-35af29}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-5c5256, containers: *containers-e82cc9, activeDeadlineSeconds: 60}}
  - {metadata: {name: p4}, spec: {containers: *containers-7dc482, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-59
  accepted: "44414"
  quotas:
  - {metadata: {name: q0}, spec: {hard: *hard-065591, scopeSelector: *scopeSelector-f742cc}, status: *status-2e6745}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-432f2d, containers: [{name: a, image: none}], affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-53391d, containers: *containers-890f52, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}], affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p3}, spec: *spec-27b23f}
  - {metadata: {name: p4}, spec: {containers: *containers-adfe49, affinity: *affinity-66a58b, priorityClassName: high}}
- namespace: tenant-60
  accepted: "14300"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {hugepages-2Mi: 6Mi, pods: "9"}}, status: {hard: {hugepages-2Mi: 6Mi, pods: "9"}, used: {hugepages-2Mi: "1", pods: "1"}}}
  - {metadata: {name: q1}, spec: &spec-817f4e {hard: {memory: 3Gi, requests.example.com/gpu: "3"}}, status: &status-383641 {hard: {memory: 3Gi, requests.example.com/gpu: "3"}, used: {memory: "2", requests.example.com/gpu: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-7dc482, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-403f08, containers: *containers-8797ec, activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: *spec-5c35d4}
  - {metadata: {name: p3}, spec: &spec-c180c9 {containers: *containers-7dc482, affinity: *affinity-66a58b}}
  - {metadata: {name: p4}, spec: {containers: *containers-c924d9, activeDeadlineSeconds: 60, priorityClassName: low}}
- namespace: tenant-61
  accepted: "00100"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", requests.cpu: 4500m}, scopes: [Terminating]}, status: {hard: {count/pods: "6", requests.cpu: 4500m}, used: {count/pods: "0", requests.cpu: "0"}}}
  - {metadata: {name: q1}, spec: &spec-1774ef {hard: {pods: "3", requests.hugepages-2Mi: 4Mi}}, status: &status-1a9452 {hard: {pods: "3", requests.hugepages-2Mi: 4Mi}, used: {pods: "2", requests.hugepages-2Mi: "2"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "9", requests.memory: 5G}, scopes: [Terminating]}, status: &status-d2afe9 {hard: {pods: "9", requests.memory: 5G}, used: {pods: "2", requests.memory: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-e16055}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-8797ec, affinity: *affinity-66a58b}}
  - {metadata: {name: p1}, spec: &spec-a19362 {containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p2}, spec: &spec-a290cb {containers: *containers-c924d9, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: *containers-e3c047, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {initContainers: &initContainers-2c45e9 [{name: s, image: none, resources: {requests: {cpu: 200m}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-f4eb2f}], containers: *containers-1db1ff, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-62
  accepted: "44444"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9"}, scopes: [BestEffort]}, status: {hard: {pods: "9"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2b6fb5}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: i, image: none}], containers: *containers-3f2070, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {containers: *containers-002f77, affinity: *affinity-bb582d}}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-04d9cd, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p4}, spec: &spec-8e63f5 {containers: *containers-04d9cd, activeDeadlineSeconds: 60, priorityClassName: low}}
- namespace: tenant-63
  accepted: "00004"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", pods: "9"}, scopes: [NotTerminating]}, status: &status-620ef3 {hard: {limits.cpu: "6", pods: "9"}, used: {limits.cpu: "1", pods: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-74334d}
  pods:
  - {metadata: {name: p0}, spec: *spec-3f5478}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: *resources-629e8d, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], containers: *containers-a81c64, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: &containers-4141b4 [{name: a, image: none, resources: *resources-629e8d}, {name: b, image: none, resources: {requests: {cpu: 200m}}}], affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: *containers-7dc482, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p4}, spec: *spec-3b8e69}
- namespace: tenant-64
  accepted: "04041"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", requests.cpu: 4500m}, scopeSelector: *scopeSelector-fdd2a6}, status: {hard: {limits.cpu: "6", requests.cpu: 4500m}, used: {limits.cpu: "0", requests.cpu: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {requests.cpu: 4500m}, scopes: [NotBestEffort]}, status: {hard: {requests.cpu: 4500m}, used: {requests.cpu: "1"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.memory: 5G, services: "0"}}, status: *status-549316}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-6567b1, containers: [{name: a, image: none}], affinity: *affinity-bb582d}}
  - {metadata: {name: p1}, spec: {containers: *containers-7dc482, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}], affinity: *affinity-19fc35, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: &spec-976df2 {containers: *containers-16a35d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: *spec-3b8e69}
- namespace: tenant-65
  accepted: "44100"
  quotas:
  - {metadata: {name: q0}, spec: &spec-233705 {hard: {limits.example.com/gpu: "1", pods: "9"}}, status: &status-b2922c {hard: {limits.example.com/gpu: "1", pods: "9"}, used: {limits.example.com/gpu: "0", pods: "0"}}}
  - {metadata: {name: q1}, spec: &spec-11c429 {hard: {count/pods: "6"}, scopes: [BestEffort]}, status: *status-f09826}
  - {metadata: {name: q2}, spec: {hard: {memory: 3Gi, pods: "9"}, scopeSelector: *scopeSelector-fdd2a6}, status: *status-651db3}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-1cc3b1}
  pods:
  - {metadata: {name: p0}, spec: *spec-0cee47}
  - {metadata: {name: p1}, spec: {containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: &containers-c2a3e9 [{name: a, image: none, resources: {requests: {cpu: "0", memory: "0"}}}, {name: b, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], priorityClassName: high}}
  - {metadata: {name: p3}, spec: *spec-1c8577}
  - {metadata: {name: p4}, spec: *spec-9f4d49}
- namespace: tenant-66
  accepted: "44040"
  quotas:
  - {metadata: {name: q0}, spec: &spec-b32748 {hard: {count/pods: "6", pods: "3"}, scopes: [BestEffort]}, status: &status-c2b0e5 {hard: {count/pods: "6", pods: "3"}, used: {count/pods: "1", pods: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, max: {cpu: "1", memory: 1Gi}}, {type: Pod, min: {memory: 512Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-7853f4}
  - {metadata: {name: p1}, spec: {containers: &containers-66444d [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none, resources: {requests: {cpu: 200m}}}], priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none}], affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {containers: *containers-7dc482, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-67
  accepted: "44414"
  quotas:
  - {metadata: {name: q0}, spec: *spec-0dc71d, status: &status-6dcf26 {hard: {count/pods: "6", pods: "3"}, used: {count/pods: "2", pods: "2"}}}
  - {metadata: {name: q1}, spec: &spec-07d7bf {hard: *hard-065591, scopes: [BestEffort]}, status: *status-a029b2}
  pods:
  - {metadata: {name: p0}, spec: *spec-1c8577}
  - {metadata: {name: p1}, spec: {containers: *containers-ee46e4, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: i, image: none}], containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-b310fe, containers: *containers-c924d9, affinity: *affinity-66a58b}}
  - {metadata: {name: p4}, spec: {initContainers: &initContainers-b0f86c [{name: s, image: none, resources: {requests: {cpu: 200m}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-797621}], containers: &containers-c56d16 [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], affinity: *affinity-19fc35, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-68
  accepted: "00420"
  quotas:
  - {metadata: {name: q0}, spec: {hard: *hard-7c7670, scopes: [NotTerminating]}, status: {hard: *hard-7c7670, used: {limits.cpu: "2", requests.example.com/gpu: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.memory: 6Gi, pods: "9"}}, status: *status-434b40}
  - {metadata: {name: q2}, spec: {hard: {limits.cpu: "6", requests.memory: 5G}, scopes: [NotBestEffort]}, status: {hard: {limits.cpu: "6", requests.memory: 5G}, used: {limits.cpu: "1", requests.memory: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-53d29e}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: i, image: none}], containers: [{name: a, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p1}, spec: {containers: *containers-8797ec, affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-abc2ca, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p3}, spec: {containers: *containers-16a35d, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-647a5c, containers: *containers-16a35d, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: low}}
- namespace: tenant-69
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", pods: "9"}}, status: &status-ecff38 {hard: {count/pods: "6", pods: "9"}, used: {count/pods: "2", pods: "2"}}}
  - {metadata: {name: q1}, spec: *spec-8a216f, status: &status-27dfc3 {hard: {requests.example.com/gpu: "3"}, used: {requests.example.com/gpu: "0"}}}
  - {metadata: {name: q2}, spec: *spec-c4305f, status: *status-1a5993}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-e16055}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-b310fe, containers: *containers-adfe49}}
  - {metadata: {name: p1}, spec: &spec-d03a3f {containers: *containers-04d9cd, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-938030, activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: *containers-7dc482, affinity: *affinity-66a58b, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: *containers-4e83db, affinity: *affinity-66a58b}}
- namespace: tenant-70
  accepted: "41000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi, pods: "3"}, scopes: [NotBestEffort]}, status: &status-0dd77d {hard: {limits.memory: 6Gi, pods: "3"}, used: {limits.memory: "2", pods: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "9"}, scopes: [BestEffort]}, status: {hard: {pods: "9"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "3", services: "0"}}, status: {hard: {requests.example.com/gpu: "3", services: "0"}, used: {requests.example.com/gpu: "0", services: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: *spec-e31a6d}
  - {metadata: {name: p1}, spec: {containers: *containers-96f090, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: *containers-7f2308}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-64acb0}}
  - {metadata: {name: p4}, spec: {containers: *containers-c924d9, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-71
  accepted: "42000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: *hard-c71066, scopes: [NotBestEffort]}, status: *status-6304da}
  - {metadata: {name: q1}, spec: {hard: {memory: 3Gi, services: "0"}}, status: {hard: {memory: 3Gi, services: "0"}, used: {memory: "1", services: "1"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.cpu: "6", requests.memory: 5G}, scopeSelector: *scopeSelector-0ebeb6}, status: &status-c566da {hard: {limits.cpu: "6", requests.memory: 5G}, used: {limits.cpu: "2", requests.memory: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-4e83db}}
  - {metadata: {name: p1}, spec: *spec-1c8577}
  - {metadata: {name: p2}, spec: *spec-666af3}
  - {metadata: {name: p3}, spec: {containers: *containers-37eb07, affinity: *affinity-66a58b}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-53391d, containers: *containers-fbaf95, activeDeadlineSeconds: 60, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-72
  accepted: "10000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", requests.example.com/gpu: "3"}}, status: *status-ddb57a}
  - {metadata: {name: q1}, spec: {hard: {requests.example.com/gpu: "3"}, scopes: [Terminating]}, status: *status-27dfc3}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-1cc3b1}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-403f08, containers: *containers-04d9cd}}
  - {metadata: {name: p1}, spec: *spec-dcc838}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-c924d9, affinity: *affinity-19fc35}}
  - {metadata: {name: p3}, spec: {containers: *containers-3f2070, activeDeadlineSeconds: 60, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-6567b1, containers: [{name: a, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-73
  accepted: "43000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9"}, scopes: [NotBestEffort]}, status: {hard: {pods: "9"}, used: {pods: "2"}}}
  - {metadata: {name: q1}, spec: &spec-4b5ba7 {hard: {pods: "9", requests.example.com/gpu: "3"}, scopes: [BestEffort]}, status: *status-bff3cd}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-432f2d, containers: *containers-16a35d, activeDeadlineSeconds: 60, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {containers: *containers-e82cc9, affinity: *affinity-19fc35}}
  - {metadata: {name: p2}, spec: *spec-9b971d}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-432f2d, containers: *containers-7dc482}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-c4860a, containers: *containers-a81c64, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-74
  accepted: "04020"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi, pods: "9"}}, status: *status-891e3d}
  - {metadata: {name: q1}, spec: *spec-4b5ba7, status: {hard: {pods: "9", requests.example.com/gpu: "3"}, used: {pods: "1", requests.example.com/gpu: "1"}}}
  - {metadata: {name: q2}, spec: *spec-817f4e, status: *status-383641}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: *containers-6735c1, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: s, image: none, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], containers: *containers-7dc482}}
  - {metadata: {name: p3}, spec: {containers: *containers-c924d9, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: *spec-dcc838}
- namespace: tenant-75
  accepted: "40003"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9"}, scopes: [NotBestEffort]}, status: {hard: {pods: "9"}, used: {pods: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "9", requests.memory: 5G}, scopes: [CrossNamespacePodAffinity]}, status: *status-d2afe9}
  - {metadata: {name: q2}, spec: *spec-4112f7, status: *status-d0a383}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-f610d8}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-04d9cd, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p1}, spec: {containers: *containers-a81c64, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-50581a, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p3}, spec: &spec-8cb930 {containers: *containers-7bf997}}
  - {metadata: {name: p4}, spec: {containers: *containers-890f52, priorityClassName: low}}
- namespace: tenant-76
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", requests.example.com/gpu: "3"}, scopeSelector: *scopeSelector-530968}, status: *status-1a5993}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-b43fda}
  pods:
  - {metadata: {name: p0}, spec: *spec-b1a07d}
  - {metadata: {name: p1}, spec: &spec-adc3e2 {containers: *containers-8797ec, activeDeadlineSeconds: 60}}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-c3c38a, containers: &containers-29dfbb [{name: a, image: none, resources: *resources-797621}, {name: b, image: none, resources: *resources-797621}], activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-0d8486, affinity: *affinity-66a58b}}
- namespace: tenant-77
  accepted: "40401"
  quotas:
  - {metadata: {name: q0}, spec: *spec-cfd546, status: {hard: *hard-b8325b, used: {ephemeral-storage: "0", requests.cpu: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: *spec-b081ae}
  - {metadata: {name: p1}, spec: {containers: *containers-dec37d, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-7dc482, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: *containers-fbaf95, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: *containers-7dc482, activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-78
  accepted: "00004"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi, memory: 3Gi}}, status: {hard: {limits.memory: 6Gi, memory: 3Gi}, used: {limits.memory: "2", memory: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2b6fb5}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-432f2d, containers: *containers-7bf997, activeDeadlineSeconds: 60}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-53391d, containers: *containers-7dc482}}
  - {metadata: {name: p2}, spec: {containers: &containers-744ae6 [{name: a, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}, {name: b, image: none, resources: *resources-d2a464}], affinity: *affinity-66a58b, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: *containers-e15705, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {containers: *containers-b592f4, affinity: *affinity-66a58b, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-79
  accepted: "20401"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, requests.memory: 5G}, scopes: [NotBestEffort]}, status: {hard: {memory: 3Gi, requests.memory: 5G}, used: {memory: "1", requests.memory: "1"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-797621}], containers: *containers-b7abfa, affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], containers: [{name: a, image: none, resources: *resources-f4eb2f}, {name: b, image: none, resources: *resources-f4eb2f}], activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p2}, spec: *spec-2b554b}
  - {metadata: {name: p3}, spec: {containers: *containers-3c30ac, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {containers: &containers-2a4159 [{name: a, image: none, resources: *resources-f4eb2f}, {name: b, image: none, resources: *resources-629e8d}], affinity: *affinity-19fc35, priorityClassName: low}}
- namespace: tenant-80
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: &spec-f940a2 {hard: &hard-51a419 {hugepages-2Mi: 6Mi, limits.ephemeral-storage: 4Gi}}, status: {hard: *hard-51a419, used: {hugepages-2Mi: "1", limits.ephemeral-storage: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-89fa9e}
  pods:
  - {metadata: {name: p0}, spec: {containers: &containers-f9e49c [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none, resources: *resources-797621}], priorityClassName: low}}
  - {metadata: {name: p1}, spec: {containers: *containers-597e49, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-7cfda7, containers: &containers-647fb5 [{name: a, image: none}, {name: b, image: none, resources: *resources-f4eb2f}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p3}, spec: {initContainers: [{name: s, image: none, restartPolicy: Always}, {name: i, image: none, resources: *resources-629e8d}], containers: *containers-e82cc9, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: "0", memory: "0"}}, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], containers: *containers-bc41e4, affinity: *affinity-19fc35}}
- namespace: tenant-81
  accepted: "00030"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6"}, scopes: [CrossNamespacePodAffinity]}, status: &status-f4d97b {hard: {limits.cpu: "6"}, used: {limits.cpu: "1"}}}
  - {metadata: {name: q1}, spec: *spec-817f4e, status: *status-ffdaa8}
  - {metadata: {name: q2}, spec: {hard: {memory: 3Gi, pods: "3"}, scopeSelector: *scopeSelector-530968}, status: *status-becc8a}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-7bf997, activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-4e83db, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p3}, spec: *spec-cbbba7}
  - {metadata: {name: p4}, spec: {containers: *containers-6ceb77, affinity: *affinity-bb582d, priorityClassName: low}}
- namespace: tenant-82
  accepted: "40004"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", memory: 3Gi}, scopes: [Terminating]}, status: *status-930df9}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c341e9}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-597e49, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: *resources-f4eb2f, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], containers: &containers-4ef648 [{name: a, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}, {name: b, image: none, resources: *resources-629e8d}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-4141b4}}
  - {metadata: {name: p3}, spec: {initContainers: [{name: i, image: none}], containers: *containers-4141b4, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {containers: [{name: a, image: none}], affinity: *affinity-19fc35}}
- namespace: tenant-83
  accepted: "04004"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, requests.memory: 5G}, scopes: [NotTerminating]}, status: *status-c25021}
  - {metadata: {name: q1}, spec: {hard: &hard-793032 {limits.ephemeral-storage: 4Gi, memory: 3Gi}}, status: {hard: *hard-793032, used: {limits.ephemeral-storage: "2", memory: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-c47023 {limits: [{type: Container, default: {cpu: "1"}, maxLimitRequestRatio: {cpu: "2"}}, {type: Pod, max: {cpu: "2"}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-f9e49c, affinity: *affinity-19fc35}}
  - {metadata: {name: p1}, spec: {containers: *containers-7dc482, affinity: *affinity-bb582d, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: i, image: none}], containers: *containers-3f2070}}
  - {metadata: {name: p3}, spec: &spec-200b8d {initContainers: *initContainers-1c7afe, containers: *containers-a81c64}}
  - {metadata: {name: p4}, spec: *spec-1406a0}
- namespace: tenant-84
  accepted: "40200"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", memory: 3Gi}}, status: *status-ea77eb}
  - {metadata: {name: q1}, spec: *spec-c4305f, status: *status-ddb57a}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-4601fd}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-6567b1, containers: *containers-c924d9, affinity: *affinity-19fc35}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: *resources-f4eb2f, restartPolicy: Always}, {name: i, image: none, resources: *resources-629e8d}], containers: *containers-e36af1, activeDeadlineSeconds: 60}}
  - {metadata: {name: p2}, spec: {containers: *containers-7bf997, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: &spec-f626b4 {containers: *containers-3f2070}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: s, image: none, resources: *resources-f4eb2f, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], containers: *containers-ba0024, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
- namespace: tenant-85
  accepted: "04400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", requests.ephemeral-storage: 3Gi}}, status: {hard: {limits.cpu: "6", requests.ephemeral-storage: 3Gi}, used: {limits.cpu: "0", requests.ephemeral-storage: "0"}}}
  - {metadata: {name: q1}, spec: *spec-e9b578, status: *status-6304da}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-390646}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-1d5885, affinity: *affinity-66a58b, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-adfe49, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: *containers-e15705, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p4}, spec: &spec-7c9722 {containers: *containers-a81c64, activeDeadlineSeconds: 60}}
- namespace: tenant-86
  accepted: "40020"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", requests.example.com/gpu: "3"}, scopeSelector: *scopeSelector-fdd2a6}, status: &status-785ef8 {hard: {cpu: "3", requests.example.com/gpu: "3"}, used: {cpu: "2", requests.example.com/gpu: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.cpu: "6", memory: 3Gi}, scopes: [NotTerminating]}, status: *status-fdd31d}
  - {metadata: {name: q2}, spec: {hard: {count/pods: "6", pods: "9"}}, status: *status-26aa45}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-b7a080}
  pods:
  - {metadata: {name: p0}, spec: *spec-8bb746}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-f4285e, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: *containers-bc41e4, affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: *containers-16a35d, affinity: *affinity-66a58b, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {containers: *containers-a81c64, affinity: *affinity-19fc35}}
- namespace: tenant-87
  accepted: "04444"
  quotas:
  - {metadata: {name: q0}, spec: *spec-3657f0, status: &status-08f313 {hard: {requests.memory: 5G}, used: {requests.memory: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", requests.memory: 5G}, scopes: [CrossNamespacePodAffinity]}, status: *status-03eba9}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-7bf997, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {containers: *containers-c924d9, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: {containers: *containers-7dc482, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: *containers-04d9cd, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-8797ec, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-88
  accepted: "20440"
  quotas:
  - {metadata: {name: q0}, spec: *spec-11c429, status: {hard: {count/pods: "6"}, used: {count/pods: "1"}}}
  - {metadata: {name: q1}, spec: *spec-0dc71d, status: *status-c2b0e5}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2b6fb5}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-c924d9, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-53391d, containers: &containers-4567f1 [{name: a, image: none, resources: *resources-797621}, {name: b, image: none, resources: {requests: {cpu: 200m}}}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-3f2070, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p3}, spec: &spec-e86c49 {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p4}, spec: &spec-09aec0 {containers: *containers-a81c64}}
- namespace: tenant-89
  accepted: "04041"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, pods: "9"}}, status: *status-651db3}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: &initContainers-3b2fcb [{name: s, image: none, resources: *resources-d2a464, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 200m}}}], containers: *containers-7dc482, affinity: *affinity-66a58b}}
  - {metadata: {name: p1}, spec: *spec-ee8ee9}
  - {metadata: {name: p2}, spec: {initContainers: [{name: s, image: none, resources: *resources-f4eb2f, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 200m}}}], containers: *containers-0d8486}}
  - {metadata: {name: p3}, spec: {containers: *containers-c924d9, affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: *spec-09aec0}
- namespace: tenant-90
  accepted: "01001"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", requests.cpu: 4500m}}, status: *status-b75e97}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-ded9c8}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-62cf4d, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {containers: *containers-c924d9, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: {containers: *containers-3f2070, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: *containers-7bf997, affinity: *affinity-bb582d}}
  - {metadata: {name: p4}, spec: &spec-2dd6fd {containers: *containers-7dc482, activeDeadlineSeconds: 60, priorityClassName: high}}
- namespace: tenant-91
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", ephemeral-storage: 4Gi}}, status: {hard: {cpu: "3", ephemeral-storage: 4Gi}, used: {cpu: "2", ephemeral-storage: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", pods: "3"}, scopes: [NotBestEffort]}, status: *status-1d9502}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 6Mi, pods: "9"}}, status: {hard: {hugepages-2Mi: 6Mi, pods: "9"}, used: {hugepages-2Mi: "0", pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c341e9}
  pods:
  - {metadata: {name: p0}, spec: *spec-7c257a}
  - {metadata: {name: p1}, spec: {containers: *containers-04d9cd, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-50581a, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: *containers-7bf997, affinity: *affinity-66a58b, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: *spec-9bd95c}
- namespace: tenant-92
  accepted: "40042"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", requests.memory: 5G}, scopeSelector: *scopeSelector-530968}, status: *status-03eba9}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2b6fb5}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-e36af1, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: *containers-f6313d, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-f4285e, affinity: *affinity-66a58b, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {initContainers: &initContainers-39eb92 [{name: s, image: none, resources: *resources-797621, restartPolicy: Always}, {name: i, image: none, resources: *resources-797621}], containers: *containers-16a35d, affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {initContainers: &initContainers-4c47a3 [{name: s, image: none, resources: *resources-f4eb2f, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], containers: *containers-c924d9, activeDeadlineSeconds: 60, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-93
  accepted: "14404"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.example.com/gpu: "1", requests.hugepages-2Mi: 4Mi}}, status: {hard: {limits.example.com/gpu: "1", requests.hugepages-2Mi: 4Mi}, used: {limits.example.com/gpu: "1", requests.hugepages-2Mi: "1"}}}
  - {metadata: {name: q1}, spec: &spec-84d06d {hard: {memory: 3Gi, pods: "9"}, scopes: [CrossNamespacePodAffinity]}, status: *status-651db3}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-1cc3b1}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-dcd19c, activeDeadlineSeconds: 60}}
  - {metadata: {name: p1}, spec: *spec-1704a4}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-1cdd45, containers: *containers-938030, activeDeadlineSeconds: 60}}
  - {metadata: {name: p3}, spec: {initContainers: &initContainers-45ea04 [{name: s, image: none, resources: *resources-797621, restartPolicy: Always}, {name: i, image: none, resources: *resources-f4eb2f}], containers: *containers-04d9cd, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: i, image: none}], containers: *containers-3f2070, activeDeadlineSeconds: 60, priorityClassName: high}}
- namespace: tenant-94
  accepted: "41100"
  quotas:
  - {metadata: {name: q0}, spec: *spec-677c6a, status: {hard: {hugepages-2Mi: 6Mi, requests.memory: 5G}, used: {hugepages-2Mi: "2", requests.memory: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.memory: 6Gi, requests.memory: 5G}, scopeSelector: *scopeSelector-530968}, status: *status-fb3f27}
  - {metadata: {name: q2}, spec: {hard: {count/pods: "6"}, scopes: [Terminating]}, status: *status-f09826}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-950570}
  pods:
  - {metadata: {name: p0}, spec: *spec-d09d98}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-432f2d, containers: *containers-4141b4, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-04d9cd, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-c924d9, activeDeadlineSeconds: 60, priorityClassName: low}}
- namespace: tenant-95
  accepted: "03000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", services: "0"}}, status: {hard: {pods: "3", services: "0"}, used: {pods: "0", services: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-b7a080}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: s, image: none, resources: *resources-d2a464, restartPolicy: Always}, {name: i, image: none, resources: *resources-797621}], containers: *containers-dec37d, activeDeadlineSeconds: 60}}
  - {metadata: {name: p1}, spec: *spec-1888e4}
  - {metadata: {name: p2}, spec: {containers: *containers-0d8486}}
  - {metadata: {name: p3}, spec: {containers: *containers-c924d9, affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {containers: *containers-ba0024, priorityClassName: high}}
- namespace: tenant-96
  accepted: "44344"
  quotas:
  - {metadata: {name: q0}, spec: *spec-84d06d, status: *status-00370d}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-1cc3b1}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-432f2d, containers: *containers-c924d9, affinity: *affinity-19fc35}}
  - {metadata: {name: p1}, spec: {containers: &containers-afb643 [{name: a, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}, {name: b, image: none, resources: *resources-f4eb2f}], schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-ee46e4, affinity: *affinity-66a58b}}
  - {metadata: {name: p3}, spec: {initContainers: &initContainers-f1c564 [{name: s, image: none, restartPolicy: Always}, {name: i, image: none}], containers: *containers-adfe49, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: &spec-950161 {containers: *containers-04d9cd, activeDeadlineSeconds: 60}}
- namespace: tenant-97
  accepted: "00300"
  quotas:
  - {metadata: {name: q0}, spec: *spec-cfd546, status: {hard: *hard-b8325b, used: {ephemeral-storage: "1", requests.cpu: "1"}}}
  - {metadata: {name: q1}, spec: *spec-7d0db1, status: *status-754675}
  - {metadata: {name: q2}, spec: &spec-87b5b6 {hard: &hard-f8606b {limits.example.com/gpu: "1", limits.memory: 6Gi}}, status: {hard: *hard-f8606b, used: {limits.example.com/gpu: "0", limits.memory: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-61caa9 {limits: [{type: Container, defaultRequest: *defaultRequest-a74961}, {type: Pod, min: {memory: 512Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-3f2070, priorityClassName: low}}
  - {metadata: {name: p1}, spec: *spec-afe7cb}
  - {metadata: {name: p2}, spec: *spec-9f4d49}
  - {metadata: {name: p3}, spec: {initContainers: [{name: s, image: none, resources: *resources-629e8d, restartPolicy: Always}, {name: i, image: none, resources: *resources-797621}], containers: *containers-04d9cd, priorityClassName: high}}
  - {metadata: {name: p4}, spec: *spec-3b8e69}
- namespace: tenant-98
  accepted: "40040"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", requests.example.com/gpu: "3"}, scopes: [NotBestEffort]}, status: *status-31fce6}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-8797ec, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {containers: &containers-df3d48 [{name: a, image: none}, {name: b, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}]}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-5c5256, containers: [{name: a, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p3}, spec: {containers: *containers-c924d9, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: {containers: *containers-c924d9, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-99
  accepted: "00420"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", pods: "9"}, scopes: [NotBestEffort]}, status: &status-07244d {hard: {limits.cpu: "6", pods: "9"}, used: {limits.cpu: "0", pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", limits.memory: 6Gi}, scopeSelector: *scopeSelector-530968}, status: &status-ea2836 {hard: {count/pods: "6", limits.memory: 6Gi}, used: {count/pods: "0", limits.memory: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {cpu: "3", pods: "9"}, scopeSelector: *scopeSelector-fdd2a6}, status: &status-106ccb {hard: {cpu: "3", pods: "9"}, used: {cpu: "1", pods: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2b6fb5}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-a81c64, priorityClassName: low}}
  - {metadata: {name: p2}, spec: *spec-9b971d}
  - {metadata: {name: p3}, spec: {containers: &containers-0e1433 [{name: a, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}, {name: b, image: none, resources: *resources-797621}], runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: s, image: none, resources: *resources-629e8d, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], containers: *containers-16a35d, priorityClassName: low}}
- namespace: tenant-100
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {ephemeral-storage: 4Gi, limits.cpu: "6"}}, status: {hard: {ephemeral-storage: 4Gi, limits.cpu: "6"}, used: {ephemeral-storage: "0", limits.cpu: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", pods: "3"}, scopeSelector: *scopeSelector-f742cc}, status: *status-c2b0e5}
  pods:
  - {metadata: {name: p0}, spec: *spec-7da338}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-6567b1, containers: *containers-8797ec, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}, {name: b, image: none, resources: *resources-d2a464}], affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: *containers-c56d16, activeDeadlineSeconds: 60, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: *spec-42c3bc}
- namespace: tenant-101
  accepted: "30004"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3"}, scopes: [Terminating]}, status: {hard: {pods: "3"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.cpu: "6", memory: 3Gi}, scopeSelector: *scopeSelector-f742cc}, status: {hard: {limits.cpu: "6", memory: 3Gi}, used: {limits.cpu: "1", memory: "1"}}}
  - {metadata: {name: q2}, spec: &spec-39fe63 {hard: {limits.cpu: "6"}, scopes: [NotTerminating]}, status: *status-f4d97b}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-16a35d, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {containers: *containers-e3c047, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-2a4159, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p3}, spec: &spec-fe5899 {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p4}, spec: *spec-cf673d}
- namespace: tenant-102
  accepted: "00434"
  quotas:
  - {metadata: {name: q0}, spec: *spec-0f5045, status: *status-bff3cd}
  - {metadata: {name: q1}, spec: {hard: {memory: 3Gi, pods: "9"}, scopes: [NotBestEffort]}, status: *status-00370d}
  pods:
  - {metadata: {name: p0}, spec: *spec-299566}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-4c47a3, containers: *containers-647fb5, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: &containers-d0457f [{name: a, image: none, resources: *resources-629e8d}, {name: b, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: *containers-c924d9, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p4}, spec: &spec-f62499 {containers: *containers-8797ec, priorityClassName: low}}
- namespace: tenant-103
  accepted: "40201"
  quotas:
  - {metadata: {name: q0}, spec: *spec-4c5f7f, status: {hard: {count/pods: "6", requests.cpu: 4500m}, used: {count/pods: "0", requests.cpu: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", pods: "9"}}, status: *status-106ccb}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-8797ec, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {containers: &containers-d760e3 [{name: a, image: none}, {name: b, image: none}], affinity: *affinity-19fc35}}
  - {metadata: {name: p2}, spec: &spec-12503a {containers: *containers-3f2070, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {containers: *containers-dec37d, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
- namespace: tenant-104
  accepted: "20000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9"}}, status: {hard: {pods: "9"}, used: {pods: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.memory: 6Gi, requests.memory: 5G}}, status: {hard: {limits.memory: 6Gi, requests.memory: 5G}, used: {limits.memory: "2", requests.memory: "2"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "3"}, scopes: [Terminating]}, status: {hard: {pods: "3"}, used: {pods: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-2070bf {limits: [{type: Container, defaultRequest: *defaultRequest-a74961}, {type: Pod, max: {cpu: "2"}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-adfe49, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-fbaf95, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: *containers-6ceb77, priorityClassName: low}}
  - {metadata: {name: p3}, spec: *spec-dd99f0}
  - {metadata: {name: p4}, spec: {initContainers: [{name: i, image: none}], containers: *containers-c924d9, affinity: *affinity-66a58b}}
- namespace: tenant-105
  accepted: "00401"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {ephemeral-storage: 4Gi, services: "0"}}, status: {hard: {ephemeral-storage: 4Gi, services: "0"}, used: {ephemeral-storage: "1", services: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", memory: 3Gi}, scopeSelector: *scopeSelector-530968}, status: {hard: {cpu: "3", memory: 3Gi}, used: {cpu: "1", memory: "1"}}}
  - {metadata: {name: q2}, spec: {hard: {memory: 3Gi}}, status: {hard: {memory: 3Gi}, used: {memory: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-53391d, containers: *containers-adfe49, affinity: *affinity-66a58b, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: i, image: none}], containers: *containers-16a35d, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: *spec-3d83fe}
  - {metadata: {name: p3}, spec: {containers: *containers-843a19, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: {containers: *containers-e36af1, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
- namespace: tenant-106
  accepted: "44444"
  quotas:
  - {metadata: {name: q0}, spec: *spec-4b5ba7, status: &status-781f24 {hard: {pods: "9", requests.example.com/gpu: "3"}, used: {pods: "2", requests.example.com/gpu: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: *spec-dcc838}
  - {metadata: {name: p1}, spec: {containers: *containers-16a35d, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {initContainers: &initContainers-542dc1 [{name: s, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], containers: [{name: a, image: none}, {name: b, image: none, resources: *resources-d2a464}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-5ac031, containers: *containers-7dc482, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-1c7afe, containers: *containers-c924d9, affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-107
  accepted: "40030"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi, pods: "3"}, scopeSelector: *scopeSelector-0ebeb6}, status: *status-0dd77d}
  - {metadata: {name: q1}, spec: {hard: {pods: "3", requests.example.com/gpu: "3"}, scopes: [CrossNamespacePodAffinity]}, status: *status-1a5993}
  - {metadata: {name: q2}, spec: {hard: {limits.cpu: "6", pods: "9"}}, status: *status-cd7130}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-7dc482, affinity: *affinity-19fc35, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {initContainers: &initContainers-d0c5ed [{name: s, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}, restartPolicy: Always}, {name: i, image: none}], containers: &containers-4ed31e [{name: a, image: none, resources: *resources-d2a464}, {name: b, image: none, resources: *resources-797621}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-29dfbb, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: *spec-7aec92}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-53391d, containers: [{name: a, image: none}], activeDeadlineSeconds: 60, priorityClassName: low}}
- namespace: tenant-108
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {requests.ephemeral-storage: 3Gi, services: "0"}}, status: {hard: {requests.ephemeral-storage: 3Gi, services: "0"}, used: {requests.ephemeral-storage: "0", services: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {memory: 3Gi, requests.memory: 5G}, scopes: [Terminating]}, status: *status-c25021}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-b43fda}
  pods:
  - {metadata: {name: p0}, spec: *spec-5c35d4}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-0a5588, containers: *containers-f9e49c, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-b0deb3, affinity: *affinity-66a58b, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: *spec-1704a4}
  - {metadata: {name: p4}, spec: {containers: *containers-adfe49, affinity: *affinity-bb582d, priorityClassName: high}}
- namespace: tenant-109
  accepted: "44444"
  quotas:
  - {metadata: {name: q0}, spec: *spec-11c429, status: *status-f09826}
  pods:
  - {metadata: {name: p0}, spec: *spec-666af3}
  - {metadata: {name: p1}, spec: {initContainers: &initContainers-a4e822 [{name: s, image: none, restartPolicy: Always}, {name: i, image: none, resources: *resources-d2a464}], containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: s, image: none, resources: *resources-629e8d, restartPolicy: Always}, {name: i, image: none, resources: *resources-f4eb2f}], containers: *containers-73c548, affinity: *affinity-19fc35, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {containers: *containers-7dc482, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {containers: *containers-9a26e4, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-110
  accepted: "02000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", memory: 3Gi}, scopeSelector: *scopeSelector-f742cc}, status: *status-924a45}
  - {metadata: {name: q1}, spec: *spec-638f84, status: {hard: {limits.memory: 6Gi, requests.memory: 5G}, used: {limits.memory: "2", requests.memory: "2"}}}
  - {metadata: {name: q2}, spec: {hard: &hard-01871d {count/pods: "6", requests.ephemeral-storage: 3Gi}}, status: {hard: *hard-01871d, used: {count/pods: "1", requests.ephemeral-storage: "1"}}}
  pods:
  - {metadata: {name: p0}, spec: &spec-97c2ff {containers: *containers-3f2070, affinity: *affinity-66a58b}}
  - {metadata: {name: p1}, spec: {containers: *containers-a81c64, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: *spec-666af3}
  - {metadata: {name: p4}, spec: &spec-4c05b4 {containers: *containers-7bf997, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
- namespace: tenant-111
  accepted: "42244"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {requests.ephemeral-storage: 3Gi, requests.hugepages-2Mi: 4Mi}}, status: {hard: {requests.ephemeral-storage: 3Gi, requests.hugepages-2Mi: 4Mi}, used: {requests.ephemeral-storage: "0", requests.hugepages-2Mi: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {requests.ephemeral-storage: 3Gi, requests.example.com/gpu: "3"}}, status: {hard: {requests.ephemeral-storage: 3Gi, requests.example.com/gpu: "3"}, used: {requests.ephemeral-storage: "1", requests.example.com/gpu: "1"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-7bf997, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {containers: *containers-7dc482, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-5c5256, containers: *containers-a81c64}}
  - {metadata: {name: p3}, spec: *spec-cf673d}
  - {metadata: {name: p4}, spec: {containers: [{name: a, image: none}], affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-112
  accepted: "03000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", requests.cpu: 4500m}, scopes: [NotBestEffort]}, status: *status-fe9331}
  - {metadata: {name: q1}, spec: *spec-64c60c, status: {hard: {requests.cpu: 4500m, requests.memory: 5G}, used: {requests.cpu: "1", requests.memory: "1"}}}
  - {metadata: {name: q2}, spec: *spec-07d7bf, status: *status-a029b2}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: i, image: none}], containers: *containers-a81c64, activeDeadlineSeconds: 60}}
  - {metadata: {name: p1}, spec: {containers: *containers-c56d16, activeDeadlineSeconds: 60}}
  - {metadata: {name: p2}, spec: {containers: *containers-c924d9, activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: *spec-a290cb}
  - {metadata: {name: p4}, spec: *spec-cbbba7}
- namespace: tenant-113
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-3657f0, status: *status-08f313}
  - {metadata: {name: q1}, spec: {hard: {limits.memory: 6Gi, pods: "3"}, scopes: [Terminating]}, status: {hard: {limits.memory: 6Gi, pods: "3"}, used: {limits.memory: "1", pods: "1"}}}
  - {metadata: {name: q2}, spec: {hard: {cpu: "3", requests.cpu: 4500m}, scopeSelector: *scopeSelector-fdd2a6}, status: &status-f9935e {hard: {cpu: "3", requests.cpu: 4500m}, used: {cpu: "0", requests.cpu: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c47023}
  pods:
  - {metadata: {name: p0}, spec: {containers: &containers-f719d2 [{name: a, image: none, resources: *resources-629e8d}, {name: b, image: none, resources: *resources-629e8d}], affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-1c7afe, containers: *containers-a81c64, activeDeadlineSeconds: 60}}
  - {metadata: {name: p2}, spec: *spec-f1456b}
  - {metadata: {name: p3}, spec: {containers: *containers-8797ec, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: {containers: *containers-bc41e4, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-114
  accepted: "04000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", pods: "9"}, scopes: [Terminating]}, status: *status-07244d}
  - {metadata: {name: q1}, spec: *spec-4c5f7f, status: &status-afd51a {hard: {count/pods: "6", requests.cpu: 4500m}, used: {count/pods: "1", requests.cpu: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-f610d8}
  pods:
  - {metadata: {name: p0}, spec: *spec-09aec0}
  - {metadata: {name: p1}, spec: &spec-508535 {containers: *containers-16a35d, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p2}, spec: *spec-5cd7f1}
  - {metadata: {name: p3}, spec: {containers: *containers-d6ab0c, activeDeadlineSeconds: 60}}
  - {metadata: {name: p4}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high}}
- namespace: tenant-115
  accepted: "40003"
  quotas:
  - {metadata: {name: q0}, spec: {hard: *hard-702c2e, scopeSelector: *scopeSelector-fdd2a6}, status: *status-1c7387}
  - {metadata: {name: q1}, spec: *spec-233705, status: *status-b2922c}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2b6fb5}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-b310fe, containers: *containers-dcd19c}}
  - {metadata: {name: p1}, spec: *spec-5aff87}
  - {metadata: {name: p2}, spec: {containers: *containers-7c591f, activeDeadlineSeconds: 60}}
  - {metadata: {name: p3}, spec: {containers: *containers-7bf997, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-7dc482, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: low}}
- namespace: tenant-116
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", memory: 3Gi}, scopeSelector: *scopeSelector-0ebeb6}, status: *status-930df9}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", limits.memory: 6Gi}, scopes: [CrossNamespacePodAffinity]}, status: *status-854500}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c341e9}
  pods:
  - {metadata: {name: p0}, spec: *spec-b081ae}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-6567b1, containers: [{name: a, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {initContainers: [{name: s, image: none, resources: *resources-629e8d, restartPolicy: Always}, {name: i, image: none, resources: *resources-d2a464}], containers: *containers-8797ec, affinity: *affinity-66a58b, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: *spec-8bb746}
- namespace: tenant-117
  accepted: "41000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-4b5ba7, status: *status-bff3cd}
  - {metadata: {name: q1}, spec: {hard: {limits.memory: 6Gi, requests.memory: 5G}, scopes: [CrossNamespacePodAffinity]}, status: {hard: {limits.memory: 6Gi, requests.memory: 5G}, used: {limits.memory: "0", requests.memory: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {count/pods: "6", requests.cpu: 4500m}}, status: *status-afd51a}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-04d9cd, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: *containers-e36af1, affinity: *affinity-19fc35}}
  - {metadata: {name: p2}, spec: {containers: *containers-b592f4, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p3}, spec: *spec-dd99f0}
  - {metadata: {name: p4}, spec: {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-118
  accepted: "33000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", pods: "9"}}, status: *status-26aa45}
  - {metadata: {name: q1}, spec: {hard: {hugepages-2Mi: 6Mi, services: "0"}}, status: *status-ab332f}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: &initContainers-8eb02b [{name: s, image: none, resources: *resources-797621, restartPolicy: Always}, {name: i, image: none, resources: *resources-d2a464}], containers: &containers-1d62fa [{name: a, image: none}, {name: b, image: none, resources: *resources-629e8d}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p1}, spec: {containers: *containers-938030, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: "0", memory: "0"}}, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], containers: *containers-c924d9, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: *spec-c180c9}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-2c45e9, containers: *containers-16a35d}}
- namespace: tenant-119
  accepted: "04400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", requests.example.com/gpu: "3"}, scopeSelector: *scopeSelector-fdd2a6}, status: *status-31fce6}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2d8305}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: s, image: none, resources: *resources-629e8d, restartPolicy: Always}, {name: i, image: none, resources: *resources-d2a464}], containers: *containers-04d9cd, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: *containers-16a35d, affinity: *affinity-19fc35}}
  - {metadata: {name: p2}, spec: *spec-99dfb3}
  - {metadata: {name: p3}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p4}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-120
  accepted: "44014"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", limits.cpu: "6"}, scopes: [NotTerminating]}, status: {hard: {cpu: "3", limits.cpu: "6"}, used: {cpu: "1", limits.cpu: "1"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-3b2fcb, containers: *containers-e36af1, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-16a35d, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: *spec-8bb746}
  - {metadata: {name: p3}, spec: {containers: *containers-744ae6, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {containers: *containers-96f090, activeDeadlineSeconds: 60}}
- namespace: tenant-121
  accepted: "43443"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", memory: 3Gi}, scopes: [CrossNamespacePodAffinity]}, status: *status-930df9}
  - {metadata: {name: q1}, spec: *spec-e9b578, status: *status-6304da}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-16a35d, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-7dc482, affinity: *affinity-bb582d, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}], schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: *spec-00e5a2}
  - {metadata: {name: p4}, spec: {containers: *containers-16a35d, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
- namespace: tenant-122
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {hugepages-2Mi: 6Mi, pods: "3"}}, status: {hard: {hugepages-2Mi: 6Mi, pods: "3"}, used: {hugepages-2Mi: "0", pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "9"}, scopes: [BestEffort]}, status: {hard: {pods: "9"}, used: {pods: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-c924d9, affinity: *affinity-bb582d}}
  - {metadata: {name: p1}, spec: *spec-f452dd}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-542dc1, containers: *containers-7bf997, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p3}, spec: &spec-34f0fe {containers: *containers-7bf997, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-8797ec, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-123
  accepted: "44100"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi, pods: "3"}, scopeSelector: *scopeSelector-530968}, status: *status-0dd77d}
  pods:
  - {metadata: {name: p0}, spec: *spec-dcc838}
  - {metadata: {name: p1}, spec: {containers: *containers-f719d2, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-04d9cd, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {containers: *containers-647fb5, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-7bcf42, containers: *containers-7dc482}}
- namespace: tenant-124
  accepted: "40201"
  quotas:
  - {metadata: {name: q0}, spec: &spec-3f867f {hard: {cpu: "3", pods: "9"}, scopes: [NotBestEffort]}, status: *status-754675}
  - {metadata: {name: q1}, spec: {hard: {memory: 3Gi, pods: "9"}, scopes: [NotBestEffort]}, status: {hard: {memory: 3Gi, pods: "9"}, used: {memory: "2", pods: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-7cfda7, containers: *containers-8797ec, activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: i, image: none}], containers: *containers-c924d9, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: s, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-629e8d}], containers: *containers-c924d9, affinity: *affinity-bb582d, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {containers: &containers-161b45 [{name: a, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}, {name: b, image: none, resources: {requests: {cpu: 200m}}}], affinity: *affinity-bb582d, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: *spec-cf673d}
- namespace: tenant-125
  accepted: "44040"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9"}, scopes: [BestEffort]}, status: {hard: {pods: "9"}, used: {pods: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-f610d8}
  pods:
  - {metadata: {name: p0}, spec: *spec-0cee47}
  - {metadata: {name: p1}, spec: {containers: *containers-b7abfa, affinity: *affinity-66a58b, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: *spec-fe5899}
  - {metadata: {name: p3}, spec: *spec-2dd6fd}
  - {metadata: {name: p4}, spec: *spec-42c3bc}
- namespace: tenant-126
  accepted: "44044"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, requests.example.com/gpu: "3"}, scopes: [CrossNamespacePodAffinity]}, status: *status-ffdaa8}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-76eda6, activeDeadlineSeconds: 60, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: *spec-7c9722}
  - {metadata: {name: p2}, spec: {containers: *containers-dec18a, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p3}, spec: *spec-f452dd}
  - {metadata: {name: p4}, spec: {containers: *containers-16a35d, affinity: *affinity-bb582d}}
- namespace: tenant-127
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-5554eb, status: &status-db9f6e {hard: *hard-702c2e, used: {limits.memory: "2", requests.example.com/gpu: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "3"}}, status: {hard: {pods: "3"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: &spec-4b4aa5 {hard: &hard-7f947f {requests.cpu: 4500m, requests.ephemeral-storage: 3Gi}}, status: {hard: *hard-7f947f, used: {requests.cpu: "1", requests.ephemeral-storage: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-1cc3b1}
  pods:
  - {metadata: {name: p0}, spec: *spec-cb65d1}
  - {metadata: {name: p1}, spec: {containers: *containers-4141b4, affinity: *affinity-66a58b, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: *spec-3d83fe}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}, {name: b, image: none, resources: *resources-d2a464}], affinity: *affinity-19fc35, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: &containers-41ab51 [{name: a, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}, {name: b, image: none, resources: *resources-d2a464}], runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-128
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-f940a2, status: {hard: *hard-51a419, used: {hugepages-2Mi: "0", limits.ephemeral-storage: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-e16055}
  pods:
  - {metadata: {name: p0}, spec: *spec-d03a3f}
  - {metadata: {name: p1}, spec: {containers: *containers-f6313d}}
  - {metadata: {name: p2}, spec: *spec-950161}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-b310fe, containers: *containers-66444d, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: *spec-8cb930}
- namespace: tenant-129
  accepted: "03040"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", pods: "3"}, scopes: [NotBestEffort]}, status: *status-861453}
  pods:
  - {metadata: {name: p0}, spec: *spec-af7c93}
  - {metadata: {name: p1}, spec: *spec-9b971d}
  - {metadata: {name: p2}, spec: {containers: *containers-e36af1, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none}], runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {containers: *containers-16a35d, activeDeadlineSeconds: 60, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-130
  accepted: "04000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-87b5b6, status: {hard: *hard-f8606b, used: {limits.example.com/gpu: "2", limits.memory: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-7bf997, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-adfe49, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-4c47a3, containers: *containers-fbaf95, affinity: *affinity-19fc35}}
  - {metadata: {name: p3}, spec: *spec-b081ae}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-5099b9, containers: [{name: a, image: none}]}}
- namespace: tenant-131
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3"}, scopes: [NotBestEffort]}, status: {hard: {pods: "3"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {requests.cpu: 4500m, services: "0"}}, status: {hard: {requests.cpu: 4500m, services: "0"}, used: {requests.cpu: "2", services: "2"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "9"}, scopes: [NotTerminating]}, status: {hard: {pods: "9"}, used: {pods: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-304afa, containers: *containers-16a35d, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {containers: *containers-adfe49, affinity: *affinity-66a58b, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-7bf997, activeDeadlineSeconds: 60}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-53391d, containers: *containers-ee46e4, affinity: *affinity-19fc35, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {containers: *containers-161b45}}
- namespace: tenant-132
  accepted: "41000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", limits.cpu: "6"}}, status: &status-940120 {hard: {count/pods: "6", limits.cpu: "6"}, used: {count/pods: "1", limits.cpu: "1"}}}
  - {metadata: {name: q1}, spec: *spec-4575bd, status: *status-37f167}
  - {metadata: {name: q2}, spec: {hard: *hard-981f6a}, status: {hard: *hard-981f6a, used: {limits.example.com/gpu: "0", requests.cpu: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: *spec-2a807d}
  - {metadata: {name: p1}, spec: {containers: *containers-41ab51, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-5c5256, containers: *containers-a81c64, priorityClassName: low}}
  - {metadata: {name: p3}, spec: *spec-2dd6fd}
  - {metadata: {name: p4}, spec: {containers: *containers-0d8486, activeDeadlineSeconds: 60, priorityClassName: high}}
- namespace: tenant-133
  accepted: "41440"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", requests.cpu: 4500m}, scopes: [CrossNamespacePodAffinity]}, status: {hard: {pods: "3", requests.cpu: 4500m}, used: {pods: "2", requests.cpu: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: *spec-f1456b}
  - {metadata: {name: p1}, spec: {containers: *containers-744ae6, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-a81c64, affinity: *affinity-19fc35, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: *spec-f6e888}
  - {metadata: {name: p4}, spec: {containers: *containers-a81c64, affinity: *affinity-66a58b, priorityClassName: high}}
- namespace: tenant-134
  accepted: "20000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-4c8ae5, status: *status-9a252b}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-5c5256, containers: *containers-7dc482, activeDeadlineSeconds: 60}}
  - {metadata: {name: p1}, spec: {containers: *containers-a81c64, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-53391d, containers: *containers-adfe49, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: *spec-9b971d}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-5c5256, containers: *containers-3f2070, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-135
  accepted: "43000"
  quotas:
  - {metadata: {name: q0}, spec: &spec-fb443f {hard: {limits.memory: 6Gi, requests.cpu: 4500m}, scopes: [Terminating]}, status: {hard: {limits.memory: 6Gi, requests.cpu: 4500m}, used: {limits.memory: "2", requests.cpu: "2"}}}
  - {metadata: {name: q1}, spec: *spec-233705, status: {hard: {limits.example.com/gpu: "1", pods: "9"}, used: {limits.example.com/gpu: "2", pods: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-956278 {limits: [{type: Container, default: {cpu: "1", memory: 1Gi}, defaultRequest: {cpu: 250m, memory: 256Mi}}, {type: Pod, min: {memory: 512Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-540f6a}}
  - {metadata: {name: p1}, spec: {containers: *containers-03d08f, affinity: *affinity-19fc35}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: s, image: none, restartPolicy: Always}, {name: i, image: none, resources: *resources-629e8d}], containers: *containers-16a35d, priorityClassName: low}}
  - {metadata: {name: p3}, spec: &spec-aecd0b {containers: *containers-adfe49, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: 200m}}, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], containers: *containers-a81c64, affinity: *affinity-66a58b, priorityClassName: low}}
- namespace: tenant-136
  accepted: "43434"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {hugepages-2Mi: 6Mi, requests.example.com/gpu: "3"}}, status: {hard: {hugepages-2Mi: 6Mi, requests.example.com/gpu: "3"}, used: {hugepages-2Mi: "0", requests.example.com/gpu: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: *spec-afe7cb}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-3b2fcb, containers: *containers-d6ab0c, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-d9aa4f, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-a9f6f7, affinity: *affinity-66a58b}}
  - {metadata: {name: p4}, spec: *spec-9bd95c}
- namespace: tenant-137
  accepted: "44444"
  quotas:
  - {metadata: {name: q0}, spec: *spec-8a216f, status: *status-27dfc3}
  pods:
  - {metadata: {name: p0}, spec: *spec-9b971d}
  - {metadata: {name: p1}, spec: {containers: [{name: a, image: none}], affinity: *affinity-bb582d}}
  - {metadata: {name: p2}, spec: {containers: *containers-50581a, affinity: *affinity-19fc35, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-d2a464}], containers: *containers-2e86a1}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-6567b1, containers: &containers-9193e3 [{name: a, image: none, resources: *resources-d2a464}, {name: b, image: none, resources: *resources-d2a464}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-138
  accepted: "44444"
  quotas:
  - {metadata: {name: q0}, spec: *spec-07d7bf, status: *status-a029b2}
  pods:
  - {metadata: {name: p0}, spec: *spec-1888e4}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-53391d, containers: *containers-adfe49, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-97ecf4, containers: [{name: a, image: none}], affinity: *affinity-bb582d}}
  - {metadata: {name: p3}, spec: {containers: *containers-4ed31e, affinity: *affinity-66a58b}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-1c7afe, containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high}}
- namespace: tenant-139
  accepted: "10402"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {hugepages-2Mi: 6Mi, pods: "9"}}, status: {hard: {hugepages-2Mi: 6Mi, pods: "9"}, used: {hugepages-2Mi: "0", pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {ephemeral-storage: 4Gi, limits.ephemeral-storage: 4Gi}}, status: {hard: {ephemeral-storage: 4Gi, limits.ephemeral-storage: 4Gi}, used: {ephemeral-storage: "2", limits.ephemeral-storage: "2"}}}
  - {metadata: {name: q2}, spec: *spec-4f7d41, status: *status-785ef8}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-4601fd}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-5c5256, containers: [{name: a, image: none, resources: *resources-f4eb2f}, {name: b, image: none, resources: {requests: {cpu: "0", memory: "0"}}}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-7dc482, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-8797ec, affinity: *affinity-bb582d}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-5099b9, containers: *containers-16a35d}}
  - {metadata: {name: p4}, spec: {containers: *containers-16a35d, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-140
  accepted: "14000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", requests.cpu: 4500m}, scopeSelector: *scopeSelector-530968}, status: *status-b75e97}
  - {metadata: {name: q1}, spec: *spec-4f7d41, status: *status-bfb211}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 6Gi, pods: "3"}, scopes: [CrossNamespacePodAffinity]}, status: {hard: {limits.memory: 6Gi, pods: "3"}, used: {limits.memory: "0", pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-0e70bd {limits: [{type: Container, default: {cpu: 500m, memory: 512Mi}}, {type: Pod, maxLimitRequestRatio: {memory: 1500m}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-95f263, affinity: *affinity-66a58b, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-04d9cd, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p2}, spec: &spec-a66b7b {containers: *containers-c924d9, affinity: *affinity-19fc35}}
  - {metadata: {name: p3}, spec: *spec-d09d98}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-432f2d, containers: *containers-4e83db, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high}}
- namespace: tenant-141
  accepted: "00400"
  quotas:
  - {metadata: {name: q0}, spec: *spec-c4305f, status: *status-1a5993}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-74334d}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: s, image: none, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], containers: [{name: a, image: none}], affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {containers: *containers-04d9cd, activeDeadlineSeconds: 60, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p3}, spec: *spec-7aec92}
  - {metadata: {name: p4}, spec: *spec-adc3e2}
- namespace: tenant-142
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", memory: 3Gi}, scopeSelector: *scopeSelector-fdd2a6}, status: *status-930df9}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", pods: "9"}}, status: *status-ecff38}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-61caa9}
  pods:
  - {metadata: {name: p0}, spec: *spec-7c9722}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], containers: *containers-9a26e4, activeDeadlineSeconds: 60}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-3f2070, affinity: *affinity-66a58b}}
  - {metadata: {name: p3}, spec: {initContainers: &initContainers-70b188 [{name: s, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-629e8d}], containers: *containers-7bf997, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p4}, spec: *spec-e86c49}
- namespace: tenant-143
  accepted: "20000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-7d0db1, status: &status-bf1308 {hard: {cpu: "3", pods: "9"}, used: {cpu: "2", pods: "2"}}}
  - {metadata: {name: q1}, spec: {hard: *hard-babbd4, scopeSelector: *scopeSelector-0ebeb6}, status: *status-065a96}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-956278}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-5c5256, containers: *containers-adfe49, activeDeadlineSeconds: 60}}
  - {metadata: {name: p1}, spec: {containers: *containers-adfe49, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-a4e822, containers: *containers-4ed31e, activeDeadlineSeconds: 60, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: *spec-8cb930}
  - {metadata: {name: p4}, spec: *spec-0cee47}
- namespace: tenant-144
  accepted: "44444"
  quotas:
  - {metadata: {name: q0}, spec: *spec-91a358, status: *status-065a96}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-b43fda}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-2c45e9, containers: *containers-8797ec, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {containers: *containers-7dc482, activeDeadlineSeconds: 60, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-97ecf4, containers: [{name: a, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}, {name: b, image: none, resources: *resources-d2a464}], priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: *spec-f62499}
  - {metadata: {name: p4}, spec: {containers: *containers-7bf997, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high}}
- namespace: tenant-145
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: *hard-76a50f}, status: {hard: *hard-76a50f, used: {count/pods: "1", requests.hugepages-2Mi: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", requests.memory: 5G}, scopes: [NotTerminating]}, status: {hard: {cpu: "3", requests.memory: 5G}, used: {cpu: "1", requests.memory: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-950570}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-432f2d, containers: *containers-adfe49, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p1}, spec: *spec-f452dd}
  - {metadata: {name: p2}, spec: *spec-8cb930}
  - {metadata: {name: p3}, spec: {containers: *containers-66444d, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: *spec-d03a3f}
- namespace: tenant-146
  accepted: "42000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi, requests.ephemeral-storage: 3Gi}}, status: {hard: {limits.memory: 6Gi, requests.ephemeral-storage: 3Gi}, used: {limits.memory: "0", requests.ephemeral-storage: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-950570}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-d0c5ed, containers: *containers-16a35d, affinity: *affinity-66a58b}}
  - {metadata: {name: p3}, spec: {initContainers: [{name: s, image: none, resources: *resources-d2a464, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], containers: *containers-a72082, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: "0", memory: "0"}}, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], containers: *containers-edc164, affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-147
  accepted: "00003"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", requests.example.com/gpu: "3"}, scopes: [NotTerminating]}, status: *status-1a5993}
  - {metadata: {name: q1}, spec: *spec-b32748, status: *status-6dcf26}
  - {metadata: {name: q2}, spec: {hard: {requests.memory: 5G, services: "0"}}, status: *status-549316}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-fbaf95, activeDeadlineSeconds: 60}}
  - {metadata: {name: p1}, spec: {initContainers: &initContainers-e4620b [{name: s, image: none, resources: *resources-629e8d, restartPolicy: Always}, {name: i, image: none}], containers: *containers-a81c64, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p3}, spec: *spec-5cd7f1}
  - {metadata: {name: p4}, spec: *spec-f626b4}
- namespace: tenant-148
  accepted: "41102"
  quotas:
  - {metadata: {name: q0}, spec: {hard: &hard-b0ba03 {requests.example.com/gpu: "3", requests.hugepages-2Mi: 4Mi}}, status: {hard: *hard-b0ba03, used: {requests.example.com/gpu: "2", requests.hugepages-2Mi: "2"}}}
  - {metadata: {name: q1}, spec: *spec-f940a2, status: {hard: *hard-51a419, used: {hugepages-2Mi: "2", limits.ephemeral-storage: "2"}}}
  - {metadata: {name: q2}, spec: {hard: {cpu: "3", requests.memory: 5G}, scopeSelector: *scopeSelector-530968}, status: &status-803fa5 {hard: {cpu: "3", requests.memory: 5G}, used: {cpu: "0", requests.memory: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-1cc3b1}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-53391d, containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {initContainers: &initContainers-9085d5 [{name: s, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 200m}}}], containers: *containers-a81c64}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-432f2d, containers: *containers-8e049d}}
  - {metadata: {name: p3}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p4}, spec: *spec-a19362}
- namespace: tenant-149
  accepted: "20023"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.ephemeral-storage: 4Gi, requests.cpu: 4500m}}, status: {hard: {limits.ephemeral-storage: 4Gi, requests.cpu: 4500m}, used: {limits.ephemeral-storage: "0", requests.cpu: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {hugepages-2Mi: 6Mi, limits.memory: 6Gi}}, status: {hard: {hugepages-2Mi: 6Mi, limits.memory: 6Gi}, used: {hugepages-2Mi: "1", limits.memory: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-1cc3b1}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-41ab51, affinity: *affinity-19fc35}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-7bcf42, containers: *containers-744ae6, activeDeadlineSeconds: 60}}
  - {metadata: {name: p2}, spec: {initContainers: &initContainers-1e58b4 [{name: s, image: none, resources: *resources-d2a464, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], containers: *containers-7bf997, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: *containers-04d9cd, affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: *containers-2e86a1, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-150
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: *hard-065591, scopes: [NotTerminating]}, status: *status-a029b2}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-74334d}
  pods:
  - {metadata: {name: p0}, spec: *spec-12503a}
  - {metadata: {name: p1}, spec: {containers: *containers-8797ec, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p2}, spec: *spec-3f5478}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-1c7afe, containers: *containers-d9aa4f, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-04d9cd, activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-151
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi, requests.memory: 5G}}, status: *status-fb3f27}
  - {metadata: {name: q1}, spec: *spec-3f867f, status: *status-754675}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-89fa9e}
  pods:
  - {metadata: {name: p0}, spec: *spec-f62499}
  - {metadata: {name: p1}, spec: {containers: *containers-adfe49, activeDeadlineSeconds: 60, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: *spec-09aec0}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-5c5256, containers: *containers-c924d9, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: *containers-adfe49, affinity: *affinity-66a58b, priorityClassName: low}}
- namespace: tenant-152
  accepted: "44010"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, services: "0"}}, status: {hard: {memory: 3Gi, services: "0"}, used: {memory: "2", services: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-1c7afe, containers: *containers-c924d9, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p1}, spec: *spec-f452dd}
  - {metadata: {name: p2}, spec: {containers: *containers-d0ebb8, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: *spec-9bd95c}
  - {metadata: {name: p4}, spec: *spec-9b971d}
- namespace: tenant-153
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-efec94, status: *status-924a45}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-89fa9e}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: i, image: none}], containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-53391d, containers: &containers-7d6726 [{name: a, image: none, resources: *resources-797621}, {name: b, image: none, resources: *resources-d2a464}], activeDeadlineSeconds: 60, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-5c5256, containers: *containers-04d9cd, activeDeadlineSeconds: 60, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: *containers-16a35d, activeDeadlineSeconds: 60, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-154
  accepted: "32000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", requests.memory: 5G}, scopes: [NotTerminating]}, status: &status-9fca39 {hard: {pods: "3", requests.memory: 5G}, used: {pods: "1", requests.memory: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", memory: 3Gi}}, status: *status-930df9}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 6Mi}}, status: {hard: {hugepages-2Mi: 6Mi}, used: {hugepages-2Mi: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-e15705, activeDeadlineSeconds: 60}}
  - {metadata: {name: p1}, spec: {containers: *containers-adfe49, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}], affinity: *affinity-66a58b, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-0a5588, containers: *containers-3f2070, activeDeadlineSeconds: 60}}
  - {metadata: {name: p4}, spec: *spec-7c257a}
- namespace: tenant-155
  accepted: "04400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.example.com/gpu: "1", requests.memory: 5G}}, status: {hard: {limits.example.com/gpu: "1", requests.memory: 5G}, used: {limits.example.com/gpu: "0", requests.memory: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c47023}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-7cfda7, containers: *containers-a81c64, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p1}, spec: *spec-a290cb}
  - {metadata: {name: p2}, spec: *spec-f6e888}
  - {metadata: {name: p3}, spec: {initContainers: [{name: s, image: none, resources: *resources-d2a464, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], containers: *containers-03f3e0, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-5c5256, containers: *containers-95f263, affinity: *affinity-19fc35, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-156
  accepted: "00002"
  quotas:
  - {metadata: {name: q0}, spec: *spec-e9b578, status: {hard: *hard-c71066, used: {requests.cpu: "2", requests.example.com/gpu: "2"}}}
  - {metadata: {name: q1}, spec: *spec-39fe63, status: *status-f4d97b}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-53d29e}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-e82cc9, priorityClassName: high}}
  - {metadata: {name: p2}, spec: *spec-ecb872}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: *containers-890f52, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high}}
- namespace: tenant-157
  accepted: "03000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", pods: "3"}, scopeSelector: *scopeSelector-f742cc}, status: *status-1d9502}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", limits.memory: 6Gi}}, status: *status-6e7137}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2b6fb5}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-8797ec, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: *containers-002f77, affinity: *affinity-19fc35}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-432f2d, containers: *containers-a81c64}}
  - {metadata: {name: p3}, spec: *spec-8cb930}
  - {metadata: {name: p4}, spec: {containers: *containers-16a35d, affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-158
  accepted: "04400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", pods: "3"}, scopes: [CrossNamespacePodAffinity]}, status: {hard: {limits.cpu: "6", pods: "3"}, used: {limits.cpu: "1", pods: "1"}}}
  - {metadata: {name: q1}, spec: *spec-f3442e, status: *status-26aa45}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-956278}
  pods:
  - {metadata: {name: p0}, spec: *spec-dcc838}
  - {metadata: {name: p1}, spec: {containers: *containers-f9e49c, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-3f2070, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: *spec-8e63f5}
  - {metadata: {name: p4}, spec: {containers: *containers-8797ec, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: low}}
- namespace: tenant-159
  accepted: "10000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-fb443f, status: {hard: {limits.memory: 6Gi, requests.cpu: 4500m}, used: {limits.memory: "1", requests.cpu: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", limits.cpu: "6"}, scopeSelector: *scopeSelector-0ebeb6}, status: *status-fb5fc7}
  - {metadata: {name: q2}, spec: *spec-1774ef, status: *status-1a9452}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-046a77 {limits: [{type: Container, default: {cpu: "1", memory: 1Gi}, defaultRequest: {cpu: 250m, memory: 256Mi}}, {type: Pod, max: {cpu: "2"}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-95f263, affinity: *affinity-66a58b, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: *resources-f4eb2f, restartPolicy: Always}, {name: i, image: none, resources: *resources-629e8d}], containers: *containers-a81c64, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: *containers-7dc482, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p3}, spec: *spec-af7c93}
  - {metadata: {name: p4}, spec: {containers: *containers-8e049d, affinity: *affinity-bb582d}}
- namespace: tenant-160
  accepted: "00034"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi}, scopeSelector: *scopeSelector-f742cc}, status: {hard: {memory: 3Gi}, used: {memory: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2d8305}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-35af29, affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: *spec-d09d98}
  - {metadata: {name: p2}, spec: {containers: &containers-479235 [{name: a, image: none, resources: *resources-629e8d}, {name: b, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], affinity: *affinity-19fc35}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-b310fe, containers: *containers-03d08f, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: &spec-10a298 {containers: *containers-7dc482, affinity: *affinity-66a58b, priorityClassName: low}}
- namespace: tenant-161
  accepted: "44440"
  quotas:
  - {metadata: {name: q0}, spec: *spec-b32748, status: *status-c2b0e5}
  - {metadata: {name: q1}, spec: *spec-c4305f, status: *status-ddb57a}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, max: {cpu: "1", memory: 1Gi}}, {type: Pod, min: {memory: 512Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-c924d9, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], containers: *containers-afb643, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: s, image: none, resources: *resources-797621, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], containers: *containers-adfe49, affinity: *affinity-66a58b}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-cfd253, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-04d9cd, activeDeadlineSeconds: 60, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-162
  accepted: "32100"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {hugepages-2Mi: 6Mi, requests.cpu: 4500m}}, status: {hard: {hugepages-2Mi: 6Mi, requests.cpu: 4500m}, used: {hugepages-2Mi: "2", requests.cpu: "2"}}}
  - {metadata: {name: q1}, spec: {hard: *hard-793032}, status: {hard: *hard-793032, used: {limits.ephemeral-storage: "0", memory: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {cpu: "3", requests.example.com/gpu: "3"}, scopes: [CrossNamespacePodAffinity]}, status: *status-785ef8}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c341e9}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-adfe49, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-a81c64, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-6567b1, containers: *containers-4ef648, activeDeadlineSeconds: 60}}
  - {metadata: {name: p3}, spec: &spec-6e0f17 {containers: *containers-7dc482, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p4}, spec: *spec-5c35d4}
- namespace: tenant-163
  accepted: "44444"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6"}, scopeSelector: *scopeSelector-f742cc}, status: {hard: {limits.cpu: "6"}, used: {limits.cpu: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: *spec-6e0f17}
  - {metadata: {name: p1}, spec: {containers: *containers-c924d9, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-16a35d, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p3}, spec: {containers: *containers-04d9cd, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p4}, spec: &spec-573fff {containers: *containers-8797ec, affinity: *affinity-bb582d, priorityClassName: low}}
- namespace: tenant-164
  accepted: "44420"
  quotas:
  - {metadata: {name: q0}, spec: *spec-677c6a, status: {hard: {hugepages-2Mi: 6Mi, requests.memory: 5G}, used: {hugepages-2Mi: "0", requests.memory: "0"}}}
  - {metadata: {name: q1}, spec: *spec-64c60c, status: *status-bbdb55}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c341e9}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-16a35d, affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {containers: *containers-3f2070, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-16a35d, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: *containers-7dc482, affinity: *affinity-bb582d, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-1cdd45, containers: *containers-c924d9, affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-165
  accepted: "02100"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.example.com/gpu: "1", requests.hugepages-2Mi: 4Mi}}, status: {hard: {limits.example.com/gpu: "1", requests.hugepages-2Mi: 4Mi}, used: {limits.example.com/gpu: "1", requests.hugepages-2Mi: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", services: "0"}}, status: {hard: {cpu: "3", services: "0"}, used: {cpu: "0", services: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.cpu: 4500m, requests.memory: 5G}}, status: *status-bbdb55}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: i, image: none}], containers: *containers-adfe49, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-a728fc, containers: *containers-3f2070, activeDeadlineSeconds: 60}}
  - {metadata: {name: p2}, spec: {containers: *containers-16a35d, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: *spec-f626b4}
  - {metadata: {name: p4}, spec: *spec-9b971d}
- namespace: tenant-166
  accepted: "04440"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, requests.memory: 5G}}, status: &status-b16225 {hard: {memory: 3Gi, requests.memory: 5G}, used: {memory: "0", requests.memory: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: *spec-8cb930}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-7dc482}}
  - {metadata: {name: p2}, spec: {containers: *containers-16a35d, affinity: *affinity-66a58b, priorityClassName: low}}
  - {metadata: {name: p3}, spec: *spec-6e0f17}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-b310fe, containers: *containers-e3c047, affinity: *affinity-66a58b}}
- namespace: tenant-167
  accepted: "30010"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", requests.cpu: 4500m}, scopes: [NotBestEffort]}, status: {hard: {cpu: "3", requests.cpu: 4500m}, used: {cpu: "1", requests.cpu: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "9"}, scopes: [BestEffort]}, status: {hard: {pods: "9"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: *spec-39fe63, status: {hard: {limits.cpu: "6"}, used: {limits.cpu: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-adfe49, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: *spec-a66b7b}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-5c5256, containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: *containers-7bf997, activeDeadlineSeconds: 60, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-8797ec}}
- namespace: tenant-168
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {requests.cpu: 4500m, services: "0"}}, status: *status-248b30}
  - {metadata: {name: q1}, spec: *spec-9ac98a, status: {hard: {cpu: "3", limits.memory: 6Gi}, used: {cpu: "2", limits.memory: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-53d29e}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-9085d5, containers: *containers-cc8fbb, affinity: *affinity-19fc35}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-2c45e9, containers: *containers-04d9cd, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}], affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-304afa, containers: *containers-3c30ac, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-1c7afe, containers: *containers-4141b4, activeDeadlineSeconds: 60}}
- namespace: tenant-169
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-4c8ae5, status: {hard: {limits.example.com/gpu: "1", pods: "3"}, used: {limits.example.com/gpu: "0", pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-1cc3b1}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-04d9cd, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {containers: *containers-adfe49, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-432f2d, containers: *containers-c924d9, affinity: *affinity-66a58b}}
  - {metadata: {name: p3}, spec: *spec-22d822}
  - {metadata: {name: p4}, spec: {containers: *containers-4567f1, activeDeadlineSeconds: 60, priorityClassName: high}}
- namespace: tenant-170
  accepted: "41000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {requests.cpu: 4500m}, scopes: [NotTerminating]}, status: {hard: {requests.cpu: 4500m}, used: {requests.cpu: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-0e70bd}
  pods:
  - {metadata: {name: p0}, spec: {containers: &containers-913186 [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none, resources: *resources-629e8d}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-cc8fbb, affinity: *affinity-66a58b}}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p3}, spec: {containers: *containers-1d5885, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: *containers-a81c64, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-171
  accepted: "01000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9"}, scopes: [Terminating]}, status: {hard: {pods: "9"}, used: {pods: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.ephemeral-storage: 4Gi, requests.memory: 5G}}, status: {hard: {limits.ephemeral-storage: 4Gi, requests.memory: 5G}, used: {limits.ephemeral-storage: "1", requests.memory: "1"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.example.com/gpu: "1", memory: 3Gi}}, status: {hard: {limits.example.com/gpu: "1", memory: 3Gi}, used: {limits.example.com/gpu: "0", memory: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-74334d}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-1c7afe, containers: *containers-16a35d, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-5c5256, containers: *containers-afb643, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: "0", memory: "0"}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-797621}], containers: *containers-a81c64, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none}], affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-a9f6f7, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-172
  accepted: "00040"
  quotas:
  - {metadata: {name: q0}, spec: {hard: *hard-702c2e, scopeSelector: *scopeSelector-f742cc}, status: *status-1c7387}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-74334d}
  pods:
  - {metadata: {name: p0}, spec: *spec-4e5e84}
  - {metadata: {name: p1}, spec: {containers: *containers-002f77, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-540f6a}}
  - {metadata: {name: p3}, spec: {containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-45ea04, containers: *containers-7bf997, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-173
  accepted: "24000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", requests.example.com/gpu: "3"}, scopes: [NotTerminating]}, status: *status-941764}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-950570}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-7dc482, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: *spec-950161}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-04d9cd, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: *containers-35af29, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {containers: *containers-1d62fa, priorityClassName: low}}
- namespace: tenant-174
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi}, scopes: [NotBestEffort]}, status: {hard: {memory: 3Gi}, used: {memory: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", pods: "9"}, scopes: [CrossNamespacePodAffinity]}, status: {hard: {count/pods: "6", pods: "9"}, used: {count/pods: "1", pods: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2b6fb5}
  pods:
  - {metadata: {name: p0}, spec: *spec-4c05b4}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: {limits: {cpu: 300m, memory: 200M}}, restartPolicy: Always}, {name: i, image: none}], containers: *containers-7bf997}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: s, image: none, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 200m}}}], containers: *containers-95f263, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-6efdbb, containers: [{name: a, image: none}], activeDeadlineSeconds: 60}}
  - {metadata: {name: p4}, spec: {containers: *containers-161b45, activeDeadlineSeconds: 60, priorityClassName: high}}
- namespace: tenant-175
  accepted: "40240"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6"}, scopeSelector: *scopeSelector-530968}, status: *status-f09826}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c341e9}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-304afa, containers: *containers-7dc482}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-432f2d, containers: *containers-4b514d}}
  - {metadata: {name: p2}, spec: {containers: *containers-3f2070, affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: *spec-3f5478}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-8797ec, activeDeadlineSeconds: 60, priorityClassName: high}}
- namespace: tenant-176
  accepted: "44100"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3"}, scopes: [BestEffort]}, status: {hard: {pods: "3"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: *spec-467582, status: *status-6304da}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-adfe49, affinity: *affinity-66a58b, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: *resources-797621, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}}], containers: *containers-8797ec, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-8797ec, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: *containers-03f3e0, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: &containers-7876aa [{name: a, image: none, resources: *resources-f4eb2f}, {name: b, image: none, resources: *resources-797621}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
- namespace: tenant-177
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", pods: "3"}, scopes: [NotTerminating]}, status: *status-a79a5b}
  - {metadata: {name: q1}, spec: {hard: {hugepages-2Mi: 6Mi, pods: "3"}}, status: {hard: {hugepages-2Mi: 6Mi, pods: "3"}, used: {hugepages-2Mi: "0", pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {count/pods: "6", cpu: "3"}}, status: &status-c0c301 {hard: {count/pods: "6", cpu: "3"}, used: {count/pods: "0", cpu: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: &initContainers-1d6713 [{name: s, image: none, resources: {requests: {cpu: "0", memory: "0"}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-f4eb2f}], containers: *containers-41ab51, affinity: *affinity-66a58b}}
  - {metadata: {name: p1}, spec: {containers: *containers-df3d48, affinity: *affinity-19fc35}}
  - {metadata: {name: p2}, spec: {containers: *containers-04d9cd, activeDeadlineSeconds: 60, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {containers: *containers-c924d9, activeDeadlineSeconds: 60, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: *containers-64acb0, activeDeadlineSeconds: 60}}
- namespace: tenant-178
  accepted: "44100"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9"}, scopes: [BestEffort]}, status: {hard: {pods: "9"}, used: {pods: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "9"}}, status: {hard: {pods: "9"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: *spec-07d7bf, status: *status-2e6745}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: s, image: none, resources: *resources-d2a464, restartPolicy: Always}, {name: i, image: none, resources: *resources-629e8d}], containers: *containers-c56d16, activeDeadlineSeconds: 60}}
  - {metadata: {name: p1}, spec: *spec-ee8ee9}
  - {metadata: {name: p2}, spec: {containers: *containers-4e83db, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: "0", memory: "0"}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-797621}], containers: *containers-04d9cd, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-e8bff5, containers: *containers-04d9cd, activeDeadlineSeconds: 60, priorityClassName: low}}
- namespace: tenant-179
  accepted: "03000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3"}, scopes: [NotBestEffort]}, status: {hard: {pods: "3"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: *spec-4c5f7f, status: *status-c67e37}
  - {metadata: {name: q2}, spec: *spec-3f867f, status: *status-754675}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2d8305}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-913186, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: *containers-04d9cd, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-31a499, containers: *containers-adfe49, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: *containers-2a4159, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p4}, spec: {containers: *containers-62cf4d, affinity: *affinity-19fc35, priorityClassName: high}}
- namespace: tenant-180
  accepted: "42000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", limits.ephemeral-storage: 4Gi}}, status: {hard: {count/pods: "6", limits.ephemeral-storage: 4Gi}, used: {count/pods: "0", limits.ephemeral-storage: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-7dc482, affinity: *affinity-66a58b, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {initContainers: &initContainers-04a851 [{name: s, image: none, resources: *resources-f4eb2f, restartPolicy: Always}, {name: i, image: none, resources: *resources-797621}], containers: *containers-3f2070, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: *containers-8797ec, affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: *containers-938030, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-181
  accepted: "02300"
  quotas:
  - {metadata: {name: q0}, spec: *spec-4b4aa5, status: {hard: *hard-7f947f, used: {requests.cpu: "2", requests.ephemeral-storage: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "3"}, scopeSelector: *scopeSelector-530968}, status: {hard: {pods: "3"}, used: {pods: "1"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: i, image: none}], containers: *containers-a72082, activeDeadlineSeconds: 60, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-002f77, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: {containers: *containers-7dc482, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: *containers-4141b4, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {containers: *containers-16a35d, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-182
  accepted: "01044"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", requests.example.com/gpu: "3"}, scopes: [CrossNamespacePodAffinity]}, status: *status-1a5993}
  - {metadata: {name: q1}, spec: {hard: *hard-babbd4, scopes: [NotBestEffort]}, status: *status-756892}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-1d6713, containers: [{name: a, image: none}], affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-6567b1, containers: *containers-c924d9, affinity: *affinity-66a58b, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-53391d, containers: *containers-04d9cd, priorityClassName: high}}
  - {metadata: {name: p3}, spec: *spec-7da338}
  - {metadata: {name: p4}, spec: {containers: *containers-abc2ca}}
- namespace: tenant-183
  accepted: "10000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {hugepages-2Mi: 6Mi, pods: "3"}}, status: {hard: {hugepages-2Mi: 6Mi, pods: "3"}, used: {hugepages-2Mi: "2", pods: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "9", requests.ephemeral-storage: 3Gi}}, status: {hard: {pods: "9", requests.ephemeral-storage: 3Gi}, used: {pods: "0", requests.ephemeral-storage: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2b6fb5}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-7dc482, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p1}, spec: *spec-adc3e2}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-9085d5, containers: *containers-8797ec, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-e4620b, containers: *containers-3c30ac, priorityClassName: high}}
  - {metadata: {name: p4}, spec: *spec-2d393d}
- namespace: tenant-184
  accepted: "42000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", pods: "9"}, scopes: [Terminating]}, status: *status-620ef3}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", hugepages-2Mi: 6Mi}}, status: {hard: {cpu: "3", hugepages-2Mi: 6Mi}, used: {cpu: "0", hugepages-2Mi: "0"}}}
  - {metadata: {name: q2}, spec: {hard: *hard-01871d}, status: {hard: *hard-01871d, used: {count/pods: "0", requests.ephemeral-storage: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-adfe49, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-96f090, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: {containers: *containers-0e1433, affinity: *affinity-19fc35}}
  - {metadata: {name: p3}, spec: {containers: *containers-dec37d, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-5c5256, containers: [{name: a, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low}}
- namespace: tenant-185
  accepted: "20004"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, pods: "3"}, scopes: [NotTerminating]}, status: {hard: {memory: 3Gi, pods: "3"}, used: {memory: "1", pods: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", limits.memory: 6Gi}, scopes: [Terminating]}, status: *status-6e7137}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c341e9}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-002f77, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: *spec-97c2ff}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-b310fe, containers: *containers-8797ec}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-b310fe, containers: *containers-04d9cd, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-1e58b4, containers: *containers-04d9cd, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-186
  accepted: "00001"
  quotas:
  - {metadata: {name: q0}, spec: *spec-9ac98a, status: *status-854500}
  - {metadata: {name: q1}, spec: {hard: {limits.ephemeral-storage: 4Gi, pods: "3"}}, status: {hard: {limits.ephemeral-storage: 4Gi, pods: "3"}, used: {limits.ephemeral-storage: "2", pods: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-61caa9}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-b310fe, containers: *containers-adfe49, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p1}, spec: &spec-8c2632 {containers: *containers-3f2070, activeDeadlineSeconds: 60}}
  - {metadata: {name: p2}, spec: {containers: *containers-16a35d, affinity: *affinity-66a58b}}
  - {metadata: {name: p3}, spec: {initContainers: [{name: i, image: none}], containers: *containers-c924d9, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {containers: *containers-3c30ac, affinity: *affinity-66a58b}}
- namespace: tenant-187
  accepted: "44300"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {requests.example.com/gpu: "3", services: "0"}}, status: {hard: {requests.example.com/gpu: "3", services: "0"}, used: {requests.example.com/gpu: "0", services: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.cpu: "6", pods: "9"}, scopes: [CrossNamespacePodAffinity]}, status: *status-620ef3}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-950570}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-b310fe, containers: *containers-adfe49, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p1}, spec: *spec-0cee47}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-1cdd45, containers: *containers-16a35d, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p3}, spec: {containers: *containers-938030, affinity: *affinity-66a58b, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-b7abfa, affinity: *affinity-bb582d}}
- namespace: tenant-188
  accepted: "04000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-638f84, status: *status-fb3f27}
  - {metadata: {name: q1}, spec: *spec-b32748, status: *status-6dcf26}
  - {metadata: {name: q2}, spec: {hard: {pods: "9", requests.memory: 5G}, scopeSelector: *scopeSelector-f742cc}, status: &status-a19ded {hard: {pods: "9", requests.memory: 5G}, used: {pods: "0", requests.memory: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c341e9}
  pods:
  - {metadata: {name: p0}, spec: *spec-42c3bc}
  - {metadata: {name: p1}, spec: {containers: *containers-adfe49, activeDeadlineSeconds: 60, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-b0deb3}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-1e58b4, containers: &containers-dbdf7c [{name: a, image: none}, {name: b, image: none, resources: *resources-797621}], activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p4}, spec: *spec-8cb930}
- namespace: tenant-189
  accepted: "00040"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {requests.cpu: 4500m, requests.memory: 5G}, scopes: [CrossNamespacePodAffinity]}, status: *status-bbdb55}
  - {metadata: {name: q1}, spec: {hard: {limits.cpu: "6", pods: "9"}}, status: *status-cd7130}
  - {metadata: {name: q2}, spec: {hard: {count/pods: "6", pods: "3"}, scopeSelector: *scopeSelector-f742cc}, status: *status-c2b0e5}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-956278}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-f719d2}}
  - {metadata: {name: p1}, spec: {containers: *containers-7bf997, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: {containers: *containers-8797ec, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p3}, spec: &spec-25f1f7 {containers: *containers-3f2070, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: *containers-adfe49, activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-190
  accepted: "22000"
  quotas:
  - {metadata: {name: q0}, spec: &spec-a49c94 {hard: &hard-7d3fe7 {limits.ephemeral-storage: 4Gi, requests.ephemeral-storage: 3Gi}}, status: {hard: *hard-7d3fe7, used: {limits.ephemeral-storage: "0", requests.ephemeral-storage: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {hugepages-2Mi: 6Mi, pods: "9"}}, status: {hard: {hugepages-2Mi: 6Mi, pods: "9"}, used: {hugepages-2Mi: "1", pods: "1"}}}
  - {metadata: {name: q2}, spec: {hard: {count/pods: "6", limits.memory: 6Gi}}, status: *status-6e7137}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-1cc3b1}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-913186, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: {limits: {cpu: 300m, memory: 200M}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-f4eb2f}], containers: *containers-647fb5, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-2a4159, activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: *spec-10a298}
  - {metadata: {name: p4}, spec: {containers: *containers-e1366e, activeDeadlineSeconds: 60}}
- namespace: tenant-191
  accepted: "42300"
  quotas:
  - {metadata: {name: q0}, spec: *spec-07d7bf, status: *status-a029b2}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", memory: 3Gi}, scopeSelector: *scopeSelector-f742cc}, status: *status-ea77eb}
  - {metadata: {name: q2}, spec: {hard: {cpu: "3", ephemeral-storage: 4Gi}}, status: {hard: {cpu: "3", ephemeral-storage: 4Gi}, used: {cpu: "0", ephemeral-storage: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-950570}
  pods:
  - {metadata: {name: p0}, spec: *spec-34f0fe}
  - {metadata: {name: p1}, spec: {containers: *containers-e36af1, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p2}, spec: *spec-dcc838}
  - {metadata: {name: p3}, spec: *spec-34f0fe}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-b310fe, containers: *containers-7f2308, priorityClassName: low}}
- namespace: tenant-192
  accepted: "03044"
  quotas:
  - {metadata: {name: q0}, spec: *spec-fd9612, status: *status-f9935e}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-4601fd}
  pods:
  - {metadata: {name: p0}, spec: *spec-8c2632}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-f1c564, containers: *containers-adfe49}}
  - {metadata: {name: p2}, spec: {containers: *containers-7dc482, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-9085d5, containers: *containers-7bf997, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-b0f86c, containers: *containers-7bf997, activeDeadlineSeconds: 60, priorityClassName: low}}
- namespace: tenant-193
  accepted: "04000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi, pods: "9"}, scopes: [NotBestEffort]}, status: *status-434b40}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-53d29e}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-b310fe, containers: *containers-4141b4, affinity: *affinity-19fc35}}
  - {metadata: {name: p1}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: *spec-afe7cb}
  - {metadata: {name: p3}, spec: *spec-b081ae}
  - {metadata: {name: p4}, spec: {initContainers: [{name: s, image: none, resources: *resources-629e8d, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 200m}}}], containers: *containers-16a35d, activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-194
  accepted: "04404"
  quotas:
  - {metadata: {name: q0}, spec: *spec-c4305f, status: *status-1a5993}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c341e9}
  pods:
  - {metadata: {name: p0}, spec: *spec-299566}
  - {metadata: {name: p1}, spec: *spec-5aff87}
  - {metadata: {name: p2}, spec: {containers: *containers-62cf4d, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-7cfda7, containers: *containers-7dc482, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: *containers-adfe49, affinity: *affinity-bb582d, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-195
  accepted: "20000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", services: "0"}}, status: {hard: {pods: "3", services: "0"}, used: {pods: "1", services: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", limits.cpu: "6"}, scopeSelector: *scopeSelector-0ebeb6}, status: {hard: {count/pods: "6", limits.cpu: "6"}, used: {count/pods: "2", limits.cpu: "2"}}}
  - {metadata: {name: q2}, spec: *spec-efec94, status: {hard: {count/pods: "6", memory: 3Gi}, used: {count/pods: "2", memory: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-6567b1, containers: *containers-3f2070, activeDeadlineSeconds: 60, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: *spec-2a807d}
  - {metadata: {name: p2}, spec: {containers: *containers-8e049d, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {containers: *containers-2a4159, activeDeadlineSeconds: 60}}
  - {metadata: {name: p4}, spec: {containers: *containers-a72082, priorityClassName: low}}
- namespace: tenant-196
  accepted: "04000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {hugepages-2Mi: 6Mi, memory: 3Gi}}, status: {hard: {hugepages-2Mi: 6Mi, memory: 3Gi}, used: {hugepages-2Mi: "0", memory: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: *spec-42c3bc}
  - {metadata: {name: p1}, spec: {containers: *containers-afb643}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-3b2fcb, containers: *containers-1d62fa, activeDeadlineSeconds: 60}}
  - {metadata: {name: p3}, spec: {containers: *containers-96f090, activeDeadlineSeconds: 60, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-97ecf4, containers: [{name: a, image: none, resources: *resources-f4eb2f}, {name: b, image: none, resources: *resources-f4eb2f}], priorityClassName: low}}
- namespace: tenant-197
  accepted: "30440"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9"}, scopes: [BestEffort]}, status: {hard: {pods: "9"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: *spec-0dc71d, status: *status-a79a5b}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-6567b1, containers: *containers-16a35d, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-39eb92, containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-479235, activeDeadlineSeconds: 60}}
  - {metadata: {name: p3}, spec: {containers: *containers-abc2ca, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-f4eb2f}], containers: *containers-7dc482, affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-198
  accepted: "04000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: *hard-7c7670, scopes: [CrossNamespacePodAffinity]}, status: {hard: *hard-7c7670, used: {limits.cpu: "0", requests.example.com/gpu: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2d8305}
  pods:
  - {metadata: {name: p0}, spec: {containers: &containers-4976c1 [{name: a, image: none, resources: {requests: {cpu: "0", memory: "0"}}}, {name: b, image: none, resources: *resources-797621}], affinity: *affinity-66a58b, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-16a35d, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-890f52}}
  - {metadata: {name: p3}, spec: *spec-3b8e69}
  - {metadata: {name: p4}, spec: {containers: *containers-66444d, affinity: *affinity-66a58b, priorityClassName: low}}
- namespace: tenant-199
  accepted: "04000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", pods: "9"}, scopeSelector: *scopeSelector-530968}, status: *status-620ef3}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", requests.memory: 5G}, scopes: [Terminating]}, status: *status-803fa5}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-7cfda7, containers: *containers-c924d9, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p1}, spec: *spec-19d372}
  - {metadata: {name: p2}, spec: {containers: *containers-a72082, activeDeadlineSeconds: 60}}
  - {metadata: {name: p3}, spec: {containers: *containers-161b45, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: *spec-fe5899}
- namespace: tenant-200
  accepted: "10000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", services: "0"}}, status: {hard: {pods: "3", services: "0"}, used: {pods: "2", services: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.ephemeral-storage: 4Gi, requests.cpu: 4500m}}, status: {hard: {limits.ephemeral-storage: 4Gi, requests.cpu: 4500m}, used: {limits.ephemeral-storage: "0", requests.cpu: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: [{name: a, image: none, resources: *resources-629e8d}, {name: b, image: none}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-c924d9, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: *containers-7876aa, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: *spec-3b8e69}
- namespace: tenant-201
  accepted: "04200"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {requests.hugepages-2Mi: 4Mi, services: "0"}}, status: {hard: {requests.hugepages-2Mi: 4Mi, services: "0"}, used: {requests.hugepages-2Mi: "2", services: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", limits.cpu: "6"}, scopeSelector: *scopeSelector-0ebeb6}, status: *status-8b59d5}
  - {metadata: {name: q2}, spec: {hard: {count/pods: "6", hugepages-2Mi: 6Mi}}, status: {hard: {count/pods: "6", hugepages-2Mi: 6Mi}, used: {count/pods: "0", hugepages-2Mi: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c341e9}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-8797ec, activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {containers: *containers-1bd202, affinity: *affinity-66a58b}}
  - {metadata: {name: p2}, spec: *spec-9bd95c}
  - {metadata: {name: p3}, spec: *spec-4c05b4}
  - {metadata: {name: p4}, spec: {containers: *containers-7dc482, affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-202
  accepted: "42001"
  quotas:
  - {metadata: {name: q0}, spec: *spec-b32748, status: *status-6dcf26}
  - {metadata: {name: q1}, spec: {hard: *hard-065591, scopes: [NotBestEffort]}, status: *status-a029b2}
  - {metadata: {name: q2}, spec: *spec-a49c94, status: {hard: *hard-7d3fe7, used: {limits.ephemeral-storage: "2", requests.ephemeral-storage: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-f9e49c, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-7cfda7, containers: *containers-3f2070, affinity: *affinity-19fc35, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-7dc482, activeDeadlineSeconds: 60, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: *spec-cb65d1}
  - {metadata: {name: p4}, spec: {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-203
  accepted: "04003"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", pods: "3"}, scopeSelector: *scopeSelector-530968}, status: *status-1d9502}
  - {metadata: {name: q1}, spec: &spec-7e3367 {hard: *hard-702c2e}, status: *status-db9f6e}
  - {metadata: {name: q2}, spec: *spec-4b5ba7, status: *status-781f24}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-b310fe, containers: *containers-e95389, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: *containers-a81c64, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-66444d, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-542dc1, containers: [{name: a, image: none}], activeDeadlineSeconds: 60}}
  - {metadata: {name: p4}, spec: {containers: *containers-f719d2}}
- namespace: tenant-204
  accepted: "44000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-f3442e, status: *status-ecff38}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-74334d}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-b310fe, containers: *containers-cfd253}}
  - {metadata: {name: p1}, spec: *spec-09aec0}
  - {metadata: {name: p2}, spec: *spec-ee8ee9}
  - {metadata: {name: p3}, spec: *spec-299566}
  - {metadata: {name: p4}, spec: {containers: *containers-64acb0, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-205
  accepted: "00300"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", requests.example.com/gpu: "3"}, scopes: [NotTerminating]}, status: *status-785ef8}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", requests.example.com/gpu: "3"}, scopes: [NotBestEffort]}, status: *status-bfb211}
  - {metadata: {name: q2}, spec: {hard: {count/pods: "6", limits.memory: 6Gi}, scopes: [Terminating]}, status: *status-ea2836}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c47023}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-744ae6, affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: *resources-797621, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], containers: [{name: a, image: none}]}}
  - {metadata: {name: p2}, spec: *spec-6a5be9}
  - {metadata: {name: p3}, spec: {containers: *containers-9a26e4, activeDeadlineSeconds: 60, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: *containers-35af29, affinity: *affinity-bb582d, priorityClassName: high}}
- namespace: tenant-206
  accepted: "04004"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", memory: 3Gi}, scopes: [CrossNamespacePodAffinity]}, status: {hard: {limits.cpu: "6", memory: 3Gi}, used: {limits.cpu: "2", memory: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c341e9}
  pods:
  - {metadata: {name: p0}, spec: *spec-5c35d4}
  - {metadata: {name: p1}, spec: {containers: *containers-1d62fa, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}], affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: *containers-161b45, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: *spec-19d372}
- namespace: tenant-207
  accepted: "40404"
  quotas:
  - {metadata: {name: q0}, spec: &spec-d50d51 {hard: &hard-c5c91c {ephemeral-storage: 4Gi, limits.example.com/gpu: "1"}}, status: {hard: *hard-c5c91c, used: {ephemeral-storage: "2", limits.example.com/gpu: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", limits.cpu: "6"}, scopes: [CrossNamespacePodAffinity]}, status: *status-940120}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-adfe49, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: *spec-97c2ff}
  - {metadata: {name: p2}, spec: *spec-afe7cb}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-a728fc, containers: *containers-7bf997, affinity: *affinity-bb582d, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: *spec-25f1f7}
- namespace: tenant-208
  accepted: "40401"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", requests.memory: 5G}, scopes: [CrossNamespacePodAffinity]}, status: {hard: {limits.cpu: "6", requests.memory: 5G}, used: {limits.cpu: "0", requests.memory: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "9"}, scopes: [BestEffort]}, status: {hard: {pods: "9"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {cpu: "3", requests.memory: 5G}}, status: *status-803fa5}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-adfe49, activeDeadlineSeconds: 60, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: [{name: a, image: none, resources: {requests: {cpu: "0", memory: "0"}}}, {name: b, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], affinity: *affinity-66a58b, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: *containers-04d9cd, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-7cfda7, containers: *containers-16a35d, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p4}, spec: *spec-cf673d}
- namespace: tenant-209
  accepted: "34020"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9", requests.example.com/gpu: "3"}}, status: *status-bff3cd}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-afb643, activeDeadlineSeconds: 60}}
  - {metadata: {name: p1}, spec: *spec-ee8ee9}
  - {metadata: {name: p2}, spec: {containers: *containers-7dc482, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-c4860a, containers: *containers-35af29, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: {containers: *containers-8797ec, affinity: *affinity-bb582d, priorityClassName: high}}
- namespace: tenant-210
  accepted: "23000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3"}, scopes: [Terminating]}, status: {hard: {pods: "3"}, used: {pods: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.cpu: "6", limits.example.com/gpu: "1"}}, status: {hard: {limits.cpu: "6", limits.example.com/gpu: "1"}, used: {limits.cpu: "0", limits.example.com/gpu: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-046a77}
  pods:
  - {metadata: {name: p0}, spec: *spec-b1a07d}
  - {metadata: {name: p1}, spec: {containers: *containers-a81c64, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: *spec-299566}
  - {metadata: {name: p3}, spec: {containers: *containers-7bf997, activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: *containers-dbdf7c, priorityClassName: low}}
- namespace: tenant-211
  accepted: "40010"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi, pods: "9"}, scopes: [CrossNamespacePodAffinity]}, status: *status-434b40}
  - {metadata: {name: q1}, spec: {hard: *hard-7c7670, scopes: [Terminating]}, status: {hard: *hard-7c7670, used: {limits.cpu: "2", requests.example.com/gpu: "2"}}}
  - {metadata: {name: q2}, spec: {hard: {ephemeral-storage: 4Gi, memory: 3Gi}}, status: {hard: {ephemeral-storage: 4Gi, memory: 3Gi}, used: {ephemeral-storage: "0", memory: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: *spec-950161}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: 200m}}, restartPolicy: Always}, {name: i, image: none}], containers: *containers-adfe49, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p2}, spec: *spec-42c3bc}
  - {metadata: {name: p3}, spec: {containers: *containers-8e049d, activeDeadlineSeconds: 60, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: *spec-573fff}
- namespace: tenant-212
  accepted: "44444"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9"}, scopes: [BestEffort]}, status: {hard: {pods: "9"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-b43fda}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-3f2070}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-432f2d, containers: *containers-adfe49, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: {containers: *containers-8e049d, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-b310fe, containers: *containers-c924d9, activeDeadlineSeconds: 60}}
  - {metadata: {name: p4}, spec: {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high}}
- namespace: tenant-213
  accepted: "00001"
  quotas:
  - {metadata: {name: q0}, spec: *spec-3f867f, status: *status-bf1308}
  - {metadata: {name: q1}, spec: *spec-efec94, status: *status-930df9}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2b6fb5}
  pods:
  - {metadata: {name: p0}, spec: *spec-5cd7f1}
  - {metadata: {name: p1}, spec: {containers: *containers-a81c64, priorityClassName: high}}
  - {metadata: {name: p2}, spec: &spec-21c33d {initContainers: [{name: i, image: none}], containers: [{name: a, image: none}]}}
  - {metadata: {name: p3}, spec: {containers: *containers-744ae6, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-e8bff5, containers: *containers-c924d9, affinity: *affinity-66a58b}}
- namespace: tenant-214
  accepted: "44010"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {requests.memory: 5G, services: "0"}}, status: *status-549316}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c341e9}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-a81c64, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {containers: *containers-c924d9, affinity: *affinity-66a58b}}
  - {metadata: {name: p2}, spec: {containers: *containers-4ed31e, affinity: *affinity-66a58b}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-1c7afe, containers: *containers-3f2070, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {containers: *containers-16a35d, affinity: *affinity-19fc35, priorityClassName: high}}
- namespace: tenant-215
  accepted: "44444"
  quotas:
  - {metadata: {name: q0}, spec: *spec-d50d51, status: {hard: *hard-c5c91c, used: {ephemeral-storage: "2", limits.example.com/gpu: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.memory: 6Gi}, scopes: [Terminating]}, status: {hard: {limits.memory: 6Gi}, used: {limits.memory: "2"}}}
  - {metadata: {name: q2}, spec: *spec-f3442e, status: *status-26aa45}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-046a77}
  pods:
  - {metadata: {name: p0}, spec: *spec-7fb8fd}
  - {metadata: {name: p1}, spec: *spec-1c8577}
  - {metadata: {name: p2}, spec: *spec-976df2}
  - {metadata: {name: p3}, spec: {initContainers: [{name: i, image: none}], containers: *containers-4567f1, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-b310fe, containers: *containers-c924d9, priorityClassName: high}}
- namespace: tenant-216
  accepted: "44004"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {requests.cpu: 4500m, requests.memory: 5G}, scopeSelector: *scopeSelector-0ebeb6}, status: {hard: {requests.cpu: 4500m, requests.memory: 5G}, used: {requests.cpu: "2", requests.memory: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2070bf}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-6567b1, containers: *containers-f719d2, activeDeadlineSeconds: 60}}
  - {metadata: {name: p1}, spec: *spec-3f5478}
  - {metadata: {name: p2}, spec: {containers: *containers-8797ec, affinity: *affinity-66a58b}}
  - {metadata: {name: p3}, spec: {containers: *containers-bc41e4, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-5c5256, containers: *containers-04d9cd}}
- namespace: tenant-217
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-3f867f, status: *status-bf1308}
  - {metadata: {name: q1}, spec: {hard: *hard-702c2e, scopeSelector: *scopeSelector-530968}, status: {hard: *hard-702c2e, used: {limits.memory: "1", requests.example.com/gpu: "1"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 6Mi, services: "0"}}, status: *status-ab332f}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-390646}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-adfe49, affinity: *affinity-19fc35}}
  - {metadata: {name: p1}, spec: *spec-b081ae}
  - {metadata: {name: p2}, spec: *spec-aecd0b}
  - {metadata: {name: p3}, spec: {containers: *containers-7dc482, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p4}, spec: *spec-f62499}
- namespace: tenant-218
  accepted: "00044"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", limits.memory: 6Gi}, scopes: [NotTerminating]}, status: {hard: {count/pods: "6", limits.memory: 6Gi}, used: {count/pods: "1", limits.memory: "1"}}}
  - {metadata: {name: q1}, spec: *spec-1f24b5, status: *status-b75e97}
  - {metadata: {name: q2}, spec: *spec-4575bd, status: *status-37f167}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-53d29e}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-d9aa4f}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-7cfda7, containers: [{name: a, image: none}], activeDeadlineSeconds: 60}}
  - {metadata: {name: p2}, spec: *spec-8cb930}
  - {metadata: {name: p3}, spec: *spec-2b554b}
  - {metadata: {name: p4}, spec: {containers: *containers-c924d9, affinity: *affinity-66a58b, priorityClassName: low}}
- namespace: tenant-219
  accepted: "10000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-4f7d41, status: *status-785ef8}
  - {metadata: {name: q1}, spec: {hard: {pods: "3", requests.example.com/gpu: "3"}, scopes: [Terminating]}, status: *status-941764}
  - {metadata: {name: q2}, spec: *spec-467582, status: *status-6304da}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-fc98fe}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-cfd253, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: i, image: none}], containers: *containers-adfe49, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: *containers-76eda6, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p3}, spec: *spec-34f0fe}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-304afa, containers: *containers-adfe49, affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-220
  accepted: "00044"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3"}, scopes: [BestEffort]}, status: {hard: {pods: "3"}, used: {pods: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2b6fb5}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-7cfda7, containers: *containers-a81c64, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-1db1ff, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: *containers-7dc482, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {containers: *containers-1d62fa, activeDeadlineSeconds: 60, priorityClassName: low}}
- namespace: tenant-221
  accepted: "44000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {requests.ephemeral-storage: 3Gi, requests.example.com/gpu: "3"}}, status: {hard: {requests.ephemeral-storage: 3Gi, requests.example.com/gpu: "3"}, used: {requests.ephemeral-storage: "1", requests.example.com/gpu: "1"}}}
  - {metadata: {name: q1}, spec: *spec-467582, status: *status-6304da}
  - {metadata: {name: q2}, spec: *spec-0f5045, status: *status-bff3cd}
  pods:
  - {metadata: {name: p0}, spec: *spec-8c2632}
  - {metadata: {name: p1}, spec: *spec-99dfb3}
  - {metadata: {name: p2}, spec: *spec-200b8d}
  - {metadata: {name: p3}, spec: *spec-9f4d49}
  - {metadata: {name: p4}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: 200m}}, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], containers: *containers-479235, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
- namespace: tenant-222
  accepted: "44440"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9", requests.memory: 5G}, scopes: [CrossNamespacePodAffinity]}, status: *status-d2afe9}
  - {metadata: {name: q1}, spec: *spec-09097e, status: {hard: *hard-f8d728, used: {limits.ephemeral-storage: "2", limits.example.com/gpu: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-adfe49, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: *spec-a66b7b}
  - {metadata: {name: p2}, spec: {containers: *containers-7dc482, affinity: *affinity-19fc35, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: *spec-5c35d4}
  - {metadata: {name: p4}, spec: {containers: [{name: a, image: none}], affinity: *affinity-66a58b, priorityClassName: high}}
- namespace: tenant-223
  accepted: "44400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9", requests.example.com/gpu: "3"}, scopes: [Terminating]}, status: *status-781f24}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c341e9}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-70b188, containers: *containers-cfd253, activeDeadlineSeconds: 60}}
  - {metadata: {name: p2}, spec: {containers: *containers-16a35d, affinity: *affinity-bb582d}}
  - {metadata: {name: p3}, spec: {containers: *containers-c2a3e9, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: {containers: *containers-c2a3e9, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
- namespace: tenant-224
  accepted: "14020"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {requests.hugepages-2Mi: 4Mi, services: "0"}}, status: {hard: {requests.hugepages-2Mi: 4Mi, services: "0"}, used: {requests.hugepages-2Mi: "2", services: "2"}}}
  - {metadata: {name: q1}, spec: *spec-dbf48b, status: *status-854500}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-1c7afe, containers: *containers-adfe49, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-7dc482, affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: &spec-a26375 {containers: *containers-04d9cd, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {containers: *containers-16a35d, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-a728fc, containers: [{name: a, image: none}], activeDeadlineSeconds: 60, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-225
  accepted: "04004"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, pods: "9"}, scopeSelector: *scopeSelector-fdd2a6}, status: *status-00370d}
  - {metadata: {name: q1}, spec: *spec-87b5b6, status: {hard: *hard-f8606b, used: {limits.example.com/gpu: "0", limits.memory: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "9", requests.cpu: 4500m}, scopes: [Terminating]}, status: {hard: {pods: "9", requests.cpu: 4500m}, used: {pods: "1", requests.cpu: "1"}}}
  pods:
  - {metadata: {name: p0}, spec: *spec-12503a}
  - {metadata: {name: p1}, spec: {containers: *containers-04d9cd, affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: *spec-b081ae}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-647a5c, containers: *containers-8797ec, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: *spec-1406a0}
- namespace: tenant-226
  accepted: "00211"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, pods: "3"}, scopeSelector: *scopeSelector-f742cc}, status: *status-becc8a}
  - {metadata: {name: q1}, spec: {hard: {pods: "3", requests.memory: 5G}, scopes: [Terminating]}, status: *status-9fca39}
  - {metadata: {name: q2}, spec: {hard: {memory: 3Gi, pods: "3"}, scopeSelector: *scopeSelector-0ebeb6}, status: {hard: {memory: 3Gi, pods: "3"}, used: {memory: "2", pods: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-950570}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-9193e3, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: *containers-a81c64, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: *spec-9bd95c}
  - {metadata: {name: p3}, spec: {containers: *containers-3f2070, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-70b188, containers: *containers-3f2070}}
- namespace: tenant-227
  accepted: "40400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", memory: 3Gi}, scopes: [NotBestEffort]}, status: *status-fdd31d}
  - {metadata: {name: q1}, spec: {hard: {memory: 3Gi, requests.memory: 5G}, scopeSelector: *scopeSelector-530968}, status: *status-b16225}
  - {metadata: {name: q2}, spec: {hard: {limits.cpu: "6", memory: 3Gi}}, status: *status-fdd31d}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c341e9}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-d0457f, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-432f2d, containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: *spec-f6e888}
  - {metadata: {name: p3}, spec: {containers: *containers-8797ec, activeDeadlineSeconds: 60, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: *spec-27b23f}
- namespace: tenant-228
  accepted: "00040"
  quotas:
  - {metadata: {name: q0}, spec: *spec-7e3367, status: *status-db9f6e}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-cfd253, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-e4620b, containers: *containers-913186, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-7bf997, activeDeadlineSeconds: 60, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {containers: *containers-04d9cd, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {containers: *containers-e95389, activeDeadlineSeconds: 60}}
- namespace: tenant-229
  accepted: "04441"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, requests.cpu: 4500m}, scopes: [Terminating]}, status: *status-9fac68}
  - {metadata: {name: q1}, spec: {hard: {hugepages-2Mi: 6Mi, requests.example.com/gpu: "3"}}, status: {hard: {hugepages-2Mi: 6Mi, requests.example.com/gpu: "3"}, used: {hugepages-2Mi: "0", requests.example.com/gpu: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: *spec-e86c49}
  - {metadata: {name: p1}, spec: {containers: *containers-a81c64, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: *spec-af7c93}
  - {metadata: {name: p3}, spec: {containers: *containers-adfe49, affinity: *affinity-66a58b}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-b310fe, containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high}}
- namespace: tenant-230
  accepted: "03000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-233705, status: *status-b2922c}
  - {metadata: {name: q1}, spec: {hard: {pods: "3", requests.example.com/gpu: "3"}}, status: *status-1a5993}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-74334d}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: i, image: none}], containers: *containers-adfe49, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p1}, spec: {containers: *containers-9193e3, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-ee46e4}}
  - {metadata: {name: p3}, spec: {initContainers: [{name: s, image: none, resources: *resources-629e8d, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], containers: *containers-7bf997, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {containers: *containers-4976c1, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-231
  accepted: "44044"
  quotas:
  - {metadata: {name: q0}, spec: *spec-4c5f7f, status: *status-afd51a}
  - {metadata: {name: q1}, spec: *spec-11c429, status: *status-f09826}
  - {metadata: {name: q2}, spec: {hard: {pods: "9", requests.cpu: 4500m}, scopes: [CrossNamespacePodAffinity]}, status: *status-d08919}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2070bf}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: 200m}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-629e8d}], containers: *containers-04d9cd, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p1}, spec: {containers: *containers-d0457f}}
  - {metadata: {name: p2}, spec: *spec-573fff}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-8eb02b, containers: *containers-8797ec, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-b310fe, containers: *containers-adfe49, priorityClassName: low}}
- namespace: tenant-232
  accepted: "10000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: *hard-065591, scopeSelector: *scopeSelector-0ebeb6}, status: *status-2e6745}
  - {metadata: {name: q1}, spec: &spec-85e0cd {hard: {count/pods: "6", pods: "3"}, scopes: [NotBestEffort]}, status: *status-6dcf26}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-b7a080}
  pods:
  - {metadata: {name: p0}, spec: *spec-9b971d}
  - {metadata: {name: p1}, spec: {containers: *containers-8797ec, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-b0f86c, containers: *containers-7bf997, activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: *spec-25f1f7}
  - {metadata: {name: p4}, spec: *spec-97c2ff}
- namespace: tenant-233
  accepted: "02010"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi, requests.cpu: 4500m}, scopes: [CrossNamespacePodAffinity]}, status: *status-d0a383}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", pods: "3"}}, status: *status-1d9502}
  - {metadata: {name: q2}, spec: {hard: {pods: "9", requests.example.com/gpu: "3"}, scopes: [NotTerminating]}, status: *status-bff3cd}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: s, image: none, resources: *resources-629e8d, restartPolicy: Always}, {name: i, image: none, resources: *resources-797621}], containers: *containers-7bf997, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: [{name: a, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}, {name: b, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-1c7afe, containers: *containers-c56d16, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: *spec-5c35d4}
  - {metadata: {name: p4}, spec: {containers: *containers-b592f4, affinity: *affinity-66a58b, priorityClassName: low}}
- namespace: tenant-234
  accepted: "44040"
  quotas:
  - {metadata: {name: q0}, spec: *spec-84d06d, status: *status-651db3}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-f610d8}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-04d9cd, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-797621}], containers: *containers-adfe49, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: {containers: *containers-f9e49c, affinity: *affinity-19fc35}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-432f2d, containers: [{name: a, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}, {name: b, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}]}}
  - {metadata: {name: p4}, spec: {containers: [{name: a, image: none}]}}
- namespace: tenant-235
  accepted: "40440"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {hugepages-2Mi: 6Mi, services: "0"}}, status: *status-ab332f}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-53d29e}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-96f090, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: *containers-7bf997, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-ee46e4, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: *containers-16a35d, affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high}}
- namespace: tenant-236
  accepted: "44444"
  quotas:
  - {metadata: {name: q0}, spec: *spec-09097e, status: *status-4b3ecc}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-6735c1, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: i, image: none}], containers: *containers-7dc482, affinity: *affinity-66a58b}}
  - {metadata: {name: p2}, spec: {containers: *containers-4ef648, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-3f2070, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p4}, spec: *spec-736a38}
- namespace: tenant-237
  accepted: "40004"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", requests.cpu: 4500m}, scopes: [NotBestEffort]}, status: {hard: {limits.cpu: "6", requests.cpu: 4500m}, used: {limits.cpu: "2", requests.cpu: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: *spec-afe7cb}
  - {metadata: {name: p1}, spec: {containers: *containers-f4285e, affinity: *affinity-19fc35, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-1e58b4, containers: *containers-66444d, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-432f2d, containers: [{name: a, image: none, resources: *resources-f4eb2f}, {name: b, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], affinity: *affinity-66a58b}}
  - {metadata: {name: p4}, spec: *spec-e31a6d}
- namespace: tenant-238
  accepted: "14400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {ephemeral-storage: 4Gi, requests.memory: 5G}}, status: {hard: {ephemeral-storage: 4Gi, requests.memory: 5G}, used: {ephemeral-storage: "0", requests.memory: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "3"}, scopeSelector: *scopeSelector-f742cc}, status: {hard: {pods: "3"}, used: {pods: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: *spec-5c35d4}
  - {metadata: {name: p1}, spec: {containers: *containers-abc2ca, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p2}, spec: *spec-ecb872}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-6ceb77, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-239
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-9ac98a, status: *status-854500}
  - {metadata: {name: q1}, spec: *spec-3600c9, status: {hard: {limits.cpu: "6", limits.memory: 6Gi}, used: {limits.cpu: "0", limits.memory: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {count/pods: "6", cpu: "3"}, scopes: [Terminating]}, status: *status-c0c301}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-74334d}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-c924d9, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p1}, spec: *spec-ee8ee9}
  - {metadata: {name: p2}, spec: {containers: *containers-7dc482, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: *containers-6ceb77, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-7dc482, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low}}
- namespace: tenant-240
  accepted: "10000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-1774ef, status: *status-1a9452}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", pods: "3"}, scopes: [NotBestEffort]}, status: {hard: {cpu: "3", pods: "3"}, used: {cpu: "2", pods: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-53d29e}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p1}, spec: *spec-8cb930}
  - {metadata: {name: p2}, spec: *spec-ee8ee9}
  - {metadata: {name: p3}, spec: {initContainers: [{name: i, image: none}], containers: *containers-7dc482, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {containers: *containers-a9f6f7, priorityClassName: high}}
- namespace: tenant-241
  accepted: "40400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {requests.memory: 5G, services: "0"}}, status: {hard: {requests.memory: 5G, services: "0"}, used: {requests.memory: "0", services: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", limits.cpu: "6"}, scopes: [NotBestEffort]}, status: *status-8b59d5}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-4601fd}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-7cfda7, containers: *containers-a81c64, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: *resources-f4eb2f, restartPolicy: Always}, {name: i, image: none, resources: *resources-d2a464}], containers: *containers-29dfbb, priorityClassName: low}}
  - {metadata: {name: p2}, spec: *spec-ee8ee9}
  - {metadata: {name: p3}, spec: *spec-6a5be9}
  - {metadata: {name: p4}, spec: *spec-e86c49}
- namespace: tenant-242
  accepted: "10000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {ephemeral-storage: 4Gi, requests.ephemeral-storage: 3Gi}}, status: {hard: {ephemeral-storage: 4Gi, requests.ephemeral-storage: 3Gi}, used: {ephemeral-storage: "1", requests.ephemeral-storage: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.cpu: "6", requests.memory: 5G}, scopeSelector: *scopeSelector-fdd2a6}, status: *status-c566da}
  - {metadata: {name: q2}, spec: {hard: {cpu: "3", requests.example.com/gpu: "3"}, scopes: [CrossNamespacePodAffinity]}, status: *status-31fce6}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-b43fda}
  pods:
  - {metadata: {name: p0}, spec: *spec-22d822}
  - {metadata: {name: p1}, spec: *spec-1406a0}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-542dc1, containers: [{name: a, image: none}], activeDeadlineSeconds: 60}}
  - {metadata: {name: p3}, spec: *spec-f626b4}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-1cdd45, containers: *containers-a81c64, affinity: *affinity-bb582d}}
- namespace: tenant-243
  accepted: "04444"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", limits.memory: 6Gi}, scopes: [CrossNamespacePodAffinity]}, status: *status-854500}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-7cfda7, containers: *containers-fcecca, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: *spec-c180c9}
  - {metadata: {name: p2}, spec: {containers: *containers-e15705, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p3}, spec: *spec-a26375}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-53391d, containers: *containers-4b514d, activeDeadlineSeconds: 60, priorityClassName: low}}
- namespace: tenant-244
  accepted: "41404"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", memory: 3Gi}, scopes: [NotTerminating]}, status: *status-ea77eb}
  - {metadata: {name: q1}, spec: *spec-1f24b5, status: *status-f9935e}
  pods:
  - {metadata: {name: p0}, spec: *spec-736a38}
  - {metadata: {name: p1}, spec: {containers: *containers-50581a, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p2}, spec: *spec-10a298}
  - {metadata: {name: p3}, spec: {containers: *containers-6ceb77, priorityClassName: high}}
  - {metadata: {name: p4}, spec: *spec-1c8577}
- namespace: tenant-245
  accepted: "20000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-4c8ae5, status: *status-9a252b}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", memory: 3Gi}}, status: *status-924a45}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c47023}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-4ef648, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p1}, spec: {containers: [{name: a, image: none}], affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p2}, spec: {containers: *containers-8797ec, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: *containers-fcecca, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p4}, spec: *spec-34f0fe}
- namespace: tenant-246
  accepted: "40440"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9"}, scopes: [BestEffort]}, status: {hard: {pods: "9"}, used: {pods: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-f610d8}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-b310fe, containers: [{name: a, image: none}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-4976c1, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: *containers-adfe49, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: *containers-16a35d, priorityClassName: high}}
  - {metadata: {name: p4}, spec: *spec-f62499}
- namespace: tenant-247
  accepted: "40401"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", pods: "9"}, scopes: [CrossNamespacePodAffinity]}, status: *status-26aa45}
  - {metadata: {name: q1}, spec: {hard: {pods: "9", requests.memory: 5G}}, status: *status-a19ded}
  - {metadata: {name: q2}, spec: {hard: {requests.memory: 5G}, scopes: [Terminating]}, status: {hard: {requests.memory: 5G}, used: {requests.memory: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: *spec-ee8ee9}
  - {metadata: {name: p1}, spec: {containers: *containers-c56d16}}
  - {metadata: {name: p2}, spec: {containers: *containers-7d6726}}
  - {metadata: {name: p3}, spec: {initContainers: [{name: s, image: none, resources: {limits: {cpu: 300m, memory: 200M}}, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], containers: *containers-dec18a, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {containers: *containers-50581a, activeDeadlineSeconds: 60, priorityClassName: high}}
- namespace: tenant-248
  accepted: "44441"
  quotas:
  - {metadata: {name: q0}, spec: *spec-b32748, status: *status-6dcf26}
  - {metadata: {name: q1}, spec: *spec-91a358, status: &status-3fc394 {hard: *hard-babbd4, used: {requests.example.com/gpu: "1", requests.memory: "1"}}}
  - {metadata: {name: q2}, spec: {hard: {count/pods: "6", limits.cpu: "6"}, scopes: [NotTerminating]}, status: *status-fb5fc7}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-1cc3b1}
  pods:
  - {metadata: {name: p0}, spec: *spec-f62499}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-d0c5ed, containers: [{name: a, image: none}], activeDeadlineSeconds: 60, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-002f77, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p3}, spec: {containers: *containers-7bf997, activeDeadlineSeconds: 60, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: "0", memory: "0"}}, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], containers: *containers-04d9cd, priorityClassName: low}}
- namespace: tenant-249
  accepted: "03000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {hugepages-2Mi: 6Mi, limits.cpu: "6"}}, status: {hard: {hugepages-2Mi: 6Mi, limits.cpu: "6"}, used: {hugepages-2Mi: "0", limits.cpu: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-7bf997, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p1}, spec: *spec-8e63f5}
  - {metadata: {name: p2}, spec: {initContainers: [{name: s, image: none, resources: *resources-629e8d, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], containers: *containers-dbdf7c, affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-1c7afe, containers: *containers-7dc482, activeDeadlineSeconds: 60}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: s, image: none, restartPolicy: Always}, {name: i, image: none, resources: *resources-f4eb2f}], containers: *containers-0e1433, activeDeadlineSeconds: 60, priorityClassName: high}}
- namespace: tenant-250
  accepted: "42440"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi, pods: "3"}, scopeSelector: *scopeSelector-0ebeb6}, status: {hard: {limits.memory: 6Gi, pods: "3"}, used: {limits.memory: "1", pods: "1"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], affinity: *affinity-bb582d, resources: &resources-174db9 {limits: {cpu: 750m}, requests: {cpu: 500m, memory: 1Gi}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-2e86a1, activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p2}, spec: *spec-3b8e69}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-8eb02b, containers: *containers-a81c64, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-7cfda7, containers: *containers-8656fa, activeDeadlineSeconds: 60, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-251
  accepted: "44300"
  quotas:
  - {metadata: {name: q0}, spec: *spec-09097e, status: *status-4b3ecc}
  - {metadata: {name: q1}, spec: {hard: {pods: "3"}, scopes: [BestEffort]}, status: {hard: {pods: "3"}, used: {pods: "1"}}}
  - {metadata: {name: q2}, spec: *spec-4b4aa5, status: {hard: *hard-7f947f, used: {requests.cpu: "0", requests.ephemeral-storage: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: &containers-4a690c [{name: main, image: none, resources: {limits: {memory: 256Mi}}}], schedulingGates: [{name: example.com/gate}], resources: *resources-174db9}}
  - {metadata: {name: p1}, spec: {containers: *containers-4a690c, affinity: *affinity-bb582d, priorityClassName: high, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: *spec-950161}
  - {metadata: {name: p3}, spec: {containers: &containers-397d75 [{name: main, image: none, resources: {requests: {cpu: 250m}}}], runtimeClassName: heavy, overhead: {cpu: 250m}, resources: *resources-174db9}}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, resources: {requests: {cpu: 400m}}}}
- namespace: tenant-252
  accepted: "44444"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9", requests.example.com/gpu: "3"}, scopeSelector: *scopeSelector-0ebeb6}, status: *status-bff3cd}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], affinity: *affinity-bb582d, priorityClassName: high, resources: *resources-174db9}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], priorityClassName: high, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-d0c5ed, containers: *containers-7bf997, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, priorityClassName: low, resources: *resources-174db9}}
  - {metadata: {name: p4}, spec: *spec-9b971d}
- namespace: tenant-253
  accepted: "00100"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", requests.memory: 5G}, scopes: [NotTerminating]}, status: {hard: {pods: "3", requests.memory: 5G}, used: {pods: "2", requests.memory: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {memory: 3Gi, pods: "9"}, scopes: [Terminating]}, status: {hard: {memory: 3Gi, pods: "9"}, used: {memory: "2", pods: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2b6fb5}
  pods:
  - {metadata: {name: p0}, spec: &spec-405cb6 {containers: [{name: main, image: none}], priorityClassName: high, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p1}, spec: *spec-666af3}
  - {metadata: {name: p2}, spec: *spec-976df2}
  - {metadata: {name: p3}, spec: {containers: [{name: main, image: none}], schedulingGates: [{name: example.com/gate}], resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p4}, spec: {containers: *containers-4a690c, schedulingGates: [{name: example.com/gate}], resources: {requests: {cpu: 400m}}}}
- namespace: tenant-254
  accepted: "41000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9"}, scopes: [CrossNamespacePodAffinity]}, status: {hard: {pods: "9"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", limits.cpu: "6"}, scopes: [NotBestEffort]}, status: *status-940120}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}], resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], priorityClassName: low, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, priorityClassName: high, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p3}, spec: {containers: [{name: main, image: none}], schedulingGates: [{name: example.com/gate}], resources: *resources-174db9}}
  - {metadata: {name: p4}, spec: {containers: *containers-7bf997, affinity: *affinity-19fc35}}
- namespace: tenant-255
  accepted: "40100"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi, memory: 3Gi}, scopes: [NotBestEffort]}, status: {hard: {limits.memory: 6Gi, memory: 3Gi}, used: {limits.memory: "2", memory: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.cpu: "6", pods: "9"}}, status: *status-07244d}
  pods:
  - {metadata: {name: p0}, spec: *spec-200b8d}
  - {metadata: {name: p1}, spec: &spec-44ba56 {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-8656fa, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: *containers-7f2308, affinity: *affinity-bb582d, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: *resources-174db9}}
- namespace: tenant-256
  accepted: "44140"
  quotas:
  - {metadata: {name: q0}, spec: *spec-fb443f, status: {hard: {limits.memory: 6Gi, requests.cpu: 4500m}, used: {limits.memory: "2", requests.cpu: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-b43fda}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, resources: *resources-174db9}}
  - {metadata: {name: p1}, spec: {containers: *containers-397d75, affinity: *affinity-19fc35, priorityClassName: low, resources: *resources-174db9}}
  - {metadata: {name: p2}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p3}, spec: *spec-7853f4}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: *resources-174db9}}
- namespace: tenant-257
  accepted: "34400"
  quotas:
  - {metadata: {name: q0}, spec: *spec-d50d51, status: {hard: *hard-c5c91c, used: {ephemeral-storage: "0", limits.example.com/gpu: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "3"}, scopes: [BestEffort]}, status: {hard: {pods: "3"}, used: {pods: "1"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "3"}, scopes: [NotTerminating]}, status: {hard: {pods: "3"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {cpu: 500m, memory: 512Mi}}, {type: Pod, max: {cpu: "2"}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-29dfbb, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: *containers-64acb0, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-5c5256, containers: *containers-04d9cd, activeDeadlineSeconds: 60, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {containers: *containers-002f77, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}], resources: *resources-174db9}}
- namespace: tenant-258
  accepted: "40444"
  quotas:
  - {metadata: {name: q0}, spec: *spec-7e3367, status: *status-1c7387}
  - {metadata: {name: q1}, spec: {hard: *hard-7c7670, scopes: [CrossNamespacePodAffinity]}, status: {hard: *hard-7c7670, used: {limits.cpu: "1", requests.example.com/gpu: "1"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p1}, spec: {containers: [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}]}}
  - {metadata: {name: p2}, spec: {containers: *containers-adfe49, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: [{name: main, image: none}], runtimeClassName: heavy, overhead: {cpu: 250m}, resources: *resources-174db9}}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], affinity: *affinity-66a58b, priorityClassName: high, resources: {limits: {cpu: "1", memory: 1Gi}}}}
- namespace: tenant-259
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", pods: "9"}, scopeSelector: *scopeSelector-f742cc}, status: *status-07244d}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", requests.memory: 5G}, scopes: [NotBestEffort]}, status: {hard: {count/pods: "6", requests.memory: 5G}, used: {count/pods: "1", requests.memory: "1"}}}
  - {metadata: {name: q2}, spec: {hard: {cpu: "3", requests.ephemeral-storage: 3Gi}}, status: {hard: {cpu: "3", requests.ephemeral-storage: 3Gi}, used: {cpu: "1", requests.ephemeral-storage: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2d8305}
  pods:
  - {metadata: {name: p0}, spec: *spec-b081ae}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-5ac031, containers: *containers-6ceb77}}
  - {metadata: {name: p2}, spec: {containers: *containers-397d75, schedulingGates: [{name: example.com/gate}], resources: *resources-174db9}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-1d6713, containers: *containers-479235, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: *containers-6ceb77, activeDeadlineSeconds: 60, priorityClassName: low}}
- namespace: tenant-260
  accepted: "31400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", requests.cpu: 4500m}, scopes: [CrossNamespacePodAffinity]}, status: *status-fe9331}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", requests.cpu: 4500m}, scopeSelector: *scopeSelector-530968}, status: *status-c67e37}
  - {metadata: {name: q2}, spec: {hard: {limits.cpu: "6", memory: 3Gi}, scopeSelector: *scopeSelector-530968}, status: *status-fdd31d}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, resources: *resources-174db9}}
  - {metadata: {name: p1}, spec: {containers: *containers-397d75, affinity: *affinity-bb582d, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-adfe49, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: *containers-6ceb77, activeDeadlineSeconds: 60, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: &spec-d7c7ed {containers: [{name: main, image: none}], affinity: *affinity-bb582d, resources: {requests: {cpu: 400m}}}}
- namespace: tenant-261
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", hugepages-2Mi: 6Mi}}, status: {hard: {count/pods: "6", hugepages-2Mi: 6Mi}, used: {count/pods: "2", hugepages-2Mi: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.memory: 6Gi}, scopes: [Terminating]}, status: {hard: {limits.memory: 6Gi}, used: {limits.memory: "2"}}}
  - {metadata: {name: q2}, spec: {hard: {count/pods: "6", ephemeral-storage: 4Gi}}, status: {hard: {count/pods: "6", ephemeral-storage: 4Gi}, used: {count/pods: "0", ephemeral-storage: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-4a690c, activeDeadlineSeconds: 60, priorityClassName: low, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-8797ec, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p2}, spec: &spec-131607 {containers: [{name: main, image: none}], affinity: *affinity-66a58b, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p3}, spec: {containers: *containers-4a690c, activeDeadlineSeconds: 60, priorityClassName: low, resources: *resources-174db9}}
  - {metadata: {name: p4}, spec: {containers: *containers-397d75, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: *resources-174db9}}
- namespace: tenant-262
  accepted: "44242"
  quotas:
  - {metadata: {name: q0}, spec: *spec-5554eb, status: {hard: *hard-702c2e, used: {limits.memory: "1", requests.example.com/gpu: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {ephemeral-storage: 4Gi, requests.hugepages-2Mi: 4Mi}}, status: {hard: {ephemeral-storage: 4Gi, requests.hugepages-2Mi: 4Mi}, used: {ephemeral-storage: "0", requests.hugepages-2Mi: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {cpu: 500m, memory: 512Mi}}, {type: Pod, max: {cpu: "2"}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-dec37d}}
  - {metadata: {name: p1}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, resources: *resources-174db9}}
  - {metadata: {name: p2}, spec: *spec-f6e888}
  - {metadata: {name: p3}, spec: *spec-7c9722}
  - {metadata: {name: p4}, spec: {containers: *containers-479235, priorityClassName: high}}
- namespace: tenant-263
  accepted: "44400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: *hard-babbd4, scopes: [Terminating]}, status: *status-3fc394}
  - {metadata: {name: q1}, spec: *spec-3600c9, status: {hard: {limits.cpu: "6", limits.memory: 6Gi}, used: {limits.cpu: "2", limits.memory: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], affinity: *affinity-19fc35, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-4a690c, resources: *resources-174db9}}
  - {metadata: {name: p2}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p3}, spec: {containers: *containers-4a690c, affinity: *affinity-bb582d, resources: *resources-174db9}}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {limits: {cpu: "1", memory: 1Gi}}}}
- namespace: tenant-264
  accepted: "44042"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {requests.memory: 5G}}, status: *status-08f313}
  pods:
  - {metadata: {name: p0}, spec: *spec-9b971d}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, priorityClassName: high, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-53391d, containers: *containers-adfe49, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: *spec-a26375}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, schedulingGates: [{name: example.com/gate}], resources: *resources-174db9}}
- namespace: tenant-265
  accepted: "44310"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", memory: 3Gi}, scopeSelector: *scopeSelector-fdd2a6}, status: {hard: {count/pods: "6", memory: 3Gi}, used: {count/pods: "2", memory: "2"}}}
  - {metadata: {name: q1}, spec: {hard: *hard-065591, scopes: [Terminating]}, status: *status-a029b2}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-adfe49, affinity: *affinity-bb582d}}
  - {metadata: {name: p1}, spec: {containers: *containers-4a690c, affinity: *affinity-66a58b, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-2e86a1, affinity: *affinity-66a58b, priorityClassName: low}}
  - {metadata: {name: p3}, spec: *spec-1704a4}
  - {metadata: {name: p4}, spec: *spec-4e5e84}
- namespace: tenant-266
  accepted: "00040"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {requests.memory: 5G}, scopeSelector: *scopeSelector-0ebeb6}, status: *status-08f313}
  - {metadata: {name: q1}, spec: *spec-80e431, status: {hard: {memory: 3Gi, requests.cpu: 4500m}, used: {memory: "2", requests.cpu: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2b6fb5}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: i, image: none}], containers: *containers-540f6a, affinity: *affinity-66a58b, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, resources: *resources-174db9}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-432f2d, containers: *containers-7dc482, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: {containers: *containers-9193e3, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-267
  accepted: "40004"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, requests.memory: 5G}, scopeSelector: *scopeSelector-0ebeb6}, status: *status-b16225}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-fc98fe}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-6567b1, containers: [{name: a, image: none, resources: *resources-f4eb2f}, {name: b, image: none, resources: *resources-d2a464}], affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: *containers-4a690c, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high, schedulingGates: [{name: example.com/gate}], resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-a9f6f7}}
  - {metadata: {name: p3}, spec: {containers: *containers-d6ab0c, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p4}, spec: {containers: *containers-647fb5, affinity: *affinity-bb582d, priorityClassName: low}}
- namespace: tenant-268
  accepted: "43000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {requests.cpu: 4500m, services: "0"}}, status: {hard: {requests.cpu: 4500m, services: "0"}, used: {requests.cpu: "2", services: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {ephemeral-storage: 4Gi, hugepages-2Mi: 6Mi}}, status: {hard: {ephemeral-storage: 4Gi, hugepages-2Mi: 6Mi}, used: {ephemeral-storage: "0", hugepages-2Mi: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-8797ec, affinity: *affinity-19fc35, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-1e58b4, containers: *containers-7dc482, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}], activeDeadlineSeconds: 60, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-53391d, containers: *containers-03f3e0, activeDeadlineSeconds: 60, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: {containers: *containers-4a690c, priorityClassName: low, resources: *resources-174db9}}
- namespace: tenant-269
  accepted: "32444"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.ephemeral-storage: 4Gi, requests.example.com/gpu: "3"}}, status: {hard: {limits.ephemeral-storage: 4Gi, requests.example.com/gpu: "3"}, used: {limits.ephemeral-storage: "0", requests.example.com/gpu: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-dec18a, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-f1c564, containers: *containers-adfe49, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: &spec-2b479c {containers: [{name: main, image: none}], resources: *resources-174db9}}
  - {metadata: {name: p4}, spec: {containers: *containers-3f2070, affinity: *affinity-66a58b, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-270
  accepted: "00004"
  quotas:
  - {metadata: {name: q0}, spec: *spec-4112f7, status: *status-d0a383}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-f610d8}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low, resources: *resources-174db9}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, priorityClassName: low, schedulingGates: [{name: example.com/gate}], resources: *resources-174db9}}
  - {metadata: {name: p2}, spec: {containers: *containers-e95389, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p4}, spec: *spec-a66b7b}
- namespace: tenant-271
  accepted: "00440"
  quotas:
  - {metadata: {name: q0}, spec: {hard: *hard-babbd4}, status: *status-065a96}
  - {metadata: {name: q1}, spec: {hard: {pods: "9", requests.memory: 5G}}, status: *status-a19ded}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2b6fb5}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-1c7afe, containers: [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], priorityClassName: low}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-6567b1, containers: *containers-8797ec, affinity: *affinity-66a58b}}
  - {metadata: {name: p2}, spec: {containers: *containers-04d9cd, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p3}, spec: *spec-508535}
  - {metadata: {name: p4}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: 200m}}, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], containers: *containers-04d9cd, affinity: *affinity-bb582d}}
- namespace: tenant-272
  accepted: "44044"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, pods: "3"}, scopeSelector: *scopeSelector-0ebeb6}, status: {hard: {memory: 3Gi, pods: "3"}, used: {memory: "1", pods: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-046a77}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: s, image: none, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 200m}}}], containers: *containers-04d9cd, affinity: *affinity-66a58b, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-31a499, containers: *containers-c924d9}}
  - {metadata: {name: p2}, spec: {containers: [{name: main, image: none}], affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}], resources: *resources-174db9}}
  - {metadata: {name: p3}, spec: &spec-19094a {containers: *containers-397d75, affinity: *affinity-66a58b, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p4}, spec: *spec-3d83fe}
- namespace: tenant-273
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", requests.ephemeral-storage: 3Gi}}, status: {hard: {pods: "3", requests.ephemeral-storage: 3Gi}, used: {pods: "2", requests.ephemeral-storage: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-956278}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-4a690c, priorityClassName: low, resources: *resources-174db9}}
  - {metadata: {name: p1}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: s, image: none, resources: {limits: {cpu: 300m, memory: 200M}}, restartPolicy: Always}, {name: i, image: none}], containers: *containers-7dc482, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: [{name: main, image: none}], priorityClassName: high, schedulingGates: [{name: example.com/gate}], resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], affinity: *affinity-bb582d, priorityClassName: high, resources: {requests: {cpu: 400m}}}}
- namespace: tenant-274
  accepted: "44100"
  quotas:
  - {metadata: {name: q0}, spec: *spec-a49c94, status: {hard: *hard-7d3fe7, used: {limits.ephemeral-storage: "0", requests.ephemeral-storage: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.cpu: "6", requests.cpu: 4500m}}, status: {hard: {limits.cpu: "6", requests.cpu: 4500m}, used: {limits.cpu: "0", requests.cpu: "0"}}}
  - {metadata: {name: q2}, spec: *spec-e9b578, status: *status-6304da}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, schedulingGates: [{name: example.com/gate}], resources: *resources-174db9}}
  - {metadata: {name: p1}, spec: *spec-d7c7ed}
  - {metadata: {name: p2}, spec: {containers: *containers-a81c64, affinity: *affinity-bb582d, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: [{name: main, image: none}], priorityClassName: high, schedulingGates: [{name: example.com/gate}], resources: *resources-174db9}}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, priorityClassName: low, schedulingGates: [{name: example.com/gate}], resources: *resources-174db9}}
- namespace: tenant-275
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {ephemeral-storage: 4Gi, pods: "9"}}, status: {hard: {ephemeral-storage: 4Gi, pods: "9"}, used: {ephemeral-storage: "0", pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "9"}, scopes: [BestEffort]}, status: {hard: {pods: "9"}, used: {pods: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-b43fda}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-4a690c, affinity: *affinity-19fc35, priorityClassName: high, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p1}, spec: &spec-f9ec19 {containers: [{name: main, image: none}], resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p3}, spec: {initContainers: [{name: s, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}, restartPolicy: Always}, {name: i, image: none, resources: {limits: {cpu: 300m, memory: 200M}}}], containers: *containers-a81c64, affinity: *affinity-66a58b, priorityClassName: low}}
  - {metadata: {name: p4}, spec: *spec-f626b4}
- namespace: tenant-276
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-dbf48b, status: *status-854500}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", limits.cpu: "6"}}, status: *status-940120}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c47023}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], affinity: *affinity-66a58b, resources: *resources-174db9}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: *spec-a19362}
  - {metadata: {name: p3}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, priorityClassName: high, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p4}, spec: &spec-49076c {containers: [{name: main, image: none}], priorityClassName: low, resources: *resources-174db9}}
- namespace: tenant-277
  accepted: "00001"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", pods: "3"}}, status: *status-a79a5b}
  - {metadata: {name: q1}, spec: {hard: {pods: "3", requests.cpu: 4500m}, scopeSelector: *scopeSelector-fdd2a6}, status: {hard: {pods: "3", requests.cpu: 4500m}, used: {pods: "2", requests.cpu: "2"}}}
  - {metadata: {name: q2}, spec: {hard: {memory: 3Gi, requests.example.com/gpu: "3"}, scopes: [CrossNamespacePodAffinity]}, status: *status-383641}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c47023}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], affinity: *affinity-66a58b, priorityClassName: low, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-4a690c, activeDeadlineSeconds: 60, priorityClassName: low, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: {containers: [{name: main, image: none}], priorityClassName: high, resources: *resources-174db9}}
  - {metadata: {name: p3}, spec: *spec-405cb6}
  - {metadata: {name: p4}, spec: {containers: *containers-4a690c, priorityClassName: low, resources: {limits: {cpu: "1", memory: 1Gi}}}}
- namespace: tenant-278
  accepted: "04000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3"}, scopes: [Terminating]}, status: {hard: {cpu: "3"}, used: {cpu: "0"}}}
  - {metadata: {name: q1}, spec: {hard: &hard-c49587 {ephemeral-storage: 4Gi, requests.example.com/gpu: "3"}}, status: {hard: *hard-c49587, used: {ephemeral-storage: "1", requests.example.com/gpu: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-74334d}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high, resources: *resources-174db9}}
  - {metadata: {name: p2}, spec: {containers: *containers-397d75, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p3}, spec: *spec-4e5e84}
  - {metadata: {name: p4}, spec: {containers: *containers-f9e49c, priorityClassName: low}}
- namespace: tenant-279
  accepted: "12444"
  quotas:
  - {metadata: {name: q0}, spec: *spec-2fb8b5, status: {hard: {requests.cpu: 4500m, requests.memory: 5G}, used: {requests.cpu: "2", requests.memory: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {requests.hugepages-2Mi: 4Mi}}, status: {hard: {requests.hugepages-2Mi: 4Mi}, used: {requests.hugepages-2Mi: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: s, image: none, resources: {requests: {cpu: 200m}}, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 200m}}}], containers: *containers-04d9cd}}
  - {metadata: {name: p1}, spec: {containers: *containers-843a19, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p2}, spec: *spec-19094a}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-1e58b4, containers: *containers-4567f1, affinity: *affinity-19fc35}}
  - {metadata: {name: p4}, spec: {containers: *containers-397d75, resources: *resources-174db9}}
- namespace: tenant-280
  accepted: "43420"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", requests.memory: 5G}, scopes: [Terminating]}, status: {hard: {count/pods: "6", requests.memory: 5G}, used: {count/pods: "1", requests.memory: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {requests.ephemeral-storage: 3Gi, services: "0"}}, status: {hard: {requests.ephemeral-storage: 3Gi, services: "0"}, used: {requests.ephemeral-storage: "0", services: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "9", requests.cpu: 4500m}, scopeSelector: *scopeSelector-530968}, status: *status-d08919}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], priorityClassName: high, schedulingGates: [{name: example.com/gate}], resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-73c548}}
  - {metadata: {name: p2}, spec: *spec-e31a6d}
  - {metadata: {name: p3}, spec: {containers: *containers-479235, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {containers: *containers-4a690c, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {requests: {cpu: 400m}}}}
- namespace: tenant-281
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-4f7d41, status: *status-785ef8}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-950570}
  pods:
  - {metadata: {name: p0}, spec: *spec-f452dd}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-e8bff5, containers: *containers-8656fa, priorityClassName: high, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-b310fe, containers: *containers-8797ec, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {requests: {cpu: 400m}}}}
- namespace: tenant-282
  accepted: "43000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9", requests.example.com/gpu: "3"}}, status: *status-781f24}
  - {metadata: {name: q1}, spec: *spec-91a358, status: *status-3fc394}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-4a690c, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-397d75, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: *spec-2b479c}
  - {metadata: {name: p3}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: low, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p4}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, resources: *resources-174db9}}
- namespace: tenant-283
  accepted: "44444"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", pods: "3"}, scopes: [Terminating]}, status: {hard: {limits.cpu: "6", pods: "3"}, used: {limits.cpu: "2", pods: "2"}}}
  - {metadata: {name: q1}, spec: *spec-11c429, status: *status-5a91ee}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-950570}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none}], priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: s, image: none, resources: *resources-629e8d, restartPolicy: Always}, {name: i, image: none, resources: *resources-f4eb2f}], containers: *containers-04d9cd, affinity: *affinity-bb582d}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-53391d, containers: *containers-8797ec, affinity: *affinity-19fc35, priorityClassName: low}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-d0c5ed, containers: *containers-e95389, affinity: *affinity-66a58b, priorityClassName: low}}
- namespace: tenant-284
  accepted: "00020"
  quotas:
  - {metadata: {name: q0}, spec: {hard: *hard-b0ba03}, status: {hard: *hard-b0ba03, used: {requests.example.com/gpu: "1", requests.hugepages-2Mi: "1"}}}
  - {metadata: {name: q1}, spec: {hard: *hard-065591, scopes: [Terminating]}, status: {hard: *hard-065591, used: {count/pods: "2", requests.example.com/gpu: "2"}}}
  - {metadata: {name: q2}, spec: {hard: {memory: 3Gi, requests.example.com/gpu: "3"}, scopes: [NotBestEffort]}, status: {hard: {memory: 3Gi, requests.example.com/gpu: "3"}, used: {memory: "1", requests.example.com/gpu: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-0e70bd}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-4c47a3, containers: *containers-bc41e4}}
  - {metadata: {name: p1}, spec: *spec-d7c7ed}
  - {metadata: {name: p2}, spec: {containers: *containers-4e83db, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-04a851, containers: *containers-16a35d, affinity: *affinity-66a58b}}
  - {metadata: {name: p4}, spec: {containers: *containers-4a690c, priorityClassName: low, resources: {requests: {cpu: 400m}}}}
- namespace: tenant-285
  accepted: "14044"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", pods: "3"}, scopes: [NotTerminating]}, status: {hard: {limits.cpu: "6", pods: "3"}, used: {limits.cpu: "2", pods: "2"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.cpu: "6", memory: 3Gi}, scopes: [CrossNamespacePodAffinity]}, status: *status-fdd31d}
  - {metadata: {name: q2}, spec: *spec-b32748, status: *status-a79a5b}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-b310fe, containers: *containers-04d9cd, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35, resources: *resources-174db9}}
  - {metadata: {name: p2}, spec: {containers: [{name: main, image: none}], resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p3}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, priorityClassName: high, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-a4e822, containers: *containers-9193e3, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: low}}
- namespace: tenant-286
  accepted: "44300"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {requests.cpu: 4500m, services: "0"}}, status: *status-248b30}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", requests.memory: 5G}, scopeSelector: *scopeSelector-0ebeb6}, status: *status-803fa5}
  - {metadata: {name: q2}, spec: *spec-f3442e, status: *status-26aa45}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-b43fda}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, schedulingGates: [{name: example.com/gate}], resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-53391d, containers: *containers-04d9cd, affinity: *affinity-19fc35, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p2}, spec: *spec-2a807d}
  - {metadata: {name: p3}, spec: {containers: [{name: main, image: none}], runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p4}, spec: {containers: *containers-4a690c, affinity: *affinity-19fc35, priorityClassName: high, resources: {limits: {cpu: "1", memory: 1Gi}}}}
- namespace: tenant-287
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", pods: "9"}}, status: *status-26aa45}
  - {metadata: {name: q1}, spec: *spec-85e0cd, status: *status-a79a5b}
  - {metadata: {name: q2}, spec: {hard: {limits.ephemeral-storage: 4Gi, pods: "3"}}, status: {hard: {limits.ephemeral-storage: 4Gi, pods: "3"}, used: {limits.ephemeral-storage: "0", pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-b43fda}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: s, image: none, resources: *resources-797621, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: "0", memory: "0"}}}], containers: [{name: a, image: none}], priorityClassName: high}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-304afa, containers: *containers-9193e3, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: *containers-397d75, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: *resources-174db9}}
  - {metadata: {name: p4}, spec: {containers: *containers-c56d16, affinity: *affinity-66a58b}}
- namespace: tenant-288
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", pods: "9"}, scopes: [NotBestEffort]}, status: *status-26aa45}
  - {metadata: {name: q1}, spec: {hard: {requests.example.com/gpu: "3"}}, status: {hard: {requests.example.com/gpu: "3"}, used: {requests.example.com/gpu: "2"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 6Gi, pods: "3"}, scopes: [NotBestEffort]}, status: {hard: {limits.memory: 6Gi, pods: "3"}, used: {limits.memory: "0", pods: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-8eb02b, containers: *containers-a81c64, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: *resources-174db9}}
  - {metadata: {name: p2}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: *resources-174db9}}
  - {metadata: {name: p3}, spec: {containers: *containers-7d6726, affinity: *affinity-bb582d}}
  - {metadata: {name: p4}, spec: {containers: *containers-397d75, affinity: *affinity-66a58b, resources: *resources-174db9}}
- namespace: tenant-289
  accepted: "43000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9", requests.memory: 5G}}, status: *status-d2afe9}
  - {metadata: {name: q1}, spec: {hard: {limits.cpu: "6", requests.cpu: 4500m}}, status: {hard: {limits.cpu: "6", requests.cpu: 4500m}, used: {limits.cpu: "1", requests.cpu: "1"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-4a690c, activeDeadlineSeconds: 60, priorityClassName: high, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low, resources: *resources-174db9}}
  - {metadata: {name: p2}, spec: {containers: [{name: main, image: none}], affinity: *affinity-19fc35, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p3}, spec: {containers: *containers-a81c64, priorityClassName: low}}
  - {metadata: {name: p4}, spec: *spec-d03a3f}
- namespace: tenant-290
  accepted: "30104"
  quotas:
  - {metadata: {name: q0}, spec: {hard: *hard-babbd4, scopes: [NotBestEffort]}, status: *status-065a96}
  - {metadata: {name: q1}, spec: {hard: *hard-c49587}, status: {hard: *hard-c49587, used: {ephemeral-storage: "0", requests.example.com/gpu: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-950570}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: i, image: none}], containers: *containers-540f6a, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p1}, spec: &spec-1a08c3 {containers: *containers-4a690c, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: i, image: none}], containers: *containers-04d9cd, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: [{name: main, image: none}], affinity: *affinity-19fc35, resources: *resources-174db9}}
  - {metadata: {name: p4}, spec: {containers: *containers-04d9cd, affinity: *affinity-bb582d, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-291
  accepted: "30444"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", memory: 3Gi}, scopes: [Terminating]}, status: *status-ea77eb}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-4a690c, activeDeadlineSeconds: 60, resources: *resources-174db9}}
  - {metadata: {name: p1}, spec: {containers: *containers-4a690c, activeDeadlineSeconds: 60, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-dec18a, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p3}, spec: *spec-1a08c3}
  - {metadata: {name: p4}, spec: *spec-1a08c3}
- namespace: tenant-292
  accepted: "43000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi, pods: "9"}}, status: *status-891e3d}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low, schedulingGates: [{name: example.com/gate}], resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-7876aa, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: *spec-49076c}
  - {metadata: {name: p3}, spec: *spec-aecd0b}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, resources: *resources-174db9}}
- namespace: tenant-293
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", pods: "9"}, scopes: [NotTerminating]}, status: *status-106ccb}
  - {metadata: {name: q1}, spec: *spec-85e0cd, status: *status-a79a5b}
  pods:
  - {metadata: {name: p0}, spec: *spec-2b479c}
  - {metadata: {name: p1}, spec: *spec-00e5a2}
  - {metadata: {name: p2}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low, resources: *resources-174db9}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-04a851, containers: *containers-adfe49, activeDeadlineSeconds: 60}}
  - {metadata: {name: p4}, spec: {containers: *containers-4a690c, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: *resources-174db9}}
- namespace: tenant-294
  accepted: "44000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {requests.hugepages-2Mi: 4Mi, requests.memory: 5G}}, status: {hard: {requests.hugepages-2Mi: 4Mi, requests.memory: 5G}, used: {requests.hugepages-2Mi: "0", requests.memory: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", limits.memory: 6Gi}, scopes: [NotTerminating]}, status: {hard: {cpu: "3", limits.memory: 6Gi}, used: {cpu: "1", limits.memory: "1"}}}
  - {metadata: {name: q2}, spec: *spec-91a358, status: *status-065a96}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-4a690c, activeDeadlineSeconds: 60, priorityClassName: low, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p1}, spec: *spec-9b971d}
  - {metadata: {name: p2}, spec: {containers: *containers-397d75, affinity: *affinity-bb582d, schedulingGates: [{name: example.com/gate}], resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p3}, spec: {containers: *containers-397d75, priorityClassName: high, resources: *resources-174db9}}
  - {metadata: {name: p4}, spec: {containers: *containers-4a690c, affinity: *affinity-19fc35, resources: *resources-174db9}}
- namespace: tenant-295
  accepted: "41000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", cpu: "3"}}, status: {hard: {count/pods: "6", cpu: "3"}, used: {count/pods: "1", cpu: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-ded9c8}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-397d75, priorityClassName: low, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-4a690c, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, resources: *resources-174db9}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-39eb92, containers: [{name: a, image: none}], priorityClassName: high}}
  - {metadata: {name: p3}, spec: {containers: *containers-397d75, affinity: *affinity-66a58b, priorityClassName: low, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-7cfda7, containers: *containers-8797ec, activeDeadlineSeconds: 60, priorityClassName: high}}
- namespace: tenant-296
  accepted: "40002"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", requests.memory: 5G}}, status: *status-03eba9}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-397d75, affinity: *affinity-66a58b, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, priorityClassName: high, schedulingGates: [{name: example.com/gate}], resources: *resources-174db9}}
  - {metadata: {name: p2}, spec: {containers: *containers-4567f1, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p3}, spec: {containers: *containers-7bf997, activeDeadlineSeconds: 60, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, resources: {requests: {cpu: 400m}}}}
- namespace: tenant-297
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi}}, status: {hard: {memory: 3Gi}, used: {memory: "2"}}}
  - {metadata: {name: q1}, spec: {hard: &hard-00dcb0 {limits.memory: 6Gi, requests.hugepages-2Mi: 4Mi}}, status: {hard: *hard-00dcb0, used: {limits.memory: "2", requests.hugepages-2Mi: "2"}}}
  - {metadata: {name: q2}, spec: {hard: {cpu: "3", memory: 3Gi}}, status: {hard: {cpu: "3", memory: 3Gi}, used: {cpu: "1", memory: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-950570}
  pods:
  - {metadata: {name: p0}, spec: *spec-ecb872}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: {containers: [{name: main, image: none}], affinity: *affinity-66a58b, priorityClassName: high, resources: *resources-174db9}}
  - {metadata: {name: p3}, spec: *spec-405cb6}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], affinity: *affinity-19fc35, resources: {requests: {cpu: 400m}}}}
- namespace: tenant-298
  accepted: "22000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", pods: "3"}, scopeSelector: *scopeSelector-530968}, status: *status-c2b0e5}
  - {metadata: {name: q1}, spec: {hard: {memory: 3Gi, requests.memory: 5G}}, status: *status-b16225}
  - {metadata: {name: q2}, spec: {hard: {count/pods: "6", cpu: "3"}, scopeSelector: *scopeSelector-f742cc}, status: *status-c0c301}
  pods:
  - {metadata: {name: p0}, spec: *spec-9b971d}
  - {metadata: {name: p1}, spec: {containers: *containers-397d75, affinity: *affinity-19fc35, priorityClassName: high, resources: *resources-174db9}}
  - {metadata: {name: p2}, spec: {containers: [{name: main, image: none}], affinity: *affinity-bb582d, resources: *resources-174db9}}
  - {metadata: {name: p3}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, priorityClassName: high, resources: *resources-174db9}}
  - {metadata: {name: p4}, spec: *spec-f9ec19}
- namespace: tenant-299
  accepted: "03000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, services: "0"}}, status: {hard: {memory: 3Gi, services: "0"}, used: {memory: "0", services: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", memory: 3Gi}}, status: *status-930df9}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-74334d}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, priorityClassName: low, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], priorityClassName: high, resources: *resources-174db9}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-b310fe, containers: *containers-edc4f4}}
  - {metadata: {name: p3}, spec: {containers: *containers-adfe49, affinity: *affinity-66a58b, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {limits: {cpu: "1", memory: 1Gi}}}}
- namespace: tenant-300
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: *spec-c4305f, status: *status-1a5993}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", cpu: "3"}, scopeSelector: *scopeSelector-0ebeb6}, status: *status-c0c301}
  - {metadata: {name: q2}, spec: {hard: {pods: "9", requests.memory: 5G}, scopes: [NotBestEffort]}, status: *status-d2afe9}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c47023}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-df3d48, affinity: *affinity-66a58b, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: {containers: [{name: main, image: none}], affinity: *affinity-19fc35, schedulingGates: [{name: example.com/gate}], resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p3}, spec: {containers: [{name: main, image: none}], affinity: *affinity-bb582d, priorityClassName: high, schedulingGates: [{name: example.com/gate}], resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p4}, spec: {containers: *containers-4a690c, activeDeadlineSeconds: 60, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: *resources-174db9}}
- namespace: tenant-301
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, pods: "3"}}, status: *status-becc8a}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", requests.memory: 5G}, scopes: [Terminating]}, status: {hard: {count/pods: "6", requests.memory: 5G}, used: {count/pods: "2", requests.memory: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-2d8305}
  pods:
  - {metadata: {name: p0}, spec: *spec-44ba56}
  - {metadata: {name: p1}, spec: *spec-42c3bc}
  - {metadata: {name: p2}, spec: {containers: *containers-397d75, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: *resources-174db9}}
  - {metadata: {name: p3}, spec: {containers: [{name: main, image: none}], affinity: *affinity-bb582d, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-a81c64, affinity: *affinity-bb582d}}
- namespace: tenant-302
  accepted: "43003"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3"}, scopes: [CrossNamespacePodAffinity]}, status: {hard: {pods: "3"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.memory: 6Gi, memory: 3Gi}}, status: *status-49b1f5}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c341e9}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, resources: *resources-174db9}}
  - {metadata: {name: p2}, spec: *spec-8cb930}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-53391d, containers: *containers-c924d9, affinity: *affinity-66a58b, priorityClassName: low}}
  - {metadata: {name: p4}, spec: *spec-131607}
- namespace: tenant-303
  accepted: "20420"
  quotas:
  - {metadata: {name: q0}, spec: *spec-fd9612, status: *status-f9935e}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", requests.memory: 5G}, scopes: [NotTerminating]}, status: *status-03eba9}
  - {metadata: {name: q2}, spec: *spec-3657f0, status: *status-b04f74}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-432f2d, containers: *containers-16a35d, affinity: *affinity-19fc35, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p2}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p3}, spec: {containers: *containers-04d9cd, affinity: *affinity-66a58b}}
  - {metadata: {name: p4}, spec: *spec-9b971d}
- namespace: tenant-304
  accepted: "40200"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", limits.memory: 6Gi}, scopes: [NotBestEffort]}, status: *status-ea2836}
  - {metadata: {name: q1}, spec: *spec-7d0db1, status: *status-106ccb}
  - {metadata: {name: q2}, spec: {hard: {cpu: "3"}, scopes: [CrossNamespacePodAffinity]}, status: {hard: {cpu: "3"}, used: {cpu: "1"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-0e70bd}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-397d75, affinity: *affinity-66a58b, priorityClassName: low, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-4a690c, activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, schedulingGates: [{name: example.com/gate}], resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-b310fe, containers: *containers-adfe49, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], priorityClassName: high, resources: {limits: {cpu: "1", memory: 1Gi}}}}
- namespace: tenant-305
  accepted: "44444"
  quotas:
  - {metadata: {name: q0}, spec: *spec-b32748, status: *status-c2b0e5}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-e36af1, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], affinity: *affinity-66a58b, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-1db1ff, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: *spec-8c2632}
  - {metadata: {name: p4}, spec: {containers: *containers-edc4f4, affinity: *affinity-19fc35, runtimeClassName: heavy, overhead: {cpu: 250m}}}
- namespace: tenant-306
  accepted: "40030"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", requests.cpu: 4500m}, scopes: [NotBestEffort]}, status: *status-f9935e}
  - {metadata: {name: q1}, spec: {hard: *hard-babbd4}, status: *status-756892}
  - {metadata: {name: q2}, spec: *spec-b32748, status: *status-a79a5b}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], runtimeClassName: heavy, overhead: {cpu: 250m}, resources: *resources-174db9}}
  - {metadata: {name: p1}, spec: {containers: *containers-4a690c, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, resources: *resources-174db9}}
  - {metadata: {name: p2}, spec: {containers: [{name: main, image: none}], affinity: *affinity-bb582d, priorityClassName: high, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p3}, spec: {containers: *containers-8797ec, affinity: *affinity-66a58b, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p4}, spec: *spec-405cb6}
- namespace: tenant-307
  accepted: "44000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3"}, scopeSelector: *scopeSelector-f742cc}, status: {hard: {cpu: "3"}, used: {cpu: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-950570}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-97ecf4, containers: *containers-04d9cd}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], priorityClassName: low, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p3}, spec: {containers: *containers-4a690c, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], affinity: *affinity-19fc35, resources: {limits: {cpu: "1", memory: 1Gi}}}}
- namespace: tenant-308
  accepted: "44444"
  quotas:
  - {metadata: {name: q0}, spec: *spec-4b5ba7, status: *status-bff3cd}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-37eb07, priorityClassName: low, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, priorityClassName: high, resources: *resources-174db9}}
  - {metadata: {name: p2}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, priorityClassName: high, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p3}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, priorityClassName: high, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], affinity: *affinity-19fc35, priorityClassName: low, resources: {requests: {cpu: 400m}}}}
- namespace: tenant-309
  accepted: "43000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "9"}, scopes: [Terminating]}, status: {hard: {pods: "9"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.ephemeral-storage: 4Gi, pods: "9"}}, status: {hard: {limits.ephemeral-storage: 4Gi, pods: "9"}, used: {limits.ephemeral-storage: "2", pods: "2"}}}
  - {metadata: {name: q2}, spec: *spec-b32748, status: *status-6dcf26}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], affinity: *affinity-19fc35, schedulingGates: [{name: example.com/gate}], resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-fbaf95}}
  - {metadata: {name: p3}, spec: *spec-131607}
  - {metadata: {name: p4}, spec: *spec-f9ec19}
- namespace: tenant-310
  accepted: "44000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi, services: "0"}}, status: {hard: {limits.memory: 6Gi, services: "0"}, used: {limits.memory: "0", services: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {limits.cpu: "6", requests.memory: 5G}, scopes: [CrossNamespacePodAffinity]}, status: *status-c566da}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-fc98fe}
  pods:
  - {metadata: {name: p0}, spec: *spec-afe7cb}
  - {metadata: {name: p1}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, affinity: *affinity-19fc35, priorityClassName: high, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: *spec-f9ec19}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-1c7afe, containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-bb582d}}
  - {metadata: {name: p4}, spec: {containers: *containers-4a690c, priorityClassName: low, schedulingGates: [{name: example.com/gate}], resources: {requests: {cpu: 400m}}}}
- namespace: tenant-311
  accepted: "02400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi}, scopeSelector: *scopeSelector-f742cc}, status: {hard: {memory: 3Gi}, used: {memory: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {memory: 3Gi, requests.example.com/gpu: "3"}, scopes: [NotBestEffort]}, status: *status-ffdaa8}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-f610d8}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-479235, activeDeadlineSeconds: 60, priorityClassName: low}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], affinity: *affinity-66a58b, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-04d9cd, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-c3c38a, containers: *containers-744ae6, affinity: *affinity-bb582d}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-45ea04, containers: *containers-c924d9, affinity: *affinity-66a58b}}
- namespace: tenant-312
  accepted: "24401"
  quotas:
  - {metadata: {name: q0}, spec: *spec-80e431, status: *status-9fac68}
  - {metadata: {name: q1}, spec: {hard: {cpu: "3", pods: "3"}, scopeSelector: *scopeSelector-fdd2a6}, status: *status-1d9502}
  - {metadata: {name: q2}, spec: {hard: {memory: 3Gi, requests.example.com/gpu: "3"}, scopeSelector: *scopeSelector-fdd2a6}, status: *status-383641}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-1cc3b1}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p1}, spec: *spec-7aec92}
  - {metadata: {name: p2}, spec: {containers: *containers-8797ec, activeDeadlineSeconds: 60, affinity: *affinity-66a58b}}
  - {metadata: {name: p3}, spec: {containers: *containers-4a690c, activeDeadlineSeconds: 60, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-1d6713, containers: *containers-16a35d, affinity: *affinity-66a58b}}
- namespace: tenant-313
  accepted: "30400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.cpu: "6", pods: "3"}, scopeSelector: *scopeSelector-fdd2a6}, status: *status-861453}
  - {metadata: {name: q1}, spec: {hard: *hard-00dcb0}, status: {hard: *hard-00dcb0, used: {limits.memory: "0", requests.hugepages-2Mi: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-b7a080}
  pods:
  - {metadata: {name: p0}, spec: *spec-3f5478}
  - {metadata: {name: p1}, spec: {containers: *containers-4a690c, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: high, resources: *resources-174db9}}
  - {metadata: {name: p2}, spec: {containers: *containers-397d75, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-6efdbb, containers: *containers-7dc482, activeDeadlineSeconds: 60}}
  - {metadata: {name: p4}, spec: *spec-19094a}
- namespace: tenant-314
  accepted: "00400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {count/pods: "6", limits.memory: 6Gi}, scopes: [NotTerminating]}, status: {hard: {count/pods: "6", limits.memory: 6Gi}, used: {count/pods: "1", limits.memory: "1"}}}
  - {metadata: {name: q1}, spec: {hard: {count/pods: "6", limits.example.com/gpu: "1"}}, status: {hard: {count/pods: "6", limits.example.com/gpu: "1"}, used: {count/pods: "0", limits.example.com/gpu: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-390646}
  pods:
  - {metadata: {name: p0}, spec: *spec-2b479c}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], affinity: *affinity-66a58b, priorityClassName: low, schedulingGates: [{name: example.com/gate}], resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-04d9cd, affinity: *affinity-bb582d}}
  - {metadata: {name: p3}, spec: {containers: [{name: main, image: none}], affinity: *affinity-19fc35, priorityClassName: high, resources: *resources-174db9}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-b8335f, containers: *containers-16a35d, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: high}}
- namespace: tenant-315
  accepted: "20000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {cpu: "3", limits.memory: 6Gi}}, status: *status-854500}
  - {metadata: {name: q1}, spec: {hard: {requests.example.com/gpu: "3"}, scopes: [NotTerminating]}, status: *status-27dfc3}
  - {metadata: {name: q2}, spec: {hard: {requests.cpu: 4500m, requests.hugepages-2Mi: 4Mi}}, status: {hard: {requests.cpu: 4500m, requests.hugepages-2Mi: 4Mi}, used: {requests.cpu: "2", requests.hugepages-2Mi: "2"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-390646}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p1}, spec: {initContainers: [{name: s, image: none, resources: *resources-d2a464, restartPolicy: Always}, {name: i, image: none, resources: {requests: {cpu: 750m, memory: 600Mi}}}], containers: *containers-a81c64, activeDeadlineSeconds: 60, affinity: *affinity-bb582d, priorityClassName: low}}
  - {metadata: {name: p2}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, priorityClassName: high, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p3}, spec: *spec-49076c}
  - {metadata: {name: p4}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, priorityClassName: high, resources: *resources-174db9}}
- namespace: tenant-316
  accepted: "20104"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {memory: 3Gi, requests.ephemeral-storage: 3Gi}}, status: {hard: {memory: 3Gi, requests.ephemeral-storage: 3Gi}, used: {memory: "2", requests.ephemeral-storage: "2"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-4a690c, affinity: *affinity-bb582d, resources: *resources-174db9}}
  - {metadata: {name: p1}, spec: {containers: *containers-397d75, priorityClassName: low, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-3f2070, affinity: *affinity-66a58b, runtimeClassName: heavy, overhead: {cpu: 250m}}}
  - {metadata: {name: p3}, spec: {containers: [{name: main, image: none}], affinity: *affinity-bb582d, priorityClassName: low, schedulingGates: [{name: example.com/gate}], resources: *resources-174db9}}
  - {metadata: {name: p4}, spec: *spec-f9ec19}
- namespace: tenant-317
  accepted: "44000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi, pods: "9"}}, status: {hard: {limits.memory: 6Gi, pods: "9"}, used: {limits.memory: "1", pods: "1"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p1}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, priorityClassName: low, resources: *resources-174db9}}
  - {metadata: {name: p2}, spec: {containers: *containers-397d75, activeDeadlineSeconds: 60, priorityClassName: low, resources: *resources-174db9}}
  - {metadata: {name: p3}, spec: {initContainers: [{name: s, image: none, resources: {limits: {cpu: 500m, memory: 512Mi}}, restartPolicy: Always}, {name: i, image: none, resources: *resources-f4eb2f}], containers: [{name: a, image: none}], activeDeadlineSeconds: 60, priorityClassName: high}}
  - {metadata: {name: p4}, spec: {containers: *containers-397d75, priorityClassName: low, resources: *resources-174db9}}
- namespace: tenant-318
  accepted: "20444"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "3", requests.memory: 5G}, scopes: [Terminating]}, status: *status-9fca39}
  - {metadata: {name: q1}, spec: *spec-91a358, status: *status-756892}
  - {metadata: {name: q2}, spec: *spec-11c429, status: *status-5a91ee}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-4a690c, activeDeadlineSeconds: 60, affinity: *affinity-66a58b, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p1}, spec: *spec-44ba56}
  - {metadata: {name: p2}, spec: *spec-131607}
  - {metadata: {name: p3}, spec: {containers: *containers-397d75, priorityClassName: high, runtimeClassName: heavy, overhead: {cpu: 250m}, resources: {requests: {cpu: 400m}}}}
  - {metadata: {name: p4}, spec: {containers: *containers-d9aa4f, affinity: *affinity-66a58b, schedulingGates: [{name: example.com/gate}]}}
- namespace: tenant-319
  accepted: "04400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {limits.memory: 6Gi}}, status: {hard: {limits.memory: 6Gi}, used: {limits.memory: "0"}}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-7bf997, activeDeadlineSeconds: 60, schedulingGates: [{name: example.com/gate}]}}
  - {metadata: {name: p1}, spec: *spec-508535}
  - {metadata: {name: p2}, spec: {containers: [{name: main, image: none}], activeDeadlineSeconds: 60, affinity: *affinity-66a58b, priorityClassName: low, resources: {limits: {cpu: "1", memory: 1Gi}}}}
  - {metadata: {name: p3}, spec: {containers: *containers-015f09}}
  - {metadata: {name: p4}, spec: *spec-7c9722}
- namespace: devices-0
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: &status-51e8bc {hard: {limits.memory: 4Gi}, used: {limits.memory: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-df319d {limits: [{type: Container, min: {example.com/gpu: "1"}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: &spec-62bbea {containers: &containers-2c7096 [{name: a, image: none, resources: {limits: {memory: 128Mi}}}]}}
  - {metadata: {name: p1}, spec: {containers: &containers-0cfc59 [{name: a, image: none, resources: &resources-31ae30 {limits: {cpu: 250m, example.com/gpu: "2"}}}, {name: b, image: none, resources: &resources-e6e40c {limits: {hugepages-2Mi: 2Mi, memory: 128Mi}}}]}}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p3}, spec: &spec-22f361 {containers: *containers-d760e3}}
  - {metadata: {name: p4}, spec: &spec-805ab8 {containers: &containers-8ef4ea [{name: a, image: none, resources: *resources-31ae30}, {name: b, image: none, resources: {requests: {cpu: 200m}}}]}}
- namespace: devices-1
  accepted: "04440"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {hugepages-2Mi: 2Mi}}, {type: Pod, maxLimitRequestRatio: {hugepages-2Mi: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: &spec-073346 {containers: [{name: a, image: none}], resources: {}}}
  - {metadata: {name: p1}, spec: &spec-19080f {containers: *containers-2c7096, resources: &resources-5d95f6 {limits: {hugepages-2Mi: 4Mi, memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: &spec-ff0e68 {containers: *containers-2c7096, resources: {}}}
  - {metadata: {name: p3}, spec: &spec-6734c5 {containers: *containers-7bf997, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p4}, spec: {containers: &containers-93236b [{name: a, image: none}, {name: b, image: none, resources: *resources-31ae30}], resources: {requests: {cpu: "1"}}}}
- namespace: devices-2
  accepted: "44430"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-221b48 {limits: [{type: Container, max: {example.com/gpu: "2"}, min: {example.com/gpu: "1"}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: &spec-678bc9 {containers: [{name: a, image: none}], resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p1}, spec: {containers: &containers-36197b [{name: a, image: none, resources: *resources-31ae30}, {name: b, image: none}], resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p2}, spec: &spec-913bc5 {containers: &containers-b8412d [{name: a, image: none, resources: *resources-e6e40c}], resources: {}}}
  - {metadata: {name: p3}, spec: {containers: &containers-9747cb [{name: a, image: none, resources: {limits: {memory: 128Mi}}}, {name: b, image: none, resources: {requests: {cpu: 200m}}}], resources: *resources-5d95f6}}
  - {metadata: {name: p4}, spec: *spec-678bc9}
- namespace: devices-3
  accepted: "44432"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: &containers-0784c8 [{name: a, image: none, resources: {limits: {example.com/gpu: "1"}}}, {name: b, image: none, resources: {limits: {example.com/gpu: "1"}}}]}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-53391d, containers: *containers-b8412d}}
  - {metadata: {name: p2}, spec: &spec-ac365d {containers: *containers-b8412d}}
  - {metadata: {name: p3}, spec: &spec-a71177 {containers: &containers-2d357e [{name: a, image: none, resources: *resources-31ae30}]}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: i, image: none}], containers: &containers-9ce1fe [{name: a, image: none, resources: {limits: {example.com/gpu: "1"}}}, {name: b, image: none}]}}
- namespace: devices-4
  accepted: "10010"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: &status-31638d {hard: {requests.example.com/gpu: "7"}, used: {requests.example.com/gpu: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-221b48}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-93236b, resources: {}}}
  - {metadata: {name: p1}, spec: {containers: &containers-ab8ab0 [{name: a, image: none}, {name: b, image: none, resources: *resources-e6e40c}], resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-93236b, resources: *resources-5d95f6}}
  - {metadata: {name: p3}, spec: {initContainers: [{name: i, image: none}], containers: *containers-7bf997, resources: {}}}
  - {metadata: {name: p4}, spec: {containers: &containers-c2a27e [{name: a, image: none}, {name: b, image: none, resources: {limits: {example.com/gpu: "1"}}}], resources: {}}}
- namespace: devices-5
  accepted: "04000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-db3c73 {limits: [{type: Container}, {type: Pod, max: {hugepages-2Mi: 4Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: &spec-6b86ae {containers: *containers-93236b}}
  - {metadata: {name: p1}, spec: {containers: *containers-ab8ab0, resources: {}}}
  - {metadata: {name: p2}, spec: *spec-073346}
  - {metadata: {name: p3}, spec: &spec-05a347 {containers: *containers-7bf997, resources: {}}}
  - {metadata: {name: p4}, spec: &spec-f967d3 {containers: [{name: a, image: none}], resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
- namespace: devices-6
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod, max: {example.com/gpu: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p1}, spec: &spec-39ba12 {containers: *containers-9747cb}}
  - {metadata: {name: p2}, spec: &spec-585d1b {containers: *containers-f4285e}}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p4}, spec: &spec-f7706b {containers: *containers-9ce1fe}}
- namespace: devices-7
  accepted: "40340"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: &spec-e6aa0f {containers: *containers-ab8ab0, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p1}, spec: &spec-efaa13 {containers: &containers-64b61b [{name: a, image: none, resources: *resources-e6e40c}, {name: b, image: none}], resources: {}}}
  - {metadata: {name: p2}, spec: {containers: *containers-36197b, resources: *resources-5d95f6}}
  - {metadata: {name: p3}, spec: {containers: &containers-1ede10 [{name: a, image: none, resources: *resources-e6e40c}, {name: b, image: none, resources: {requests: {cpu: 200m}}}], resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p4}, spec: &spec-6eb143 {containers: *containers-2d357e, resources: {}}}
- namespace: devices-8
  accepted: "44300"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: &spec-203619 {containers: *containers-2c7096, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p1}, spec: {initContainers: &initContainers-aa99d8 [{name: i, image: none, resources: *resources-31ae30}], containers: *containers-2c7096, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p2}, spec: &spec-ad0f47 {containers: *containers-d760e3, resources: *resources-5d95f6}}
  - {metadata: {name: p3}, spec: &spec-39c518 {containers: *containers-7bf997, resources: *resources-5d95f6}}
  - {metadata: {name: p4}, spec: &spec-84d912 {containers: *containers-2d357e, resources: *resources-5d95f6}}
- namespace: devices-9
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: &status-aae24f {hard: {hugepages-2Mi: 24Mi}, used: {hugepages-2Mi: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-df319d}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: i, image: none}], containers: &containers-250eee [{name: a, image: none, resources: {limits: {example.com/gpu: "1"}}}]}}
  - {metadata: {name: p1}, spec: &spec-e92e97 {containers: [{name: a, image: none, resources: {limits: {example.com/gpu: "1"}}}, {name: b, image: none, resources: *resources-e6e40c}]}}
  - {metadata: {name: p2}, spec: {containers: &containers-440527 [{name: a, image: none, resources: *resources-e6e40c}, {name: b, image: none, resources: {limits: {memory: 128Mi}}}]}}
  - {metadata: {name: p3}, spec: *spec-f7706b}
  - {metadata: {name: p4}, spec: &spec-c02707 {containers: *containers-66444d}}
- namespace: devices-10
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-c5a2c1 {limits: [{type: Container, max: {hugepages-2Mi: 2Mi}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-2c7096, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p1}, spec: {containers: &containers-1389e4 [{name: a, image: none, resources: *resources-31ae30}, {name: b, image: none, resources: {limits: {example.com/gpu: "1"}}}], resources: {}}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: i, image: none}], containers: *containers-b8412d, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p3}, spec: {containers: *containers-440527, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p4}, spec: *spec-073346}
- namespace: devices-11
  accepted: "43400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-b8412d, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p1}, spec: *spec-ad0f47}
  - {metadata: {name: p2}, spec: *spec-913bc5}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-aa99d8, containers: [{name: a, image: none}], resources: *resources-5d95f6}}
  - {metadata: {name: p4}, spec: *spec-585d1b}
- namespace: devices-12
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {example.com/gpu: "1"}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-62bbea}
  - {metadata: {name: p1}, spec: *spec-6b86ae}
  - {metadata: {name: p2}, spec: *spec-22f361}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p4}, spec: {containers: &containers-fdbaf0 [{name: a, image: none, resources: {limits: {example.com/gpu: "1"}}}, {name: b, image: none, resources: *resources-31ae30}]}}
- namespace: devices-13
  accepted: "44000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {hugepages-2Mi: 2Mi}}, {type: Pod, maxLimitRequestRatio: {hugepages-2Mi: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: &spec-f4a838 {containers: *containers-1ede10, resources: {}}}
  - {metadata: {name: p1}, spec: &spec-6155b9 {containers: *containers-7bf997, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p2}, spec: *spec-073346}
  - {metadata: {name: p3}, spec: &spec-aa4633 {containers: *containers-c2a27e}}
  - {metadata: {name: p4}, spec: {initContainers: &initContainers-bb8cd3 [{name: i, image: none, resources: {limits: {memory: 128Mi}}}], containers: &containers-7fde8c [{name: a, image: none, resources: *resources-e6e40c}, {name: b, image: none, resources: {limits: {example.com/gpu: "1"}}}], resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
- namespace: devices-14
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, defaultRequest: {example.com/gpu: "1"}}, {type: Pod, max: {hugepages-2Mi: 4Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: &spec-34b5d1 {containers: *containers-c2a27e, resources: *resources-5d95f6}}
  - {metadata: {name: p1}, spec: *spec-8cb930}
  - {metadata: {name: p2}, spec: {initContainers: [{name: i, image: none}], containers: *containers-9ce1fe, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none, resources: {limits: {memory: 128Mi}}}], resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-53391d, containers: *containers-64b61b}}
- namespace: devices-15
  accepted: "44340"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-a71177}
  - {metadata: {name: p1}, spec: *spec-62bbea}
  - {metadata: {name: p2}, spec: {containers: &containers-7813d5 [{name: a, image: none, resources: *resources-e6e40c}, {name: b, image: none, resources: *resources-e6e40c}]}}
  - {metadata: {name: p3}, spec: &spec-78b531 {containers: *containers-250eee}}
  - {metadata: {name: p4}, spec: *spec-805ab8}
- namespace: devices-16
  accepted: "04000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-239eb9 {limits: [{type: Container}, {type: Pod, maxLimitRequestRatio: {hugepages-2Mi: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-2c7096, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-7813d5, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-4b514d, resources: *resources-5d95f6}}
  - {metadata: {name: p3}, spec: {initContainers: [{name: i, image: none}], containers: *containers-2d357e, resources: {}}}
  - {metadata: {name: p4}, spec: *spec-34b5d1}
- namespace: devices-17
  accepted: "40004"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-8fc3cf {limits: [{type: Container, default: {example.com/gpu: 500m}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: &spec-ae386f {containers: *containers-250eee, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p1}, spec: {containers: &containers-1f81a3 [{name: a, image: none, resources: {limits: {memory: 128Mi}}}, {name: b, image: none}], resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none, resources: {limits: {example.com/gpu: "1"}}}]}}
  - {metadata: {name: p3}, spec: {initContainers: &initContainers-230419 [{name: i, image: none, resources: *resources-e6e40c}], containers: *containers-2d357e, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p4}, spec: &spec-ede700 {containers: *containers-250eee, resources: {}}}
- namespace: devices-18
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-34be6d {limits: [{type: Container}, {type: Pod, min: {hugepages-2Mi: 4Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-805ab8}
  - {metadata: {name: p1}, spec: &spec-f27fd6 {containers: *containers-1389e4}}
  - {metadata: {name: p2}, spec: *spec-39ba12}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-aa99d8, containers: [{name: a, image: none}]}}
  - {metadata: {name: p4}, spec: *spec-22f361}
- namespace: devices-19
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-765d49 {limits: [{type: Container, defaultRequest: {example.com/gpu: "1"}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: &spec-ca35f0 {containers: *containers-36197b, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p1}, spec: {containers: &containers-5c788f [{name: a, image: none}, {name: b, image: none, resources: {limits: {memory: 128Mi}}}], resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-1ede10, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p3}, spec: *spec-34b5d1}
  - {metadata: {name: p4}, spec: {containers: *containers-d760e3, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
- namespace: devices-20
  accepted: "41000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-c75d9f {limits: [{type: Container, default: {hugepages-2Mi: 4Mi, memory: 128Mi}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-ff0e68}
  - {metadata: {name: p1}, spec: {containers: *containers-1389e4, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-aa99d8, containers: *containers-2c7096, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p3}, spec: *spec-ff0e68}
  - {metadata: {name: p4}, spec: {containers: &containers-ecda3a [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none, resources: *resources-e6e40c}], resources: {}}}
- namespace: devices-21
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-68b466 {limits: [{type: Container, max: {hugepages-2Mi: 2Mi}}, {type: Pod, max: {example.com/gpu: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-a71177}
  - {metadata: {name: p1}, spec: *spec-6b86ae}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p3}, spec: *spec-a71177}
  - {metadata: {name: p4}, spec: {containers: [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none, resources: {limits: {memory: 128Mi}}}]}}
- namespace: devices-22
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, max: {hugepages-2Mi: 2Mi}}, {type: Pod, min: {hugepages-2Mi: 4Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-bb8cd3, containers: *containers-7bf997, resources: *resources-5d95f6}}
  - {metadata: {name: p1}, spec: &spec-0c1fa0 {containers: *containers-b8412d, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: {initContainers: [{name: i, image: none}], containers: &containers-f6136b [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none, resources: *resources-31ae30}], resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p3}, spec: *spec-073346}
  - {metadata: {name: p4}, spec: &spec-847fa1 {containers: *containers-ab8ab0}}
- namespace: devices-23
  accepted: "44300"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {hugepages-2Mi: 4Mi, memory: 128Mi}}, {type: Pod, maxLimitRequestRatio: {hugepages-2Mi: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-678bc9}
  - {metadata: {name: p1}, spec: *spec-678bc9}
  - {metadata: {name: p2}, spec: {containers: *containers-1ede10}}
  - {metadata: {name: p3}, spec: *spec-ac365d}
  - {metadata: {name: p4}, spec: {containers: *containers-4b514d, resources: {limits: {memory: 1Gi}}}}
- namespace: devices-24
  accepted: "40400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c5a2c1}
  pods:
  - {metadata: {name: p0}, spec: *spec-8cb930}
  - {metadata: {name: p1}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p2}, spec: *spec-a71177}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p4}, spec: *spec-22f361}
- namespace: devices-25
  accepted: "00003"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-a703c6 {limits: [{type: Container}, {type: Pod, min: {example.com/gpu: "2"}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-203619}
  - {metadata: {name: p1}, spec: *spec-efaa13}
  - {metadata: {name: p2}, spec: *spec-678bc9}
  - {metadata: {name: p3}, spec: &spec-c6d678 {containers: [{name: a, image: none}], resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-aa99d8, containers: *containers-2c7096, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
- namespace: devices-26
  accepted: "42000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod, max: {example.com/gpu: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-78b531}
  - {metadata: {name: p1}, spec: {containers: *containers-c2a27e, resources: {}}}
  - {metadata: {name: p2}, spec: {containers: *containers-66444d, resources: {}}}
  - {metadata: {name: p3}, spec: {containers: *containers-1389e4, resources: *resources-5d95f6}}
  - {metadata: {name: p4}, spec: {containers: *containers-9747cb, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
- namespace: devices-27
  accepted: "44304"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-53391d, containers: *containers-ab8ab0}}
  - {metadata: {name: p1}, spec: *spec-78b531}
  - {metadata: {name: p2}, spec: {initContainers: &initContainers-9b0907 [{name: i, image: none, resources: {limits: {example.com/gpu: "1"}}}], containers: *containers-2c7096}}
  - {metadata: {name: p3}, spec: *spec-a71177}
  - {metadata: {name: p4}, spec: &spec-df65c6 {containers: *containers-ecda3a}}
- namespace: devices-28
  accepted: "44423"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {cpu: 250m}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-ab8ab0, resources: *resources-5d95f6}}
  - {metadata: {name: p1}, spec: *spec-073346}
  - {metadata: {name: p2}, spec: *spec-ad0f47}
  - {metadata: {name: p3}, spec: &spec-045ecb {containers: [{name: a, image: none, resources: {limits: {example.com/gpu: "1"}}}, {name: b, image: none, resources: {limits: {memory: 128Mi}}}], resources: {}}}
  - {metadata: {name: p4}, spec: *spec-78b531}
- namespace: devices-29
  accepted: "00400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {hugepages-2Mi: 2Mi}}, {type: Pod, min: {hugepages-2Mi: 4Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-ede700}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-53391d, containers: *containers-7fde8c, resources: {}}}
  - {metadata: {name: p2}, spec: {containers: *containers-440527, resources: *resources-5d95f6}}
  - {metadata: {name: p3}, spec: *spec-ca35f0}
  - {metadata: {name: p4}, spec: *spec-678bc9}
- namespace: devices-30
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {example.com/gpu: 500m}}, {type: Pod, max: {example.com/gpu: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-78b531}
  - {metadata: {name: p1}, spec: *spec-a71177}
  - {metadata: {name: p2}, spec: &spec-2af247 {containers: [{name: a, image: none, resources: {limits: {example.com/gpu: "1"}}}, {name: b, image: none, resources: {limits: {memory: 128Mi}}}]}}
  - {metadata: {name: p3}, spec: *spec-f27fd6}
  - {metadata: {name: p4}, spec: *spec-f7706b}
- namespace: devices-31
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-53391d, containers: *containers-250eee, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-bb8cd3, containers: *containers-c2a27e}}
  - {metadata: {name: p2}, spec: {containers: *containers-0cfc59, resources: {}}}
  - {metadata: {name: p3}, spec: {containers: *containers-7813d5, resources: {}}}
  - {metadata: {name: p4}, spec: {containers: *containers-f6136b}}
- namespace: devices-32
  accepted: "04000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, max: {example.com/gpu: "2"}, min: {example.com/gpu: "1"}}, {type: Pod, max: {hugepages-2Mi: 4Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-045ecb}
  - {metadata: {name: p1}, spec: &spec-fd895e {containers: *containers-b8412d, resources: *resources-5d95f6}}
  - {metadata: {name: p2}, spec: {containers: *containers-d760e3, resources: {}}}
  - {metadata: {name: p3}, spec: &spec-ed3838 {containers: [{name: a, image: none}], resources: *resources-5d95f6}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-aa99d8, containers: [{name: a, image: none}], resources: {}}}
- namespace: devices-33
  accepted: "00400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-db3c73}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-aa99d8, containers: *containers-d760e3}}
  - {metadata: {name: p1}, spec: *spec-aa4633}
  - {metadata: {name: p2}, spec: *spec-e92e97}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p4}, spec: *spec-f7706b}
- namespace: devices-34
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, max: {example.com/gpu: "2"}, min: {example.com/gpu: "1"}}, {type: Pod, max: {example.com/gpu: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-ae386f}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-aa99d8, containers: *containers-7bf997, resources: {}}}
  - {metadata: {name: p2}, spec: {containers: *containers-d760e3, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p3}, spec: {containers: *containers-64b61b, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p4}, spec: *spec-913bc5}
- namespace: devices-35
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, max: {example.com/gpu: "2"}, min: {example.com/gpu: "1"}}, {type: Pod, min: {hugepages-2Mi: 4Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-53391d, containers: *containers-7bf997, resources: {}}}
  - {metadata: {name: p1}, spec: *spec-ff0e68}
  - {metadata: {name: p2}, spec: {initContainers: [{name: i, image: none}], containers: *containers-2c7096, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p3}, spec: &spec-df31e1 {containers: &containers-1b5fa7 [{name: a, image: none, resources: {limits: {memory: 128Mi}}}, {name: b, image: none, resources: {limits: {example.com/gpu: "1"}}}], resources: {}}}
  - {metadata: {name: p4}, spec: *spec-39c518}
- namespace: devices-36
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-22f361}
  - {metadata: {name: p1}, spec: &spec-f7416d {containers: *containers-7fde8c}}
  - {metadata: {name: p2}, spec: {containers: *containers-36197b}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-9b0907, containers: &containers-2fba2b [{name: a, image: none, resources: {limits: {memory: 128Mi}}}, {name: b, image: none, resources: *resources-31ae30}]}}
  - {metadata: {name: p4}, spec: {containers: *containers-fdbaf0}}
- namespace: devices-37
  accepted: "44432"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-85b694 {limits: [{type: Container, max: {example.com/gpu: "2"}, min: {example.com/gpu: "1"}}, {type: Pod, min: {example.com/gpu: "2"}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p1}, spec: *spec-19080f}
  - {metadata: {name: p2}, spec: {containers: *containers-64b61b, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p3}, spec: {containers: *containers-9ce1fe, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p4}, spec: {containers: *containers-d760e3, resources: {}}}
- namespace: devices-38
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-85b694}
  pods:
  - {metadata: {name: p0}, spec: *spec-05a347}
  - {metadata: {name: p1}, spec: *spec-ff0e68}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p3}, spec: *spec-c6d678}
  - {metadata: {name: p4}, spec: *spec-62bbea}
- namespace: devices-39
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-34be6d}
  pods:
  - {metadata: {name: p0}, spec: *spec-a71177}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-bb8cd3, containers: *containers-2d357e}}
  - {metadata: {name: p2}, spec: *spec-ac365d}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-9b0907, containers: *containers-f4285e}}
  - {metadata: {name: p4}, spec: *spec-a71177}
- namespace: devices-40
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, min: {example.com/gpu: "1"}}, {type: Pod, min: {hugepages-2Mi: 4Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-f4285e, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-f6136b, resources: *resources-5d95f6}}
  - {metadata: {name: p2}, spec: *spec-a71177}
  - {metadata: {name: p3}, spec: *spec-fd895e}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-bb8cd3, containers: *containers-9747cb, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
- namespace: devices-41
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {cpu: 250m}}, {type: Pod, min: {hugepages-2Mi: 4Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-6eb143}
  - {metadata: {name: p1}, spec: &spec-0f7abc {containers: *containers-4b514d, resources: {}}}
  - {metadata: {name: p2}, spec: &spec-bfb427 {containers: *containers-36197b, resources: {}}}
  - {metadata: {name: p3}, spec: {containers: *containers-c2a27e, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p4}, spec: {containers: *containers-64b61b, resources: *resources-5d95f6}}
- namespace: devices-42
  accepted: "42044"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-22f361}
  - {metadata: {name: p1}, spec: *spec-78b531}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-aa99d8, containers: *containers-2c7096}}
  - {metadata: {name: p4}, spec: *spec-f7416d}
- namespace: devices-43
  accepted: "44430"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {hugepages-2Mi: 4Mi, memory: 128Mi}}, {type: Pod, max: {hugepages-2Mi: 4Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-ac365d}
  - {metadata: {name: p1}, spec: *spec-19080f}
  - {metadata: {name: p2}, spec: *spec-073346}
  - {metadata: {name: p3}, spec: {containers: *containers-b8412d, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p4}, spec: *spec-62bbea}
- namespace: devices-44
  accepted: "04430"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-db3c73}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-1389e4, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-ab8ab0, resources: *resources-5d95f6}}
  - {metadata: {name: p2}, spec: {containers: *containers-ecda3a, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none, resources: {limits: {example.com/gpu: "1"}}}, {name: b, image: none, resources: *resources-e6e40c}], resources: *resources-5d95f6}}
  - {metadata: {name: p4}, spec: *spec-203619}
- namespace: devices-45
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {example.com/gpu: "1"}}, {type: Pod, maxLimitRequestRatio: {hugepages-2Mi: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-847fa1}
  - {metadata: {name: p1}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p2}, spec: *spec-78b531}
  - {metadata: {name: p3}, spec: {containers: *containers-1f81a3}}
  - {metadata: {name: p4}, spec: {containers: [{name: a, image: none}]}}
- namespace: devices-46
  accepted: "00400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {example.com/gpu: "1"}}, {type: Pod, max: {hugepages-2Mi: 4Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-22f361}
  - {metadata: {name: p1}, spec: *spec-f7706b}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-230419, containers: *containers-b8412d, resources: {}}}
  - {metadata: {name: p3}, spec: *spec-ca35f0}
  - {metadata: {name: p4}, spec: {containers: *containers-c2a27e, resources: {requests: {cpu: "1"}}}}
- namespace: devices-47
  accepted: "04400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-4577c4 {limits: [{type: Container, default: {hugepages-2Mi: 2Mi}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-2c7096, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: *spec-6734c5}
  - {metadata: {name: p3}, spec: {containers: *containers-ecda3a, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p4}, spec: *spec-ed3838}
- namespace: devices-48
  accepted: "44304"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none, resources: {limits: {example.com/gpu: "1"}}}, {name: b, image: none, resources: {requests: {cpu: 200m}}}]}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-9b0907, containers: [{name: a, image: none, resources: *resources-e6e40c}, {name: b, image: none, resources: *resources-31ae30}]}}
  - {metadata: {name: p2}, spec: *spec-8cb930}
  - {metadata: {name: p3}, spec: *spec-a71177}
  - {metadata: {name: p4}, spec: {containers: [{name: a, image: none}]}}
- namespace: devices-49
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {cpu: 250m}}, {type: Pod, max: {hugepages-2Mi: 4Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p1}, spec: &spec-ac6a99 {containers: *containers-0784c8, resources: {}}}
  - {metadata: {name: p2}, spec: *spec-ac6a99}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-230419, containers: [{name: a, image: none, resources: {limits: {example.com/gpu: "1"}}}, {name: b, image: none, resources: {requests: {cpu: 200m}}}], resources: *resources-5d95f6}}
  - {metadata: {name: p4}, spec: *spec-a71177}
- namespace: devices-50
  accepted: "00040"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {hugepages-2Mi: 2Mi}}, {type: Pod, max: {hugepages-2Mi: 4Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: i, image: none}], containers: *containers-2d357e, resources: *resources-5d95f6}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-9b0907, containers: *containers-2d357e, resources: {}}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-53391d, containers: *containers-1f81a3, resources: {}}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-aa99d8, containers: *containers-b8412d, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p4}, spec: *spec-21c33d}
- namespace: devices-51
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-34be6d}
  pods:
  - {metadata: {name: p0}, spec: *spec-6b86ae}
  - {metadata: {name: p1}, spec: *spec-df65c6}
  - {metadata: {name: p2}, spec: *spec-8cb930}
  - {metadata: {name: p3}, spec: *spec-6b86ae}
  - {metadata: {name: p4}, spec: *spec-8cb930}
- namespace: devices-52
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-68b466}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-b8412d, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p1}, spec: *spec-62bbea}
  - {metadata: {name: p2}, spec: *spec-78b531}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-aa99d8, containers: [{name: a, image: none}], resources: *resources-5d95f6}}
  - {metadata: {name: p4}, spec: *spec-0c1fa0}
- namespace: devices-53
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, defaultRequest: {cpu: 100m, hugepages-2Mi: 2Mi}}, {type: Pod, max: {example.com/gpu: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-045ecb}
  - {metadata: {name: p1}, spec: {containers: *containers-0cfc59, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: *spec-19080f}
  - {metadata: {name: p3}, spec: *spec-19080f}
  - {metadata: {name: p4}, spec: {containers: *containers-ab8ab0, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
- namespace: devices-54
  accepted: "00030"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-a703c6}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-1b5fa7}}
  - {metadata: {name: p1}, spec: *spec-f7706b}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p3}, spec: *spec-a71177}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-230419, containers: *containers-8ef4ea}}
- namespace: devices-55
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-df319d}
  pods:
  - {metadata: {name: p0}, spec: *spec-22f361}
  - {metadata: {name: p1}, spec: *spec-6b86ae}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p3}, spec: {containers: &containers-d5a60c [{name: a, image: none, resources: *resources-31ae30}, {name: b, image: none, resources: {limits: {memory: 128Mi}}}]}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: i, image: none}], containers: *containers-250eee, resources: *resources-5d95f6}}
- namespace: devices-56
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {hugepages-2Mi: 4Mi, memory: 128Mi}}, {type: Pod, min: {example.com/gpu: "2"}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-efaa13}
  - {metadata: {name: p1}, spec: *spec-c6d678}
  - {metadata: {name: p2}, spec: *spec-913bc5}
  - {metadata: {name: p3}, spec: *spec-21c33d}
  - {metadata: {name: p4}, spec: {containers: *containers-9747cb, resources: {}}}
- namespace: devices-57
  accepted: "04040"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, max: {example.com/gpu: "1"}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p1}, spec: *spec-ac365d}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-53391d, containers: *containers-5c788f}}
  - {metadata: {name: p3}, spec: *spec-ac365d}
  - {metadata: {name: p4}, spec: *spec-f27fd6}
- namespace: devices-58
  accepted: "04404"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-85b694}
  pods:
  - {metadata: {name: p0}, spec: *spec-ae386f}
  - {metadata: {name: p1}, spec: {containers: *containers-66444d, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: *spec-203619}
  - {metadata: {name: p3}, spec: {containers: *containers-ecda3a, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p4}, spec: *spec-6eb143}
- namespace: devices-59
  accepted: "04000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-8fc3cf}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-aa99d8, containers: *containers-7bf997, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-2d357e, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-7fde8c, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p3}, spec: *spec-c6d678}
  - {metadata: {name: p4}, spec: {initContainers: [{name: i, image: none}], containers: *containers-fdbaf0, resources: {}}}
- namespace: devices-60
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: &spec-e378e4 {limits: [{type: Container, defaultRequest: {cpu: 100m, hugepages-2Mi: 2Mi}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p1}, spec: *spec-8cb930}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p3}, spec: *spec-df65c6}
  - {metadata: {name: p4}, spec: {containers: [{name: a, image: none}]}}
- namespace: devices-61
  accepted: "04000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-34be6d}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-bb8cd3, containers: *containers-c2a27e, resources: {}}}
  - {metadata: {name: p1}, spec: {containers: *containers-7813d5}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-53391d, containers: *containers-8ef4ea, resources: *resources-5d95f6}}
  - {metadata: {name: p3}, spec: &spec-1851f7 {containers: *containers-2d357e, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p4}, spec: *spec-f967d3}
- namespace: devices-62
  accepted: "44432"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-85b694}
  pods:
  - {metadata: {name: p0}, spec: {containers: &containers-5722a3 [{name: a, image: none, resources: {limits: {memory: 128Mi}}}, {name: b, image: none, resources: *resources-e6e40c}], resources: {}}}
  - {metadata: {name: p1}, spec: *spec-19080f}
  - {metadata: {name: p2}, spec: {containers: *containers-93236b, resources: *resources-5d95f6}}
  - {metadata: {name: p3}, spec: {containers: *containers-5722a3, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p4}, spec: *spec-ac6a99}
- namespace: devices-63
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-34be6d}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p1}, spec: *spec-f7706b}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p3}, spec: {containers: *containers-d5a60c}}
  - {metadata: {name: p4}, spec: *spec-2af247}
- namespace: devices-64
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-e378e4}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-250eee, resources: *resources-5d95f6}}
  - {metadata: {name: p1}, spec: {containers: [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none, resources: {limits: {example.com/gpu: "1"}}}], resources: {}}}
  - {metadata: {name: p2}, spec: *spec-62bbea}
  - {metadata: {name: p3}, spec: *spec-f7416d}
  - {metadata: {name: p4}, spec: *spec-84d912}
- namespace: devices-65
  accepted: "44430"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-203619}
  - {metadata: {name: p1}, spec: {initContainers: [{name: i, image: none}], containers: *containers-93236b, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-9ce1fe, resources: {}}}
  - {metadata: {name: p3}, spec: {containers: *containers-5c788f, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p4}, spec: *spec-c6d678}
- namespace: devices-66
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-8fc3cf}
  pods:
  - {metadata: {name: p0}, spec: *spec-aa4633}
  - {metadata: {name: p1}, spec: *spec-22f361}
  - {metadata: {name: p2}, spec: *spec-ac365d}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-aa99d8, containers: *containers-1ede10}}
  - {metadata: {name: p4}, spec: {containers: *containers-0cfc59}}
- namespace: devices-67
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-ed3838}
  - {metadata: {name: p1}, spec: {containers: *containers-2c7096, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: &spec-24d981 {containers: &containers-1d10b3 [{name: a, image: none, resources: *resources-31ae30}, {name: b, image: none, resources: *resources-31ae30}], resources: {}}}
  - {metadata: {name: p3}, spec: *spec-913bc5}
  - {metadata: {name: p4}, spec: *spec-0f7abc}
- namespace: devices-68
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-34be6d}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-230419, containers: *containers-7bf997, resources: *resources-5d95f6}}
  - {metadata: {name: p1}, spec: {containers: *containers-0cfc59, resources: *resources-5d95f6}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-230419, containers: [{name: a, image: none}], resources: {}}}
  - {metadata: {name: p3}, spec: {initContainers: [{name: i, image: none}], containers: *containers-7fde8c, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p4}, spec: *spec-073346}
- namespace: devices-69
  accepted: "42443"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-22f361}
  - {metadata: {name: p1}, spec: *spec-aa4633}
  - {metadata: {name: p2}, spec: {containers: *containers-4b514d}}
  - {metadata: {name: p3}, spec: {containers: &containers-cb8788 [{name: a, image: none, resources: {limits: {memory: 128Mi}}}, {name: b, image: none, resources: {limits: {memory: 128Mi}}}]}}
  - {metadata: {name: p4}, spec: *spec-ac365d}
- namespace: devices-70
  accepted: "42440"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-f4a838}
  - {metadata: {name: p1}, spec: *spec-aa4633}
  - {metadata: {name: p2}, spec: *spec-585d1b}
  - {metadata: {name: p3}, spec: {containers: *containers-64b61b, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p4}, spec: *spec-24d981}
- namespace: devices-71
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, min: {example.com/gpu: "1"}}, {type: Pod, min: {hugepages-2Mi: 4Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-f4285e, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-1389e4, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-9ce1fe, resources: *resources-5d95f6}}
  - {metadata: {name: p3}, spec: *spec-bfb427}
  - {metadata: {name: p4}, spec: *spec-6734c5}
- namespace: devices-72
  accepted: "03400"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c5a2c1}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-4b514d}}
  - {metadata: {name: p1}, spec: *spec-a71177}
  - {metadata: {name: p2}, spec: *spec-39ba12}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-bb8cd3, containers: *containers-d5a60c}}
- namespace: devices-73
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-8fc3cf}
  pods:
  - {metadata: {name: p0}, spec: *spec-ed3838}
  - {metadata: {name: p1}, spec: *spec-df31e1}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-53391d, containers: [{name: a, image: none}], resources: {}}}
  - {metadata: {name: p3}, spec: *spec-ac365d}
  - {metadata: {name: p4}, spec: *spec-0f7abc}
- namespace: devices-74
  accepted: "00040"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-a703c6}
  pods:
  - {metadata: {name: p0}, spec: *spec-073346}
  - {metadata: {name: p1}, spec: {containers: *containers-ab8ab0, resources: {}}}
  - {metadata: {name: p2}, spec: *spec-05a347}
  - {metadata: {name: p3}, spec: {containers: *containers-2fba2b}}
  - {metadata: {name: p4}, spec: {containers: *containers-5722a3, resources: {limits: {memory: 1Gi}}}}
- namespace: devices-75
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-8fc3cf}
  pods:
  - {metadata: {name: p0}, spec: *spec-847fa1}
  - {metadata: {name: p1}, spec: *spec-8cb930}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p3}, spec: *spec-585d1b}
  - {metadata: {name: p4}, spec: *spec-c02707}
- namespace: devices-76
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-8fc3cf}
  pods:
  - {metadata: {name: p0}, spec: *spec-0f7abc}
  - {metadata: {name: p1}, spec: {containers: *containers-8ef4ea, resources: {}}}
  - {metadata: {name: p2}, spec: *spec-6155b9}
  - {metadata: {name: p3}, spec: *spec-073346}
  - {metadata: {name: p4}, spec: {containers: *containers-cb8788, resources: {requests: {cpu: "1"}}}}
- namespace: devices-77
  accepted: "34410"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-84d912}
  - {metadata: {name: p1}, spec: {initContainers: [{name: i, image: none}], containers: *containers-1ede10, resources: *resources-5d95f6}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-230419, containers: *containers-1f81a3}}
  - {metadata: {name: p3}, spec: {containers: *containers-9ce1fe, resources: {}}}
  - {metadata: {name: p4}, spec: {containers: *containers-1b5fa7, resources: {limits: {memory: 1Gi}}}}
- namespace: devices-78
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-68b466}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-230419, containers: *containers-1ede10}}
  - {metadata: {name: p1}, spec: *spec-ac365d}
  - {metadata: {name: p2}, spec: *spec-aa4633}
  - {metadata: {name: p3}, spec: &spec-35bb74 {containers: *containers-64b61b}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-9b0907, containers: *containers-d760e3}}
- namespace: devices-79
  accepted: "04401"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {example.com/gpu: "1"}}, {type: Pod, max: {example.com/gpu: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-84d912}
  - {metadata: {name: p1}, spec: *spec-8cb930}
  - {metadata: {name: p2}, spec: *spec-ed3838}
  - {metadata: {name: p3}, spec: *spec-f4a838}
  - {metadata: {name: p4}, spec: *spec-6155b9}
- namespace: devices-80
  accepted: "44423"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-221b48}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-f4285e, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p1}, spec: *spec-045ecb}
  - {metadata: {name: p2}, spec: *spec-f967d3}
  - {metadata: {name: p3}, spec: *spec-24d981}
  - {metadata: {name: p4}, spec: {initContainers: [{name: i, image: none}], containers: *containers-2d357e, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
- namespace: devices-81
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, defaultRequest: {example.com/gpu: "1"}}, {type: Pod, min: {hugepages-2Mi: 4Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-f7706b}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-aa99d8, containers: *containers-ecda3a}}
  - {metadata: {name: p2}, spec: *spec-78b531}
  - {metadata: {name: p3}, spec: {initContainers: [{name: i, image: none}], containers: *containers-2c7096}}
  - {metadata: {name: p4}, spec: *spec-35bb74}
- namespace: devices-82
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, min: {example.com/gpu: "1"}}, {type: Pod, maxLimitRequestRatio: {hugepages-2Mi: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-678bc9}
  - {metadata: {name: p1}, spec: *spec-1851f7}
  - {metadata: {name: p2}, spec: *spec-19080f}
  - {metadata: {name: p3}, spec: *spec-f967d3}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-230419, containers: *containers-c2a27e, resources: {}}}
- namespace: devices-83
  accepted: "04004"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {cpu: 250m}}, {type: Pod, maxLimitRequestRatio: {hugepages-2Mi: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-1851f7}
  - {metadata: {name: p1}, spec: {containers: *containers-440527, resources: {}}}
  - {metadata: {name: p2}, spec: {containers: *containers-d5a60c, resources: {}}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-bb8cd3, containers: [{name: a, image: none}]}}
  - {metadata: {name: p4}, spec: {containers: *containers-5722a3, resources: {requests: {cpu: "1"}}}}
- namespace: devices-84
  accepted: "30000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-239eb9}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-230419, containers: *containers-2d357e}}
  - {metadata: {name: p1}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p2}, spec: *spec-62bbea}
  - {metadata: {name: p3}, spec: *spec-6b86ae}
  - {metadata: {name: p4}, spec: *spec-22f361}
- namespace: devices-85
  accepted: "04040"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-6eb143}
  - {metadata: {name: p1}, spec: *spec-19080f}
  - {metadata: {name: p2}, spec: {containers: *containers-1389e4, resources: {}}}
  - {metadata: {name: p3}, spec: *spec-f967d3}
  - {metadata: {name: p4}, spec: *spec-ed3838}
- namespace: devices-86
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, max: {example.com/gpu: "2"}, min: {example.com/gpu: "1"}}, {type: Pod, maxLimitRequestRatio: {hugepages-2Mi: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none, resources: {requests: {cpu: 200m}}}, {name: b, image: none, resources: {limits: {memory: 128Mi}}}], resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p1}, spec: {initContainers: *initContainers-53391d, containers: *containers-d760e3, resources: {}}}
  - {metadata: {name: p2}, spec: *spec-6734c5}
  - {metadata: {name: p3}, spec: *spec-ede700}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-53391d, containers: *containers-2d357e, resources: {}}}
- namespace: devices-87
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, max: {example.com/gpu: "2"}, min: {example.com/gpu: "1"}}, {type: Pod, max: {example.com/gpu: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-805ab8}
  - {metadata: {name: p1}, spec: *spec-ac365d}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-bb8cd3, containers: *containers-c2a27e}}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p4}, spec: *spec-c02707}
- namespace: devices-88
  accepted: "40004"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-e378e4}
  pods:
  - {metadata: {name: p0}, spec: *spec-913bc5}
  - {metadata: {name: p1}, spec: {containers: *containers-36197b, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-0784c8, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p3}, spec: *spec-05a347}
  - {metadata: {name: p4}, spec: *spec-0c1fa0}
- namespace: devices-89
  accepted: "03100"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, max: {example.com/gpu: "1"}}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-d5a60c, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-9ce1fe, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p2}, spec: *spec-fd895e}
  - {metadata: {name: p3}, spec: *spec-78b531}
  - {metadata: {name: p4}, spec: {containers: *containers-5722a3, resources: *resources-5d95f6}}
- namespace: devices-90
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-239eb9}
  pods:
  - {metadata: {name: p0}, spec: *spec-a71177}
  - {metadata: {name: p1}, spec: *spec-78b531}
  - {metadata: {name: p2}, spec: {containers: *containers-5c788f}}
  - {metadata: {name: p3}, spec: *spec-78b531}
  - {metadata: {name: p4}, spec: {containers: [{name: a, image: none}]}}
- namespace: devices-91
  accepted: "30010"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-8fc3cf}
  pods:
  - {metadata: {name: p0}, spec: *spec-ac6a99}
  - {metadata: {name: p1}, spec: *spec-39c518}
  - {metadata: {name: p2}, spec: *spec-f967d3}
  - {metadata: {name: p3}, spec: {containers: *containers-250eee, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p4}, spec: {containers: *containers-f4285e, resources: *resources-5d95f6}}
- namespace: devices-92
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {example.com/gpu: 500m}}, {type: Pod, maxLimitRequestRatio: {hugepages-2Mi: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-e6aa0f}
  - {metadata: {name: p1}, spec: {containers: *containers-5722a3, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: *spec-8cb930}
  - {metadata: {name: p3}, spec: {containers: *containers-250eee, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-bb8cd3, containers: [{name: a, image: none}], resources: {}}}
- namespace: devices-93
  accepted: "00044"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-db3c73}
  pods:
  - {metadata: {name: p0}, spec: *spec-2af247}
  - {metadata: {name: p1}, spec: {containers: *containers-1f81a3}}
  - {metadata: {name: p2}, spec: *spec-6b86ae}
  - {metadata: {name: p3}, spec: *spec-ac365d}
  - {metadata: {name: p4}, spec: *spec-ac365d}
- namespace: devices-94
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {hugepages-2Mi: 2Mi}}, {type: Pod, min: {example.com/gpu: "2"}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-1b5fa7}}
  - {metadata: {name: p1}, spec: *spec-0c1fa0}
  - {metadata: {name: p2}, spec: *spec-ad0f47}
  - {metadata: {name: p3}, spec: {containers: *containers-1f81a3, resources: {}}}
  - {metadata: {name: p4}, spec: *spec-203619}
- namespace: devices-95
  accepted: "40004"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-df319d}
  pods:
  - {metadata: {name: p0}, spec: *spec-ae386f}
  - {metadata: {name: p1}, spec: *spec-6eb143}
  - {metadata: {name: p2}, spec: {containers: *containers-cb8788, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p3}, spec: *spec-0f7abc}
  - {metadata: {name: p4}, spec: *spec-1851f7}
- namespace: devices-96
  accepted: "44030"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-4577c4}
  pods:
  - {metadata: {name: p0}, spec: *spec-a71177}
  - {metadata: {name: p1}, spec: *spec-8cb930}
  - {metadata: {name: p2}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p3}, spec: *spec-a71177}
  - {metadata: {name: p4}, spec: *spec-e92e97}
- namespace: devices-97
  accepted: "42040"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c75d9f}
  pods:
  - {metadata: {name: p0}, spec: *spec-6eb143}
  - {metadata: {name: p1}, spec: {containers: *containers-5722a3, resources: {}}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-53391d, containers: [{name: a, image: none}], resources: {}}}
  - {metadata: {name: p3}, spec: {initContainers: *initContainers-aa99d8, containers: *containers-2d357e, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p4}, spec: {containers: [{name: a, image: none, resources: *resources-e6e40c}, {name: b, image: none, resources: *resources-31ae30}], resources: {requests: {cpu: "1"}}}}
- namespace: devices-98
  accepted: "40000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {limits.memory: 4Gi}}, status: *status-51e8bc}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-6155b9}
  - {metadata: {name: p1}, spec: *spec-05a347}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-aa99d8, containers: *containers-2c7096}}
  - {metadata: {name: p3}, spec: *spec-ede700}
  - {metadata: {name: p4}, spec: {initContainers: *initContainers-aa99d8, containers: *containers-fdbaf0}}
- namespace: devices-99
  accepted: "44430"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-0784c8}}
  - {metadata: {name: p1}, spec: {containers: *containers-440527}}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-230419, containers: *containers-1b5fa7}}
  - {metadata: {name: p3}, spec: *spec-585d1b}
  - {metadata: {name: p4}, spec: *spec-35bb74}
- namespace: devices-100
  accepted: "30040"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-4577c4}
  pods:
  - {metadata: {name: p0}, spec: *spec-6eb143}
  - {metadata: {name: p1}, spec: {containers: *containers-1d10b3, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: {containers: *containers-250eee, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p3}, spec: *spec-0c1fa0}
  - {metadata: {name: p4}, spec: *spec-ad0f47}
- namespace: devices-101
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-4577c4}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-4b514d, resources: *resources-5d95f6}}
  - {metadata: {name: p1}, spec: {containers: *containers-0784c8, resources: *resources-5d95f6}}
  - {metadata: {name: p2}, spec: {containers: *containers-93236b, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p3}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p4}, spec: *spec-c6d678}
- namespace: devices-102
  accepted: "04000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {hugepages-2Mi: 24Mi}}, status: *status-aae24f}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-765d49}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p1}, spec: {containers: *containers-1d10b3}}
  - {metadata: {name: p2}, spec: *spec-e92e97}
  - {metadata: {name: p3}, spec: *spec-8cb930}
  - {metadata: {name: p4}, spec: {containers: *containers-36197b}}
- namespace: devices-103
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-765d49}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-2fba2b, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p1}, spec: *spec-efaa13}
  - {metadata: {name: p2}, spec: *spec-045ecb}
  - {metadata: {name: p3}, spec: {containers: *containers-d760e3, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p4}, spec: *spec-df31e1}
- namespace: devices-104
  accepted: "44430"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: *spec-678bc9}
  - {metadata: {name: p1}, spec: *spec-678bc9}
  - {metadata: {name: p2}, spec: {initContainers: *initContainers-9b0907, containers: *containers-2d357e, resources: {}}}
  - {metadata: {name: p3}, spec: *spec-0c1fa0}
  - {metadata: {name: p4}, spec: *spec-e6aa0f}
- namespace: devices-105
  accepted: "44423"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container}, {type: Pod}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none, resources: {limits: {example.com/gpu: "1"}}}, {name: b, image: none, resources: {requests: {cpu: 200m}}}]}}
  - {metadata: {name: p1}, spec: *spec-e92e97}
  - {metadata: {name: p2}, spec: *spec-aa4633}
  - {metadata: {name: p3}, spec: *spec-22f361}
  - {metadata: {name: p4}, spec: *spec-2af247}
- namespace: devices-106
  accepted: "44402"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c75d9f}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: [{name: i, image: none}], containers: *containers-2c7096, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-4b514d, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: *spec-ff0e68}
  - {metadata: {name: p3}, spec: {containers: *containers-1f81a3, resources: {limits: {cpu: "1", hugepages-2Mi: 6Mi}}}}
  - {metadata: {name: p4}, spec: {containers: *containers-93236b, resources: {}}}
- namespace: devices-107
  accepted: "04404"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {hugepages-2Mi: 4Mi, memory: 128Mi}}, {type: Pod, maxLimitRequestRatio: {hugepages-2Mi: "1"}}]}}
  pods:
  - {metadata: {name: p0}, spec: {initContainers: *initContainers-aa99d8, containers: *containers-64b61b, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p1}, spec: *spec-bfb427}
  - {metadata: {name: p2}, spec: *spec-22f361}
  - {metadata: {name: p3}, spec: {initContainers: [{name: i, image: none}], containers: *containers-d760e3, resources: *resources-5d95f6}}
  - {metadata: {name: p4}, spec: {initContainers: [{name: i, image: none}], containers: *containers-4b514d}}
- namespace: devices-108
  accepted: "00000"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {requests.example.com/gpu: "7"}}, status: *status-31638d}
  limitRanges:
  - {metadata: {name: r}, spec: {limits: [{type: Container, default: {cpu: 250m}}, {type: Pod, min: {hugepages-2Mi: 4Mi}}]}}
  pods:
  - {metadata: {name: p0}, spec: {containers: [{name: a, image: none}]}}
  - {metadata: {name: p1}, spec: *spec-62bbea}
  - {metadata: {name: p2}, spec: *spec-78b531}
  - {metadata: {name: p3}, spec: *spec-78b531}
  - {metadata: {name: p4}, spec: *spec-78b531}
- namespace: devices-109
  accepted: "00404"
  quotas:
  - {metadata: {name: q0}, spec: {hard: {pods: "6"}, scopes: [BestEffort]}, status: {hard: {pods: "6"}, used: {pods: "0"}}}
  - {metadata: {name: q1}, spec: {hard: {pods: "11"}, scopes: [NotBestEffort]}, status: {hard: {pods: "11"}, used: {pods: "0"}}}
  - {metadata: {name: q2}, spec: {hard: {pods: "20"}}, status: {hard: {pods: "20"}, used: {pods: "0"}}}
  limitRanges:
  - {metadata: {name: r}, spec: *spec-c5a2c1}
  pods:
  - {metadata: {name: p0}, spec: {containers: *containers-1f81a3, resources: {requests: {cpu: "1"}}}}
  - {metadata: {name: p1}, spec: {containers: *containers-5c788f, resources: {limits: {memory: 1Gi}}}}
  - {metadata: {name: p2}, spec: *spec-84d912}
  - {metadata: {name: p3}, spec: *spec-073346}
  - {metadata: {name: p4}, spec: *spec-0c1fa0}
