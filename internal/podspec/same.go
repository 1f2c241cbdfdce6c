package podspec

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// SameExpression reports whether a and b ask the same of a node.
func SameExpression(a, b *corev1.NodeSelectorRequirement) bool {
	return a.Key == b.Key && a.Operator == b.Operator && sameStrings(a.Values, b.Values)
}

// SameNodeTerm reports whether a and b have the same expressions.
func SameNodeTerm(a, b *corev1.NodeSelectorTerm) bool {
	return Contains(a, b) && Contains(b, a)
}

// SamePreference reports whether a and b have the same term, whatever its weight.
func SamePreference(a, b *corev1.PreferredSchedulingTerm) bool {
	return SameNodeTerm(&a.Preference, &b.Preference)
}

// Subsumes reports whether wide, as another term of the same list, makes narrow
// redundant. Of two terms that are the same, neither subsumes the other.
func Subsumes(wide, narrow *corev1.NodeSelectorTerm) bool {
	return wide != narrow && !EmptyNodeTerm(wide) && (EmptyNodeTerm(narrow) || Contains(narrow, wide) && !Contains(wide, narrow))
}

// Contains reports whether term has every expression of part.
func Contains(term, part *corev1.NodeSelectorTerm) bool {
	return hasAll(term.MatchExpressions, part.MatchExpressions, SameExpression) &&
		hasAll(term.MatchFields, part.MatchFields, SameExpression)
}

// SamePodTerm reports whether a and b select the same pods in the same topology.
func SamePodTerm(a, b *corev1.PodAffinityTerm) bool {
	return a.TopologyKey == b.TopologyKey &&
		sameStrings(a.Namespaces, b.Namespaces) &&
		sameStrings(a.MatchLabelKeys, b.MatchLabelKeys) &&
		sameStrings(a.MismatchLabelKeys, b.MismatchLabelKeys) &&
		sameSelector(a.LabelSelector, b.LabelSelector) &&
		sameSelector(a.NamespaceSelector, b.NamespaceSelector)
}

// SameWeightedTerm reports whether a and b have the same term, whatever its weight.
func SameWeightedTerm(a, b *corev1.WeightedPodAffinityTerm) bool {
	return SamePodTerm(&a.PodAffinityTerm, &b.PodAffinityTerm)
}

// sameSelector keeps nil, which selects nothing, apart from empty, which
// selects everything.
func sameSelector(a, b *metav1.LabelSelector) bool {
	if a == nil || b == nil {
		return a == b
	}
	same := func(a, b *metav1.LabelSelectorRequirement) bool {
		return a.Key == b.Key && a.Operator == b.Operator && sameStrings(a.Values, b.Values)
	}
	return maps.Equal(a.MatchLabels, b.MatchLabels) &&
		hasAll(a.MatchExpressions, b.MatchExpressions, same) && hasAll(b.MatchExpressions, a.MatchExpressions, same)
}

func sameStrings(a, b []string) bool {
	same := func(a, b *string) bool { return *a == *b }
	return slices.Equal(a, b) || hasAll(a, b, same) && hasAll(b, a, same)
}

// hasAll resumes each search after the last match, so that lists in the same
// order, the usual case, take one pass.
func hasAll[T any](list, wanted []T, same func(a, b *T) bool) bool {
	at := 0
	for i := range wanted {
		tried := 0
		for ; tried < len(list) && !same(&list[at], &wanted[i]); tried++ {
			at = next(at, len(list))
		}
		if tried == len(list) {
			return false
		}
		at = next(at, len(list))
	}
	return true
}

func next(i, n int) int {
	if i+1 == n {
		return 0
	}
	return i + 1
}
