package drainability

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/rule"
)

// mirrorPod mirrors mirrorPodFilter. The owner tells a static pod whose annotations were trimmed.
func mirrorPod(s *Status, pod *corev1.Pod, _ *corev1.Node) {
	_, isMirror := pod.Annotations[corev1.MirrorPodAnnotationKey]
	s.Skipped = isMirror || rule.OwnerOf(pod).Kind == "Node"
}
