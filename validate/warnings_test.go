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
		"typical": {layer: sample.JSON(t, sample.Typical(t, "a", 2)), want: ""},
		"satisfiable": {
			layer: r("a In 1 5; a Gt 4; a NotIn 1; b NotIn x; b DoesNotExist; c Gt 1; c Lt 3; c NotIn 2"),
			want:  "",
		},
		"disjoint": {
			layer: r("b Exists", "a In x; b Exists; a In y"),
			want:  "spec.TERMS[1].matchExpressions[2]: no node can satisfy both this (a In [y]) and spec.TERMS[1].matchExpressions[0] (a In [x])",
		},
		"excluded":          {layer: r("a In x y; a NotIn x y"), want: "no node can satisfy both"},
		"absent":            {layer: r("a DoesNotExist; a Lt 1"), want: "no node can satisfy both"},
		"empty range":       {layer: r("a Gt 1; a Lt 2"), want: "no node can satisfy both"},
		"out of range":      {layer: r("a In x 1 9; a Gt 1; a Lt 9"), want: "no node can satisfy both"},
		"past every number": {layer: r("a Gt 9223372036854775807"), want: "no node can satisfy this"},
		"past it, then not": {
			layer: r("a Gt 9223372036854775807; a Gt 1"),
			want:  "spec.TERMS[0].matchExpressions[0]: no node can satisfy this",
		},
		"no values":        {layer: r("a Exists; a DoesNotExist"), want: "this (a DoesNotExist) and"},
		"against selector": {layer: r("a NotIn x") + "nodeSelector: {a: x}", want: "and spec.nodeSelector[a] (a In [x])"},
		"empty term":       {layer: r("a Exists", ""), want: "spec.TERMS[1]: is empty"},
		"empty preference": {layer: prefer(""), want: "PREFERRED[0].preference: is empty"},
		"required Gt": {
			layer: r("a Gt 1.5"),
			want:  `values[0]: Gt needs a whole number, not "1.5", so the term matches no node`,
		},
		"preferred Lt":      {layer: prefer("{key: a, operator: Lt, values: [x]}"), want: "so the scheduler fails on the pod"},
		"preferred value":   {layer: prefer("{key: a, operator: In, values: [a b]}"), want: `"a b" is not a valid label value`},
		"spread, missing":   {layer: spread(""), want: "spec.topologySpreadConstraints[0].labelSelector: is missing"},
		"spread, empty":     {layer: spread("labelSelector: {}"), want: "labelSelector: is empty"},
		"spread, only keys": {layer: spread("labelSelector: {}, matchLabelKeys: [a]"), want: ""},
		"key in selector": {
			layer: spread("labelSelector: {matchLabels: {a: x}}, matchLabelKeys: [b, a]"),
			want:  `matchLabelKeys[1]: "a" is also in labelSelector`,
		},
		"term, missing": {
			layer: "affinity: {podAffinity: {PREFERRED: [{weight: 1, podAffinityTerm: {topologyKey: z}}]}}",
			want:  "podAffinityTerm.labelSelector: is missing",
		},
		"term, empty":   {layer: "affinity: {podAntiAffinity: {REQUIRED: [{topologyKey: z, labelSelector: {}}]}}", want: ""},
		"beta selector": {layer: "nodeSelector: {beta.kubernetes.io/os: linux}", want: "use kubernetes.io/os"},
		"beta expression": {
			layer: r("failure-domain.beta.kubernetes.io/zone Exists"),
			want:  "key: failure-domain.beta.kubernetes.io/zone is deprecated",
		},
		"repeat": {
			layer: "tolerations: [{key: a}, {key: b}, {key: a, operator: Equal}]",
			want:  "spec.tolerations[2]: repeats spec.tolerations[0]",
		},
		"order decides": {
			layer: "tolerations: [{operator: Exists}, " + timed + "]",
			want:  "spec.tolerations[1]: spec.tolerations[0] matches some of the same NoExecute taints",
		},
		"order is harmless": {layer: "tolerations: [{operator: Exists, effect: NoSchedule}, " + timed + "]", want: ""},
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
