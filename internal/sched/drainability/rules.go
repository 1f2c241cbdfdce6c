// Package drainability says what kubectl drain does with a pod, and what its user should
// know of that. Each rule is a file, and a line in the list below. [FailsJob] is apart, as
// it counts several pods.
package drainability

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/rule"
)

// A Status is what the rules find for one pod.
type Status struct {
	// Skipped says that the drain evicts no such pod.
	Skipped  bool
	Blockers []*rule.Finding
	Warnings []*rule.Finding
}

// rules are in the order of kubectl's filters. Once one skips the pod, the rest do not run.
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
		if !status.Skipped {
			apply(&status, pod, node)
		}
	}
	status.Skipped = status.Skipped || !object.IsActive(pod)
	return status
}

func (s *Status) warn(pod *corev1.Pod, reason, clause string) {
	if object.IsActive(pod) {
		s.Warnings = append(s.Warnings, rule.OwnerOf(pod).Finding(reason, rule.OwnerOf(pod).String()+" "+clause))
	}
}
