nodeSelector:
  disk: ssd
  kubernetes.io/os: linux
  pool: batch
  tier: ""
