package validate

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/podspec"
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
	onLabels := make(podspec.Demands, len(conditions))
	onFields := podspec.Demands{}
	for i, c := range conditions {
		demands := onLabels
		if c.onNodeField {
			demands = onFields
		}
		if !demands.Add(c.NodeSelectorRequirement) {
			return i
		}
	}
	return len(conditions)
}
