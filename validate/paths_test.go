package validate_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

func TestPaths(t *testing.T) {
	type paths = map[string]*field.Path
	worker := spec.Child("worker")
	onlyPool := validate.Enforcing(validate.Policy{NodeLabelKeys: []string{"pool"}})
	const conflict = `spec.worker.node_selector[pool]: Invalid value: "pool In [b]": ` +
		"no node can satisfy both this and spec.TERMS[0].matchExpressions[0] (pool In [a]): change one of them"
	tests := map[string]struct {
		inherited string // the layer at spec, which has no Paths
		layer     string // the layer at spec.worker
		paths     paths
		option    validate.Option
		want      []string // the errors, and then the warnings
	}{
		"a part of the affinity with a path of its own": {
			layer: sample.Required(""),
			paths: paths{placement.FieldNodeAffinity: worker.Child("nodes"), placement.FieldAffinity: worker.Child("rules")},
			want:  []string{"spec.worker.nodes.REQUIRED.nodeSelectorTerms[0]: is empty, and an empty term matches no node: add an expression, or remove the term"},
		},
		"a part of the affinity under the path of the whole": {
			layer: "affinity: {podAffinity: {REQUIRED: [{topologyKey: z}]}}",
			paths: paths{placement.FieldAffinity: worker.Child("rules")},
			want:  []string{"spec.worker.rules.podAffinity.REQUIRED[0].labelSelector: is missing, so the rule selects no pods: add one"},
		},
		"a field with no path": {
			layer:  "tolerations: [{key: a}, {key: a}]\nnodeSelector: {gpu: x}",
			paths:  paths{},
			option: validate.Enforcing(validate.Policy{Tolerations: sample.Layer(t, "tolerations: [{key: a}]").Tolerations}),
			want: []string{
				`spec.worker: Forbidden: "gpu" is not allowed: the operator allows none`,
				"spec.worker: repeats the toleration a=:*: remove it",
			},
		},
		"a list that is too long": {
			layer: sample.Required("a In" + strings.Repeat(" x", 1001)),
			paths: paths{placement.FieldNodeAffinity: worker.Child("nodes")},
			want:  []string{"spec.worker.nodes.REQUIRED.nodeSelectorTerms[0].matchExpressions[0].values: Too many: 1001: must have at most 1000 items"},
		},
		"no advice to write a dropInherited that the resource lacks": {
			inherited: sample.Required("pool In a"),
			layer:     "nodeSelector: {pool: b}",
			paths:     paths{placement.FieldNodeSelector: worker.Child("node_selector")},
			want:      []string{conflict},
		},
		"advice to write a dropInherited that the resource has": {
			inherited: sample.Required("pool In a"),
			layer:     "nodeSelector: {pool: b}",
			paths:     paths{placement.FieldNodeSelector: worker.Child("node_selector"), placement.FieldDropInherited: worker.Child("reset")},
			want:      []string{conflict + `, or add "nodeAffinity" to spec.worker.reset to discard what is inherited`},
		},
		"the operator's own drop passes any policy, and is not silent": {
			inherited: "nodeSelector: {pool: a}",
			layer:     "dropInherited: [nodeSelector]",
			paths:     paths{},
			option:    onlyPool,
			want:      []string{"spec.nodeSelector[pool]: is discarded, since the operator does not let spec.worker inherit it"},
		},
		"the user's drop is held to the policy": {
			layer:  "dropInherited: [nodeSelector]",
			paths:  paths{placement.FieldDropInherited: worker.Child("reset")},
			option: onlyPool,
			want:   []string{`spec.worker.reset[0]: Forbidden: "nodeSelector" is not allowed: the operator allows none`},
		},
		"an empty affinity that only the operator wrote": {
			inherited: sample.Required("pool In a"),
			layer:     "affinity: {}",
			paths:     paths{placement.FieldNodeAffinity: worker.Child("nodes")},
		},
		"in snake_case, the keys within an affinity are still Kubernetes' own": {
			inherited: sample.Required("pool In a"),
			layer:     "affinity: {nodeAffinity: {}}",
			option:    validate.SnakeCase(),
			want: []string{"spec.worker.affinity.nodeAffinity: is empty, which clears nothing: remove it, " +
				`or add "node_affinity" to spec.worker.drop_inherited to discard what is inherited`},
		},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			layers := []validate.Layer{
				{Path: spec, Scheduling: sample.Layer(t, test.inherited)},
				{Path: worker, Scheduling: sample.Layer(t, test.layer), Paths: test.paths},
			}
			resolved := validate.Resolve(layers, test.option)
			if diff := cmp.Diff(resolved.Errors, validate.Layers(layers, test.option)); diff != "" {
				t.Errorf("Layers disagrees with Resolve:\n%s", diff)
			}
			var got []string
			for _, err := range resolved.Errors {
				got = append(got, short(err.Error()))
			}
			for _, warning := range resolved.Warnings {
				got = append(got, short(warning))
			}
			if !slices.Equal(got, test.want) {
				t.Errorf("\n got %q\nwant %q", got, test.want)
			}
		})
	}
}
