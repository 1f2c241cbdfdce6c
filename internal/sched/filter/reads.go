package filter

import (
	"maps"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// specAsRead returns a pod's spec with only the fields that the rules declare. It shares
// their memory with the original.
func specAsRead(pod *corev1.Pod) corev1.PodSpec {
	var read corev1.Pod
	read.Spec.InitContainers = namesOnly(pod.Spec.InitContainers)
	read.Spec.Containers = namesOnly(pod.Spec.Containers)
	for _, r := range rules {
		if r.Reads != nil {
			r.Reads(&read, pod)
		}
	}
	return read.Spec
}

func namesOnly(containers []corev1.Container) (named []corev1.Container) {
	for i := range containers {
		named = append(named, corev1.Container{Name: containers[i].Name})
	}
	return named
}

// readContainers is for a rule that reads containers. It gives each with its original.
func readContainers(to, from *corev1.Pod, read func(to, from *corev1.Container)) {
	for i := range from.Spec.InitContainers {
		// This tells a sidecar, which runs for as long as the pod does.
		to.Spec.InitContainers[i].RestartPolicy = from.Spec.InitContainers[i].RestartPolicy
		read(&to.Spec.InitContainers[i], &from.Spec.InitContainers[i])
	}
	for i := range from.Spec.Containers {
		read(&to.Spec.Containers[i], &from.Spec.Containers[i])
	}
}

// Likeness returns text that two pods without a node share if no rule tells them
// apart. Of their labels it reads only the selected ones.
func Likeness(pod *corev1.Pod, selected func(key string) bool) string {
	read := corev1.Pod{Spec: specAsRead(pod)}
	read.Namespace = snapshot.Namespace(pod)
	read.Labels = maps.Clone(pod.Labels)
	maps.DeleteFunc(read.Labels, func(key, _ string) bool { return !selected(key) })
	for _, v := range read.Spec.Volumes {
		if v.Ephemeral != nil && !pod.CreationTimestamp.IsZero() {
			read.Name = pod.Name // it has claims of its own
		}
	}
	encoded, _ := read.Marshal() // cannot fail, and sorts maps
	return string(encoded)
}
