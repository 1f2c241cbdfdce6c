package admission

import "k8s.io/apimachinery/pkg/labels"

// The annotations of a namespace that hold a node selector for all its pods.
const (
	nodeSelectorAnnotation          = "scheduler.alpha.kubernetes.io/node-selector"
	openShiftNodeSelectorAnnotation = "openshift.io/node-selector"
)

// podNodeSelector mirrors the PodNodeSelector plugin, and OpenShift's
// podNodeEnvironment, which yields to it.
func (r *request) podNodeSelector() *Refusal {
	key := nodeSelectorAnnotation
	if _, set := r.namespace.Annotations[key]; !set {
		key = openShiftNodeSelectorAnnotation
	}
	if r.namespace.Annotations[key] == "" {
		return nil
	}
	selector, err := labels.ConvertSelectorToLabelsMap(r.namespace.Annotations[key])
	if err != nil {
		return r.badAnnotation(key, err)
	}
	// OpenShift's plugin is always on, but upstream's is off by default.
	if key == nodeSelectorAnnotation && r.podsLackSelector(selector) {
		r.warn(r.namespaceObject(), "no pod of namespace %s has its node selector %s, so it was left out", r.namespace.Name, selector)
		return nil
	}
	if labels.Conflicts(selector, r.pod.Spec.NodeSelector) {
		return r.namespaceObject().refuses(NodeSelectorConflict, "nodeSelector conflicts with %s of namespace %s", selector, r.namespace.Name)
	}
	r.pod.Spec.NodeSelector = labels.Merge(selector, r.pod.Spec.NodeSelector)
	return nil
}

// podsLackSelector reports whether the namespace has pods and none has the selector.
// Then either the plugin is off, or the annotation is newer than all of them.
func (r *request) podsLackSelector(selector labels.Set) bool {
	wanted := labels.SelectorFromValidatedSet(selector)
	hasPods := false
	for pod := range r.objects.Pods(r.namespace.Name) {
		if wanted.Matches(labels.Set(pod.Spec.NodeSelector)) {
			return false
		}
		hasPods = true
	}
	return hasPods
}
