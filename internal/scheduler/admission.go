package scheduler

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"
)

// admit gives a new pod what admission takes from the cluster's classes, and
// returns an error if admission would refuse it.
func (s *stored) admit(pod *corev1.Pod) error {
	if pod.UID != "" { // it exists, so that is done
		return nil
	}
	s.admitPriority(&pod.Spec)
	return s.admitRuntimeClass(&pod.Spec)
}

// admitPriority mirrors admitPod of the Priority admission plugin.
func (s *stored) admitPriority(spec *corev1.PodSpec) {
	class := s.PriorityClasses[spec.PriorityClassName]
	if spec.PriorityClassName == "" {
		class = s.defaultPriorityClass()
	}
	if class != nil && spec.Priority == nil {
		spec.PriorityClassName, spec.Priority = class.Name, ptr.To(class.Value)
		spec.PreemptionPolicy = ptr.To(ptr.Deref(class.PreemptionPolicy, corev1.PreemptLowerPriority))
	}
}

// defaultPriorityClass returns the lowest of the global defaults, or nil.
func (s *stored) defaultPriorityClass() (lowest *schedulingv1.PriorityClass) {
	for _, class := range s.PriorityClasses {
		if class.GlobalDefault && (lowest == nil || cmp.Or(cmp.Compare(class.Value, lowest.Value), cmp.Compare(class.Name, lowest.Name)) < 0) {
			lowest = class
		}
	}
	return lowest
}

// admitRuntimeClass mirrors setOverhead, validateOverhead and setScheduling of
// the RuntimeClass admission plugin.
func (s *stored) admitRuntimeClass(spec *corev1.PodSpec) error {
	class := s.RuntimeClasses[ptr.Deref(spec.RuntimeClassName, "")]
	if class == nil {
		return nil
	}
	var overhead corev1.ResourceList
	if class.Overhead != nil {
		overhead = class.Overhead.PodFixed.DeepCopy()
		clamp(overhead)
	}
	if len(spec.Overhead) > 0 && !maps.EqualFunc(spec.Overhead, overhead, resource.Quantity.Equal) {
		return fmt.Errorf("overhead differs from that of RuntimeClass %s", class.Name)
	}
	spec.Overhead = overhead
	if class.Scheduling == nil {
		return nil
	}
	if labels.Conflicts(spec.NodeSelector, class.Scheduling.NodeSelector) {
		return fmt.Errorf("nodeSelector conflicts with %s of RuntimeClass %s", labels.Set(class.Scheduling.NodeSelector), class.Name)
	}
	spec.NodeSelector = labels.Merge(spec.NodeSelector, class.Scheduling.NodeSelector)
	for _, t := range class.Scheduling.DeepCopy().Tolerations {
		if !slices.ContainsFunc(spec.Tolerations, func(own corev1.Toleration) bool { return own.MatchToleration(&t) }) {
			spec.Tolerations = append(spec.Tolerations, t)
		}
	}
	return nil
}
