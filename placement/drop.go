package placement

import (
	"maps"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/affinity"
	"github.com/podplacement/podplacement/internal/compare"
	"github.com/podplacement/podplacement/internal/fieldname"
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
	if s.drops(FieldTolerations) && !compare.Lists(spec.Tolerations, s.Tolerations, compare.IdenticalToleration) {
		spec.Tolerations = nil
	}
	if s.drops(FieldTopologySpreadConstraints) &&
		!compare.Lists(spec.TopologySpreadConstraints, s.TopologySpreadConstraints, compare.IdenticalSpread) {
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
	if s.drops(FieldNodeAffinity) && !compare.IdenticalNodeAffinity(kept.NodeAffinity, own.NodeAffinity) {
		kept.NodeAffinity = nil
	}
	if s.drops(FieldPodAffinity) && !compare.IdenticalPodAffinity(kept.PodAffinity, own.PodAffinity) {
		kept.PodAffinity = nil
	}
	if s.drops(FieldPodAntiAffinity) && !compare.IdenticalPodAffinity(anti(&kept), anti(&own)) {
		kept.PodAntiAffinity = nil
	}
	noRules := affinity.Of(&kept).Empty() && affinity.Of(&own).Empty()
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
	return fieldname.Dropped(s.DropInherited, field)
}

// anti returns the anti-affinity of a as the type that has the same fields.
func anti(a *corev1.Affinity) *corev1.PodAffinity {
	return (*corev1.PodAffinity)(a.PodAntiAffinity)
}
