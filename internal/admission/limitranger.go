package admission

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	helpers "k8s.io/component-helpers/resource"
)

// limitRangeDefaults gives containers the requests and limits that they lack. It
// mirrors mergePodResourceRequirements. The API server takes a namespace's ranges
// in no fixed order, so where they disagree the first wins here, with a caveat.
func (r *request) limitRangeDefaults() *Refusal {
	ranges := r.objects.LimitRanges(r.pod.Namespace)
	if len(ranges) == 0 {
		return nil
	}
	original := r.pod.DeepCopy()
	for _, limitRange := range ranges {
		applyDefaults(r.pod, limitRange)
	}
	for _, limitRange := range ranges[1:] {
		other := original.DeepCopy()
		applyDefaults(other, limitRange)
		for _, rest := range ranges {
			applyDefaults(other, rest)
		}
		if !sameAmounts(podUsage(other), podUsage(r.pod)) {
			r.warn(limitRangeObject(limitRange), "limit range %s has other defaults than an earlier one, and either may apply", limitRange.Name)
		}
	}
	return nil
}

func applyDefaults(pod *corev1.Pod, limitRange *corev1.LimitRange) {
	// Within one range, the last default wins.
	for _, item := range slices.Backward(limitRange.Spec.Limits) {
		if item.Type != corev1.LimitTypeContainer {
			continue
		}
		for c := range Containers(pod) {
			// The API server derives a range's missing defaults in this order.
			c.Resources.Limits = fill(c.Resources.Limits, item.Default, item.Max)
			c.Resources.Requests = fill(c.Resources.Requests, item.DefaultRequest, item.Default, item.Max, item.Min)
			Clamp(c.Resources.Limits, c.Resources.Requests)
		}
	}
}

// limitRangeBounds mirrors PodValidateLimitFunc, and the checks of pod validation
// that a range's defaults can make a pod fail.
func (r *request) limitRangeBounds() *Refusal {
	ranges := r.objects.LimitRanges(r.pod.Namespace)
	refusal := checkItems(ranges, func(item *corev1.LimitRangeItem) error { return checkPod(r.pod, item) })
	if refusal != nil {
		return refusal
	}
	return checkItems(ranges, func(item *corev1.LimitRangeItem) error {
		if item.Type != corev1.LimitTypeContainer {
			return nil
		}
		if err := validateResources(r.pod); err != nil {
			return fmt.Errorf("the pod: with its defaults, %w", err)
		}
		return nil
	})
}

// checkClaimBounds mirrors PersistentVolumeClaimValidateLimitFunc.
func (s *Server) checkClaimBounds(claim *corev1.PersistentVolumeClaim) *Refusal {
	requests := clamped(claim.Spec.Resources.Requests)
	return checkItems(s.objects.LimitRanges(orDefault(claim.Namespace)), func(item *corev1.LimitRangeItem) error {
		if item.Type != corev1.LimitTypePersistentVolumeClaim {
			return nil
		}
		// A claim has no limits, so its requests are held to the maximum.
		if err := checkBounds(item, requests, requests); err != nil {
			return fmt.Errorf("claim %s: %w", claim.Name, err)
		}
		return nil
	})
}

// checkItems turns the first error that an item of a range gives into a refusal.
func checkItems(ranges []*corev1.LimitRange, check func(*corev1.LimitRangeItem) error) *Refusal {
	for _, limitRange := range ranges {
		for i := range limitRange.Spec.Limits {
			if err := check(&limitRange.Spec.Limits[i]); err != nil {
				return limitRangeObject(limitRange).refuses(OutOfRange, "limit range %s refuses %v", limitRange.Name, err)
			}
		}
	}
	return nil
}

func limitRangeObject(limitRange *corev1.LimitRange) Object {
	return Object{Kind: KindLimitRange, Namespace: orDefault(limitRange.Namespace), Name: limitRange.Name}
}

func checkPod(pod *corev1.Pod, item *corev1.LimitRangeItem) error {
	switch item.Type {
	case corev1.LimitTypeContainer:
		for c := range Containers(pod) {
			if err := checkBounds(item, c.Resources.Requests, c.Resources.Limits); err != nil {
				return fmt.Errorf("container %s: %w", c.Name, err)
			}
		}
	case corev1.LimitTypePod:
		// LimitRanger's podRequests and podLimits pass over overhead and pod-level huge pages.
		bare := pod.DeepCopy()
		bare.Spec.Overhead = nil
		isHugePages := func(name corev1.ResourceName, _ resource.Quantity) bool { return IsHugePages(name) }
		maps.DeleteFunc(podLevelResources(bare).Requests, isHugePages)
		maps.DeleteFunc(podLevelResources(bare).Limits, isHugePages)
		if err := checkBounds(item, Requests(bare, nil), limits(bare)); err != nil {
			return fmt.Errorf("the pod: %w", err)
		}
	}
	return nil
}

// checkBounds mirrors minConstraint, maxConstraint and limitRequestRatioConstraint.
func checkBounds(item *corev1.LimitRangeItem, requests, limits corev1.ResourceList) error {
	item = item.DeepCopy()
	Clamp(item.Min, item.Max, item.MaxLimitRequestRatio)
	for _, name := range sortedNames(item.Min) {
		bound := item.Min[name]
		if !has(requests, name) || bound.Cmp(requests[name]) > 0 || has(limits, name) && bound.Cmp(limits[name]) > 0 {
			return fmt.Errorf("it needs a %s request, and any limit, of at least %s", name, &bound)
		}
	}
	for _, name := range sortedNames(item.Max) {
		bound := item.Max[name]
		if !has(limits, name) || bound.Cmp(limits[name]) < 0 || bound.Cmp(requests[name]) < 0 {
			return fmt.Errorf("it needs a %s limit, and any request, of at most %s", name, &bound)
		}
	}
	for _, name := range sortedNames(item.MaxLimitRequestRatio) {
		bound := item.MaxLimitRequestRatio[name]
		request := requests[name]
		limit := limits[name]
		// The API server divides in floating point, which decides close cases.
		ratio := float64(limit.MilliValue()) / float64(request.MilliValue())
		if request.IsZero() || limit.IsZero() || ratio*1000 > float64(bound.MilliValue()) {
			return fmt.Errorf("it needs a %s request, and a limit of at most %s times that", name, &bound)
		}
	}
	return nil
}

// validateResources finds the contradictions that defaults can bring into a pod.
func validateResources(pod *corev1.Pod) error {
	podLevel := podLevelResources(pod)
	sums := helpers.AggregateContainerRequests(pod, helpers.PodResourcesOptions{})
	errs := []error{checkAtMost("the containers' request", sums, "the pod's", podLevel.Requests)}
	for c := range Containers(pod) {
		errs = append(errs, checkAtMost("the request of container "+c.Name, c.Resources.Requests, "its limit", c.Resources.Limits))
		errs = append(errs, checkNotOvercommitted(c))
	}
	for _, c := range pod.Spec.Containers {
		errs = append(errs, checkAtMost("the limit of container "+c.Name, c.Resources.Limits, "the pod's", podLevel.Limits))
	}
	return cmp.Or(errs...)
}

func checkAtMost(subject string, amounts corev1.ResourceList, boundName string, bounds corev1.ResourceList) error {
	for _, name := range sortedNames(bounds) {
		amount := amounts[name]
		if bound := bounds[name]; amount.Cmp(bound) > 0 {
			return fmt.Errorf("%s is %s %s, above %s of %s", subject, &amount, name, boundName, &bound)
		}
	}
	return nil
}

// checkNotOvercommitted has the rules of validation.validateResourceRequirements
// for huge pages and extended resources.
func checkNotOvercommitted(c *corev1.Container) error {
	// Any limit has become a request too.
	requests := c.Resources.Requests
	hasCPUOrMemory := has(requests, corev1.ResourceCPU) || has(requests, corev1.ResourceMemory)
	for _, name := range sortedNames(requests) {
		request := requests[name]
		limit, hasLimit := c.Resources.Limits[name]
		switch {
		case !IsHugePages(name) && !IsExtended(name):
		case !hasLimit || !request.Equal(limit):
			return fmt.Errorf("container %s's %s request of %s needs an equal limit", c.Name, name, &request)
		case IsExtended(name) && request.MilliValue()%1000 != 0:
			return fmt.Errorf("container %s's %s request of %s is not a whole number", c.Name, name, &request)
		case IsHugePages(name) && !hasCPUOrMemory:
			return fmt.Errorf("container %s asks for %s, and so must ask for cpu or memory", c.Name, name)
		}
	}
	return nil
}
