package admit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	helpers "k8s.io/component-helpers/resource"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/admission"
)

// applyDefaults gives containers the requests and limits that they lack. Within
// one LimitRange the last default wins, and between two the first. It mirrors
// mergePodResourceRequirements.
func applyDefaults(pod *corev1.Pod, ranges []*corev1.LimitRange) {
	for _, r := range ranges {
		for _, item := range slices.Backward(r.Spec.Limits) {
			if item.Type != corev1.LimitTypeContainer {
				continue
			}
			for c := range admission.Containers(pod) {
				// The API server derives a range's missing defaults in this order.
				c.Resources.Limits = fill(c.Resources.Limits, item.Default, item.Max)
				c.Resources.Requests = fill(c.Resources.Requests, item.DefaultRequest, item.Default, item.Max, item.Min)
			}
		}
	}
}

// checkLimits returns an error if a LimitRange would have the pod refused.
func checkLimits(pod *corev1.Pod, ranges []*corev1.LimitRange) error {
	for _, r := range ranges {
		for i := range r.Spec.Limits {
			if err := checkItem(pod, &r.Spec.Limits[i]); err != nil {
				return fmt.Errorf("limit range %s refuses %w", r.Name, err)
			}
		}
	}
	if len(ranges) == 0 {
		return nil
	}
	if err := checkConsistent(pod); err != nil {
		return fmt.Errorf("with the namespace's limit range defaults, %w", err)
	}
	return nil
}

// checkConsistent finds the contradictions that defaults can bring into a pod.
func checkConsistent(pod *corev1.Pod) error {
	whole := ptr.Deref(pod.Spec.Resources, corev1.ResourceRequirements{})
	errs := []error{atMost("the containers'", "request", helpers.AggregateContainerRequests(pod, helpers.PodResourcesOptions{}), "the pod's", whole.Requests)}
	for c := range admission.Containers(pod) {
		errs = append(errs, atMost("container "+c.Name+"'s", "request", c.Resources.Requests, "its limit", c.Resources.Limits), checkNotOvercommitted(c))
	}
	for _, c := range pod.Spec.Containers {
		errs = append(errs, atMost("container "+c.Name+"'s", "limit", c.Resources.Limits, "the pod's", whole.Limits))
	}
	return cmp.Or(errs...)
}

// checkNotOvercommitted has the rules of validation.validateResourceRequirements
// for huge pages and extended resources.
func checkNotOvercommitted(c *corev1.Container) error {
	requests, limits := c.Resources.Requests, c.Resources.Limits
	hasCPUOrMemory := has(requests, corev1.ResourceCPU) || has(requests, corev1.ResourceMemory) // any limit has become a request too
	for _, name := range names(requests) {
		request := requests[name]
		switch {
		case !admission.IsHugePages(name) && !admission.IsExtended(name):
		case !has(limits, name) || !request.Equal(limits[name]):
			return fmt.Errorf("container %s's %s request of %s needs an equal limit", c.Name, name, &request)
		case admission.IsExtended(name) && request.MilliValue()%1000 != 0:
			return fmt.Errorf("container %s's %s request of %s is not a whole number", c.Name, name, &request)
		case admission.IsHugePages(name) && !hasCPUOrMemory:
			return fmt.Errorf("container %s asks for %s, and so must ask for cpu or memory", c.Name, name)
		}
	}
	return nil
}

func atMost(whose, what string, amounts corev1.ResourceList, bound string, bounds corev1.ResourceList) error {
	for _, name := range names(bounds) {
		if amount, most := amounts[name], bounds[name]; amount.Cmp(most) > 0 {
			return fmt.Errorf("%s %s %s of %s is above %s of %s", whose, name, what, &amount, bound, &most)
		}
	}
	return nil
}

func checkItem(pod *corev1.Pod, item *corev1.LimitRangeItem) error {
	switch item.Type {
	case corev1.LimitTypeContainer:
		for c := range admission.Containers(pod) {
			if err := checkBounds(item, c.Resources.Requests, c.Resources.Limits); err != nil {
				return fmt.Errorf("container %s: %w", c.Name, err)
			}
		}
	case corev1.LimitTypePod:
		// LimitRanger's podRequests and podLimits pass over overhead and pod-level huge pages.
		bare := *pod
		bare.Spec.Overhead, bare.Spec.Resources = nil, pod.Spec.Resources.DeepCopy()
		if whole := bare.Spec.Resources; whole != nil {
			isHugePages := func(name corev1.ResourceName, _ resource.Quantity) bool { return admission.IsHugePages(name) }
			maps.DeleteFunc(whole.Requests, isHugePages)
			maps.DeleteFunc(whole.Limits, isHugePages)
		}
		if err := checkBounds(item, admission.Requests(&bare, nil), limitsOf(&bare)); err != nil {
			return fmt.Errorf("the pod: %w", err)
		}
	}
	return nil
}

// checkBounds mirrors minConstraint, maxConstraint and limitRequestRatioConstraint.
func checkBounds(item *corev1.LimitRangeItem, requests, limits corev1.ResourceList) error {
	for _, name := range names(item.Min) {
		request, limit, bound := requests[name], limits[name], item.Min[name]
		if !has(requests, name) || request.Cmp(bound) < 0 || has(limits, name) && limit.Cmp(bound) < 0 {
			return fmt.Errorf("it needs a %s request, and any limit, of at least %s", name, &bound)
		}
	}
	for _, name := range names(item.Max) {
		request, limit, bound := requests[name], limits[name], item.Max[name]
		if !has(limits, name) || limit.Cmp(bound) > 0 || request.Cmp(bound) > 0 {
			return fmt.Errorf("it needs a %s limit, and any request, of at most %s", name, &bound)
		}
	}
	for _, name := range names(item.MaxLimitRequestRatio) {
		request, limit, bound := requests[name], limits[name], item.MaxLimitRequestRatio[name]
		// The API server divides in floating point, which decides close cases.
		if request.IsZero() || limit.IsZero() || float64(limit.MilliValue())/float64(request.MilliValue())*1000 > float64(bound.MilliValue()) {
			return fmt.Errorf("it needs a %s request, and a limit of at most %s times that", name, &bound)
		}
	}
	return nil
}

// fill gives list each amount that it lacks, from the first of the defaults that has it, and returns it.
func fill(list corev1.ResourceList, defaults ...corev1.ResourceList) corev1.ResourceList {
	filled := corev1.ResourceList{}
	for _, source := range slices.Backward(defaults) {
		maps.Copy(filled, source.DeepCopy())
	}
	maps.Copy(filled, list)
	return filled
}
