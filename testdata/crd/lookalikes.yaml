# No field here is pod placement as Kubernetes spells it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: lookalikes.example.com
spec:
  group: example.com
  names: {kind: Lookalike, plural: lookalikes}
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
              nodeSelector: # a label selector
                type: object
                properties:
                  matchLabels: {type: object, additionalProperties: {type: string}}
              deviceNodeSelector: # a NodeSelector
                type: object
                properties:
                  nodeSelectorTerms: {type: array, items: {type: object}}
              diskNodeSelector: {type: array, items: {type: string}}
              node_selector: {type: string}
              task_tolerations: {type: string}
              topology_spread_constraints: {type: string}
              cpu_affinity: {type: string}
              sessionAffinity: {type: object, x-kubernetes-preserve-unknown-fields: true}
              readAffinity:
                type: object
                properties:
                  enabled: {type: boolean, description: Read from the nearest replica.}
              affinity: # presets
                type: object
                properties:
                  podAntiAffinity: {type: string, enum: [soft, hard]}
              antiAffinity: # Kubernetes' keys with other types
                type: object
                properties:
                  requiredDuringSchedulingIgnoredDuringExecution: {type: object}
              nodeAffinity: # of a volume
                type: object
                properties:
                  required: {type: object}
              tolerations: # of a cluster
                type: array
                items:
                  type: object
                  properties:
                    key: {type: string}
                    effect: {type: string, enum: [NoSelect, PreferNoSelect]}
              priorityClassNames: {type: object, additionalProperties: {type: string}}
