package scheduler

import (
	"cmp"
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// An amount is some of a resource in the scheduler's units: thousandths of a
// CPU, and whole units of the rest.
type amount struct {
	resourceKey
	value int64
}

// commonResources have slots of their own in a node, as in upstream's Resource.
var commonResources = [...]corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory, corev1.ResourcePods}

const cpuSlot, memorySlot, podsSlot = 0, 1, 2

type resourceKey struct {
	name corev1.ResourceName
	slot int // or none
}

func keyOf(name corev1.ResourceName) resourceKey {
	return resourceKey{name, slices.Index(commonResources[:], name)}
}

// maxAmount bounds every amount, so that adding two cannot overflow.
const maxAmount = 1 << 61

// valueOf returns a quantity in the scheduler's units, from 0 to maxAmount.
func valueOf(name corev1.ResourceName, q resource.Quantity) int64 {
	scale, perUnit := resource.Scale(0), 1.0
	if name == corev1.ResourceCPU {
		scale, perUnit = resource.Milli, 1000
	}
	switch {
	case q.Sign() <= 0:
		return 0
	case q.AsApproximateFloat64()*perUnit >= maxAmount:
		return maxAmount
	default:
		return q.ScaledValue(scale)
	}
}

// clamp replaces quantities such as 1e300000, whose every digit a sum would work out.
func clamp(lists ...corev1.ResourceList) {
	for _, list := range lists {
		for name, q := range list {
			if q.IsZero() || math.Abs(q.AsApproximateFloat64()) >= maxAmount {
				list[name] = *resource.NewQuantity(int64(q.Sign())*maxAmount, q.Format)
			}
		}
	}
}

// quantityOf is the inverse of valueOf.
func quantityOf(name corev1.ResourceName, value int64) *resource.Quantity {
	isBytes := name == corev1.ResourceMemory || name == corev1.ResourceEphemeralStorage || IsHugePages(name)
	switch {
	case name == corev1.ResourceCPU:
		return resource.NewMilliQuantity(value, resource.DecimalSI)
	case value%1024 == 0 && value%1000_000 != 0 && isBytes:
		return resource.NewQuantity(value, resource.BinarySI)
	default:
		return resource.NewQuantity(value, resource.DecimalSI)
	}
}

// amountsOf appends the positive amounts of a list.
func amountsOf(list corev1.ResourceList, amounts []amount) []amount {
	for name, q := range list {
		if value := valueOf(name, q); value > 0 {
			amounts = append(amounts, amount{keyOf(name), value})
		}
	}
	return amounts
}

// appendRequests appends what a pod takes of a node, with its place among the node's pods.
func appendRequests(amounts []amount, pod *corev1.Pod, reuse corev1.ResourceList) []amount {
	if s := &pod.Spec; len(s.Containers) == 1 && len(s.InitContainers) == 0 && s.Resources == nil && s.Overhead == nil {
		amounts = amountsOf(s.Containers[0].Resources.Requests, amounts) // there is nothing to sum
	} else {
		amounts = amountsOf(Requests(pod, reuse), amounts)
	}
	amounts = slices.DeleteFunc(amounts, func(a amount) bool { return a.slot == podsSlot })
	return append(amounts, amount{keyOf(corev1.ResourcePods), 1})
}

// requestsOf returns what a pod takes of a node, sorted by name.
func requestsOf(pod *corev1.Pod) []amount {
	requests := appendRequests(nil, pod, nil)
	slices.SortFunc(requests, func(a, b amount) int { return cmp.Compare(a.name, b.name) })
	return requests
}

func (p *Pod) request(name corev1.ResourceName) int64 {
	for _, a := range p.requests {
		if a.name == name {
			return a.value
		}
	}
	return 0
}
