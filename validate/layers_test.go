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
		"none":       {nil, ""},
		"compatible": {[]string{r("a In x y"), "", r("a In z", "a In y")}, ""},
		"own error":  {[]string{"", "priorityClassName: A"}, "l1.priorityClassName: Invalid value"},
		"two terms": {
			[]string{r("role In a"), "nodeSelector: {b: c}", r("role In b")},
			`l2.TERMS[0].matchExpressions[0]: Invalid value: "role In [b]": no node can satisfy both this and l0.TERMS[0].matchExpressions[0] (role In [a]): ` +
				`change one of them, or add "nodeAffinity" to l2.dropInherited`,
		},
		"selector below":          {[]string{"nodeSelector: {a: x}", r("a In y")}, `l0.nodeSelector[a] (a In [x]): change one of them, or add "nodeSelector" to l1`},
		"selector above":          {[]string{r("a In x") + "nodeSelector: {a: x}", "nodeSelector: {a: y}"}, "l1.nodeSelector[a]: Invalid value"},
		"three ways":              {[]string{r("a In x y"), r("a NotIn x; a NotIn y")}, "both this and l0."},
		"every combination":       {[]string{r("a In x", "a In y"), r("", "a In z")}, "l1.TERMS[1].matchExpressions[0]"},
		"last term impossible":    {[]string{r("a In x"), r("a In z", "b In x; b In y")}, "l1.TERMS[0].matchExpressions[0]"},
		"an empty term is no way": {[]string{"nodeSelector: {a: x}", r("a In z", "") + "nodeSelector: {b: x}"}, "l1.TERMS[0].matchExpressions[0]"},
		"overridden selector":     {[]string{"nodeSelector: {a: x}", r("a In y"), "nodeSelector: {a: y}"}, ""},
		"dropped selector":        {[]string{"nodeSelector: {a: x}", r("a In y") + "dropInherited: [nodeSelector]"}, ""},
		"dropped later":           {[]string{r("a In x"), r("a In y"), dropAffinity}, ""},
		"impossible by itself":    {[]string{r("b Exists"), r("a In x; a In y")}, ""},
		"label and field":         {[]string{r("metadata.name In a"), strings.Replace(r("metadata.name In b"), "matchExpressions", "matchFields", 1)}, ""},
		"at the limit":            {[]string{many("a", 32), many("b", 32)}, ""},
		"already joined":          {[]string{many("a", 32), many("b", 32), many("b", 32)}, ""},
		"past the limit":          {[]string{many("a", 41), many("b", 25)}, "l1.TERMS: Too many: 25: joined with each of the 41 inherited terms, they pass the limit of 1024"},
		"far past it":             {[]string{many("a", 1000), many("b", 1000), many("c", 1000), dropAffinity}, "l1.TERMS: Too many"},
		"at the size limit":       {[]string{r(withValues(97)), many("b", 1000)}, ""},
		"large term below":        {[]string{r(withValues(98)), many("b", 1000)}, "pass the limit of 100000 expressions and values"},
		"large term above":        {[]string{many("b", 1000), r(withValues(98))}, "pass the limit of 100000 expressions and values"},
		"large but not joined":    {[]string{r(slices.Repeat([]string{withValues(1000)}, 101)...)}, ""},
		"reset by a drop":         {[]string{many("a", 1000), many("b", 1000) + dropAffinity}, ""},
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
