package drainability

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// emptyDir mirrors localStorageFilter, for which a hostPath does not count.
func emptyDir(s *Status, pod *corev1.Pod, _ *corev1.Node) {
	if slices.ContainsFunc(pod.Spec.Volumes, func(v corev1.Volume) bool { return v.EmptyDir != nil }) {
		s.warn(pod, "EmptyDir", "has an emptyDir, so kubectl drain needs --delete-emptydir-data")
	}
}
