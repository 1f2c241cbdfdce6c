package scheduler

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// caveatOrder has the values of fit.Caveat, in the order in which they are listed.
var caveatOrder = [...]string{
	"Volumes", "ResourceClaims", "Preemption", "OtherScheduler", "Kubelet", "RuntimeClass", "SchedulingGates",
	"NamespaceLabels", "InvalidPreference",
}

// Caveats lists what could change the pod's fate and is not judged. blockedByPods
// says that the pod has no node now, but would if other pods left.
func (cy *Cycle) Caveats(blockedByPods bool) []string {
	spec := &cy.pod.Spec
	applies := map[string]bool{
		"ResourceClaims":  len(spec.ResourceClaims) > 0,
		"Preemption":      cy.nominated > 0 || blockedByPods && cy.mayPreempt(),
		"OtherScheduler":  hasOtherScheduler(spec),
		"RuntimeClass":    cy.lacksRuntimeClass(cy.pod),
		"SchedulingGates": len(spec.SchedulingGates) > 0,
	}
	return slices.DeleteFunc(slices.Clone(caveatOrder[:]), func(name string) bool { return !applies[name] && !cy.caveats.Has(name) })
}

func hasOtherScheduler(spec *corev1.PodSpec) bool {
	return spec.SchedulerName != "" && spec.SchedulerName != corev1.DefaultSchedulerName
}

// lacksRuntimeClass is false for a pod that exists, which has its class's overhead, selector and tolerations.
func (s *stored) lacksRuntimeClass(p *Pod) bool {
	name := ptr.Deref(p.Spec.RuntimeClassName, "")
	return name != "" && p.UID == "" && s.RuntimeClasses[name] == nil
}

func (cy *Cycle) mayPreempt() bool {
	spec := &cy.pod.Spec
	if ptr.Deref(spec.PreemptionPolicy, "") == corev1.PreemptNever {
		return false
	}
	if spec.Priority == nil && spec.PriorityClassName != "" {
		return true // the class's value is not known here
	}
	for priority := range cy.priorities {
		if priority < ptr.Deref(spec.Priority, 0) {
			return true
		}
	}
	return false
}

// NotJudged returns the end of a message that lists caveats, if there are any.
func NotJudged[S ~string](list []S) string {
	text, separator := "", "; not judged: "
	for _, what := range list {
		text, separator = text+separator+string(what), ", "
	}
	return text
}
