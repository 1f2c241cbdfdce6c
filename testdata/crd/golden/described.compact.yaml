# Descriptions inside placement, and beside it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: describeds.example.com
spec:
  group: example.com
  names: {kind: Described, plural: describeds}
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
              image:
                description: Not placement.
                type: string
              nodeSelector:
                description: Labels that a node must have.
                type: object
                additionalProperties:
                  type: string
              tolerations:
                description: Taints to tolerate.
                type: array
                maxItems: 8
                items:
                  type: object
                  properties:
                    key: {type: string}
                    description:
                      description: An addition by the operator.
                      type: string
              web_tolerations:
                type: array
                items:
                  description: The only description of the field.
                  type: object
                  properties:
                    operator:
                      type: string
                      enum: [Equal, Exists]
              nodeAffinity:
                description: Rules for nodes.
                type: object
                properties:
                  requiredDuringSchedulingIgnoredDuringExecution:
                    type: object
                    x-kubernetes-map-type: atomic
                    properties:
                      nodeSelectorTerms:
                        type: array
                        items:
                          type: object
                      laterField:
                        type: object
                        additionalProperties:
                          type: string
