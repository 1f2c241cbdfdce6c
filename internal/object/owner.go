package object

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
)

// Controls reports whether a workload is the pod's controller, or its ReplicaSet's.
func Controls(kind, name string, pod *corev1.Pod) bool {
	owner := metav1.GetControllerOfNoCopy(pod)
	if owner == nil {
		return false
	}
	if owner.Kind != "ReplicaSet" || kind != "Deployment" {
		return owner.Kind == kind && owner.Name == name
	}
	// As generateReplicaSetName has it: the name, cut short to make room for a hash.
	stem := owner.Name[:max(0, strings.LastIndex(owner.Name, "-"))]
	return stem == name || len(owner.Name) == validation.DNS1123SubdomainMaxLength && strings.HasPrefix(name, stem)
}
