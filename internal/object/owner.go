package object

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"
)

// A PodLister yields the pods of a namespace that match a selector.
type PodLister func(namespace string, selector labels.Selector) iter.Seq[*corev1.Pod]

// OwnPods returns the pods of a typed workload, oldest first, whether or not they
// are active. They are those that it controls, and those that it would adopt.
// A Pod's own pod is the one that has its name.
func OwnPods(typed runtime.Object, list PodLister) ([]*corev1.Pod, error) {
	kind, err := KindOf(typed)
	if err != nil {
		return nil, err
	}
	t, err := TemplateOf(typed)
	if err != nil {
		return nil, err
	}
	selector := OwnSelector(typed, t)
	isOwn := func(pod *corev1.Pod) bool { return ownsSelected(kind.Name, t.Owner.Name, pod) }
	switch typed.(type) {
	case *corev1.PodTemplate, *batchv1.CronJob:
		return nil, nil
	case *corev1.Pod:
		selector = &metav1.LabelSelector{}
		isOwn = func(pod *corev1.Pod) bool { return pod.Name == t.Owner.Name }
	default:
		if _, isJob := typed.(*batchv1.Job); isJob || selector.Size() == 0 {
			selector = &metav1.LabelSelector{}
			isOwn = func(pod *corev1.Pod) bool { return Controls(kind.Name, t.Owner.Name, pod) }
		}
	}
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	if err != nil {
		return nil, fmt.Errorf("spec.selector: %w", err)
	}
	var pods []*corev1.Pod
	for pod := range list(cmp.Or(t.Owner.Namespace, metav1.NamespaceDefault), parsed) {
		if isOwn(pod) {
			pods = append(pods, pod)
		}
	}
	slices.SortFunc(pods, func(a, b *corev1.Pod) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	return pods, nil
}

// ownsSelected reports whether a pod that a workload selects is its own. Selectors
// may overlap, as a canary's does.
func ownsSelected(kind, name string, pod *corev1.Pod) bool {
	owner := metav1.GetControllerOfNoCopy(pod)
	switch {
	case owner == nil || Controls(kind, name, pod):
		return true
	case kind == "Deployment" && owner.Kind == "ReplicaSet":
		// A Deployment adopts a ReplicaSet that no other Deployment has made.
		return name == "" || !strings.HasSuffix(owner.Name, "-"+pod.Labels[appsv1.DefaultDeploymentUniqueLabelKey])
	default:
		return name == "" && owner.Kind == kind
	}
}

// Controls reports whether a workload is the pod's controller, or its ReplicaSet's.
func Controls(kind, name string, pod *corev1.Pod) bool {
	owner := metav1.GetControllerOfNoCopy(pod)
	if owner == nil {
		return false
	}
	if owner.Kind != "ReplicaSet" || kind != "Deployment" {
		return owner.Kind == kind && owner.Name == name
	}
	return NamesReplicaSet(name, owner.Name)
}

// NamesReplicaSet reports whether a ReplicaSet is named after a Deployment. As
// generateReplicaSetName has it, that is the name, cut short if need be, and a hash.
func NamesReplicaSet(deployment, replicaSet string) bool {
	stem := replicaSet[:max(0, strings.LastIndex(replicaSet, "-"))]
	wasCut := len(replicaSet) == validation.DNS1123SubdomainMaxLength
	return stem == deployment || wasCut && strings.HasPrefix(deployment, stem)
}
