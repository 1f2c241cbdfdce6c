package drainability

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/rule"
)

// deadNode blocks the drain, since kubectl waits for each pod to go, a terminating one too.
func deadNode(s *Status, _ *corev1.Pod, node *corev1.Node) {
	if object.IsDead(node) {
		dead := rule.Object{Kind: "Node", Name: node.Name}
		s.Blockers = append(s.Blockers, dead.Finding("DeadNode", "node "+node.Name+" is unreachable, so its evicted pods never go"))
	}
}
