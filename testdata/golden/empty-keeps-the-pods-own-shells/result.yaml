affinity:
  podAffinity: {}
