package scheduler

import (
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
)

// A labelIndex finds nodes or pods by label key.
type labelIndex map[string]*labelValues

// labelValues lists the holders of each value of one key, in rising order.
type labelValues struct {
	position map[string]int32
	holders  [][]int32
}

func (x labelIndex) add(set map[string]string, holder int32) {
	for key, value := range set {
		values := x[key]
		if values == nil {
			values = &labelValues{position: map[string]int32{}}
			x[key] = values
		}
		at, seen := values.position[value]
		if !seen {
			at = int32(len(values.holders))
			values.position[value] = at
			values.holders = append(values.holders, nil)
		}
		values.holders[at] = append(values.holders[at], holder)
	}
}

// with returns the holders of one label.
func (x labelIndex) with(key, value string) []int32 {
	if values := x[key]; values != nil {
		if at, ok := values.position[value]; ok {
			return values.holders[at]
		}
	}
	return nil
}

// byValue returns the holders of a key, one list for each value.
func (x labelIndex) byValue(key string) [][]int32 {
	if values := x[key]; values != nil {
		return values.holders
	}
	return nil
}

// meeting returns exactly the holders that meet r, unless r is a negation.
func (x labelIndex) meeting(r *labels.Requirement) (lists [][]int32, ok bool) {
	switch r.Operator() {
	case selection.Exists:
		return x.byValue(r.Key()), true
	case selection.In, selection.Equals:
		for _, value := range r.Values().List() {
			lists = append(lists, x.with(r.Key(), value))
		}
		return lists, true
	default:
		return nil, false
	}
}

// selected yields the residents that t selects, whether or not they take room.
// It reads only the pods of t's namespaces or of its rarest label.
func (ix *Index) selected(t *term) iter.Seq[*resident] {
	return func(yield func(*resident) bool) {
		requirements, selects := t.selector.Requirements()
		if !selects {
			return
		}
		var lists [][]int32
		for _, namespace := range ix.namespacesOf(t) {
			lists = append(lists, ix.byNamespace[namespace])
		}
		unmet := requirements
		for i := range requirements {
			if rarer, ok := ix.podLabels.meeting(&requirements[i]); ok && total(rarer) <= total(lists) {
				lists, unmet = rarer, slices.Delete(slices.Clone(requirements), i, i+1)
			}
		}
		rest := labels.NewSelector().Add(unmet...)
		for _, list := range lists {
			for _, number := range list {
				r := &ix.pods[number]
				if ix.inScope(t, r.namespace) && (len(unmet) == 0 || rest.Matches(labels.Set(r.pod.Labels))) && !yield(r) {
					return
				}
			}
		}
	}
}

// Pods yields the cluster's pods in a namespace that match a selector, bound or
// not, finished or not.
func (ix *Index) Pods(namespace string, selector labels.Selector) iter.Seq[*corev1.Pod] {
	return func(yield func(*corev1.Pod) bool) {
		for r := range ix.selected(&term{selector: selector, namespaces: []string{namespace}}) {
			if !yield(r.pod) {
				return
			}
		}
	}
}

func total(lists [][]int32) (n int) {
	for _, list := range lists {
		n += len(list)
	}
	return n
}
