apiVersion: demo.example.com/v1alpha1
kind: Executor
metadata:
  name: small
spec:
  image: busybox:1.37
  requests:
    cpu: 100m
---
apiVersion: demo.example.com/v1alpha1
kind: Executor
metadata:
  name: large
spec:
  image: busybox:1.37
  requests:
    cpu: 4
  nodeSelector:
    pool: ci
  tolerations:
  - key: pool
    value: ci
    effect: NoSchedule
---
apiVersion: demo.example.com/v1alpha1
kind: Pool
metadata:
  name: ci
spec:
  maxNodes: 3
  labels:
    pool: ci
  taints:
  - key: pool
    value: ci
    effect: NoSchedule
  allocatable:
    cpu: 7500m
    memory: 28Gi
    pods: 100
---
apiVersion: demo.example.com/v1alpha1
kind: Build
metadata:
  name: lint
spec:
  executor: small
  command: [sleep, "10"]
---
# Waits for the pool to grow, and fails if it does not.
apiVersion: demo.example.com/v1alpha1
kind: Build
metadata:
  name: release
spec:
  executor: large
  command: [sleep, "60"]
