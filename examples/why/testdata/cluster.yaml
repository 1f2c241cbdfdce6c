# A small cluster, as `kubectl get nodes,pods,namespaces -A -o yaml` lists it,
# less the fields that do not bear on scheduling.
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: ci-1
    labels: {kubernetes.io/hostname: ci-1, topology.kubernetes.io/zone: a, pool: ci}
  spec:
    taints:
    - {key: dedicated, value: ci, effect: NoSchedule}
  status:
    allocatable: {cpu: "16", memory: 64Gi, pods: "110"}
- apiVersion: v1
  kind: Node
  metadata:
    name: ci-2
    labels: {kubernetes.io/hostname: ci-2, topology.kubernetes.io/zone: b, pool: ci}
  spec:
    taints:
    - {key: dedicated, value: ci, effect: NoSchedule}
  status:
    allocatable: {cpu: "16", memory: 64Gi, pods: "110"}
- apiVersion: v1
  kind: Node
  metadata:
    name: ci-3
    labels: {kubernetes.io/hostname: ci-3, topology.kubernetes.io/zone: c, pool: ci}
  spec:
    taints:
    - {key: dedicated, value: ci, effect: NoSchedule}
  status:
    allocatable: {cpu: "16", memory: 64Gi, pods: "110"}
- apiVersion: v1
  kind: Node
  metadata:
    name: general-1
    labels: {kubernetes.io/hostname: general-1, topology.kubernetes.io/zone: a, pool: general}
  status:
    allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
- apiVersion: v1
  kind: Node
  metadata:
    name: general-2
    labels: {kubernetes.io/hostname: general-2, topology.kubernetes.io/zone: b, pool: general}
  status:
    allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
- apiVersion: v1
  kind: Node
  metadata:
    name: general-3
    labels: {kubernetes.io/hostname: general-3, topology.kubernetes.io/zone: c, pool: general}
  spec:
    unschedulable: true
  status:
    allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-0
    namespace: shop
    labels: {app: db}
  spec:
    nodeName: general-1
    containers:
    - name: main
      image: example.com/db
      resources:
        requests: {cpu: 1500m, memory: 1Gi}
  status: {phase: Running}
- apiVersion: v1
  kind: Pod
  metadata:
    name: migrate-x7k2p
    namespace: shop
    labels: {app: migrate}
  spec:
    nodeName: general-2
    containers:
    - name: main
      image: example.com/migrate
      resources:
        requests: {cpu: "3", memory: 1Gi}
  status: {phase: Succeeded}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-4fz8q
    namespace: shop
    labels: {app: web}
  spec:
    nodeName: general-1
    containers:
    - name: main
      image: example.com/web
      resources:
        requests: {cpu: 500m, memory: 1Gi}
  status: {phase: Running}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-9tn5c
    namespace: shop
    labels: {app: web}
  spec:
    nodeName: general-2
    containers:
    - name: main
      image: example.com/web
      resources:
        requests: {cpu: 500m, memory: 1Gi}
  status: {phase: Running}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
