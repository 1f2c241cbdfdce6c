package podspec

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// The functions of this file give the answers of Semantic.DeepEqual, many times
// faster and with no allocation.

// IdenticalToleration reports whether a and b are spelt alike.
func IdenticalToleration(a, b *corev1.Toleration) bool {
	return a.Key == b.Key &&
		a.Operator == b.Operator &&
		a.Value == b.Value &&
		a.Effect == b.Effect &&
		ptr.Equal(a.TolerationSeconds, b.TolerationSeconds)
}

// IdenticalSpread reports whether a and b are spelt alike.
func IdenticalSpread(a, b *corev1.TopologySpreadConstraint) bool {
	return a.TopologyKey == b.TopologyKey &&
		a.MaxSkew == b.MaxSkew &&
		a.WhenUnsatisfiable == b.WhenUnsatisfiable &&
		ptr.Equal(a.MinDomains, b.MinDomains) &&
		ptr.Equal(a.NodeAffinityPolicy, b.NodeAffinityPolicy) &&
		ptr.Equal(a.NodeTaintsPolicy, b.NodeTaintsPolicy) &&
		slices.Equal(a.MatchLabelKeys, b.MatchLabelKeys) &&
		identicalSelector(a.LabelSelector, b.LabelSelector)
}

// IdenticalNodeAffinity reports whether a and b are spelt alike.
func IdenticalNodeAffinity(a, b *corev1.NodeAffinity) bool {
	if a == nil || b == nil {
		return a == b
	}
	return identicalNodeSelector(a.RequiredDuringSchedulingIgnoredDuringExecution, b.RequiredDuringSchedulingIgnoredDuringExecution) &&
		EqualLists(a.PreferredDuringSchedulingIgnoredDuringExecution, b.PreferredDuringSchedulingIgnoredDuringExecution, identicalPreference)
}

// IdenticalPodAffinity reports whether a and b are spelt alike. An anti-affinity
// converts to this type.
func IdenticalPodAffinity(a, b *corev1.PodAffinity) bool {
	if a == nil || b == nil {
		return a == b
	}
	return EqualLists(a.RequiredDuringSchedulingIgnoredDuringExecution, b.RequiredDuringSchedulingIgnoredDuringExecution, identicalPodTerm) &&
		EqualLists(a.PreferredDuringSchedulingIgnoredDuringExecution, b.PreferredDuringSchedulingIgnoredDuringExecution, identicalWeightedPodTerm)
}

func identicalNodeSelector(a, b *corev1.NodeSelector) bool {
	if a == nil || b == nil {
		return a == b
	}
	return EqualLists(a.NodeSelectorTerms, b.NodeSelectorTerms, identicalNodeTerm)
}

func identicalPreference(a, b *corev1.PreferredSchedulingTerm) bool {
	return a.Weight == b.Weight && identicalNodeTerm(&a.Preference, &b.Preference)
}

func identicalNodeTerm(a, b *corev1.NodeSelectorTerm) bool {
	return EqualLists(a.MatchExpressions, b.MatchExpressions, identicalExpression) &&
		EqualLists(a.MatchFields, b.MatchFields, identicalExpression)
}

func identicalExpression(a, b *corev1.NodeSelectorRequirement) bool {
	return a.Key == b.Key && a.Operator == b.Operator && slices.Equal(a.Values, b.Values)
}

func identicalWeightedPodTerm(a, b *corev1.WeightedPodAffinityTerm) bool {
	return a.Weight == b.Weight && identicalPodTerm(&a.PodAffinityTerm, &b.PodAffinityTerm)
}

func identicalPodTerm(a, b *corev1.PodAffinityTerm) bool {
	return a.TopologyKey == b.TopologyKey &&
		identicalSelector(a.LabelSelector, b.LabelSelector) &&
		slices.Equal(a.Namespaces, b.Namespaces) &&
		identicalSelector(a.NamespaceSelector, b.NamespaceSelector) &&
		slices.Equal(a.MatchLabelKeys, b.MatchLabelKeys) &&
		slices.Equal(a.MismatchLabelKeys, b.MismatchLabelKeys)
}

func identicalSelector(a, b *metav1.LabelSelector) bool {
	if a == nil || b == nil {
		return a == b
	}
	return maps.Equal(a.MatchLabels, b.MatchLabels) &&
		EqualLists(a.MatchExpressions, b.MatchExpressions, func(a, b *metav1.LabelSelectorRequirement) bool {
			return a.Key == b.Key && a.Operator == b.Operator && slices.Equal(a.Values, b.Values)
		})
}

// EqualLists is slices.EqualFunc for entries that are too large to copy.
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
