package placement

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
)

// Merge returns one layer that has the effect of the given ones in order, so a
// later layer wins. Its DropInherited is the union of theirs. The result is
// never nil, and shares no memory with the layers.
func Merge(layers ...*Scheduling) *Scheduling {
	var spec corev1.PodSpec
	var dropped []string
	for _, layer := range layers {
		if layer == nil {
			continue
		}
		layer.ApplyTo(&spec)
		for _, name := range layer.DropInherited {
			if !slices.Contains(dropped, name) {
				dropped = append(dropped, name)
			}
		}
	}
	out := view(&spec)
	// The view points into spec for these names, which would keep all of it alive.
	out.PriorityClassName = optional(spec.PriorityClassName)
	out.SchedulerName = optional(spec.SchedulerName)
	out.DropInherited = dropped
	return &out
}

// From returns the placement of spec as it is spelt there. The result is never
// nil, and shares no memory with spec.
func From(spec *corev1.PodSpec) *Scheduling {
	if spec == nil {
		return &Scheduling{}
	}
	shared := view(spec)
	return shared.DeepCopy()
}

// inheritedAffinity returns lower without the parts that s drops. It returns nil
// where a drop would leave an affinity with no rule in it.
func (s *Scheduling) inheritedAffinity(lower *corev1.Affinity) *corev1.Affinity {
	own := ptr.Deref(s.Affinity, corev1.Affinity{})
	kept := *lower
	if s.drops(FieldNodeAffinity) && !podspec.IdenticalNodeAffinity(kept.NodeAffinity, own.NodeAffinity) {
		kept.NodeAffinity = nil
	}
	if s.drops(FieldPodAffinity) && !podspec.IdenticalPodAffinity(kept.PodAffinity, own.PodAffinity) {
		kept.PodAffinity = nil
	}
	if s.drops(FieldPodAntiAffinity) && !podspec.IdenticalPodAffinity(antiAffinity(&kept), antiAffinity(&own)) {
		kept.PodAntiAffinity = nil
	}
	noRules := podspec.RulesOf(&kept).Empty() && podspec.RulesOf(&own).Empty()
	switch {
	case noRules && (kept != *lower || s.drops(FieldAffinity)):
		return nil
	case kept == *lower:
		return lower
	}
	return ptr.To(kept)
}

func (s *Scheduling) drops(field string) bool { return podspec.Dropped(s.DropInherited, field) }

// antiAffinity returns the anti-affinity of a as a PodAffinity, which has the same fields.
func antiAffinity(a *corev1.Affinity) *corev1.PodAffinity {
	return (*corev1.PodAffinity)(a.PodAntiAffinity)
}

// The three functions below first check whether the values are identical, which
// allocates nothing and is true in nearly every reconcile.

func equalTolerations(a, b []corev1.Toleration) bool {
	if podspec.EqualLists(a, b, podspec.IdenticalToleration) {
		return true
	}
	// A missing toleration is much cheaper to find than the keys are to build.
	return hasAll(a, b) && hasAll(b, a) && podspec.TolerationsKey(a) == podspec.TolerationsKey(b)
}

func hasAll(list, wanted []corev1.Toleration) bool {
	index := podspec.Tolerations.Index(list)
	return !slices.ContainsFunc(wanted, func(t corev1.Toleration) bool { return !index.Has(&t) })
}

func equalSpread(a, b []corev1.TopologySpreadConstraint) bool {
	return podspec.EqualLists(a, b, podspec.IdenticalSpread) || podspec.SpreadKey(a) == podspec.SpreadKey(b)
}

func equalAffinity(a, b *corev1.Affinity) bool {
	x := ptr.Deref(a, corev1.Affinity{})
	y := ptr.Deref(b, corev1.Affinity{})
	identical := podspec.IdenticalNodeAffinity(x.NodeAffinity, y.NodeAffinity) &&
		podspec.IdenticalPodAffinity(x.PodAffinity, y.PodAffinity) &&
		podspec.IdenticalPodAffinity(antiAffinity(&x), antiAffinity(&y))
	return identical || podspec.AffinityKey(a) == podspec.AffinityKey(b)
}

// scheduler returns the name of a scheduler, or "" for the default one.
func scheduler(name *string) string {
	if text(name) == corev1.DefaultSchedulerName {
		return ""
	}
	return text(name)
}

// text returns a name that may be unset, and optional is its inverse.
func text(name *string) string { return ptr.Deref(name, "") }

func optional(name string) *string {
	if name == "" {
		return nil
	}
	return ptr.To(name)
}
