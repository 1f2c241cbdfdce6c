package scheduler

import (
	"cmp"
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/resource"
)

// Defaulted returns a copy of the pod with the namespace, requests and host
// ports that the API server fills in before any admission plugin runs. It mirrors
// SetDefaults_Pod.
func Defaulted(pod *corev1.Pod) *corev1.Pod {
	pod = pod.DeepCopy()
	pod.Namespace = Namespace(pod)
	whole := cmp.Or(pod.Spec.Resources, &corev1.ResourceRequirements{})
	clamp(pod.Spec.Overhead, whole.Requests, whole.Limits)
	for c := range Containers(pod) {
		clamp(c.Resources.Requests, c.Resources.Limits)
		c.Resources.Requests = Fill(c.Resources.Requests, c.Resources.Limits)
		for i := range c.Ports {
			if port := &c.Ports[i]; pod.Spec.HostNetwork && port.HostPort == 0 {
				port.HostPort = port.ContainerPort
			}
		}
	}
	if len(whole.Requests)+len(whole.Limits) > 0 {
		defaultPodLevel(pod, whole)
	}
	return pod
}

// defaultPodLevel mirrors defaultHugePagePodLimits and defaultPodRequests.
func defaultPodLevel(pod *corev1.Pod, whole *corev1.ResourceRequirements) {
	sums, hugePages := resource.AggregateContainerRequests(pod, resource.PodResourcesOptions{}), corev1.ResourceList{}
	for name, sum := range sums {
		if _, requested := whole.Requests[name]; IsHugePages(name) && !requested {
			hugePages[name] = sum
		}
		if name != corev1.ResourceCPU && name != corev1.ResourceMemory {
			delete(sums, name)
		}
	}
	whole.Limits = Fill(whole.Limits, hugePages)
	if len(whole.Limits) > 0 {
		whole.Requests = Fill(whole.Requests, sums, whole.Limits)
	}
}

// Fill gives list each amount that it lacks, from the first of the defaults that
// has it, and returns it.
func Fill(list corev1.ResourceList, defaults ...corev1.ResourceList) corev1.ResourceList {
	for _, source := range defaults {
		for name, q := range source {
			if _, set := list[name]; set {
				continue
			}
			if list == nil {
				list = corev1.ResourceList{}
			}
			list[name] = q.DeepCopy()
		}
	}
	return list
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

// tolerationsOf returns the pod's tolerations, with the two that the
// DefaultTolerationSeconds admission plugin adds.
func tolerationsOf(pod *corev1.Pod) []corev1.Toleration {
	all := slices.Clip(pod.Spec.Tolerations)
	for _, key := range []string{corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable} {
		if !slices.ContainsFunc(all, func(t corev1.Toleration) bool {
			return (t.Key == key || t.Key == "") && (t.Effect == corev1.TaintEffectNoExecute || t.Effect == "")
		}) {
			all = append(all, corev1.Toleration{Key: key, Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoExecute})
		}
	}
	return all
}
