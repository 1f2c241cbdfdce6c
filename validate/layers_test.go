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

// numbered parses layers, and puts them at the paths l0, l1 and so on.
func numbered(t *testing.T, texts []string) (layers []validate.Layer) {
	t.Helper()
	for i, text := range texts {
		layers = append(layers, validate.Layer{Path: field.NewPath(fmt.Sprint("l", i)), Scheduling: sample.Layer(t, text)})
	}
	return layers
}

// manyTerms returns a layer with n required terms, each on another value of key.
func manyTerms(key string, n int) string {
	terms := make([]string, n)
	for i := range terms {
		terms[i] = fmt.Sprint(key, " In ", i)
	}
	return sample.Required(terms...)
}

const dropAffinity = "dropInherited: [affinity]"

func TestLayers(t *testing.T) {
	required := sample.Required
	tests := map[string]struct {
		layers []string
		blamed string // the field of the one error, if there is one
	}{
		"none": {},
		"compatible": {
			layers: []string{required("a In x y"), "", required("a In z", "a In y")},
		},
		"a layer's own error": {
			layers: []string{"", "priorityClassName: A"},
			blamed: "l1.priorityClassName",
		},
		"two terms": {
			layers: []string{required("role In a"), "nodeSelector: {b: c}", required("role In b")},
			blamed: "l2.TERMS[0].matchExpressions[0]",
		},
		"a selector below": {
			layers: []string{"nodeSelector: {a: x}", required("a In y")},
			blamed: "l1.TERMS[0].matchExpressions[0]",
		},
		"a selector above": {
			layers: []string{required("a In x") + "nodeSelector: {a: x}", "nodeSelector: {a: y}"},
			blamed: "l1.nodeSelector[a]",
		},
		"three expressions": {
			layers: []string{required("a In x y"), required("a NotIn x; a NotIn y")},
			blamed: "l1.TERMS[0].matchExpressions[1]",
		},
		"every combination": {
			layers: []string{required("a In x", "a In y"), required("", "a In z")},
			blamed: "l1.TERMS[1].matchExpressions[0]",
		},
		"the last term is impossible by itself": {
			layers: []string{required("a In x"), required("a In z", "b In x; b In y")},
			blamed: "l1.TERMS[0].matchExpressions[0]",
		},
		"an empty term admits no node": {
			layers: []string{"nodeSelector: {a: x}", required("a In z", "") + "nodeSelector: {b: x}"},
			blamed: "l1.TERMS[0].matchExpressions[0]",
		},
		"an overridden selector": {
			layers: []string{"nodeSelector: {a: x}", required("a In y"), "nodeSelector: {a: y}"},
		},
		"a dropped selector": {
			layers: []string{"nodeSelector: {a: x}", required("a In y") + "dropInherited: [nodeSelector]"},
		},
		"terms that are dropped later": {
			layers: []string{required("a In x"), required("a In y"), dropAffinity},
		},
		"a layer that is impossible by itself": {
			layers: []string{required("b Exists"), required("a In x; a In y")},
		},
		"a label and a field of one name": {
			layers: []string{
				required("metadata.name In a"),
				strings.Replace(required("metadata.name In b"), "matchExpressions", "matchFields", 1),
			},
		},
	}
	for name, test := range tests {
		errs := validate.Layers(numbered(t, test.layers))
		if strings.Join(fields(errs), ", ") != test.blamed || len(errs) > 0 && errs[0].Type != field.ErrorTypeInvalid {
			t.Errorf("%s: got %v, want an error at %q", name, errs, test.blamed)
		}
	}
}

func TestLimitsOnJoinedTerms(t *testing.T) {
	term := func(values int) string { return "v In" + strings.Repeat(" x", values) }
	tests := map[string]struct {
		layers  []string
		tooMany bool
	}{
		"at the limit":         {layers: []string{manyTerms("a", 32), manyTerms("b", 32)}},
		"already joined":       {layers: []string{manyTerms("a", 32), manyTerms("b", 32), manyTerms("b", 32)}},
		"past the limit":       {layers: []string{manyTerms("a", 41), manyTerms("b", 25)}, tooMany: true},
		"past it, and dropped": {layers: []string{manyTerms("a", 1000), manyTerms("b", 1000), dropAffinity}, tooMany: true},
		"reset by a drop":      {layers: []string{manyTerms("a", 1000), manyTerms("b", 1000) + dropAffinity}},
		"at the size limit":    {layers: []string{sample.Required(term(97)), manyTerms("b", 1000)}},
		"a large term below":   {layers: []string{sample.Required(term(98)), manyTerms("b", 1000)}, tooMany: true},
		"a large term above":   {layers: []string{manyTerms("b", 1000), sample.Required(term(98))}, tooMany: true},
		"large but not joined": {layers: []string{sample.Required(slices.Repeat([]string{term(1000)}, 101)...)}},
	}
	for name, test := range tests {
		errs := validate.Layers(numbered(t, test.layers))
		refused := len(errs) == 1 && errs[0].Type == field.ErrorTypeTooMany && short(errs[0].Field) == "l1.TERMS"
		if refused != test.tooMany || !refused && errs != nil {
			t.Errorf("%s: got %v", name, errs)
		}
	}
}
