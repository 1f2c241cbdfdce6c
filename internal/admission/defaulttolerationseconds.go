package admission

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

const defaultSeconds = 300

// defaultTolerationSeconds mirrors the DefaultTolerationSeconds plugin.
func (r *request) defaultTolerationSeconds() *Refusal {
	spec := &r.pod.Spec
	for _, key := range []string{corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable} {
		isTolerated := slices.ContainsFunc(spec.Tolerations, func(t corev1.Toleration) bool {
			return (t.Key == key || t.Key == "") && (t.Effect == corev1.TaintEffectNoExecute || t.Effect == "")
		})
		if !isTolerated {
			spec.Tolerations = append(spec.Tolerations, corev1.Toleration{
				Key:               key,
				Operator:          corev1.TolerationOpExists,
				Effect:            corev1.TaintEffectNoExecute,
				TolerationSeconds: ptr.To[int64](defaultSeconds),
			})
		}
	}
	return nil
}

// addedTolerations returns the tolerations of a stored pod that admission is seen
// to have added. Plugins append, so those are the ones after the default tolerations.
// In a pod without these, they are the ones that its controller's template lacks.
func (s *Server) addedTolerations(pod *corev1.Pod) []corev1.Toleration {
	all := pod.Spec.Tolerations
	lastDefault := slices.IndexFunc(all, func(t corev1.Toleration) bool {
		return t.Key == corev1.TaintNodeUnreachable && ptr.Deref(t.TolerationSeconds, 0) == defaultSeconds
	})
	if lastDefault >= 0 {
		return all[lastDefault+1:]
	}
	if len(all) == 0 || s.objects.Template == nil {
		return nil
	}
	template := s.objects.Template(pod)
	if template == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(all), func(t corev1.Toleration) bool { return covers(template.Tolerations, t) })
}
