package scheduler

import corev1 "k8s.io/api/core/v1"

// nodeName mirrors NodeName.Filter.
func nodeName(cy *Cycle) filter {
	name := cy.pod.Spec.NodeName
	if name == "" {
		return nil
	}
	cy.caveats.Insert("Kubelet")
	named := cy.setOf()
	if number, ok := cy.numbers[name]; ok {
		named.add(number)
	}
	return refuse(Cause{
		Rule: "NodeName", Subject: name, Text: "nodeName is " + name, Nodes: cy.except(named),
		edit: func(pod *corev1.Pod, _ *node) string {
			pod.Spec.NodeName = ""
			return "remove nodeName"
		},
	})
}
