package validate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// A requirement is what the merged layers demand of a node.
type requirement struct {
	selector selector
	terms    []corev1.NodeSelectorTerm
	sources  []*layer // the layers whose required terms were joined into terms
}

// add merges a layer into r, unless its required terms would multiply past a limit.
func (r *requirement) add(l *layer) *field.Error {
	if podspec.Dropped(l.DropInherited, placement.FieldNodeSelector) {
		clear(r.selector)
	}
	maps.Copy(r.selector, l.nodeSelector())
	if podspec.Dropped(l.DropInherited, placement.FieldNodeAffinity) {
		r.terms = nil
		r.sources = nil
	}
	if len(l.requiredTerms()) == 0 {
		return nil
	}
	if err := r.checkJoinedSize(l); err != nil {
		return err
	}
	r.terms = podspec.JoinTerms(r.terms, l.requiredTerms())
	r.sources = append(r.sources, l)
	return nil
}

// satisfiableTerm returns the first term that some node could match together with
// the selector, or nil.
func (r *requirement) satisfiableTerm() *corev1.NodeSelectorTerm {
	for i := range r.terms {
		conditions := termConditions(nil, location{derived: true}, &r.terms[i])
		if r.selector.admits(conditions) {
			return &r.terms[i]
		}
	}
	return nil
}

// contradiction explains why no term is satisfiable, by two conditions of different
// layers. It returns nil if one layer excludes every node by itself.
func (r *requirement) contradiction() field.ErrorList {
	example := r.example()
	slices.SortStableFunc(example, func(a, b condition) int { return a.layer.blameOrder() - b.layer.blameOrder() })
	culprit, other := conflict(example)
	if other == nil {
		return nil
	}
	detail := fmt.Sprintf("no node can satisfy both this and %s (%s)", other.at, other)
	if len(r.terms) > 1 {
		detail += ", nor any other combination of terms"
	}
	advice := culprit.layer.dropAdvice(other.field, other.layer.index)
	if !other.layer.fixed {
		detail += ": change one of them" + advice
	} else if !culprit.layer.fixed {
		detail += ": change this" + advice
	}
	return field.ErrorList{field.Invalid(culprit.at.Path, culprit.String(), detail)}
}

// blameOrder sorts the Fixed layers before the user's, since a conflict is blamed
// on its last condition. Of the Fixed layers the highest comes first, so that a
// conflict with one that the user cannot drop is found before any that they can.
func (l *layer) blameOrder() int {
	if l.fixed {
		return -1 - l.index
	}
	return l.index
}

// example returns the conditions of one term of each layer, and of the selector.
// It chooses terms on which the Fixed layers agree, if there are any, so that the
// conflict is one that the user can mend. It returns nil if one layer excludes
// every node by itself.
func (r *requirement) example() (conditions []condition) {
	fixed := requirement{selector: selector{}}
	for _, l := range r.sources {
		if l.fixed && fixed.add(l) != nil {
			break
		}
	}
	fixed.selector = r.selector.from(func(l *layer) bool { return l.fixed })
	agreed := cmp.Or(fixed.satisfiableTerm(), &corev1.NodeSelectorTerm{})

	for _, l := range r.sources {
		own := r.selector.from(func(source *layer) bool { return source == l })
		term := l.viableTerm(own, agreed)
		if term == nil {
			return nil
		}
		conditions = append(conditions, term...)
	}
	return r.selector.with(conditions)
}

// viableTerm returns the conditions of a required term of l that some node could
// match together with the selector, or nil. It prefers one that is part of agreed.
func (l *layer) viableTerm(selector selector, agreed *corev1.NodeSelectorTerm) []condition {
	terms := l.requiredTerms()
	index := podspec.IndexTerms(terms)
	order := index.PartsOf(agreed)
	for i := range terms {
		order = append(order, i)
	}
	for _, i := range order {
		conditions := termConditions(l, l.requiredTermsAt().Index(i), &terms[i])
		if selector.admits(conditions) {
			return conditions
		}
	}
	return nil
}

// from returns the part of s that comes from some layers.
func (s selector) from(keep func(*layer) bool) selector {
	out := maps.Clone(s)
	maps.DeleteFunc(out, func(_ string, c condition) bool { return !keep(c.layer) })
	return out
}
