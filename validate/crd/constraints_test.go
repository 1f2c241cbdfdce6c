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
			spec: spread(``, `whenUnsatisfiable: {type: string, enum: [DoNotSchedule]}`),
			want: []string{constraints + "[*].whenUnsatisfiable refused"},
		},
		"fields match with fewer operators than labels": {
			spec: required(`{type: array, items: {type: object, properties: {matchExpressions: ` + requirement + `, matchFields: ` + requirement + `}}}`),
			want: []string{terms + "[*].matchExpressions[*].operator refused"},
		},
		"a short list of fields to drop": {
			spec: `dropInherited: {type: array, items: {type: string, enum: [` + drops + `]}}`,
			want: []string{"dropInherited[*] refused"},
		},
		"fields to drop in snake_case": {
			spec: `drop_inherited: {type: array, items: {type: string, enum: [` + drops + `, node_selector, node_affinity, pod_affinity,
				pod_anti_affinity, topology_spread_constraints, priority_class_name, scheduler_name, runtime_class_name]}}`,
		},
		"optional fields required": {
			spec: `tolerations: {type: array, items: {type: object, required: [key, effect], properties: {$toleration}}}`,
			want: []string{"tolerations[*] refused"},
		},
		"a misspelled field required": {
			spec: required(`{type: array, items: {type: object, required: [matchExpression], x-kubernetes-preserve-unknown-fields: true}}`),
			want: []string{terms + "[*] refused", terms + "[*] unchecked"},
		},
		"a label required": {spec: `nodeSelector: {type: object, required: [zone], additionalProperties: $string}`},
		"Kubernetes' own list keys": {
			spec: spread(`x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [topologyKey, whenUnsatisfiable]`, ``),
		},
		"too few list keys": {
			spec: spread(`x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [topologyKey]`, ``),
			want: []string{constraints + " refused"},
		},
		"list keys where items have none": {
			spec: required(`{type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [matchFields], items: $open}`),
			want: []string{terms + " refused", terms + "[*] unchecked"},
		},
	})
}
