package validate

import (
	"fmt"
	"math"
	"slices"
	"sort"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement"
)

// A condition is one demand on a node, from a nodeSelector or an affinity term.
type condition struct {
	corev1.NodeSelectorRequirement
	onField bool // of the node, rather than a label

	layer *subject
	path  *field.Path
	drop  string // the name that discards it in dropInherited
}

func (c condition) String() string {
	text := c.Key + " " + string(c.Operator)
	if len(c.Values) > 0 {
		text += fmt.Sprint(" ", c.Values)
	}
	return printable.String(text)
}

func (s *subject) selectorConditions() []condition {
	var out []condition
	for path, key := range keys(s.at(placement.FieldNodeSelector), s.NodeSelector) {
		e := corev1.NodeSelectorRequirement{Key: key, Operator: corev1.NodeSelectorOpIn, Values: []string{s.NodeSelector[key]}}
		out = append(out, condition{e, false, s, path, placement.FieldNodeSelector})
	}
	return out
}

func (s *subject) termConditions(path *field.Path, term *corev1.NodeSelectorTerm) []condition {
	var out []condition
	for path, e := range entries(path.Child("matchExpressions"), term.MatchExpressions) {
		out = append(out, condition{*e, false, s, path, placement.FieldNodeAffinity})
	}
	for path, e := range entries(path.Child("matchFields"), term.MatchFields) {
		out = append(out, condition{*e, true, s, path, placement.FieldNodeAffinity})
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

func firstImpossible(conditions []condition) int {
	if satisfiable(conditions) {
		return len(conditions)
	}
	return sort.Search(len(conditions), func(i int) bool { return !satisfiable(conditions[:i+1]) })
}

// satisfiable reports whether some node could meet all the conditions. In doubt
// it says yes.
func satisfiable(conditions []condition) bool {
	type target struct {
		key     string
		onField bool
	}
	byTarget := map[target][]*condition{}
	for i := range conditions {
		t := target{conditions[i].Key, conditions[i].onField}
		byTarget[t] = append(byTarget[t], &conditions[i])
	}
	for _, group := range byTarget {
		d := demand{above: math.MinInt64, below: math.MaxInt64}
		for _, c := range group {
			d.add(&c.NodeSelectorRequirement)
		}
		if !d.satisfiable() {
			return false
		}
	}
	return true
}

// A demand is all that is asked of one label.
type demand struct {
	present, absent bool
	allowed         sets.Set[string] // nil is any value
	excluded        []string
	numeric         bool
	above, below    int64 // inclusive
	impossible      bool
}

func (d *demand) add(e *corev1.NodeSelectorRequirement) {
	switch e.Operator {
	case corev1.NodeSelectorOpIn:
		values := sets.New(e.Values...)
		if d.allowed != nil {
			values = values.Intersection(d.allowed)
		}
		d.present, d.allowed = true, values
	case corev1.NodeSelectorOpNotIn:
		d.excluded = append(d.excluded, e.Values...)
	case corev1.NodeSelectorOpExists:
		d.present = true
	case corev1.NodeSelectorOpDoesNotExist:
		d.absent = true
	case corev1.NodeSelectorOpGt:
		n, ok := bound(e)
		d.present, d.numeric, d.above = true, true, max(d.above, n+1)
		d.impossible = d.impossible || !ok || n == math.MaxInt64
	case corev1.NodeSelectorOpLt:
		n, ok := bound(e)
		d.present, d.numeric, d.below = true, true, min(d.below, n-1)
		d.impossible = d.impossible || !ok || n == math.MinInt64
	}
}

func (d *demand) satisfiable() bool {
	if d.impossible || d.present && d.absent || d.above > d.below {
		return false
	}
	if d.allowed == nil {
		return true // NotIn cannot exhaust a range, as 5, 05 and 005 all count as 5
	}
	for value := range d.allowed.Delete(d.excluded...) {
		if n, err := strconv.ParseInt(value, 10, 64); !d.numeric || err == nil && d.above <= n && n <= d.below {
			return true
		}
	}
	return false
}

// bound returns the number in a Gt or Lt expression.
func bound(e *corev1.NodeSelectorRequirement) (int64, bool) {
	if len(e.Values) != 1 {
		return 0, false
	}
	n, err := strconv.ParseInt(e.Values[0], 10, 64)
	return n, err == nil
}
