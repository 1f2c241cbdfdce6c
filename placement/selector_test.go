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

func TestWithSelector(t *testing.T) {
	own := &metav1.LabelSelector{
		MatchLabels:      map[string]string{"app": "web", "version": "1"},
		MatchExpressions: []metav1.LabelSelectorRequirement{{Key: "tier", Operator: "Exists"}},
	}
	const (
		filled     = "labelSelector: {matchLabels: {app: web, version: 1}, matchExpressions: [{key: tier, operator: Exists}]}"
		everywhere = `
topologySpreadConstraints: [{RULE}]
affinity:
  podAffinity: {REQUIRED: [{RULE}], PREFERRED: [{podAffinityTerm: {RULE}}]}
  podAntiAffinity: {REQUIRED: [{RULE}], PREFERRED: [{podAffinityTerm: {RULE}}]}`
	)
	for name, c := range map[string]struct{ in, want string }{
		"missing":          {"", filled},
		"empty":            {"labelSelector: {}", "labelSelector: {}"},
		"only expressions": {"labelSelector: {matchExpressions: [{key: a}]}", "labelSelector: {matchExpressions: [{key: a}]}"},
		"matchLabelKeys":   {"matchLabelKeys: [version, tier]", "matchLabelKeys: [version, tier], labelSelector: {matchLabels: {app: web}}"},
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
