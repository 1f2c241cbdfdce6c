--- # preemptible
nodeSelector:
  kubernetes.io/os: linux
  pool: preemptible
priorityClassName: best-effort
tolerations:
- effect: NoSchedule
  key: preemptible
  value: "true"
--- # sandboxed
nodeSelector:
  kubernetes.io/os: linux
  pool: sandbox
priorityClassName: builds
runtimeClassName: gvisor
--- # default
nodeSelector:
  kubernetes.io/os: linux
priorityClassName: builds
