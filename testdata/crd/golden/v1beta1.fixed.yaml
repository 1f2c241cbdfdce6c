# One schema for two versions, among other objects.
apiVersion: v1
kind: Namespace
metadata:
  name: queues
---
apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: queues.example.com
spec:
  group: example.com
  names: {kind: Queue, plural: queues}
  scope: Namespaced
  versions:
  - {name: v1beta1, served: true, storage: true}
  - {name: v1alpha1, served: true, storage: false}
  validation:
    openAPIV3Schema:
      properties:
        spec:
          properties:
            nodeSelector:
              additionalProperties:
                type: string
              type: object
