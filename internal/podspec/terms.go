package podspec

import (
	"math/big"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// EmptyNodeTerm reports whether term has no expressions, and so matches no node.
func EmptyNodeTerm(term *corev1.NodeSelectorTerm) bool {
	return len(term.MatchExpressions) == 0 && len(term.MatchFields) == 0
}

// A TermIndex finds the node terms of a list that are part of another term. One
// term is part of another if it is not empty and the other has all its expressions.
type TermIndex struct {
	terms    []corev1.NodeSelectorTerm
	compared int            // as in an Index
	numbers  map[string]int // a number for each distinct expression, by its key
	holders  map[int][]int  // for each such number, the terms that have the expression
	sizes    []int          // how many distinct expressions each term has
	found    []int          // how many of those a search has found; zero between searches
}

// IndexTerms returns an index of the terms.
func IndexTerms(terms []corev1.NodeSelectorTerm) TermIndex { return TermIndex{terms: terms} }

// Implies reports whether every node that matches term also matches one of the
// indexed terms, because term is empty or one of them is part of it.
func (x *TermIndex) Implies(term *corev1.NodeSelectorTerm) bool {
	if EmptyNodeTerm(term) {
		return true
	}
	for i := 0; i < len(x.terms) && x.compared < maxCompared; i++ {
		x.compared++
		part := &x.terms[i]
		if !EmptyNodeTerm(part) &&
			x.hasAll(term.MatchExpressions, part.MatchExpressions) &&
			x.hasAll(term.MatchFields, part.MatchFields) {
			return true
		}
	}
	return x.compared >= maxCompared && len(x.PartsOf(term)) > 0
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

// Subsumes reports whether term, which is one of the indexed terms, is redundant.
// An empty term is redundant if any other is not empty. Any other term is
// redundant if a smaller one is part of it.
func (x *TermIndex) Subsumes(term *corev1.NodeSelectorTerm) bool {
	if len(x.terms) == 1 {
		return false
	}
	parts := x.PartsOf(term)
	if EmptyNodeTerm(term) {
		return len(x.holders) > 0
	}
	// The term itself is among its parts, so a part of any other size is smaller.
	return slices.ContainsFunc(parts, func(i int) bool { return x.sizes[i] != x.sizes[parts[0]] })
}

// PartsOf returns, in order, the positions of the terms that are part of term.
func (x *TermIndex) PartsOf(term *corev1.NodeSelectorTerm) (parts []int) {
	if x.holders == nil {
		x.holders = map[int][]int{}
		x.sizes = make([]int, len(x.terms))
		x.found = make([]int, len(x.terms))
		for i := range x.terms {
			for _, number := range x.numbersOf(&x.terms[i]) {
				x.holders[number] = append(x.holders[number], i)
				x.sizes[i]++
			}
		}
	}
	for _, number := range x.numbersOf(term) {
		for _, i := range x.holders[number] {
			x.found[i]++
			if x.found[i] == x.sizes[i] {
				parts = append(parts, i)
			}
		}
	}
	clear(x.found)
	slices.Sort(parts)
	return parts
}

// numbersOf returns the number of each distinct expression of any term.
func (x *TermIndex) numbersOf(term *corev1.NodeSelectorTerm) []int {
	if x.numbers == nil {
		x.numbers = map[string]int{}
	}
	keys := Each(term.MatchExpressions, expressionKey)
	for i := range term.MatchFields {
		keys = append(keys, "field"+expressionKey(&term.MatchFields[i]))
	}
	numbers := make([]int, len(keys))
	for i, key := range keys {
		if _, ok := x.numbers[key]; !ok {
			x.numbers[key] = len(x.numbers)
		}
		numbers[i] = x.numbers[key]
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// bits returns the numbers of a term's expressions as a set of bits.
func (x *TermIndex) bits(term *corev1.NodeSelectorTerm) *big.Int {
	bits := new(big.Int)
	for _, number := range x.numbersOf(term) {
		bits.SetBit(bits, number, 1)
	}
	return bits
}
