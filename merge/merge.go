package merge

import (
	"maps"

	corev1 "k8s.io/api/core/v1"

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
