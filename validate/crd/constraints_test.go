package crd_test

import "testing"

func TestConstraints(t *testing.T) {
	const requirement = `{type: array, items: {type: object, required: [key, operator], properties:
		{key: $string, operator: {type: string, enum: [In, NotIn]}, values: {type: array, items: $string}}}}`
	const drops = `affinity, tolerations`
	runChecks(t, map[string]checkCase{
		"limits set on purpose": {
			spec: spread(`maxItems: 2, x-kubernetes-validations: [{rule: "false"}]`,
				`maxSkew: {type: integer, maximum: 3}, topologyKey: {type: string, enum: [zone], pattern: z}`),
		},
		"a short enum": {
			spread(``, `whenUnsatisfiable: {type: string, enum: [DoNotSchedule]}`),
			[]string{constraints + "[*].whenUnsatisfiable refused"},
		},
		"fields match with fewer operators than labels": {
			required(`{type: array, items: {type: object, properties: {matchExpressions: ` + requirement + `, matchFields: ` + requirement + `}}}`),
			[]string{terms + "[*].matchExpressions[*].operator refused"},
		},
		"a short list of fields to drop": {
			`dropInherited: {type: array, items: {type: string, enum: [` + drops + `]}}`,
			[]string{"dropInherited[*] refused"},
		},
		"fields to drop in snake_case": {
			spec: `drop_inherited: {type: array, items: {type: string, enum: [` + drops + `, node_selector, node_affinity, pod_affinity,
				pod_anti_affinity, topology_spread_constraints, priority_class_name, scheduler_name, runtime_class_name]}}`,
		},
		"optional fields required": {
			`tolerations: {type: array, items: {type: object, required: [key, effect], properties: {$toleration}}}`,
			[]string{"tolerations[*] refused"},
		},
		"a misspelled field required": {
			required(`{type: array, items: {type: object, required: [matchExpression], x-kubernetes-preserve-unknown-fields: true}}`),
			[]string{terms + "[*] refused", terms + "[*] unchecked"},
		},
		"a label required": {spec: `nodeSelector: {type: object, required: [zone], additionalProperties: $string}`},
		"Kubernetes' own list keys": {
			spec: spread(`x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [topologyKey, whenUnsatisfiable]`, ``),
		},
		"too few list keys": {
			spread(`x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [topologyKey]`, ``),
			[]string{constraints + " refused"},
		},
		"list keys where items have none": {
			required(`{type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [matchFields], items: $open}`),
			[]string{terms + " refused", terms + "[*] unchecked"},
		},
	})
}
