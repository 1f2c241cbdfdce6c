package podspec

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// A Kind says how the entries of one type of list, such as tolerations, are
// told apart. It is not an API kind.
type Kind[T any] struct {
	// Key is equal for entries that are the same, whatever their weight or seconds.
	Key func(*T) string
	// Identical reports whether two entries are spelt alike in every field.
	Identical func(a, b *T) bool
	// compare says whether two entries have the same key, where that is obvious.
	// It spares nearly every merge the allocations of building keys.
	compare func(a, b *T) verdict
}

type verdict int

const (
	different verdict = iota
	same
	undecided
)

// The kinds of entry. Spread constraints are the same if their topologyKey is.
var (
	Expressions = Kind[corev1.NodeSelectorRequirement]{
		Key:       expressionKey,
		Identical: identicalExpression,
		compare:   compareExpressions,
	}
	NodeTerms = Kind[corev1.NodeSelectorTerm]{
		Key:       nodeTermKey,
		Identical: identicalNodeTerm,
		compare:   compareNodeTerms,
	}
	PodTerms = Kind[corev1.PodAffinityTerm]{
		Key:       podTermKey,
		Identical: identicalPodTerm,
		compare:   comparePodTerms,
	}
	Preferences = Kind[corev1.PreferredSchedulingTerm]{
		Key:       func(p *corev1.PreferredSchedulingTerm) string { return nodeTermKey(&p.Preference) },
		Identical: identicalPreference,
		compare: func(a, b *corev1.PreferredSchedulingTerm) verdict {
			return compareNodeTerms(&a.Preference, &b.Preference)
		},
	}
	WeightedPodTerms = Kind[corev1.WeightedPodAffinityTerm]{
		Key:       func(p *corev1.WeightedPodAffinityTerm) string { return podTermKey(&p.PodAffinityTerm) },
		Identical: identicalWeightedPodTerm,
		compare: func(a, b *corev1.WeightedPodAffinityTerm) verdict {
			return comparePodTerms(&a.PodAffinityTerm, &b.PodAffinityTerm)
		},
	}
	Tolerations = Kind[corev1.Toleration]{
		Key:       func(t *corev1.Toleration) string { return tolerationKey(t, "", "") },
		Identical: IdenticalToleration,
		compare:   func(a, b *corev1.Toleration) verdict { return sameIf(SameToleration(a, b)) },
	}
	Constraints = Kind[corev1.TopologySpreadConstraint]{
		Key:       func(c *corev1.TopologySpreadConstraint) string { return c.TopologyKey },
		Identical: IdenticalSpread,
		compare:   func(a, b *corev1.TopologySpreadConstraint) verdict { return sameIf(a.TopologyKey == b.TopologyKey) },
	}
)

func sameIf(condition bool) verdict {
	if condition {
		return same
	}
	return different
}

func compareExpressions(a, b *corev1.NodeSelectorRequirement) verdict {
	switch {
	case a.Key != b.Key || a.Operator != b.Operator:
		return different
	case slices.Equal(a.Values, b.Values):
		return same
	case len(a.Values) > 0 && !slices.Contains(b.Values, a.Values[0]):
		return different
	}
	return undecided
}

// compareNodeTerms looks for the last expression of a in b, since terms that have
// expressions in common usually start with them.
func compareNodeTerms(a, b *corev1.NodeSelectorTerm) verdict {
	if len(a.MatchExpressions) > 0 && !mayHave(b.MatchExpressions, &a.MatchExpressions[len(a.MatchExpressions)-1]) {
		return different
	}
	if identicalNodeTerm(a, b) {
		return same
	}
	return undecided
}

func mayHave(list []corev1.NodeSelectorRequirement, want *corev1.NodeSelectorRequirement) bool {
	for i := range list {
		if compareExpressions(want, &list[i]) != different {
			return true
		}
	}
	return false
}

func comparePodTerms(a, b *corev1.PodAffinityTerm) verdict {
	switch {
	case a.TopologyKey != b.TopologyKey:
		return different
	case a.LabelSelector != nil && b.LabelSelector != nil && !maps.Equal(a.LabelSelector.MatchLabels, b.LabelSelector.MatchLabels):
		return different
	case identicalPodTerm(a, b):
		return same
	}
	return undecided
}

// An Index finds entries in a list, in time that is nearly linear in the size of
// the list and of all that is looked up. It scans the list until a comparison is
// undecided or it has made too many. From then on it looks up keys.
type Index[T any] struct {
	List []T // may be appended to

	kind      *Kind[T]
	compared  int
	positions map[string][]int // by key, for List[:keyed]
	keyed     int
}

// maxCompared is how many pairs an index compares before it turns to keys.
const maxCompared = 10_000

// Index returns an index of the list.
func (k *Kind[T]) Index(list []T) Index[T] { return Index[T]{List: list, kind: k} }

// Has reports whether some entry is the same as want.
func (x *Index[T]) Has(want *T) bool { return x.Find(want) >= 0 }

// Find returns the position of the first entry that is the same as want, or -1.
func (x *Index[T]) Find(want *T) int { return x.FindExcept(want, nil) }

// FindExcept is like Find, but passes over the positions that are true in skip.
func (x *Index[T]) FindExcept(want *T, skip []bool) int {
	if i := x.kind.scan(x.List, want, skip, &x.compared); x.compared < maxCompared {
		return i
	}
	if x.positions == nil {
		x.positions = make(map[string][]int, len(x.List))
	}
	for ; x.keyed < len(x.List); x.keyed++ {
		key := x.kind.Key(&x.List[x.keyed])
		x.positions[key] = append(x.positions[key], x.keyed)
	}
	for _, i := range x.positions[x.kind.Key(want)] {
		if skip == nil || !skip[i] {
			return i
		}
	}
	return -1
}

// scan is FindExcept without keys. It adds its comparisons to compared, and its answer
// holds only if that stays below maxCompared.
func (k *Kind[T]) scan(list []T, want *T, skip []bool, compared *int) int {
	for i := 0; i < len(list) && *compared < maxCompared; i++ {
		*compared++
		if skip != nil && skip[i] {
			continue
		}
		switch k.compare(&list[i], want) {
		case same:
			return i
		case undecided:
			*compared = maxCompared
		}
	}
	return -1
}
