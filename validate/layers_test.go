package validate_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/validate"
)

func TestLayers(t *testing.T) {
	r := sample.Required
	many := func(key string, n int) string {
		terms := make([]string, n)
		for i := range terms {
			terms[i] = fmt.Sprint(key, " In ", i)
		}
		return r(terms...)
	}
	withValues := func(n int) string { return "v In" + strings.Repeat(" x", n) }
	const dropAffinity = "dropInherited: [affinity]"
	for name, c := range map[string]struct {
		layers []string
		want   string
	}{
		"none":       {layers: nil, want: ""},
		"compatible": {layers: []string{r("a In x y"), "", r("a In z", "a In y")}, want: ""},
		"own error":  {layers: []string{"", "priorityClassName: A"}, want: "l1.priorityClassName: Invalid value"},
		"two terms": {
			layers: []string{r("role In a"), "nodeSelector: {b: c}", r("role In b")},
			want: `l2.TERMS[0].matchExpressions[0]: Invalid value: "role In [b]": no node can satisfy both this and l0.TERMS[0].matchExpressions[0] (role In [a]): ` +
				`change one of them, or add "nodeAffinity" to l2.dropInherited`,
		},
		"selector below": {
			layers: []string{"nodeSelector: {a: x}", r("a In y")},
			want:   `l0.nodeSelector[a] (a In [x]): change one of them, or add "nodeSelector" to l1`,
		},
		"selector above": {
			layers: []string{r("a In x") + "nodeSelector: {a: x}", "nodeSelector: {a: y}"},
			want:   "l1.nodeSelector[a]: Invalid value",
		},
		"three ways": {layers: []string{r("a In x y"), r("a NotIn x; a NotIn y")}, want: "both this and l0."},
		"every combination": {
			layers: []string{r("a In x", "a In y"), r("", "a In z")},
			want:   "l1.TERMS[1].matchExpressions[0]",
		},
		"last term impossible": {
			layers: []string{r("a In x"), r("a In z", "b In x; b In y")},
			want:   "l1.TERMS[0].matchExpressions[0]",
		},
		"an empty term is no way": {
			layers: []string{"nodeSelector: {a: x}", r("a In z", "") + "nodeSelector: {b: x}"},
			want:   "l1.TERMS[0].matchExpressions[0]",
		},
		"overridden selector": {layers: []string{"nodeSelector: {a: x}", r("a In y"), "nodeSelector: {a: y}"}, want: ""},
		"dropped selector": {
			layers: []string{"nodeSelector: {a: x}", r("a In y") + "dropInherited: [nodeSelector]"},
			want:   "",
		},
		"dropped later":        {layers: []string{r("a In x"), r("a In y"), dropAffinity}, want: ""},
		"impossible by itself": {layers: []string{r("b Exists"), r("a In x; a In y")}, want: ""},
		"label and field": {
			layers: []string{r("metadata.name In a"), strings.Replace(r("metadata.name In b"), "matchExpressions", "matchFields", 1)},
			want:   "",
		},
		"at the limit":   {layers: []string{many("a", 32), many("b", 32)}, want: ""},
		"already joined": {layers: []string{many("a", 32), many("b", 32), many("b", 32)}, want: ""},
		"past the limit": {
			layers: []string{many("a", 41), many("b", 25)},
			want:   "l1.TERMS: Too many: 25: joined with each of the 41 inherited terms, they pass the limit of 1024",
		},
		"far past it": {
			layers: []string{many("a", 1000), many("b", 1000), many("c", 1000), dropAffinity},
			want:   "l1.TERMS: Too many",
		},
		"at the size limit": {layers: []string{r(withValues(97)), many("b", 1000)}, want: ""},
		"large term below": {
			layers: []string{r(withValues(98)), many("b", 1000)},
			want:   "pass the limit of 100000 expressions and values",
		},
		"large term above": {
			layers: []string{many("b", 1000), r(withValues(98))},
			want:   "pass the limit of 100000 expressions and values",
		},
		"large but not joined": {layers: []string{r(slices.Repeat([]string{withValues(1000)}, 101)...)}, want: ""},
		"reset by a drop":      {layers: []string{many("a", 1000), many("b", 1000) + dropAffinity}, want: ""},
	} {
		var layers []validate.Layer
		for i, text := range c.layers {
			layers = append(layers, validate.Layer{Path: field.NewPath(fmt.Sprint("l", i)), Scheduling: sample.Layer(t, text)})
		}
		errs := validate.Layers(layers)
		if len(errs) != min(len(c.want), 1) || c.want != "" && !strings.Contains(short(errs[0].Error()), c.want) {
			t.Errorf("%s: got %v, want %q", name, errs, c.want)
		}
	}
}
