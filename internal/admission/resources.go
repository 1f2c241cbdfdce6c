package admission

import (
	"maps"
	"math"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// MaxAmount bounds every amount, so that adding two as integers cannot overflow.
const MaxAmount = 1 << 61

// Clamp replaces quantities such as 1e300000, whose every digit a sum would work out.
func Clamp(lists ...corev1.ResourceList) {
	for _, list := range lists {
		for name, q := range list {
			if q.IsZero() || math.Abs(q.AsApproximateFloat64()) >= MaxAmount {
				list[name] = *resource.NewQuantity(int64(q.Sign())*MaxAmount, q.Format)
			}
		}
	}
}

// clamped is [Clamp] on a copy.
func clamped(list corev1.ResourceList) corev1.ResourceList {
	list = list.DeepCopy()
	Clamp(list)
	return list
}

// IsHugePages reports whether the resource is huge pages of some size.
func IsHugePages(name corev1.ResourceName) bool {
	return strings.HasPrefix(string(name), corev1.ResourceHugePagesPrefix)
}

// IsExtended reports whether the resource is not one of Kubernetes' own.
func IsExtended(name corev1.ResourceName) bool {
	return strings.Contains(string(name), "/") && !strings.Contains(string(name), corev1.ResourceDefaultNamespacePrefix)
}

func isCPUOrMemory(name corev1.ResourceName) bool {
	return name == corev1.ResourceCPU || name == corev1.ResourceMemory
}

func has(list corev1.ResourceList, name corev1.ResourceName) bool {
	_, ok := list[name]
	return ok
}

func sortedNames(list corev1.ResourceList) []corev1.ResourceName {
	return slices.Sorted(maps.Keys(list))
}

func sameAmounts(a, b corev1.ResourceList) bool {
	return maps.EqualFunc(a, b, resource.Quantity.Equal)
}

// fill gives list each amount that it lacks, from the first of the defaults that
// has it, and returns it.
func fill(list corev1.ResourceList, defaults ...corev1.ResourceList) corev1.ResourceList {
	for _, source := range defaults {
		for name, q := range source {
			if has(list, name) {
				continue
			}
			if list == nil {
				list = corev1.ResourceList{}
			}
			list[name] = q.DeepCopy()
		}
	}
	return list
}

// addTo adds a multiple of amounts to total.
func addTo(total, amounts corev1.ResourceList, times int) {
	for name, amount := range amounts {
		sum := amount.DeepCopy()
		sum.Mul(int64(times))
		sum.Add(total[name])
		total[name] = sum
	}
}

// raiseTo raises each amount of list to that of floor, where that is larger.
func raiseTo(list, floor corev1.ResourceList) {
	for name, amount := range floor {
		if amount.Cmp(list[name]) > 0 {
			list[name] = amount
		}
	}
}
