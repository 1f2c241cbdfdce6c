// Package drainability says what kubectl drain does with a pod, and what its user should
// know of that. Each rule is a file, and a line in the list below.
package drainability

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/rule"
)

// A Status is what the rules find for one pod.
type Status struct {
	// Stays says that the drain evicts no such pod.
	Stays    bool
	Blockers []*rule.Finding
	Warnings []*rule.Finding
}

// rules are in the order of kubectl's filters. None comes after one that lets the pod stay.
var rules = []func(*Status, *corev1.Pod, *corev1.Node){
	daemonSet,
	mirrorPod,
	deadNode,
	emptyDir,
	toleratesCordon,
}

// Of runs the rules on a pod that takes room on a node. Whether the eviction gets through,
// and whether the pod comes back, is for a simulation to find.
func Of(pod *corev1.Pod, node *corev1.Node) Status {
	var status Status
	for _, apply := range rules {
		if !status.Stays {
			apply(&status, pod, node)
		}
	}
	status.Stays = status.Stays || !object.IsActive(pod)
	return status
}

func (s *Status) warn(pod *corev1.Pod, reason, clause string) {
	if object.IsActive(pod) {
		s.Warnings = append(s.Warnings, rule.OwnerOf(pod).Finding(reason, rule.OwnerOf(pod).String()+" "+clause))
	}
}
