package scheduler

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	helpers "k8s.io/component-helpers/resource"
	"k8s.io/utils/ptr"
)

// Component-helpers sums the containers. What its versions disagree on, pod-level
// huge pages and resizing, is done here as Kubernetes 1.34 does it.

// Requests mirrors PodRequests. It includes overhead, and fills reuse if that is not nil.
func Requests(pod *corev1.Pod, reuse corev1.ResourceList) corev1.ResourceList {
	sums := helpers.AggregateContainerRequests(pod, helpers.PodResourcesOptions{Reuse: reuse})
	if whole := pod.Spec.Resources; whole != nil {
		for name, q := range whole.Requests {
			if name == corev1.ResourceCPU || name == corev1.ResourceMemory || IsHugePages(name) {
				sums[name] = q.DeepCopy()
			}
		}
	}
	for name, overhead := range pod.Spec.Overhead {
		sum := sums[name]
		sum.Add(overhead)
		sums[name] = sum
	}
	return sums
}

// IsHugePages reports whether the resource is huge pages of some size.
func IsHugePages(name corev1.ResourceName) bool {
	return strings.HasPrefix(string(name), corev1.ResourceHugePagesPrefix)
}

// IsSidecar reports whether an init container runs beside the others.
func IsSidecar(c *corev1.Container) bool {
	return ptr.Deref(c.RestartPolicy, "") == corev1.ContainerRestartPolicyAlways
}

// asHeld returns the pod, or if it is being resized, a copy that requests what
// it holds: the larger of old and new, or the old if the new is infeasible.
// It mirrors determineContainerReqs.
func asHeld(pod *corev1.Pod) *corev1.Pod {
	if !isResizing(pod) {
		return pod
	}
	infeasible := slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == "PodResizePending" && c.Reason == "Infeasible"
	})
	pod = pod.DeepCopy()
	for c := range Containers(pod) {
		status := runningStatus(pod, c)
		if status == nil {
			continue
		}
		if infeasible || c.Resources.Requests == nil {
			c.Resources.Requests = corev1.ResourceList{}
		}
		for _, old := range []corev1.ResourceList{status.Resources.Requests, status.AllocatedResources} {
			for name, q := range old {
				if q.Cmp(c.Resources.Requests[name]) > 0 {
					c.Resources.Requests[name] = q
				}
			}
		}
	}
	return pod
}

func isResizing(pod *corev1.Pod) bool {
	same := func(a, b corev1.ResourceList) bool { return maps.EqualFunc(a, b, resource.Quantity.Equal) }
	for c := range Containers(pod) {
		if s := runningStatus(pod, c); s != nil &&
			(!same(c.Resources.Requests, s.Resources.Requests) || s.AllocatedResources != nil && !same(c.Resources.Requests, s.AllocatedResources)) {
			return true
		}
	}
	return false
}

// runningStatus returns the status of a container or sidecar, if it states resources.
func runningStatus(pod *corev1.Pod, c *corev1.Container) *corev1.ContainerStatus {
	statuses := pod.Status.ContainerStatuses
	if IsSidecar(c) {
		statuses = pod.Status.InitContainerStatuses
	}
	for i := range statuses {
		if statuses[i].Name == c.Name && statuses[i].Resources != nil {
			return &statuses[i]
		}
	}
	return nil
}
