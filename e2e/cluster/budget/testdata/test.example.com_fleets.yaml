---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.21.0
  name: fleets.test.example.com
spec:
  group: test.example.com
  names:
    kind: Fleet
    listKind: FleetList
    plural: fleets
    singular: fleet
  scope: Namespaced
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            properties:
              budgets:
                items:
                  properties:
                    duration:
                      type: string
                    maxUnavailable:
                      anyOf:
                      - type: integer
                      - type: string
                      pattern: ^0*(100|[0-9]{1,2})%$
                      x-kubernetes-int-or-string: true
                      x-kubernetes-validations:
                      - message: must be a percentage, or a whole number from 0 to
                          2147483647
                        rule: self >= 0 && self <= 2147483647 || self >= ''
                    reasons:
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    schedule:
                      maxLength: 512
                      type: string
                    timeZone:
                      type: string
                  type: object
                maxItems: 50
                type: array
                x-kubernetes-list-type: atomic
              deep:
                items:
                  additionalProperties:
                    items:
                      properties:
                        duration:
                          type: string
                        maxUnavailable:
                          anyOf:
                          - type: integer
                          - type: string
                          pattern: ^0*(100|[0-9]{1,2})%$
                          x-kubernetes-int-or-string: true
                          x-kubernetes-validations:
                          - message: must be a percentage, or a whole number from
                              0 to 2147483647
                            rule: self >= 0 && self <= 2147483647 || self >= ''
                        reasons:
                          items:
                            type: string
                          type: array
                          x-kubernetes-list-type: atomic
                        schedule:
                          maxLength: 512
                          type: string
                        timeZone:
                          type: string
                      type: object
                    type: array
                  type: object
                type: array
              list:
                items:
                  properties:
                    budgets:
                      items:
                        properties:
                          duration:
                            type: string
                          maxUnavailable:
                            anyOf:
                            - type: integer
                            - type: string
                            pattern: ^0*(100|[0-9]{1,2})%$
                            x-kubernetes-int-or-string: true
                            x-kubernetes-validations:
                            - message: must be a percentage, or a whole number from
                                0 to 2147483647
                              rule: self >= 0 && self <= 2147483647 || self >= ''
                          reasons:
                            items:
                              type: string
                            type: array
                            x-kubernetes-list-type: atomic
                          schedule:
                            maxLength: 512
                            type: string
                          timeZone:
                            type: string
                        type: object
                      maxItems: 50
                      type: array
                      x-kubernetes-list-type: atomic
                    duration:
                      type: string
                    maxUnavailable:
                      anyOf:
                      - type: integer
                      - type: string
                      pattern: ^0*(100|[0-9]{1,2})%$
                      x-kubernetes-int-or-string: true
                      x-kubernetes-validations:
                      - message: must be a percentage, or a whole number from 0 to
                          2147483647
                        rule: self >= 0 && self <= 2147483647 || self >= ''
                    reasons:
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    schedule:
                      maxLength: 512
                      type: string
                    timeZone:
                      type: string
                  type: object
                type: array
              map:
                additionalProperties:
                  properties:
                    budgets:
                      items:
                        properties:
                          duration:
                            type: string
                          maxUnavailable:
                            anyOf:
                            - type: integer
                            - type: string
                            pattern: ^0*(100|[0-9]{1,2})%$
                            x-kubernetes-int-or-string: true
                            x-kubernetes-validations:
                            - message: must be a percentage, or a whole number from
                                0 to 2147483647
                              rule: self >= 0 && self <= 2147483647 || self >= ''
                          reasons:
                            items:
                              type: string
                            type: array
                            x-kubernetes-list-type: atomic
                          schedule:
                            maxLength: 512
                            type: string
                          timeZone:
                            type: string
                        type: object
                      maxItems: 50
                      type: array
                      x-kubernetes-list-type: atomic
                    duration:
                      type: string
                    maxUnavailable:
                      anyOf:
                      - type: integer
                      - type: string
                      pattern: ^0*(100|[0-9]{1,2})%$
                      x-kubernetes-int-or-string: true
                      x-kubernetes-validations:
                      - message: must be a percentage, or a whole number from 0 to
                          2147483647
                        rule: self >= 0 && self <= 2147483647 || self >= ''
                    reasons:
                      items:
                        type: string
                      type: array
                      x-kubernetes-list-type: atomic
                    schedule:
                      maxLength: 512
                      type: string
                    timeZone:
                      type: string
                  type: object
                type: object
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
