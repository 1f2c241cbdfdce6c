# additionalProperties is one level too deep, so every label is dropped.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: caches.example.com
spec:
  group: example.com
  names: {kind: Cache, plural: caches}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              replicas:
                type: integer # not placement
              nodeSelector:
                description: Labels that a node must have.
                type: object
                properties:
                  additionalProperties:
                    type: string
                    maxLength: 63
