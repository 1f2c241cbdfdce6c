package podspec

import (
	"math/big"
	"math/bits"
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
	numbers  map[string]int // of each distinct expression, by its key
	holders  map[int][]int  // the terms that have an expression
	sizes    []int          // how many distinct expressions each term has
	shared   []int          // how many of them a search has met; zero between searches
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
	if len(x.terms) == 1 {
		return false
	}
	parts := x.PartsOf(term) // unless term is empty, it is among them, and none is larger
	return len(parts) == 0 && len(x.holders) > 0 || slices.ContainsFunc(parts, func(i int) bool { return x.sizes[i] != x.sizes[parts[0]] })
}

// PartsOf returns, in order, the positions of the terms that are not empty and
// whose every expression is in term.
func (x *TermIndex) PartsOf(term *corev1.NodeSelectorTerm) []int { return x.Within(x.Bits(term)) }

// Within is PartsOf for a term that is given by its Bits: it returns the terms within that one.
func (x *TermIndex) Within(set *big.Int) (parts []int) {
	if x.holders == nil {
		x.holders, x.sizes, x.shared = map[int][]int{}, make([]int, len(x.terms)), make([]int, len(x.terms))
		for i := range x.terms {
			for _, n := range ones(x.Bits(&x.terms[i])) {
				x.holders[n] = append(x.holders[n], i)
				x.sizes[i]++
			}
		}
	}
	for _, n := range ones(set) {
		for _, i := range x.holders[n] {
			x.shared[i]++
			if x.shared[i] == x.sizes[i] {
				parts = append(parts, i)
			}
		}
	}
	clear(x.shared)
	slices.Sort(parts)
	return parts
}

// Bits returns a bit for each distinct expression of any term, so that terms can
// be joined and compared without being built.
func (x *TermIndex) Bits(term *corev1.NodeSelectorTerm) *big.Int {
	if x.numbers == nil {
		x.numbers = map[string]int{}
	}
	keys := Each(term.MatchExpressions, expressionKey)
	for i := range term.MatchFields {
		keys = append(keys, "field"+expressionKey(&term.MatchFields[i]))
	}
	set := new(big.Int)
	for _, key := range keys {
		if _, ok := x.numbers[key]; !ok {
			x.numbers[key] = len(x.numbers)
		}
		set.SetBit(set, x.numbers[key], 1)
	}
	return set
}

func ones(set *big.Int) (positions []int) {
	for i, word := range set.Bits() {
		for ; word != 0; word &= word - 1 {
			positions = append(positions, i*bits.UintSize+bits.TrailingZeros(uint(word)))
		}
	}
	return positions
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
