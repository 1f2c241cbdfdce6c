# The weight for ssd is replaced where it stands, and gpu is appended.
affinity:
  nodeAffinity:
    preferredDuringSchedulingIgnoredDuringExecution:
    - {weight: 5, preference: {matchExpressions: [{key: gpu, operator: Exists}]}}
    - {weight: 90, preference: {matchExpressions: [{key: ssd, operator: Exists}]}}
