package admission

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"
)

// runtimeClass mirrors setOverhead, validateOverhead and setScheduling of the
// RuntimeClass plugin.
func (r *request) runtimeClass() *Refusal {
	spec := &r.pod.Spec
	name := ptr.Deref(spec.RuntimeClassName, "")
	object := Object{Kind: KindRuntimeClass, Name: name}
	class := r.objects.RuntimeClasses[name]
	switch {
	case name == "":
		return nil
	case len(r.objects.RuntimeClasses) == 0: // They may not have been listed.
		r.warn(object, "RuntimeClass %s is not known, and the pod is refused if it does not exist", name)
		return nil
	case class == nil:
		return object.refuses(ClassMissing, "RuntimeClass %s does not exist", name)
	}

	var overhead corev1.ResourceList
	if class.Overhead != nil {
		overhead = clamped(class.Overhead.PodFixed)
	}
	if len(spec.Overhead) > 0 && !sameAmounts(spec.Overhead, overhead) {
		return object.refuses(ClassConflict, "overhead differs from that of RuntimeClass %s", name)
	}
	spec.Overhead = overhead

	if class.Scheduling == nil {
		return nil
	}
	selector := labels.Set(class.Scheduling.NodeSelector)
	if labels.Conflicts(spec.NodeSelector, selector) {
		return object.refuses(ClassConflict, "nodeSelector conflicts with %s of RuntimeClass %s", selector, name)
	}
	spec.NodeSelector = labels.Merge(spec.NodeSelector, selector)
	spec.Tolerations = mergeTolerations(spec.Tolerations, class.Scheduling.Tolerations)
	return nil
}
