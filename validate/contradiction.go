package validate

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// A share is what one layer asks of a node once all are merged.
type share struct {
	selector []condition
	// terms holds the selector's conditions and a term's, for each term. It is
	// nil for a term that no node can meet even without the other layers.
	terms [][]condition
}

// contradiction returns an error if the layers admit no node, and it takes two
// of them to exclude every node.
func contradiction(layers []*subject, terms []joined) *field.Error {
	shares, ok := sharesOf(layers)
	if !ok {
		return nil
	}
	var example []condition
	for _, term := range terms {
		conditions, possible := term.conditions(layers, shares)
		if possible && satisfiable(conditions) {
			return nil
		}
		if possible && example == nil {
			example = conditions
		}
	}
	culprit, other := conflict(example)
	if other == nil {
		return nil
	}
	detail := fmt.Sprintf("no node can satisfy both this and %s (%s)", other.path, other)
	if len(terms) > 1 {
		detail += ", nor any other combination of terms"
	}
	return field.Invalid(culprit.path, culprit.String(), detail+": change one of them, or "+culprit.layer.dropAdvice(other.drop))
}

// sharesOf leaves out what later layers drop or override. It reports false if
// one layer's share excludes every node by itself.
func sharesOf(layers []*subject) ([]share, bool) {
	shares := make([]share, len(layers))
	overridden := sets.New[string]()
	var dropped []string
	for i, s := range slices.Backward(layers) {
		sh := &shares[i]
		if !podspec.Dropped(dropped, placement.FieldNodeSelector) {
			sh.selector = slices.DeleteFunc(s.selectorConditions(), func(c condition) bool { return overridden.Has(c.Key) })
			overridden.Insert(sets.KeySet(s.NodeSelector).UnsortedList()...)
		}
		if !podspec.Dropped(dropped, placement.FieldNodeAffinity) && !sh.addTerms(s) {
			return nil, false
		}
		dropped = append(dropped, s.DropInherited...)
	}
	return shares, true
}

// addTerms reports whether the layer's required terms, if any, leave some node.
func (sh *share) addTerms(s *subject) bool {
	required := podspec.RulesOf(s.Affinity).NodeRequired
	possible := len(required) == 0
	for path, term := range entries(s.requiredPath(), required) {
		conditions := slices.Concat(sh.selector, s.termConditions(path, term))
		if len(conditions) > len(sh.selector) && satisfiable(conditions) {
			possible = true
		} else {
			conditions = nil
		}
		sh.terms = append(sh.terms, conditions)
	}
	return possible
}

// conditions returns all that a node must meet to pass by way of this term, in
// the order of the layers, unless one layer's part of it is impossible alone.
func (j joined) conditions(layers []*subject, shares []share) (all []condition, possible bool) {
	for i, s := range layers {
		part := shares[i].selector
		if index, ok := j.parts[s]; ok {
			if part = shares[i].terms[index]; part == nil {
				return nil, false
			}
		}
		all = append(all, part...)
	}
	return all, true
}
