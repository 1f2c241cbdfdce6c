package merge

import (
	"maps"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
)

// NodeSelector returns the labels of both, with higher's value where both have
// a key. An empty value is a value like any other.
func NodeSelector(lower, higher map[string]string) map[string]string {
	if len(lower) == 0 && len(higher) > 0 {
		return maps.Clone(higher)
	}
	for key, value := range higher {
		if old, ok := lower[key]; !ok || old != value {
			out := maps.Clone(lower)
			maps.Copy(out, higher)
			return out
		}
	}
	return lower
}

// Affinity merges the three parts of an affinity, each by its own function.
// Parts of higher that hold no rule leave no trace in the result.
func Affinity(lower, higher *corev1.Affinity) *corev1.Affinity {
	if higher == nil {
		return lower
	}
	old := ptr.Deref(lower, corev1.Affinity{})
	merged := old
	merged.NodeAffinity = NodeAffinity(old.NodeAffinity, higher.NodeAffinity)
	merged.PodAffinity = PodAffinity(old.PodAffinity, higher.PodAffinity)
	merged.PodAntiAffinity = PodAntiAffinity(old.PodAntiAffinity, higher.PodAntiAffinity)
	if merged == old {
		return lower
	}
	return ptr.To(merged)
}

// NodeAffinity requires what both require: every term of lower is joined with
// every term of higher, so the number of terms can multiply. Preferred terms
// merge by preference, and higher decides the weight.
func NodeAffinity(lower, higher *corev1.NodeAffinity) *corev1.NodeAffinity {
	oldRequired, oldPreferred := podspec.NodeRulesOf(lower)
	required, preferred := podspec.NodeRulesOf(higher)
	required = podspec.JoinTerms(oldRequired, required)
	preferred = byKey(oldPreferred, preferred, &podspec.Preferences)
	if untouched(required, oldRequired) && untouched(preferred, oldPreferred) {
		return lower
	}
	out := ptr.Deref(lower, corev1.NodeAffinity{})
	out.PreferredDuringSchedulingIgnoredDuringExecution = preferred
	if !untouched(required, oldRequired) {
		out.RequiredDuringSchedulingIgnoredDuringExecution = &corev1.NodeSelector{NodeSelectorTerms: required}
	}
	return &out
}

// PodAffinity merges by term, and higher decides the weight of a preferred one.
func PodAffinity(lower, higher *corev1.PodAffinity) *corev1.PodAffinity {
	if higher == nil {
		return lower
	}
	old := podspec.PodRulesOf(lower)
	added := podspec.PodRulesOf(higher)
	required := byKey(old.Required, added.Required, &podspec.PodTerms)
	preferred := byKey(old.Preferred, added.Preferred, &podspec.WeightedPodTerms)
	if untouched(required, old.Required) && untouched(preferred, old.Preferred) {
		return lower
	}
	out := ptr.Deref(lower, corev1.PodAffinity{})
	out.RequiredDuringSchedulingIgnoredDuringExecution = required
	out.PreferredDuringSchedulingIgnoredDuringExecution = preferred
	return &out
}

// PodAntiAffinity merges as [PodAffinity] does.
func PodAntiAffinity(lower, higher *corev1.PodAntiAffinity) *corev1.PodAntiAffinity {
	return (*corev1.PodAntiAffinity)(PodAffinity((*corev1.PodAffinity)(lower), (*corev1.PodAffinity)(higher)))
}

// Tolerations merges by key, operator, value and effect, so higher decides the
// tolerationSeconds. An omitted operator is Equal.
func Tolerations(lower, higher []corev1.Toleration) []corev1.Toleration {
	return byKey(lower, higher, &podspec.Tolerations)
}

// TopologySpreadConstraints merges by topologyKey alone, so that higher can
// soften a hard constraint.
func TopologySpreadConstraints(lower, higher []corev1.TopologySpreadConstraint) []corev1.TopologySpreadConstraint {
	return byKey(lower, higher, &podspec.Constraints)
}
