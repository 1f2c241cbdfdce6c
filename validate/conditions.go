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
	onNodeField bool // it is in matchFields, and so not about a label
	layer       *layer
	at          location
	field       string // nodeSelector or nodeAffinity
}

func (c condition) String() string {
	return printable.String(describeExpression(c.NodeSelectorRequirement))
}

// A selector is a nodeSelector, with a condition for each key.
type selector map[string]condition

func (l *layer) nodeSelector() selector {
	out := make(selector, len(l.NodeSelector))
	for at, key := range l.selectorKeys() {
		e := &corev1.NodeSelectorRequirement{Key: key, Operator: corev1.NodeSelectorOpIn, Values: []string{l.NodeSelector[key]}}
		out[key] = condition{NodeSelectorRequirement: e, layer: l, at: at, field: placement.FieldNodeSelector}
	}
	return out
}

// with returns the given conditions, after those of s that are on the same keys.
// The rest of s cannot conflict with them.
func (s selector) with(conditions []condition) (out []condition) {
	for _, other := range conditions {
		if c, ok := s[other.Key]; ok {
			out = append(out, c)
		}
	}
	slices.SortFunc(out, func(a, b condition) int { return strings.Compare(a.Key, b.Key) })
	return append(out, conditions...)
}

// termConditions returns the conditions of a term that layer l has at a location.
func termConditions(l *layer, at location, term *corev1.NodeSelectorTerm) (out []condition) {
	c := condition{layer: l, field: placement.FieldNodeAffinity}
	for c.at, c.NodeSelectorRequirement = range items(at.Child("matchExpressions"), term.MatchExpressions) {
		out = append(out, c)
	}
	c.onNodeField = true
	for c.at, c.NodeSelectorRequirement = range items(at.Child("matchFields"), term.MatchFields) {
		out = append(out, c)
	}
	return out
}

// conflict returns the first condition that no node can meet together with those
// before it, or nil. Unless that culprit is impossible by itself, other is an
// earlier condition that it conflicts with, from another layer if possible.
func conflict(conditions []condition) (culprit, other *condition) {
	n := firstImpossible(conditions)
	if n == len(conditions) {
		return nil, nil
	}
	culprit = &conditions[n]
	// Search again with the culprit and its own layer first. The search then ends at
	// a condition of another layer, unless the conflict needs none.
	own := slices.IndexFunc(conditions, func(c condition) bool { return c.layer == culprit.layer })
	reordered := slices.Concat(conditions[n:n+1], conditions[own:n], conditions[:own])
	if i := firstImpossible(reordered); i > 0 {
		other = &reordered[i]
	}
	return culprit, other
}

// admits reports whether some node could match both s and a term with these
// conditions. An empty term matches no node.
func (s selector) admits(term []condition) bool {
	conditions := s.with(term)
	return len(term) > 0 && firstImpossible(conditions) == len(conditions)
}

// firstImpossible returns the position of the first condition that no node can
// meet together with those before it, or len(conditions) if there is none.
func firstImpossible(conditions []condition) int {
	type subject struct {
		onNodeField bool
		key         string
	}
	demands := make(map[subject]*demand, len(conditions))
	for i, c := range conditions {
		about := subject{c.onNodeField, c.Key}
		if demands[about] == nil {
			demands[about] = &demand{least: math.MinInt64, most: math.MaxInt64, listed: make(map[string]int, len(c.Values))}
		}
		if !demands[about].add(c.NodeSelectorRequirement) {
			return i
		}
	}
	return len(conditions)
}

// A demand is all that is asked of one label.
type demand struct {
	present, absent bool
	numeric         bool // the value must be an integer from least to most
	least, most     int64

	inLists    int            // how many In expressions there have been
	listed     map[string]int // for each value, inLists if all of them have it and no NotIn does
	candidates []string       // the values of the first In, from the first that is still allowed
}

// add reports whether some node could still meet the demand, with e added to it.
func (d *demand) add(e *corev1.NodeSelectorRequirement) bool {
	switch e.Operator {
	case corev1.NodeSelectorOpIn:
		for _, value := range e.Values {
			if d.listed[value] == d.inLists {
				d.listed[value]++
			}
		}
		if d.inLists == 0 {
			d.candidates = e.Values
		}
		d.inLists++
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
		if !ok || n >= d.most {
			return false
		}
		d.numeric = true
		d.least = max(d.least, n+1)
	case corev1.NodeSelectorOpLt:
		n, ok := bound(e)
		if !ok || n <= d.least {
			return false
		}
		d.numeric = true
		d.most = min(d.most, n-1)
	}
	if d.absent {
		return !d.present && !d.numeric && d.inLists == 0
	}
	for len(d.candidates) > 0 && !d.allows(d.candidates[0]) {
		d.candidates = d.candidates[1:]
	}
	// Without an In, no NotIn can rule out a whole range: 5, 05 and 005 all count as 5.
	return d.inLists == 0 || len(d.candidates) > 0
}

func (d *demand) allows(value string) bool {
	if d.listed[value] != d.inLists {
		return false
	}
	if !d.numeric {
		return true
	}
	n, err := strconv.ParseInt(value, 10, 64)
	return err == nil && d.least <= n && n <= d.most
}

// bound returns the number in a Gt or Lt expression.
func bound(e *corev1.NodeSelectorRequirement) (int64, bool) {
	if len(e.Values) != 1 {
		return 0, false
	}
	n, err := strconv.ParseInt(e.Values[0], 10, 64)
	return n, err == nil
}
