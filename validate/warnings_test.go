package validate_test

import (
	"strings"
	"testing"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/validate"
)

func TestWarnings(t *testing.T) {
	required := sample.Required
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
			layer: required("a In 1 5; a Gt 4; a NotIn 1; b NotIn x; b DoesNotExist; c Gt 1; c Lt 3; c NotIn 2"),
			want:  "",
		},
		"disjoint": {
			layer: required("b Exists", "a In x; b Exists; a In y"),
			want: "spec.TERMS[1].matchExpressions[2]: no node can satisfy both this (a In [y]) and " +
				"spec.TERMS[1].matchExpressions[0] (a In [x]), so the term matches none",
		},
		"excluded": {
			layer: required("a In x y; a NotIn x y"),
			want: "spec.TERMS[0].matchExpressions[1]: no node can satisfy both this (a NotIn [x y]) and " +
				"spec.TERMS[0].matchExpressions[0] (a In [x y]), so the term matches none",
		},
		"absent": {
			layer: required("a DoesNotExist; a Lt 1"),
			want: "spec.TERMS[0].matchExpressions[1]: no node can satisfy both this (a Lt [1]) and " +
				"spec.TERMS[0].matchExpressions[0] (a DoesNotExist), so the term matches none",
		},
		"empty range": {
			layer: required("a Gt 1; a Lt 2"),
			want: "spec.TERMS[0].matchExpressions[1]: no node can satisfy both this (a Lt [2]) and " +
				"spec.TERMS[0].matchExpressions[0] (a Gt [1]), so the term matches none",
		},
		"out of range": {
			layer: required("a In x 1 9; a Gt 1; a Lt 9"),
			want: "spec.TERMS[0].matchExpressions[2]: no node can satisfy both this (a Lt [9]) and " +
				"spec.TERMS[0].matchExpressions[1] (a Gt [1]), so the term matches none",
		},
		"past every number": {
			layer: required("a Gt 9223372036854775807"),
			want:  "spec.TERMS[0].matchExpressions[0]: no node can satisfy this (a Gt [9223372036854775807]), so the term matches none",
		},
		"past it, then not": {
			layer: required("a Gt 9223372036854775807; a Gt 1"),
			want:  "spec.TERMS[0].matchExpressions[0]: no node can satisfy this (a Gt [9223372036854775807]), so the term matches none",
		},
		"no values": {
			layer: required("a Exists; a DoesNotExist"),
			want: "spec.TERMS[0].matchExpressions[1]: no node can satisfy both this (a DoesNotExist) and " +
				"spec.TERMS[0].matchExpressions[0] (a Exists), so the term matches none",
		},
		"against selector": {
			layer: required("a NotIn x") + "nodeSelector: {a: x}",
			want: "spec.TERMS[0].matchExpressions[0]: no node can satisfy both this (a NotIn [x]) and spec.nodeSelector[a] (a In " +
				"[x]), so the term matches none",
		},
		"empty term": {
			layer: required("a Exists", ""),
			want:  "spec.TERMS[1]: is empty, and an empty term matches no node: add an expression, or remove the term",
		},
		"empty preference": {
			layer: prefer(""),
			want: "spec.affinity.nodeAffinity.PREFERRED[0].preference: is empty, and an empty term matches no node: " +
				"add an expression, or remove the term",
		},
		"required Gt": {
			layer: required("a Gt 1.5"),
			want:  `spec.TERMS[0].matchExpressions[0].values[0]: Gt needs a whole number, not "1.5", so the term matches no node`,
		},
		"preferred Lt": {
			layer: prefer("{key: a, operator: Lt, values: [x]}"),
			want: "spec.affinity.nodeAffinity.PREFERRED[0].preference.matchExpressions[0].values[0]: Lt needs a whole number, " +
				`not "x", so the scheduler fails on the pod`,
		},
		"preferred value": {
			layer: prefer("{key: a, operator: In, values: [a b]}"),
			want: "spec.affinity.nodeAffinity.PREFERRED[0].preference.matchExpressions[0].values[0]: " +
				`"a b" is not a valid label value, so the scheduler fails on the pod`,
		},
		"spread, missing": {
			layer: spread(""),
			want:  "spec.topologySpreadConstraints[0].labelSelector: is missing, so the rule selects no pods: add one",
		},
		"spread, empty": {
			layer: spread("labelSelector: {}"),
			want: "spec.topologySpreadConstraints[0].labelSelector: is empty, " +
				"so the constraint counts no pods and spreads nothing: select the pods to spread",
		},
		"spread, only keys": {layer: spread("labelSelector: {}, matchLabelKeys: [a]"), want: ""},
		"key in selector": {
			layer: spread("labelSelector: {matchLabels: {a: x}}, matchLabelKeys: [b, a]"),
			want: `spec.topologySpreadConstraints[0].matchLabelKeys[1]: "a" is also in labelSelector, ` +
				"so pods with that label can be refused: remove it from one of them",
		},
		"term, missing": {
			layer: "affinity: {podAffinity: {PREFERRED: [{weight: 1, podAffinityTerm: {topologyKey: z}}]}}",
			want: "spec.affinity.podAffinity.PREFERRED[0].podAffinityTerm.labelSelector: is missing, " +
				"so the rule selects no pods: add one",
		},
		"term, empty": {layer: "affinity: {podAntiAffinity: {REQUIRED: [{topologyKey: z, labelSelector: {}}]}}", want: ""},
		"beta selector": {
			layer: "nodeSelector: {beta.kubernetes.io/os: linux}",
			want: "spec.nodeSelector[beta.kubernetes.io/os]: beta.kubernetes.io/os is deprecated, and nodes may lack it: " +
				"use kubernetes.io/os",
		},
		"beta expression": {
			layer: required("failure-domain.beta.kubernetes.io/zone Exists"),
			want: "spec.TERMS[0].matchExpressions[0].key: failure-domain.beta.kubernetes.io/zone is deprecated, " +
				"and nodes may lack it: use topology.kubernetes.io/zone",
		},
		"repeat": {
			layer: "tolerations: [{key: a}, {key: b}, {key: a, operator: Equal}]",
			want:  "spec.tolerations[2]: repeats spec.tolerations[0]: remove it",
		},
		"order decides": {
			layer: "tolerations: [{operator: Exists}, " + timed + "]",
			want: "spec.tolerations[1]: spec.tolerations[0] matches some of the same NoExecute taints, " +
				"and decides their tolerationSeconds because it comes first",
		},
		"order is harmless": {layer: "tolerations: [{operator: Exists, effect: NoSchedule}, " + timed + "]", want: ""},
	} {
		s := sample.Layer(t, c.layer)
		got := validate.Warnings(s, spec)
		if short(strings.Join(got, "\n")) != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
		if errs := validate.Scheduling(s, spec); errs != nil {
			t.Errorf("%s: is more than a warning: %v", name, errs)
		}
	}
	if got := validate.Warnings(sample.Layer(t, required("a Gt x; b Lt x")), spec); len(got) != 2 {
		t.Errorf("two faults in one term: %q", got)
	}
	if got := validate.Warnings(sample.Layer(t, spread("")), spec, validate.FillSelectors()); got != nil {
		t.Errorf("a selector that will be filled: %q", got)
	}
}
