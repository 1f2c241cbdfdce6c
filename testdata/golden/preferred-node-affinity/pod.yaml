affinity:
  nodeAffinity:
    preferredDuringSchedulingIgnoredDuringExecution:
    - {weight: 10, preference: {matchExpressions: [{key: ssd, operator: Exists}]}}
    - {weight: 20, preference: {matchExpressions: [{key: spot, operator: Exists}]}}
