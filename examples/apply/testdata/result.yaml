apiVersion: v1
kind: Service
metadata:
  name: shop
spec:
  selector: {app: shop}
  ports: [{port: 80}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
spec:
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: shop}
    spec:
      nodeSelector:
        kubernetes.io/os: linux # the image has no Windows build
        pool: batch
      containers:
      - name: shop
        image: registry.example.com/shop:1.4
      tolerations:
      - effect: NoSchedule
        key: pool
        value: batch
      topologySpreadConstraints:
      - labelSelector:
          matchLabels:
            app: shop
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: ScheduleAnyway
---
# Jobs are the pods that most often get left out.
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  template:
    metadata:
      labels: {app: migrate}
    spec:
      restartPolicy: Never
      containers:
      - name: migrate
        image: registry.example.com/shop:1.4
      nodeSelector:
        pool: batch
      tolerations:
      - effect: NoSchedule
        key: pool
        value: batch
      topologySpreadConstraints:
      - labelSelector:
          matchLabels:
            app: migrate
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: ScheduleAnyway
