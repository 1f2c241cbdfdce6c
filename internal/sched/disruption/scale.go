package disruption

import (
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A scalable is an object, in a budget's namespace, that says how many pods there should be.
type scalable struct{ kind, name string }

// hasNoScale reports whether an owner is of a built-in kind with no scale subresource.
func hasNoScale(ref *metav1.OwnerReference) bool {
	return object.IsOwner(ref, "batch", "Job") || object.IsOwner(ref, "apps", "DaemonSet") || object.IsOwner(ref, "", "Node")
}

// scaleOf returns the object that a pod counts towards and, if the cluster has it,
// its replicas. It mirrors the disruption controller's finders.
func scaleOf(cluster *snapshot.View, pod *corev1.Pod, ref *metav1.OwnerReference) (owner scalable, replicas int, found bool) {
	namespace := snapshot.Namespace(pod)
	owner = scalable{kind: ref.Kind, name: ref.Name}
	if object.IsOwner(ref, "apps", "StatefulSet") {
		if set := cluster.StatefulSets.Get(namespace, ref.Name); set != nil {
			return owner, replicasOf(set.Spec.Replicas), true
		}
	}
	if !object.IsOwner(ref, "apps", "ReplicaSet") {
		return owner, 0, false
	}
	if set := cluster.ReplicaSets.Get(namespace, ref.Name); set != nil {
		parent := metav1.GetControllerOfNoCopy(set)
		if parent == nil || parent.Kind != "Deployment" {
			return owner, replicasOf(set.Spec.Replicas), true
		}
		owner = scalable{kind: "Deployment", name: parent.Name}
	} else if name, hasHash := strings.CutSuffix(ref.Name, "-"+pod.Labels[appsv1.DefaultDeploymentUniqueLabelKey]); hasHash {
		owner = scalable{kind: "Deployment", name: name}
	}
	if deployment := cluster.Deployments.Get(namespace, owner.name); deployment != nil && owner.kind == "Deployment" {
		return owner, replicasOf(deployment.Spec.Replicas), true
	}
	return owner, 0, false
}

func replicasOf(field *int32) int { return int(ptr.Deref(field, 1)) }
