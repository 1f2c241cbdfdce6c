# The spec of a resource whose builds each pick an executor profile by name.
priorityClassName: builds
profiles:
  default: {}
  preemptible:
    nodeSelector: {pool: preemptible}
    tolerations:
    - {key: preemptible, value: "true", effect: NoSchedule}
    priorityClassName: best-effort
  sandboxed:
    nodeSelector: {pool: sandbox}
    runtimeClassName: gvisor
