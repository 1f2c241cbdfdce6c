package snapshot

import (
	"iter"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/object"
)

// Admission returns what the API server does to a new pod of this cluster.
func (v *View) Admission() *admission.Server { return v.admission }

// resetAdmission makes a server that reads the updated objects.
func (v *View) resetAdmission() {
	v.admission = admission.New(admission.Objects{
		Namespaces:      v.Namespaces,
		PriorityClasses: v.PriorityClasses,
		RuntimeClasses:  v.RuntimeClasses,
		StorageClasses:  v.StorageClasses,
		LimitRanges:     v.LimitRanges.In,
		Quotas:          v.Quotas.In,
		Pods:            func(namespace string) iter.Seq[*corev1.Pod] { return v.unsorted(namespace, 0) },
		Template:        v.templateOf,
	})
}

// templateOf returns the pod spec of a pod's controller, or nil if the snapshot lacks it.
func (s *Stored) templateOf(pod *corev1.Pod) *corev1.PodSpec {
	owner := metav1.GetControllerOfNoCopy(pod)
	if owner == nil {
		return nil
	}
	switch owner.Kind {
	case "ReplicaSet":
		if set := s.ReplicaSets.Get(pod.Namespace, owner.Name); set != nil {
			return &set.Spec.Template.Spec
		}
		for _, deployment := range s.Deployments.In(pod.Namespace) {
			if object.NamesReplicaSet(deployment.Name, owner.Name) {
				return &deployment.Spec.Template.Spec
			}
		}
	case "StatefulSet":
		if set := s.StatefulSets.Get(pod.Namespace, owner.Name); set != nil {
			return &set.Spec.Template.Spec
		}
	case "DaemonSet":
		if set := s.DaemonSets.Get(pod.Namespace, owner.Name); set != nil {
			return &set.Spec.Template.Spec
		}
	case "Job":
		if job := s.Jobs.Get(pod.Namespace, owner.Name); job != nil {
			return &job.Spec.Template.Spec
		}
	}
	return nil
}
