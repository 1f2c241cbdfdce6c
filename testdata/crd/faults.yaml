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
              bare_tolerations:
                type: array
                items: {type: object}
              open_tolerations:
                type: array
                x-kubernetes-preserve-unknown-fields: true
                items: {type: object}
              text_tolerations:
                type: array
                items:
                  type: object
                  additionalProperties: {type: string}
              single_tolerations:
                type: object
                properties:
                  key: {type: string}
              enum_tolerations:
                type: array
                items:
                  type: object
                  properties: &toleration
                    key: {type: string}
                    operator: {type: string}
                    value: {type: string}
                    effect: {type: string, enum: [NoSchedule, NoExecute]}
                    tolerationSeconds: {type: integer}
              required_tolerations:
                type: array
                items:
                  type: object
                  required: [key, operator]
                  properties:
                    <<: *toleration
                    effect: {type: string}
                    operator: {type: string, default: Equal}
              keyed_tolerations:
                type: array
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [key]
                items:
                  type: object
                  properties:
                    <<: *toleration
                    effect: {type: string}
                    key: {type: string, default: ""}
              fractional_tolerations:
                type: array
                items:
                  type: object
                  properties:
                    <<: *toleration
                    effect: {type: string}
                    tolerationSeconds: {type: number, minimum: 0}
              preserved_node_selector:
                type: object
                x-kubernetes-preserve-unknown-fields: true
                properties:
                  additionalProperties: {type: string}
              fixed_node_selector:
                type: object
                properties:
                  kubernetes.io/os: {type: string}
              open_node_selector:
                type: object
                additionalProperties: true
              closed_node_selector:
                type: object
                additionalProperties: false
              numeric_node_selector:
                type: object
                additionalProperties:
                  x-kubernetes-int-or-string: true
                  anyOf: [{type: integer}, {type: string}]
              priority_class_name:
                x-kubernetes-preserve-unknown-fields: true
              podTemplate:
                type: object
                x-kubernetes-preserve-unknown-fields: true
