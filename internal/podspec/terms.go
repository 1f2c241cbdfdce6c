package podspec

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// EmptyNodeTerm reports whether term has no expressions, and so matches no node.
func EmptyNodeTerm(term *corev1.NodeSelectorTerm) bool {
	return len(term.MatchExpressions) == 0 && len(term.MatchFields) == 0
}

// A TermIndex finds the node terms of a list that are part of another term. A
// search by keys costs at most one addition for each expression and each term.
type TermIndex struct {
	terms    []corev1.NodeSelectorTerm
	compared int
	holders  map[string][]int // the terms that have an expression
	sizes    []int            // how many distinct expressions each term has
}

// IndexTerms returns an index of the terms.
func IndexTerms(terms []corev1.NodeSelectorTerm) TermIndex { return TermIndex{terms: terms} }

// Implies reports whether every node that matches term matches one of the
// indexed terms, as far as can be told from their expressions alone.
func (x *TermIndex) Implies(term *corev1.NodeSelectorTerm) bool {
	if EmptyNodeTerm(term) {
		return true
	}
	for i := 0; i < len(x.terms) && x.compared < maxCompared; i++ {
		x.compared++
		part := &x.terms[i]
		if !EmptyNodeTerm(part) && x.hasAll(term.MatchExpressions, part.MatchExpressions) && x.hasAll(term.MatchFields, part.MatchFields) {
			return true
		}
	}
	return x.compared >= maxCompared && len(x.PartsOf(term)) > 0
}

// Subsumes reports whether another indexed term makes term, which is one of
// them, redundant. Of two terms that are the same, neither subsumes the other.
func (x *TermIndex) Subsumes(term *corev1.NodeSelectorTerm) bool {
	if EmptyNodeTerm(term) {
		x.build()
		return len(x.holders) > 0
	}
	if len(x.terms) == 1 {
		return false
	}
	parts := x.PartsOf(term) // term itself is among them, and none is larger
	return slices.ContainsFunc(parts, func(i int) bool { return x.sizes[i] != x.sizes[parts[0]] })
}

// PartsOf returns, in order, the positions of the terms that are not empty and
// whose every expression is in term.
func (x *TermIndex) PartsOf(term *corev1.NodeSelectorTerm) (parts []int) {
	x.build()
	shared := make([]int32, len(x.terms))
	for _, key := range expressionKeys(term) {
		for _, i := range x.holders[key] {
			shared[i]++
		}
	}
	for i, n := range shared {
		if n > 0 && int(n) == x.sizes[i] {
			parts = append(parts, i)
		}
	}
	return parts
}

func (x *TermIndex) build() {
	if x.holders != nil {
		return
	}
	x.holders, x.sizes = map[string][]int{}, make([]int, len(x.terms))
	for i := range x.terms {
		for _, key := range expressionKeys(&x.terms[i]) {
			x.holders[key] = append(x.holders[key], i)
			x.sizes[i]++
		}
	}
}

func expressionKeys(term *corev1.NodeSelectorTerm) []string {
	keys := each(term.MatchExpressions, expressionKey)
	for i := range term.MatchFields {
		keys = append(keys, "field"+expressionKey(&term.MatchFields[i]))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// hasAll resumes each search after the last match, so that lists in the same
// order, the usual case, take one pass.
func (x *TermIndex) hasAll(list, wanted []corev1.NodeSelectorRequirement) bool {
	from := 0
	for i := range wanted {
		found := Expressions.scan(list[from:], &wanted[i], nil, &x.compared)
		if found < 0 && Expressions.scan(list[:from], &wanted[i], nil, &x.compared) < 0 {
			return false
		}
		from += found + 1
	}
	return true
}
