# What the operator puts on each pod itself.
nodeSelector: {kubernetes.io/os: linux}
