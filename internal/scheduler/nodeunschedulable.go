package scheduler

import corev1 "k8s.io/api/core/v1"

// nodeUnschedulable mirrors NodeUnschedulable.Filter.
func nodeUnschedulable(cy *Cycle) filter {
	taint := corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule}
	if len(cy.cordoned) == 0 || tolerates(cy.pod.Spec.Tolerations, &taint) {
		return nil
	}
	return refuse(Cause{Rule: "Cordon", Text: "cordoned", Nodes: cy.setOf(cy.cordoned)})
}
