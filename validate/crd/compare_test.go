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
			required(`{type: array, x-kubernetes-preserve-unknown-fields: true, items: {type: object, properties: {matchFields: {type: array, items: {type: object}}}}}`),
			[]string{terms + "[*].matchExpressions unchecked", terms + "[*].matchFields[*] pruned"},
		},
		"additionalProperties: true keeps scalars alone": {
			`topologySpreadConstraints: {type: array, items: {type: object, additionalProperties: true, properties: {
				maxSkew: {type: integer}, topologyKey: $string, whenUnsatisfiable: $string, nodeAffinityPolicy: $string, nodeTaintsPolicy: $string}}}`,
			[]string{constraints + "[*].labelSelector pruned", constraints + "[*].matchLabelKeys unchecked", constraints + "[*].minDomains unchecked"},
		},
		"additionalProperties: false": {
			required(`{type: array, items: {type: object, additionalProperties: false}}`),
			[]string{terms + "[*].matchExpressions refused", terms + "[*].matchFields refused"},
		},
		"a list with no items":        {required(`{type: array}`), []string{terms + " pruned"}},
		"a list with keys, not items": {required(`{type: array, properties: {a: $string}}`), []string{terms + " pruned"}},
		"a list declared twice":       {required(`{type: array, allOf: [{items: $open}, {items: $open}]}`), []string{terms + " refused"}},
		"a list with more rules":      {spec: spread(`allOf: [{items: {required: [maxSkew]}}]`, ``)},
		"an object for a list":        {required(`$open`), []string{terms + " refused"}},
		"int-or-string for a list":    {required(`{x-kubernetes-int-or-string: true}`), []string{terms + " refused"}},
		"int-or-string for a number":  {spread(``, `maxSkew: {x-kubernetes-int-or-string: true}`), []string{constraints + "[*].maxSkew unchecked"}},
		"a number for a string":       {spread(``, `topologyKey: {type: number}`), []string{constraints + "[*].topologyKey refused"}},
		"a list with no type":         {`tolerations: {items: {type: object, properties: {$toleration}}}`, []string{"tolerations unchecked"}},
		"matchLabels nested too deep": {
			spread(``, `labelSelector: {type: object, properties: {matchExpressions: {type: array, items: $open},
				matchLabels: {type: object, properties: {additionalProperties: {type: integer}}}}}`),
			[]string{constraints + "[*].labelSelector.matchExpressions[*] unchecked", constraints + "[*].labelSelector.matchLabels pruned"},
		},
	})
}
