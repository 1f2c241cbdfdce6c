package placement

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/merge"
)

// ApplyTo merges s into spec, and s wins where they conflict. It assigns new
// values to the fields that change, and never writes through a map, slice or
// pointer that spec holds. It does nothing if s is empty or either is nil.
func (s *Scheduling) ApplyTo(spec *corev1.PodSpec) {
	if s == nil || spec == nil {
		return
	}
	if len(s.DropInherited) > 0 {
		s.drop(spec)
	}
	spec.NodeSelector = merge.NodeSelector(spec.NodeSelector, s.NodeSelector)
	spec.Affinity = merge.Affinity(spec.Affinity, s.Affinity)
	spec.Tolerations = merge.Tolerations(spec.Tolerations, s.Tolerations)
	spec.TopologySpreadConstraints = merge.TopologySpreadConstraints(spec.TopologySpreadConstraints, s.TopologySpreadConstraints)
	if name := text(s.PriorityClassName); name != "" {
		spec.PriorityClassName = name
	}
	if name := text(s.SchedulerName); name != "" {
		spec.SchedulerName = name
	}
	if name := text(s.RuntimeClassName); name != "" && name != text(spec.RuntimeClassName) {
		spec.RuntimeClassName = ptr.To(name)
	}
}

// ApplyTo is [Scheduling.ApplyTo] for the translated layer.
func (s *SnakeCase) ApplyTo(spec *corev1.PodSpec) {
	if s != nil && len(s.DropInherited) > 0 {
		s.Scheduling().ApplyTo(spec)
		return
	}
	(*Scheduling)(s).ApplyTo(spec)
}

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
	out.PriorityClassName, out.SchedulerName = optional(spec.PriorityClassName), optional(spec.SchedulerName)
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

// view returns the placement of spec without copying it.
func view(spec *corev1.PodSpec) Scheduling {
	s := Scheduling{
		NodeSelector:              spec.NodeSelector,
		Affinity:                  spec.Affinity,
		Tolerations:               spec.Tolerations,
		TopologySpreadConstraints: spec.TopologySpreadConstraints,
		RuntimeClassName:          spec.RuntimeClassName,
	}
	if spec.PriorityClassName != "" {
		s.PriorityClassName = &spec.PriorityClassName
	}
	if spec.SchedulerName != "" {
		s.SchedulerName = &spec.SchedulerName
	}
	return s
}

func text(name *string) string { return ptr.Deref(name, "") }

func optional(name string) *string {
	if name == "" {
		return nil
	}
	return ptr.To(name)
}
