package validate_test

import (
	"strings"
	"testing"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/validate"
)

func TestWarnings(t *testing.T) {
	r := sample.Required
	spread := func(rest string) string {
		return "topologySpreadConstraints: [{maxSkew: 1, topologyKey: z, whenUnsatisfiable: DoNotSchedule, " + rest + "}]"
	}
	prefer := func(expression string) string {
		return "affinity: {nodeAffinity: {PREFERRED: [{weight: 1, preference: {matchExpressions: [" + expression + "]}}]}}"
	}
	const timed = "{key: a, operator: Exists, effect: NoExecute, tolerationSeconds: 1}"
	for name, c := range map[string]struct{ layer, want string }{
		"typical":           {sample.JSON(t, sample.Typical(t, "a", 2)), ""},
		"satisfiable":       {r("a In 1 5; a Gt 4; a NotIn 1; b NotIn x; b DoesNotExist; c Gt 1; c Lt 3; c NotIn 2"), ""},
		"disjoint":          {r("b Exists", "a In x; b Exists; a In y"), "spec.TERMS[1].matchExpressions[2]: no node can satisfy both this (a In [y]) and spec.TERMS[1].matchExpressions[0] (a In [x])"},
		"excluded":          {r("a In x y; a NotIn x y"), "no node can satisfy both"},
		"absent":            {r("a DoesNotExist; a Lt 1"), "no node can satisfy both"},
		"empty range":       {r("a Gt 1; a Lt 2"), "no node can satisfy both"},
		"out of range":      {r("a In x 1 9; a Gt 1; a Lt 9"), "no node can satisfy both"},
		"past every number": {r("a Gt 9223372036854775807"), "no node can satisfy this"},
		"past it, then not": {r("a Gt 9223372036854775807; a Gt 1"), "spec.TERMS[0].matchExpressions[0]: no node can satisfy this"},
		"no values":         {r("a Exists; a DoesNotExist"), "this (a DoesNotExist) and"},
		"against selector":  {r("a NotIn x") + "nodeSelector: {a: x}", "and spec.nodeSelector[a] (a In [x])"},
		"empty term":        {r("a Exists", ""), "spec.TERMS[1]: is empty"},
		"empty preference":  {prefer(""), "PREFERRED[0].preference: is empty"},
		"required Gt":       {r("a Gt 1.5"), `values[0]: Gt needs a whole number, not "1.5", so the term matches no node`},
		"preferred Lt":      {prefer("{key: a, operator: Lt, values: [x]}"), "so the scheduler fails on the pod"},
		"preferred value":   {prefer("{key: a, operator: In, values: [a b]}"), `"a b" is not a valid label value`},
		"spread, missing":   {spread(""), "spec.topologySpreadConstraints[0].labelSelector: is missing"},
		"spread, empty":     {spread("labelSelector: {}"), "labelSelector: is empty"},
		"spread, only keys": {spread("labelSelector: {}, matchLabelKeys: [a]"), ""},
		"key in selector":   {spread("labelSelector: {matchLabels: {a: x}}, matchLabelKeys: [b, a]"), `matchLabelKeys[1]: "a" is also in labelSelector`},
		"term, missing":     {"affinity: {podAffinity: {PREFERRED: [{weight: 1, podAffinityTerm: {topologyKey: z}}]}}", "podAffinityTerm.labelSelector: is missing"},
		"term, empty":       {"affinity: {podAntiAffinity: {REQUIRED: [{topologyKey: z, labelSelector: {}}]}}", ""},
		"beta selector":     {"nodeSelector: {beta.kubernetes.io/os: linux}", "use kubernetes.io/os"},
		"beta expression":   {r("failure-domain.beta.kubernetes.io/zone Exists"), "key: failure-domain.beta.kubernetes.io/zone is deprecated"},
		"repeat":            {"tolerations: [{key: a}, {key: b}, {key: a, operator: Equal}]", "spec.tolerations[2]: repeats spec.tolerations[0]"},
		"order decides":     {"tolerations: [{operator: Exists}, " + timed + "]", "spec.tolerations[1]: spec.tolerations[0] matches some of the same NoExecute taints"},
		"order is harmless": {"tolerations: [{operator: Exists, effect: NoSchedule}, " + timed + "]", ""},
	} {
		s := sample.Layer(t, c.layer)
		got := validate.Warnings(s, spec)
		if len(got) != min(len(c.want), 1) || !strings.Contains(short(strings.Join(got, "")), c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
		if errs := validate.Scheduling(s, spec); errs != nil {
			t.Errorf("%s: is more than a warning: %v", name, errs)
		}
	}
	if got := validate.Warnings(sample.Layer(t, r("a Gt x; b Lt x")), spec); len(got) != 2 {
		t.Errorf("two faults in one term: %q", got)
	}
	if got := validate.Warnings(sample.Layer(t, spread("")), spec, validate.FillSelectors()); got != nil {
		t.Errorf("a selector that will be filled: %q", got)
	}
}
