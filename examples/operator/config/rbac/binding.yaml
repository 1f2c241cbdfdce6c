apiVersion: v1
kind: ServiceAccount
metadata:
  name: demo-operator
  namespace: default
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: demo-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: demo-operator
subjects:
- kind: ServiceAccount
  name: demo-operator
  namespace: default
