package admission

import (
	"encoding/json"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The annotations of a namespace that hold lists of tolerations, as JSON.
const (
	defaultTolerationsAnnotation = "scheduler.alpha.kubernetes.io/defaultTolerations"
	whitelistAnnotation          = "scheduler.alpha.kubernetes.io/tolerationsWhitelist"
)

// A pluginState is what a cluster's pods show of a plugin that is off by default.
type pluginState int

const (
	pluginUnknown pluginState = iota
	pluginOn
	pluginOff
)

// detectPodTolerationRestriction goes by the plugin's side effect: every pod that
// is not BestEffort tolerates memory pressure.
func (s *Server) detectPodTolerationRestriction() pluginState {
	memoryPressure := noScheduleToleration(corev1.TaintNodeMemoryPressure)
	state := pluginUnknown
	for pod := range s.objects.Pods(metav1.NamespaceAll) {
		if isBestEffort(pod) {
			continue
		}
		if !covers(pod.Spec.Tolerations, memoryPressure) {
			return pluginOff
		}
		// A DaemonSet's pods get that toleration from their controller.
		owner := metav1.GetControllerOfNoCopy(pod)
		if (owner == nil || owner.Kind != "DaemonSet") && covers(s.addedTolerations(pod), memoryPressure) {
			state = pluginOn
		}
	}
	return state
}

// podTolerationRestriction mirrors Admit of the PodTolerationRestriction plugin.
func (r *request) podTolerationRestriction() *Refusal {
	extra, refusal := r.namespaceTolerations(defaultTolerationsAnnotation)
	if !isBestEffort(r.pod) && r.addsMemoryPressure() {
		extra = append(extra, noScheduleToleration(corev1.TaintNodeMemoryPressure))
	}
	r.pod.Spec.Tolerations = mergeTolerations(r.pod.Spec.Tolerations, extra)
	return refusal
}

// addsMemoryPressure takes a namespace's annotations as a sign of the plugin,
// where no pod shows whether it is on.
func (r *request) addsMemoryPressure() bool {
	if state := r.restrictsTolerations(); state != pluginUnknown {
		return state == pluginOn
	}
	return r.namespace.Annotations[defaultTolerationsAnnotation] != "" || r.namespace.Annotations[whitelistAnnotation] != ""
}

// tolerationWhitelist mirrors Validate of the PodTolerationRestriction plugin.
func (r *request) tolerationWhitelist() *Refusal {
	whitelist, refusal := r.namespaceTolerations(whitelistAnnotation)
	if len(whitelist) == 0 {
		return refusal
	}
	for _, t := range r.pod.Spec.Tolerations {
		if !covers(whitelist, t) {
			return r.namespaceObject().refuses(TolerationNotAllowed, "the whitelist of namespace %s lacks the toleration of %q", r.namespace.Name, t.Key)
		}
	}
	return nil
}

// namespaceTolerations parses one of the annotations, unless the plugin is off.
func (r *request) namespaceTolerations(key string) ([]corev1.Toleration, *Refusal) {
	text := r.namespace.Annotations[key]
	if text == "" {
		return nil, nil
	}
	if r.restrictsTolerations() == pluginOff {
		r.warn(r.namespaceObject(), "pods show that PodTolerationRestriction is off, so %s of namespace %s was left out", key, r.namespace.Name)
		return nil, nil
	}
	var tolerations []corev1.Toleration
	if err := json.Unmarshal([]byte(text), &tolerations); err != nil {
		return nil, r.badAnnotation(key, err)
	}
	return tolerations, nil
}

// mergeTolerations has the effect of tolerations.MergeTolerations, which keeps only
// the wider of two. It leaves the pod's own as they are unless an extra one is wider.
func mergeTolerations(own, extra []corev1.Toleration) []corev1.Toleration {
	for _, t := range extra {
		if !covers(own, t) {
			own = slices.DeleteFunc(own, func(narrow corev1.Toleration) bool { return isSuperset(t, narrow) })
			own = append(own, *t.DeepCopy())
		}
	}
	return own
}

// covers reports whether one of the list tolerates all that t does.
func covers(list []corev1.Toleration, t corev1.Toleration) bool {
	return slices.ContainsFunc(list, func(wide corev1.Toleration) bool { return isSuperset(wide, t) })
}

// isSuperset mirrors tolerations.isSuperset.
func isSuperset(wide, narrow corev1.Toleration) bool {
	matchesAnyValue := wide.Operator == corev1.TolerationOpExists
	matchesAnyKey := wide.Key == "" && matchesAnyValue
	expires := wide.Effect == corev1.TaintEffectNoExecute && wide.TolerationSeconds != nil
	switch {
	case wide.Key != narrow.Key && !matchesAnyKey:
		return false
	case wide.Effect != narrow.Effect && wide.Effect != "":
		return false
	case expires && (narrow.TolerationSeconds == nil || *narrow.TolerationSeconds > *wide.TolerationSeconds):
		return false
	case matchesAnyValue:
		return true
	case narrow.Operator == corev1.TolerationOpEqual:
		return wide.Value == narrow.Value
	default:
		// Upstream does not read an omitted operator as Equal here, so only a copy covers it.
		return wide.MatchToleration(&narrow)
	}
}

func noScheduleToleration(key string) corev1.Toleration {
	return corev1.Toleration{Key: key, Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoSchedule}
}
