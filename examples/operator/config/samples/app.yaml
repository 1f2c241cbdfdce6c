apiVersion: demo.example.com/v1alpha1
kind: App
metadata:
  name: shop
spec:
  # For every pod.
  nodeSelector:
    kubernetes.io/os: linux
  server:
    replicas: 2
    # With no labelSelector, this spreads the server's own pods.
    topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
  workers:
    replicas: 4
    budgets:
    - maxUnavailable: 25%
    - maxUnavailable: 0
      schedule: 0 9 * * mon-fri
      duration: 8h
      timeZone: Europe/Berlin
  # Pending until a node has this label, or you remove it here.
  migration:
    nodeSelector:
      pool: database
    tolerations:
    - key: pool
      value: database
      effect: NoSchedule
