package admission

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	"k8s.io/utils/ptr"
)

// systemPriority returns the value of a class that every API server creates, or 0.
func systemPriority(className string) int32 {
	switch className {
	case systemClusterCritical:
		return 2_000_000_000
	case systemNodeCritical:
		return 2_000_001_000
	default:
		return 0
	}
}

const (
	systemClusterCritical = "system-cluster-critical"
	systemNodeCritical    = "system-node-critical"
)

// priority mirrors admitPod of the Priority plugin.
func (r *request) priority() *Refusal {
	spec := &r.pod.Spec
	name := cmp.Or(spec.PriorityClassName, r.defaultPriorityClass())
	object := Object{Kind: KindPriorityClass, Name: name}
	classes := r.objects.PriorityClasses
	// Every cluster has the system classes, so a list without them may be partial.
	listIsWhole := classes[systemClusterCritical] != nil && classes[systemNodeCritical] != nil

	class := classes[name]
	switch {
	case class != nil:
	case systemPriority(name) != 0:
		class = &schedulingv1.PriorityClass{Value: systemPriority(name)}
	case name == "" && listIsWhole:
		class = &schedulingv1.PriorityClass{}
	case name == "":
		return nil
	case listIsWhole:
		return object.refuses(ClassMissing, "PriorityClass %s does not exist", name)
	default:
		r.warn(object, "PriorityClass %s is not known, and the pod is refused if it does not exist", name)
		return nil
	}

	policy := ptr.Deref(class.PreemptionPolicy, corev1.PreemptLowerPriority)
	if ptr.Deref(spec.Priority, class.Value) != class.Value || ptr.Deref(spec.PreemptionPolicy, policy) != policy {
		return object.refuses(ClassConflict, "priority and preemptionPolicy must be unset, or %d and %s as for priorityClassName %q", class.Value, policy, name)
	}
	spec.PriorityClassName = name
	spec.Priority = ptr.To(class.Value)
	spec.PreemptionPolicy = &policy
	return nil
}

// defaultPriorityClass returns the name of the lowest of the global defaults, or "".
func (s *Server) defaultPriorityClass() string {
	var lowest *schedulingv1.PriorityClass
	for _, class := range s.objects.PriorityClasses {
		if !class.GlobalDefault {
			continue
		}
		if lowest == nil || cmp.Or(cmp.Compare(class.Value, lowest.Value), cmp.Compare(class.Name, lowest.Name)) < 0 {
			lowest = class
		}
	}
	if lowest == nil {
		return ""
	}
	return lowest.Name
}
