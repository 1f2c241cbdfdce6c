package scheduler

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/podspec"
)

// taintToleration mirrors TaintToleration.Filter.
func taintToleration(cy *Cycle) filter {
	tolerations := tolerationsOf(cy.pod.Pod)
	var causes []Cause
	for i, taint := range cy.taints.values {
		isHard := taint.Effect == corev1.TaintEffectNoSchedule || taint.Effect == corev1.TaintEffectNoExecute
		if !isHard || cy.lostTaints != nil && cy.lostTaints(taint) || tolerates(tolerations, &taint) {
			continue
		}
		text := taint.ToString()
		cause := Cause{Rule: "Taint", Subject: text, Text: "untolerated taint " + text, Nodes: cy.setOf(cy.taints.nodes[i])}
		if !cy.passing.has(taint) {
			cause.edit = func(pod *corev1.Pod, _ *node) string {
				pod.Spec.Tolerations = append(pod.Spec.Tolerations,
					corev1.Toleration{Key: taint.Key, Operator: corev1.TolerationOpEqual, Value: taint.Value, Effect: taint.Effect})
				return "tolerate " + text
			}
		}
		causes = append(causes, cause)
	}
	return refuse(causes...)
}

func tolerates(tolerations []corev1.Toleration, taint *corev1.Taint) bool {
	return slices.ContainsFunc(tolerations, func(t corev1.Toleration) bool { return podspec.Tolerates(&t, taint) })
}
