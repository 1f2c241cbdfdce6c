package podspec

import corev1 "k8s.io/api/core/v1"

// A Kind is one type of list entry, such as a toleration, and not an API kind. It
// says how such entries are told apart.
type Kind[T any] struct {
	// Key is equal for entries that are the same, whatever their weight or seconds.
	Key func(*T) string
	// Identical reports whether two entries are spelt alike in every field.
	Identical func(a, b *T) bool

	compare func(c comparison, a, b *T) bool // of the fields in Key
}

// The kinds of entry. Spread constraints are the same if their topologyKey is.
var (
	Expressions = Kind[corev1.NodeSelectorRequirement]{expressionKey, identical.expression, comparison.expression}
	NodeTerms   = Kind[corev1.NodeSelectorTerm]{nodeTermKey, identical.nodeTerm, comparison.nodeTerm}
	PodTerms    = Kind[corev1.PodAffinityTerm]{podTermKey, identical.podTerm, comparison.podTerm}
	Preferences = Kind[corev1.PreferredSchedulingTerm]{
		func(p *corev1.PreferredSchedulingTerm) string { return nodeTermKey(&p.Preference) },
		func(a, b *corev1.PreferredSchedulingTerm) bool {
			return a.Weight == b.Weight && identical.nodeTerm(&a.Preference, &b.Preference)
		},
		func(c comparison, a, b *corev1.PreferredSchedulingTerm) bool {
			return c.nodeTerm(&a.Preference, &b.Preference)
		},
	}
	WeightedPodTerms = Kind[corev1.WeightedPodAffinityTerm]{
		func(p *corev1.WeightedPodAffinityTerm) string { return podTermKey(&p.PodAffinityTerm) },
		func(a, b *corev1.WeightedPodAffinityTerm) bool {
			return a.Weight == b.Weight && identical.podTerm(&a.PodAffinityTerm, &b.PodAffinityTerm)
		},
		func(c comparison, a, b *corev1.WeightedPodAffinityTerm) bool {
			return c.podTerm(&a.PodAffinityTerm, &b.PodAffinityTerm)
		},
	}
	Tolerations = Kind[corev1.Toleration]{
		func(t *corev1.Toleration) string { return tolerationKey(t, "", "") },
		IdenticalToleration,
		func(_ comparison, a, b *corev1.Toleration) bool { return SameToleration(a, b) },
	}
	Constraints = Kind[corev1.TopologySpreadConstraint]{
		func(c *corev1.TopologySpreadConstraint) string { return c.TopologyKey },
		IdenticalSpread,
		func(_ comparison, a, b *corev1.TopologySpreadConstraint) bool { return a.TopologyKey == b.TopologyKey },
	}
)

// An Index finds entries in a list, in time that is nearly linear in the size of
// the list and of all that is looked up. It compares spellings, which allocates
// nothing, until that leaves a doubt or has taken too long. Then it uses keys.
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

// FindExcept is Find, but passes over the positions that are true in skip.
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

// scan searches by spelling. Its answer holds if compared stays below maxCompared.
func (k *Kind[T]) scan(list []T, want *T, skip []bool, compared *int) int {
	for i := 0; i < len(list) && *compared < maxCompared; i++ {
		*compared++
		if skip != nil && skip[i] || !k.compare(similar, &list[i], want) {
			continue
		}
		if k.compare(identical, &list[i], want) {
			return i
		}
		*compared = maxCompared
	}
	return -1
}
