package admission

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// extendedResourceToleration mirrors the ExtendedResourceToleration plugin, which
// most managed clusters turn on.
func (r *request) extendedResourceToleration() *Refusal {
	for _, t := range extendedResourceTolerations(r.pod) {
		if !slices.Contains(r.pod.Spec.Tolerations, t) && r.toleratesExtendedResources() {
			r.pod.Spec.Tolerations = append(r.pod.Spec.Tolerations, t)
		}
	}
	return nil
}

// detectExtendedResourceToleration looks for a pod that got such a toleration from admission.
func (s *Server) detectExtendedResourceToleration() bool {
	isOfExtendedResource := func(t corev1.Toleration) bool {
		return t == noScheduleToleration(t.Key) && IsExtended(corev1.ResourceName(t.Key))
	}
	for pod := range s.objects.Pods(metav1.NamespaceAll) {
		// This is the cheaper test, and rules out nearly every pod.
		if !slices.ContainsFunc(pod.Spec.Tolerations, isOfExtendedResource) {
			continue
		}
		for _, t := range extendedResourceTolerations(pod) {
			if slices.Contains(s.addedTolerations(pod), t) {
				return true
			}
		}
	}
	return false
}

// extendedResourceTolerations returns a toleration for each extended resource
// that the pod requests, sorted.
func extendedResourceTolerations(pod *corev1.Pod) []corev1.Toleration {
	var names []string
	for c := range Containers(pod) {
		// In a pod written by hand, limits have not become requests yet.
		for _, list := range []corev1.ResourceList{c.Resources.Requests, c.Resources.Limits} {
			for name := range list {
				if IsExtended(name) {
					names = append(names, string(name))
				}
			}
		}
	}
	slices.Sort(names)
	var tolerations []corev1.Toleration
	for _, name := range slices.Compact(names) {
		tolerations = append(tolerations, noScheduleToleration(name))
	}
	return tolerations
}
