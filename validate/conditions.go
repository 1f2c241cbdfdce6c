package validate

import (
	"math"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement"
)

// A condition is one demand on a node, from a nodeSelector or an affinity term.
type condition struct {
	*corev1.NodeSelectorRequirement
	about string // "label" or "field"
	layer *subject
	path  location
	drop  string // the name that discards it in dropInherited
}

func (c condition) String() string {
	return printable.String(describeExpression(c.Key, c.Operator, c.Values))
}

// A selector is a nodeSelector, with a condition for each key.
type selector map[string]condition

func (s *subject) nodeSelector() selector {
	out := make(selector, len(s.NodeSelector))
	for path, key := range keys(s.at(placement.FieldNodeSelector), s.NodeSelector) {
		e := &corev1.NodeSelectorRequirement{Key: key, Operator: corev1.NodeSelectorOpIn, Values: []string{s.NodeSelector[key]}}
		out[key] = condition{e, "label", s, path, placement.FieldNodeSelector}
	}
	return out
}

// on returns, in order of key, the only conditions of s that can conflict with others.
func (s selector) on(others []condition) (out []condition) {
	for _, other := range others {
		if c, ok := s[other.Key]; ok {
			out = append(out, c)
		}
	}
	slices.SortFunc(out, func(a, b condition) int { return strings.Compare(a.Key, b.Key) })
	return out
}

func (s *subject) termConditions(path location, term *corev1.NodeSelectorTerm) (out []condition) {
	for path, e := range items(path.Child("matchExpressions"), term.MatchExpressions) {
		out = append(out, condition{e, "label", s, path, placement.FieldNodeAffinity})
	}
	for path, e := range items(path.Child("matchFields"), term.MatchFields) {
		out = append(out, condition{e, "field", s, path, placement.FieldNodeAffinity})
	}
	return out
}

// conflict returns the first condition that no node can meet along with those
// before it, and an earlier one that it conflicts with, if it takes another.
// The other is from a lower layer where that is possible.
func conflict(conditions []condition) (culprit, other *condition) {
	n := firstImpossible(conditions)
	if n == len(conditions) {
		return nil, nil
	}
	culprit = &conditions[n]
	own := slices.IndexFunc(conditions, func(c condition) bool { return c.layer == culprit.layer })
	suspects := slices.Concat(conditions[n:n+1], conditions[own:n], conditions[:own])
	if i := firstImpossible(suspects); i > 0 {
		other = &suspects[i]
	}
	return culprit, other
}

func satisfiable(conditions []condition) bool { return firstImpossible(conditions) == len(conditions) }

// firstImpossible returns how many of the conditions, in order, some node could
// meet. In doubt it takes a condition to be possible.
func firstImpossible(conditions []condition) int {
	demands := make(map[[2]string]*demand, len(conditions))
	for i, c := range conditions {
		t := [2]string{c.about, c.Key}
		if demands[t] == nil {
			demands[t] = &demand{above: math.MinInt64, below: math.MaxInt64, listed: make(map[string]int, len(c.Values))}
		}
		if !demands[t].add(c.NodeSelectorRequirement) {
			return i
		}
	}
	return len(conditions)
}

// A demand is all that is asked of one label.
type demand struct {
	present, absent, numeric bool
	above, below             int64 // inclusive

	lists      int            // of In values
	listed     map[string]int // how many lists in a row have a value, or -1 if a NotIn has it
	candidates []string       // the first list, less values at its start that are ruled out
}

// add reports whether the label can still meet the demand.
func (d *demand) add(e *corev1.NodeSelectorRequirement) bool {
	possible := true
	switch e.Operator {
	case corev1.NodeSelectorOpIn:
		for _, value := range e.Values {
			if d.listed[value] == d.lists {
				d.listed[value]++
			}
		}
		if d.lists == 0 {
			d.candidates = e.Values
		}
		d.present, d.lists = true, d.lists+1
	case corev1.NodeSelectorOpNotIn:
		for _, value := range e.Values {
			d.listed[value] = -1
		}
	case corev1.NodeSelectorOpExists:
		d.present = true
	case corev1.NodeSelectorOpDoesNotExist:
		d.absent = true
	case corev1.NodeSelectorOpGt:
		n, ok := bound(e)
		d.present, d.numeric, d.above = true, true, max(d.above, n+1)
		possible = ok && n != math.MaxInt64
	case corev1.NodeSelectorOpLt:
		n, ok := bound(e)
		d.present, d.numeric, d.below = true, true, min(d.below, n-1)
		possible = ok && n != math.MinInt64
	}
	for len(d.candidates) > 0 && !d.allows(d.candidates[0]) {
		d.candidates = d.candidates[1:]
	}
	// Without an In there is always a value, as 5, 05 and 005 all count as 5.
	return possible && (!d.present || !d.absent) && d.above <= d.below && (d.lists == 0 || len(d.candidates) > 0)
}

func (d *demand) allows(value string) bool {
	if !d.numeric {
		return d.listed[value] == d.lists
	}
	n, err := strconv.ParseInt(value, 10, 64)
	return d.listed[value] == d.lists && err == nil && d.above <= n && n <= d.below
}

// bound returns the number in a Gt or Lt expression.
func bound(e *corev1.NodeSelectorRequirement) (int64, bool) {
	if len(e.Values) != 1 {
		return 0, false
	}
	n, err := strconv.ParseInt(e.Values[0], 10, 64)
	return n, err == nil
}
