package drainability

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/rule"
)

// daemonSet mirrors daemonSetFilter under --ignore-daemonsets, which knows only Kubernetes' own kind.
func daemonSet(s *Status, pod *corev1.Pod, _ *corev1.Node) {
	switch {
	case object.IsOwner(metav1.GetControllerOfNoCopy(pod), appsv1.GroupName, "DaemonSet"):
		s.Skipped = true
	case rule.OwnerOf(pod).Kind == "DaemonSet":
		s.warn(pod, "MayReturn", "is not of apps/v1, so its pod is evicted, and may return")
	}
}
