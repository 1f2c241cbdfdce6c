package admit

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	helpers "k8s.io/component-helpers/resource"

	"github.com/podplacement/podplacement/internal/schedule"
)

// applyDefaults gives containers the requests and limits that they lack. Within
// one LimitRange the last default wins, and between two the first.
func applyDefaults(pod *corev1.Pod, ranges []*corev1.LimitRange) {
	for _, r := range ranges {
		for _, item := range slices.Backward(r.Spec.Limits) {
			if item.Type != corev1.LimitTypeContainer {
				continue
			}
			for c := range schedule.Containers(pod) {
				c.Resources.Limits = schedule.Fill(c.Resources.Limits, item.Default)
				c.Resources.Requests = schedule.Fill(c.Resources.Requests, item.DefaultRequest)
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
	return nil
}

func checkItem(pod *corev1.Pod, item *corev1.LimitRangeItem) error {
	switch item.Type {
	case corev1.LimitTypeContainer:
		for c := range schedule.Containers(pod) {
			if err := checkBounds(item, c.Resources.Requests, c.Resources.Limits); err != nil {
				return fmt.Errorf("container %s: %w", c.Name, err)
			}
			for _, name := range names(item.Default) {
				if request, limit := c.Resources.Requests[name], c.Resources.Limits[name]; request.Cmp(limit) > 0 {
					return fmt.Errorf("container %s: its %s request of %s is above its limit of %s", c.Name, name, &request, &limit)
				}
			}
		}
	case corev1.LimitTypePod:
		options := helpers.PodResourcesOptions{ExcludeOverhead: true}
		if err := checkBounds(item, helpers.PodRequests(pod, options), helpers.PodLimits(pod, options)); err != nil {
			return fmt.Errorf("the pod: %w", err)
		}
	}
	return nil
}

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
