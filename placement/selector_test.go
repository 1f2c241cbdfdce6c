package placement_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
)

const everywhere = `
topologySpreadConstraints: [{RULE}]
affinity:
  podAffinity: {REQUIRED: [{RULE}], PREFERRED: [{podAffinityTerm: {RULE}}]}
  podAntiAffinity: {REQUIRED: [{RULE}], PREFERRED: [{podAffinityTerm: {RULE}}]}`

func TestWithSelector(t *testing.T) {
	own := &metav1.LabelSelector{
		MatchLabels:      map[string]string{"app": "web", "version": "1"},
		MatchExpressions: []metav1.LabelSelectorRequirement{{Key: "tier", Operator: "Exists"}},
	}
	const filled = "labelSelector: {matchLabels: {app: web, version: 1}, matchExpressions: [{key: tier, operator: Exists}]}"
	for name, c := range map[string]struct{ in, want string }{
		"missing": {in: "", want: filled},
		"empty":   {in: "labelSelector: {}", want: "labelSelector: {}"},
		"only expressions": {
			in:   "labelSelector: {matchExpressions: [{key: a}]}",
			want: "labelSelector: {matchExpressions: [{key: a}]}",
		},
		"matchLabelKeys": {
			in:   "matchLabelKeys: [version, tier]",
			want: "matchLabelKeys: [version, tier], labelSelector: {matchLabels: {app: web}}",
		},
	} {
		t.Run(name, func(t *testing.T) {
			in := sample.Layer(t, strings.ReplaceAll(everywhere, "RULE", c.in))
			got := placement.WithSelector(in, own)
			if diff := cmp.Diff(sample.Layer(t, strings.ReplaceAll(everywhere, "RULE", c.want)), got, cmpopts.EquateEmpty()); diff != "" {
				t.Error(diff)
			}
			if sample.Shared(got, in) || sample.Shared(got, own) {
				t.Error("the result shares memory with an argument")
			}
		})
	}
}

func TestWithMatchLabelKeys(t *testing.T) {
	for name, c := range map[string]struct{ in, want string }{
		"added once":       {in: "labelSelector: {}", want: "matchLabelKeys: [a, b]"},
		"after its own":    {in: "labelSelector: {}, matchLabelKeys: [c, b]", want: "matchLabelKeys: [c, b, a]"},
		"in matchLabels":   {in: "labelSelector: {matchLabels: {a: x}}", want: "matchLabelKeys: [b]"},
		"in an expression": {in: "labelSelector: {matchExpressions: [{key: b}]}", want: "matchLabelKeys: [a]"},
		"no selector":      {in: "topologyKey: z", want: ""},
	} {
		t.Run(name, func(t *testing.T) {
			in := sample.Layer(t, strings.ReplaceAll(everywhere, "RULE", c.in))
			got := placement.WithMatchLabelKeys(in, "a", "not a key", "b", "a")
			kept, _, _ := strings.Cut(c.in, ", matchLabelKeys")
			if diff := cmp.Diff(sample.Layer(t, strings.ReplaceAll(everywhere, "RULE", kept+", "+c.want)), got); diff != "" {
				t.Error(diff)
			}
			if sample.Shared(got, in) {
				t.Error("the result shares memory with the argument")
			}
		})
	}
	mismatched := sample.Layer(t, "affinity: {podAffinity: {REQUIRED: [{labelSelector: {}, mismatchLabelKeys: [a]}]}}")
	if diff := cmp.Diff(mismatched, placement.WithMatchLabelKeys(mismatched, "a")); diff != "" {
		t.Error(diff)
	}
	if placement.WithMatchLabelKeys(nil, "a") == nil {
		t.Error("nil gave nil")
	}
}
