package placement

import (
	"maps"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
)

// drop clears the fields of spec that s does not inherit. A field that already
// holds just the value of s stays, so that applying again allocates nothing.
func (s *Scheduling) drop(spec *corev1.PodSpec) {
	if s.drops(FieldNodeSelector) && !maps.Equal(spec.NodeSelector, s.NodeSelector) {
		spec.NodeSelector = nil
	}
	if spec.Affinity != nil {
		spec.Affinity = s.inheritedAffinity(spec.Affinity)
	}
	if s.drops(FieldTolerations) && !podspec.EqualLists(spec.Tolerations, s.Tolerations, podspec.IdenticalToleration) {
		spec.Tolerations = nil
	}
	if s.drops(FieldTopologySpreadConstraints) &&
		!podspec.EqualLists(spec.TopologySpreadConstraints, s.TopologySpreadConstraints, podspec.IdenticalSpread) {
		spec.TopologySpreadConstraints = nil
	}
	if s.drops(FieldPriorityClassName) {
		spec.PriorityClassName = ""
	}
	if s.drops(FieldSchedulerName) {
		spec.SchedulerName = ""
	}
	if s.drops(FieldRuntimeClassName) && text(s.RuntimeClassName) == "" {
		spec.RuntimeClassName = nil
	}
}

func (s *Scheduling) inheritedAffinity(lower *corev1.Affinity) *corev1.Affinity {
	own, kept := ptr.Deref(s.Affinity, corev1.Affinity{}), *lower
	if s.drops(FieldNodeAffinity) && !podspec.IdenticalNodeAffinity(kept.NodeAffinity, own.NodeAffinity) {
		kept.NodeAffinity = nil
	}
	if s.drops(FieldPodAffinity) && !podspec.IdenticalPodAffinity(kept.PodAffinity, own.PodAffinity) {
		kept.PodAffinity = nil
	}
	if s.drops(FieldPodAntiAffinity) && !podspec.IdenticalPodAffinity(anti(&kept), anti(&own)) {
		kept.PodAntiAffinity = nil
	}
	noRules := podspec.RulesOf(&kept).Empty() && podspec.RulesOf(&own).Empty()
	switch {
	case noRules && (kept != *lower || s.drops(FieldAffinity)):
		return nil
	case kept == *lower:
		return lower
	default:
		return ptr.To(kept)
	}
}

func (s *Scheduling) drops(field string) bool {
	return podspec.Dropped(s.DropInherited, field)
}

// anti returns the anti-affinity of a as the type that has the same fields.
func anti(a *corev1.Affinity) *corev1.PodAffinity {
	return (*corev1.PodAffinity)(a.PodAntiAffinity)
}
