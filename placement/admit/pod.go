package admit

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/plan"
)

// PodGroup describes pods of one namespace that start together, for [Plan]. Take
// them from the same list as the snapshot. The group has the name, priority and
// age of the oldest pod, and refers to the pods' labels and specs.
//
// Its sets are the pods that still have any gate; the snapshot accounts for the
// others. It is admitted once any pod is without this gate, so a release that
// was cut short goes on. A nil pod gives a group that Plan finds invalid.
func PodGroup(gate string, pods ...*corev1.Pod) Group {
	if slices.Contains(pods, nil) {
		return JobGroup(nil)
	}
	var g Group
	var gated []*corev1.Pod
	for i, pod := range pods {
		created := pod.CreationTimestamp.Time
		if i == 0 || cmp.Or(created.Compare(g.Created), cmp.Compare(pod.Name, g.Name)) < 0 {
			g.Namespace = pod.Namespace
			g.Name = pod.Name
			g.Created = created
			g.Priority = ptr.Deref(pod.Spec.Priority, 0)
		}
		g.Admitted = g.Admitted || !hasGate(pod, gate)
		if object.IsGated(pod) && object.IsActive(pod) {
			gated = append(gated, pod)
		}
	}
	likeness := func(pod *corev1.Pod) string { return filter.Likeness(pod, func(string) bool { return true }) }
	for _, alike := range plan.GroupBy(gated, likeness) {
		template := &corev1.PodTemplateSpec{ObjectMeta: alike[0].ObjectMeta, Spec: alike[0].Spec}
		g.Sets = append(g.Sets, PodSet{Template: template, Count: int32(len(alike)), Gated: true})
	}
	return g
}

// HoldPod adds a scheduling gate to a pod, and reports whether that changed it.
// Call it before the pod is created, as the API server allows no new gate later.
// The gate is a name of your own, such as "example.com/admission".
func HoldPod(pod *corev1.Pod, gate string) (changed bool) {
	if pod == nil || hasGate(pod, gate) {
		return false
	}
	pod.Spec.SchedulingGates = append(slices.Clip(pod.Spec.SchedulingGates), corev1.PodSchedulingGate{Name: gate})
	forgetRelease(&pod.ObjectMeta)
	return true
}

// ReleasePod removes that gate and no other, and reports whether the pod had
// it. If it was the last gate, the pod's wait for a node starts now, and
// ReleasePod records that in an annotation of the pod, for package pending.
func ReleasePod(pod *corev1.Pod, gate string, now time.Time) (changed bool) {
	if pod == nil || !hasGate(pod, gate) {
		return false
	}
	pod.Spec.SchedulingGates = slices.DeleteFunc(slices.Clone(pod.Spec.SchedulingGates),
		func(g corev1.PodSchedulingGate) bool { return g.Name == gate })
	if len(pod.Spec.SchedulingGates) == 0 {
		pod.Spec.SchedulingGates = nil
		recordRelease(&pod.ObjectMeta, now)
	}
	return true
}

func hasGate(pod *corev1.Pod, gate string) bool {
	return slices.Contains(pod.Spec.SchedulingGates, corev1.PodSchedulingGate{Name: gate})
}
