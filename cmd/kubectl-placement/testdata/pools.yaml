pools:
- name: general-b
  like: general-2
  room: 10
  limit: account
- name: gpu
  room: 2
  labels: {pool: gpu}
  taints: [{key: nvidia.com/gpu, effect: NoSchedule}]
  allocatable: {cpu: 8, memory: 32Gi, nvidia.com/gpu: 1, pods: 110}
  limit: account
limits:
- name: account
  left: {cpu: 64}
