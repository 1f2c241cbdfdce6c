package admission

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	helpers "k8s.io/component-helpers/resource"
)

// Defaulted returns a copy of the pod with the namespace, requests and host
// ports that the API server fills in before any admission plugin runs. It mirrors
// SetDefaults_Pod.
func Defaulted(pod *corev1.Pod) *corev1.Pod {
	pod = pod.DeepCopy()
	pod.Namespace = orDefault(pod.Namespace)
	podLevel := podLevelResources(pod)
	Clamp(pod.Spec.Overhead, podLevel.Requests, podLevel.Limits)
	for c := range Containers(pod) {
		Clamp(c.Resources.Requests, c.Resources.Limits)
		c.Resources.Requests = fill(c.Resources.Requests, c.Resources.Limits)
		for i := range c.Ports {
			if port := &c.Ports[i]; pod.Spec.HostNetwork && port.HostPort == 0 {
				port.HostPort = port.ContainerPort
			}
		}
	}
	if len(podLevel.Requests)+len(podLevel.Limits) > 0 {
		defaultPodLevelResources(pod)
	}
	return pod
}

// defaultPodLevelResources mirrors defaultHugePagePodLimits and defaultPodRequests.
func defaultPodLevelResources(pod *corev1.Pod) {
	podLevel := pod.Spec.Resources
	cpuAndMemory := corev1.ResourceList{}
	hugePages := corev1.ResourceList{}
	for name, sum := range helpers.AggregateContainerRequests(pod, helpers.PodResourcesOptions{}) {
		switch {
		case isCPUOrMemory(name):
			cpuAndMemory[name] = sum
		case IsHugePages(name) && !has(podLevel.Requests, name):
			hugePages[name] = sum
		}
	}
	podLevel.Limits = fill(podLevel.Limits, hugePages)
	if len(podLevel.Limits) > 0 {
		podLevel.Requests = fill(podLevel.Requests, cpuAndMemory, podLevel.Limits)
	}
}

func orDefault(namespace string) string { return cmp.Or(namespace, metav1.NamespaceDefault) }
