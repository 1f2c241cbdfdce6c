package drainability

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// toleratesCordon warns that the scheduler may put a replacement on the drained node.
func toleratesCordon(s *Status, pod *corev1.Pod, node *corev1.Node) {
	if metav1.GetControllerOfNoCopy(pod) != nil && snapshot.Tolerates(pod, &object.CordonTaint) {
		s.warn(pod, "MayReturn", "tolerates the cordon, so its pod may return to "+node.Name)
	}
}
