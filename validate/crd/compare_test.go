package crd_test

import (
	"encoding/json"
	"testing"

	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate/crd"
)

// required returns a node affinity with the given schema for its required terms.
func required(terms string) string {
	return `nodeAffinity: {type: object, properties: {<<: {$nodeAffinity},
		requiredDuringSchedulingIgnoredDuringExecution: {type: object, properties: {nodeSelectorTerms: ` + terms + `}}}}`
}

const terms = "nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms"

// spread returns spread constraints with some keywords on the list, and some
// properties in place of the sound ones.
func spread(keywords, properties string) string {
	return `topologySpreadConstraints: {type: array, items: {type: object, properties: {<<: {$spread}, ` + properties + `}}, ` + keywords + `}`
}

const constraints = "topologySpreadConstraints"

func TestCompare(t *testing.T) {
	camel, _ := json.Marshal(crd.SchemaOf[placement.Scheduling]())
	snake, _ := json.Marshal(crd.SchemaOf[placement.SnakeCase]())
	runChecks(t, map[string]checkCase{
		"sound": {spec: "camel: " + string(camel) + ", snake: " + string(snake)},
		"fields and values of a later Kubernetes": {
			spec: `tolerations: {type: array, items: {type: object, properties: {<<: {$toleration}, expression: $string,
				operator: {type: string, enum: [Equal, Exists, Gt, Lt]}}}}`,
		},
		"a list keeps its items' unknown keys": {
			spec: required(`{type: array, x-kubernetes-preserve-unknown-fields: true, items: {type: object, properties: {matchFields: {type: array, items: {type: object}}}}}`),
			want: []string{terms + "[*].matchExpressions unchecked", terms + "[*].matchFields[*] pruned"},
		},
		"additionalProperties: true keeps scalars alone": {
			spec: `topologySpreadConstraints: {type: array, items: {type: object, additionalProperties: true, properties: {
				maxSkew: {type: integer}, topologyKey: $string, whenUnsatisfiable: $string, nodeAffinityPolicy: $string, nodeTaintsPolicy: $string}}}`,
			want: []string{constraints + "[*].labelSelector pruned", constraints + "[*].matchLabelKeys unchecked", constraints + "[*].minDomains unchecked"},
		},
		"additionalProperties: false": {
			spec: required(`{type: array, items: {type: object, additionalProperties: false}}`),
			want: []string{terms + "[*].matchExpressions refused", terms + "[*].matchFields refused"},
		},
		"a list with no items": {spec: required(`{type: array}`), want: []string{terms + " pruned"}},
		"a list with keys, not items": {
			spec: required(`{type: array, properties: {a: $string}}`),
			want: []string{terms + " pruned"},
		},
		"a list declared twice": {
			spec: required(`{type: array, allOf: [{items: $open}, {items: $open}]}`),
			want: []string{terms + " refused"},
		},
		"a list with more rules":   {spec: spread(`allOf: [{items: {required: [maxSkew]}}]`, ``)},
		"an object for a list":     {spec: required(`$open`), want: []string{terms + " refused"}},
		"int-or-string for a list": {spec: required(`{x-kubernetes-int-or-string: true}`), want: []string{terms + " refused"}},
		"int-or-string for a number": {
			spec: spread(``, `maxSkew: {x-kubernetes-int-or-string: true}`),
			want: []string{constraints + "[*].maxSkew unchecked"},
		},
		"a number for a string": {
			spec: spread(``, `topologyKey: {type: number}`),
			want: []string{constraints + "[*].topologyKey refused"},
		},
		"a list with no type": {
			spec: `tolerations: {items: {type: object, properties: {$toleration}}}`,
			want: []string{"tolerations unchecked"},
		},
		"matchLabels nested too deep": {
			spec: spread(``, `labelSelector: {type: object, properties: {matchExpressions: {type: array, items: $open},
				matchLabels: {type: object, properties: {additionalProperties: {type: integer}}}}}`),
			want: []string{constraints + "[*].labelSelector.matchExpressions[*] unchecked", constraints + "[*].labelSelector.matchLabels pruned"},
		},
	})
}
