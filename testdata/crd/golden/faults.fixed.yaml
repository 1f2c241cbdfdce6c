# Each field has one fault, and the API server installs the whole.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: faults.example.com
spec:
  group: example.com
  names: {kind: Fault, plural: faults}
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
              stale_tolerations:
                type: array
                items:
                  type: object
                  properties:
                    key: {type: string}
                    operator: {type: string}
                    value: {type: string}
                    effect: {type: string}
                    tolerationSeconds:
                      format: int64
                      type: integer
              bare_tolerations:
                type: array
                items: {type: object, properties: {effect: {type: string}, key: {type: string}, operator: {type: string}, tolerationSeconds: {format: int64, type: integer}, value: {type: string}}}
              open_tolerations:
                type: array
                x-kubernetes-preserve-unknown-fields: true
                items: {type: object, properties: {effect: {type: string}, key: {type: string}, operator: {type: string}, tolerationSeconds: {format: int64, type: integer}, value: {type: string}}}
              text_tolerations:
                type: array
                items:
                  type: object
                  properties:
                    effect:
                      type: string
                    key:
                      type: string
                    operator:
                      type: string
                    tolerationSeconds:
                      format: int64
                      type: integer
                    value:
                      type: string
                  x-kubernetes-preserve-unknown-fields: true
              single_tolerations:
                type: array
                items:
                  properties:
                    effect:
                      type: string
                    key:
                      type: string
                    operator:
                      type: string
                    tolerationSeconds:
                      format: int64
                      type: integer
                    value:
                      type: string
                  type: object
              enum_tolerations:
                type: array
                items:
                  type: object
                  properties: &toleration
                    key: {type: string}
                    operator: {type: string}
                    value: {type: string}
                    effect: {type: string, enum: [NoSchedule, NoExecute, PreferNoSchedule]}
                    tolerationSeconds: {type: integer}
              required_tolerations:
                type: array
                items:
                  type: object
                  required: [operator]
                  properties:
                    effect: {type: string}
                    operator: {type: string, default: Equal}
                    key: {type: string}
                    tolerationSeconds: {type: integer}
                    value: {type: string}
              keyed_tolerations:
                type: array
                x-kubernetes-list-type: atomic
                items:
                  type: object
                  properties:
                    effect: {type: string}
                    key: {type: string, default: ""}
                    operator: {type: string}
                    tolerationSeconds: {type: integer}
                    value: {type: string}
              fractional_tolerations:
                type: array
                items:
                  type: object
                  properties:
                    effect: {type: string}
                    tolerationSeconds: {type: integer, minimum: 0}
                    key: {type: string}
                    operator: {type: string}
                    value: {type: string}
              preserved_node_selector:
                type: object
                additionalProperties:
                  type: string
              fixed_node_selector:
                type: object
                additionalProperties:
                  type: string
              open_node_selector:
                type: object
                additionalProperties:
                  type: string
              closed_node_selector:
                type: object
                additionalProperties:
                  type: string
              numeric_node_selector:
                type: object
                additionalProperties:
                  type: string
              priority_class_name:
                x-kubernetes-preserve-unknown-fields: true
                type: string
