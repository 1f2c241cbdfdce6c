package podspec

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// A comparison looks at how two values are spelt. It allocates nothing, and so
// spares most callers the keys, which decide whatever it leaves open.
type comparison bool

const (
	identical comparison = true  // spelt alike, and so the same
	similar   comparison = false // perhaps the same; what is not similar is different
)

// lists judges similarity by the first few entries of the longer list, so that it
// costs no more than a few passes over the shorter.
func lists[T any](c comparison, a, b []T, match func(c comparison, a, b *T) bool) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	for i := 0; c == identical && i < len(b); i++ {
		if len(a) != len(b) || !match(c, &a[i], &b[i]) {
			return false
		}
	}
	for i := 0; c == similar && i < min(len(b), 4); i++ {
		if !Has(a, &b[i], func(a, b *T) bool { return match(c, a, b) }) {
			return false
		}
	}
	return true
}

func (c comparison) strings(a, b []string) bool { return len(a)+len(b) == 0 || c.someStrings(a, b) } // inlined

func (c comparison) someStrings(a, b []string) bool {
	return slices.Equal(a, b) || c == similar && lists(c, a, b, func(_ comparison, a, b *string) bool { return *a == *b })
}

func (c comparison) expression(a, b *corev1.NodeSelectorRequirement) bool {
	return a.Key == b.Key && a.Operator == b.Operator && c.strings(a.Values, b.Values)
}

func (c comparison) nodeTerm(a, b *corev1.NodeSelectorTerm) bool {
	return lists(c, a.MatchExpressions, b.MatchExpressions, comparison.expression) &&
		(len(a.MatchFields)+len(b.MatchFields) == 0 || lists(c, a.MatchFields, b.MatchFields, comparison.expression))
}

func (c comparison) podTerm(a, b *corev1.PodAffinityTerm) bool {
	return a.TopologyKey == b.TopologyKey && c.selector(a.LabelSelector, b.LabelSelector) &&
		c.strings(a.Namespaces, b.Namespaces) && c.selector(a.NamespaceSelector, b.NamespaceSelector) &&
		c.strings(a.MatchLabelKeys, b.MatchLabelKeys) && c.strings(a.MismatchLabelKeys, b.MismatchLabelKeys)
}

func (c comparison) selector(a, b *metav1.LabelSelector) bool {
	if a == nil || b == nil {
		return a == b
	}
	return maps.Equal(a.MatchLabels, b.MatchLabels) && (len(a.MatchExpressions)+len(b.MatchExpressions) == 0 ||
		lists(c, a.MatchExpressions, b.MatchExpressions, func(c comparison, a, b *metav1.LabelSelectorRequirement) bool {
			return a.Key == b.Key && a.Operator == b.Operator && c.strings(a.Values, b.Values)
		}))
}

// IdenticalToleration reports whether a and b are spelt alike.
func IdenticalToleration(a, b *corev1.Toleration) bool {
	return a.Key == b.Key && a.Operator == b.Operator && a.Value == b.Value && a.Effect == b.Effect && ptr.Equal(a.TolerationSeconds, b.TolerationSeconds)
}

// IdenticalSpread reports whether a and b are spelt alike.
func IdenticalSpread(a, b *corev1.TopologySpreadConstraint) bool {
	return a.TopologyKey == b.TopologyKey && a.MaxSkew == b.MaxSkew && a.WhenUnsatisfiable == b.WhenUnsatisfiable &&
		ptr.Equal(a.MinDomains, b.MinDomains) && ptr.Equal(a.NodeAffinityPolicy, b.NodeAffinityPolicy) && ptr.Equal(a.NodeTaintsPolicy, b.NodeTaintsPolicy) &&
		slices.Equal(a.MatchLabelKeys, b.MatchLabelKeys) && identical.selector(a.LabelSelector, b.LabelSelector)
}

// IdenticalNodeAffinity reports whether a and b are spelt alike.
func IdenticalNodeAffinity(a, b *corev1.NodeAffinity) bool {
	if a == nil || b == nil {
		return a == b
	}
	x, y := a.RequiredDuringSchedulingIgnoredDuringExecution, b.RequiredDuringSchedulingIgnoredDuringExecution
	return (x == y || x != nil && y != nil && lists(identical, x.NodeSelectorTerms, y.NodeSelectorTerms, comparison.nodeTerm)) &&
		EqualLists(a.PreferredDuringSchedulingIgnoredDuringExecution, b.PreferredDuringSchedulingIgnoredDuringExecution, Preferences.Identical)
}

// IdenticalPodAffinity reports whether a and b are spelt alike. An anti-affinity converts to this type.
func IdenticalPodAffinity(a, b *corev1.PodAffinity) bool {
	if a == nil || b == nil {
		return a == b
	}
	return lists(identical, a.RequiredDuringSchedulingIgnoredDuringExecution, b.RequiredDuringSchedulingIgnoredDuringExecution, comparison.podTerm) &&
		EqualLists(a.PreferredDuringSchedulingIgnoredDuringExecution, b.PreferredDuringSchedulingIgnoredDuringExecution, WeightedPodTerms.Identical)
}

// EqualLists reports whether a and b have equal entries in the same order.
func EqualLists[T any](a, b []T, equal func(a, b *T) bool) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if !equal(&a[i], &b[i]) {
			return false
		}
	}
	return true
}

// Has reports whether some entry of the list matches want. For many searches, use an [Index].
func Has[T any](list []T, want *T, match func(entry, want *T) bool) bool {
	for i := range list {
		if match(&list[i], want) {
			return true
		}
	}
	return false
}
