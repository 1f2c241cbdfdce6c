# A small cluster, less the fields that do not bear on scheduling. It has three web
# servers, one on each general node, and a database whose second pod is Pending.
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: ci-1
    labels: {kubernetes.io/hostname: ci-1, topology.kubernetes.io/zone: a, pool: ci}
  spec:
    taints: [{key: dedicated, value: ci, effect: NoSchedule}]
  status:
    allocatable: {cpu: "16", memory: 64Gi, pods: "110"}
- apiVersion: v1
  kind: Node
  metadata:
    name: ci-2
    labels: {kubernetes.io/hostname: ci-2, topology.kubernetes.io/zone: b, pool: ci}
  spec:
    taints: [{key: dedicated, value: ci, effect: NoSchedule}]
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
  status:
    allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
        containers: [{name: main, image: example.com/web, resources: {requests: {cpu: 500m}}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-6d5f-4fz8q
    namespace: shop
    labels: {app: web, pod-template-hash: 6d5f}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-6d5f, uid: web-6d5f, controller: true}]
  spec:
    nodeName: general-1
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
    containers: [{name: main, image: example.com/web, resources: {requests: {cpu: 500m}}}]
  status: {phase: Running}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-6d5f-9tn5c
    namespace: shop
    labels: {app: web, pod-template-hash: 6d5f}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-6d5f, uid: web-6d5f, controller: true}]
  spec:
    nodeName: general-2
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
    containers: [{name: main, image: example.com/web, resources: {requests: {cpu: 500m}}}]
  status: {phase: Running}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-6d5f-x2w7k
    namespace: shop
    labels: {app: web, pod-template-hash: 6d5f}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-6d5f, uid: web-6d5f, controller: true}]
  spec:
    nodeName: general-3
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
    containers: [{name: main, image: example.com/web, resources: {requests: {cpu: 500m}}}]
  status: {phase: Running}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: shop}
  spec:
    replicas: 2
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec:
        containers: [{name: main, image: example.com/db, resources: {requests: {cpu: "2"}}}]
    volumeClaimTemplates: [{metadata: {name: data}, spec: {storageClassName: disk}}]
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-0
    namespace: shop
    labels: {app: db, controller-revision-hash: db-7c9b}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, uid: db, controller: true}]
  spec:
    nodeName: general-1
    containers: [{name: main, image: example.com/db, resources: {requests: {cpu: "2"}}}]
    volumes: [{name: data, persistentVolumeClaim: {claimName: data-db-0}}]
  status: {phase: Running}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data-db-0, namespace: shop, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
  spec: {volumeName: disk-a, storageClassName: disk, accessModes: [ReadWriteOnce]}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk-a}
  spec:
    storageClassName: disk
    claimRef: {namespace: shop, name: data-db-0}
    nodeAffinity:
      required:
        nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]}]
  status: {phase: Bound}
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-1
    namespace: shop
    labels: {app: db, controller-revision-hash: db-7c9b}
    ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, uid: db, controller: true}]
  spec:
    containers: [{name: main, image: example.com/db, resources: {requests: {cpu: "2"}}}]
    volumes: [{name: data, persistentVolumeClaim: {claimName: data-db-1}}]
    priority: -1 # or it would take the room that a rollout of web frees
  status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable}]}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data-db-1, namespace: shop, annotations: {pv.kubernetes.io/bind-completed: "yes"}}
  spec: {volumeName: disk-b, storageClassName: disk, accessModes: [ReadWriteOnce]}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk-b}
  spec:
    storageClassName: disk
    claimRef: {namespace: shop, name: data-db-1}
    nodeAffinity:
      required:
        nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]}]
  status: {phase: Bound}
- apiVersion: v1
  kind: Pod
  metadata:
    name: debug
    namespace: shop
    labels: {app: debug}
  spec:
    nodeName: general-2
    containers: [{name: main, image: example.com/debug, resources: {requests: {cpu: "2"}}}]
  status: {phase: Running}
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: disk}, provisioner: disk.example.com, volumeBindingMode: WaitForFirstConsumer}
- {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
