apiVersion: example.com/v1
kind: Migration
metadata:
  name: orders
spec:
  image: migrate:1.4
  nodeSelector:
    pool: batch
  tolerations:
  - key: batch
    operator: Exists
