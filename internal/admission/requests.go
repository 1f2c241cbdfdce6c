package admission

import (
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"
	helpers "k8s.io/component-helpers/resource"
	"k8s.io/utils/ptr"
)

// Component-helpers sums the containers. What its versions disagree on, pod-level
// huge pages and resizing, is done here as Kubernetes 1.34 does it.

// Requests mirrors PodRequests. It includes overhead, and fills reuse if that is not nil.
func Requests(pod *corev1.Pod, reuse corev1.ResourceList) corev1.ResourceList {
	sums := helpers.AggregateContainerRequests(pod, helpers.PodResourcesOptions{Reuse: reuse})
	for name, q := range podLevelResources(pod).Requests {
		if isCPUOrMemory(name) || IsHugePages(name) {
			sums[name] = q.DeepCopy()
		}
	}
	addTo(sums, pod.Spec.Overhead, 1)
	return sums
}

// limits returns the pod's limits without overhead, summed as requests are.
// From v0.38, helpers.PodLimits leaves out a limit that only some containers
// have, which the supported API servers count.
func limits(pod *corev1.Pod) corev1.ResourceList {
	asRequests := &corev1.Pod{Spec: corev1.PodSpec{
		InitContainers: slices.Clone(pod.Spec.InitContainers),
		Containers:     slices.Clone(pod.Spec.Containers),
		Resources:      &corev1.ResourceRequirements{Requests: podLevelResources(pod).Limits},
	}}
	for c := range Containers(asRequests) {
		c.Resources.Requests = c.Resources.Limits
	}
	return Requests(asRequests, nil)
}

func podLevelResources(pod *corev1.Pod) corev1.ResourceRequirements {
	return ptr.Deref(pod.Spec.Resources, corev1.ResourceRequirements{})
}

// Containers yields the pod's init containers and then its containers.
func Containers(pod *corev1.Pod) iter.Seq[*corev1.Container] {
	return func(yield func(*corev1.Container) bool) {
		for _, list := range [][]corev1.Container{pod.Spec.InitContainers, pod.Spec.Containers} {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
			}
		}
	}
}

// IsSidecar reports whether an init container runs beside the others.
func IsSidecar(c *corev1.Container) bool {
	return ptr.Deref(c.RestartPolicy, "") == corev1.ContainerRestartPolicyAlways
}

// AsHeld returns the pod, or if it is being resized, a copy that requests what
// it holds: the larger of old and new, or the old if the new is infeasible.
// It mirrors determineContainerReqs.
func AsHeld(pod *corev1.Pod) *corev1.Pod {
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
		raiseTo(c.Resources.Requests, status.Resources.Requests)
		raiseTo(c.Resources.Requests, status.AllocatedResources)
	}
	return pod
}

func isResizing(pod *corev1.Pod) bool {
	for c := range Containers(pod) {
		status := runningStatus(pod, c)
		if status == nil {
			continue
		}
		if !sameAmounts(c.Resources.Requests, status.Resources.Requests) {
			return true
		}
		if status.AllocatedResources != nil && !sameAmounts(c.Resources.Requests, status.AllocatedResources) {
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

// isBestEffort mirrors qos.ComputePodQOS.
func isBestEffort(pod *corev1.Pod) bool {
	if pod.Spec.Resources != nil { // Pod-level resources decide, even if they are empty.
		return !asksForCPUOrMemory(pod.Spec.Resources)
	}
	for c := range Containers(pod) {
		if asksForCPUOrMemory(&c.Resources) {
			return false
		}
	}
	return true
}

func asksForCPUOrMemory(r *corev1.ResourceRequirements) bool {
	return r.Requests.Cpu().Sign() > 0 || r.Requests.Memory().Sign() > 0 ||
		r.Limits.Cpu().Sign() > 0 || r.Limits.Memory().Sign() > 0
}
