# A node selector with no list of terms.
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution: {}
