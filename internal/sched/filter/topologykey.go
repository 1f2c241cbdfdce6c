package filter

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// UnknownTopologyKeys returns the sorted keys of a pod's rules, required or preferred,
// that no node and no pool has as a label. Such a rule does nothing, or refuses every node.
func UnknownTopologyKeys(v *snapshot.View, spec *corev1.PodSpec) (keys []string) {
	if v.Indexed() == 0 {
		return nil
	}
	for _, term := range podspec.RulesOf(spec.Affinity).PodTerms() {
		keys = append(keys, term.TopologyKey)
	}
	for _, c := range spec.TopologySpreadConstraints {
		keys = append(keys, c.TopologyKey)
	}
	slices.Sort(keys)
	return slices.DeleteFunc(slices.Compact(keys), func(key string) bool { return len(v.ByValue(key)) > 0 })
}
