package filter

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/later"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/rule"
)

// unjudged refuses no node. It notes the fields that bear on a pod outside the
// filters, and declares those by which the scheduler orders pods and preempts them.
var unjudged = rule.Rule{
	Prepare: prepareUnjudged,
	Reads: func(to, from *corev1.Pod) {
		to.Spec.ResourceClaims = from.Spec.ResourceClaims
		to.Spec.SchedulerName = from.Spec.SchedulerName
		to.Spec.SchedulingGates = from.Spec.SchedulingGates
		to.Spec.RuntimeClassName = from.Spec.RuntimeClassName
		later.CopySchedulingGroup(&to.Spec, &from.Spec)

		to.Spec.Priority = from.Spec.Priority
		to.Spec.PriorityClassName = from.Spec.PriorityClassName
		to.Spec.PreemptionPolicy = from.Spec.PreemptionPolicy
	},
}

func prepareUnjudged(s *rule.State) rule.Filter {
	spec := &s.Pod.Spec
	if len(spec.ResourceClaims) > 0 {
		s.Note(rule.CaveatResourceClaims)
	}
	if HasOtherScheduler(spec) {
		s.Note(rule.CaveatOtherScheduler)
	}
	if object.IsGated(s.Pod.Pod) {
		s.Note(rule.CaveatSchedulingGates)
	}
	if later.NamesSchedulingGroup(spec) {
		s.Note(rule.CaveatLaterVersion)
	}
	return nil
}

// HasOtherScheduler reports whether a pod names a scheduler other than the default.
func HasOtherScheduler(spec *corev1.PodSpec) bool {
	return spec.SchedulerName != "" && spec.SchedulerName != corev1.DefaultSchedulerName
}
