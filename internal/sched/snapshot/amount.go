package snapshot

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/podplacement/podplacement/internal/admission"
)

// A Resource is the name of a resource, and where a node keeps it.
type Resource struct {
	Name corev1.ResourceName
	slot int // in commonResources, or None
}

// commonResources have slots of their own in a node, as in upstream's Resource.
var commonResources = [...]corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory, corev1.ResourcePods}

// ResourceNamed returns the resource of that name.
func ResourceNamed(name corev1.ResourceName) Resource {
	return Resource{name, slices.Index(commonResources[:], name)}
}

// An Amount is some of a resource in the scheduler's units: thousandths of a
// CPU, and whole units of the rest.
type Amount struct {
	Resource
	Value int64
}

// ValueOf returns a quantity in the scheduler's units. It is not negative, and so
// small that adding two cannot overflow.
func ValueOf(name corev1.ResourceName, q resource.Quantity) int64 {
	scale := resource.Scale(0)
	approximate := q.AsApproximateFloat64()
	if name == corev1.ResourceCPU {
		scale = resource.Milli
		approximate *= 1000
	}
	switch {
	case q.Sign() <= 0:
		return 0
	case approximate >= admission.MaxAmount:
		return admission.MaxAmount
	default:
		return q.ScaledValue(scale)
	}
}

// QuantityOf is the inverse of [ValueOf].
func QuantityOf(name corev1.ResourceName, value int64) *resource.Quantity {
	isBytes := name == corev1.ResourceMemory || name == corev1.ResourceEphemeralStorage || admission.IsHugePages(name)
	switch {
	case name == corev1.ResourceCPU:
		return resource.NewMilliQuantity(value, resource.DecimalSI)
	case isBytes && value%1024 == 0 && value%1_000_000 != 0:
		return resource.NewQuantity(value, resource.BinarySI)
	default:
		return resource.NewQuantity(value, resource.DecimalSI)
	}
}

// appendAmounts appends the positive amounts of a list.
func appendAmounts(amounts []Amount, list corev1.ResourceList) []Amount {
	for name, q := range list {
		if value := ValueOf(name, q); value > 0 {
			amounts = append(amounts, Amount{ResourceNamed(name), value})
		}
	}
	return amounts
}

// appendRequests appends what a pod takes of a node, with one of the resource "pods".
func appendRequests(amounts []Amount, pod *corev1.Pod, reuse corev1.ResourceList) []Amount {
	spec := &pod.Spec
	if len(spec.Containers) == 1 && len(spec.InitContainers) == 0 && spec.Resources == nil && spec.Overhead == nil {
		amounts = appendAmounts(amounts, spec.Containers[0].Resources.Requests) // there is nothing to sum
	} else {
		amounts = appendAmounts(amounts, admission.Requests(pod, reuse))
	}
	amounts = slices.DeleteFunc(amounts, func(a Amount) bool { return a.Name == corev1.ResourcePods })
	return append(amounts, Amount{ResourceNamed(corev1.ResourcePods), 1})
}
