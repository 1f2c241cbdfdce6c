package rollout

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	"github.com/podplacement/podplacement/placement/fit"
)

// A change is a preview's input, checked.
type change struct {
	start
	live, desired *workload     // live may be nil
	pods          []*corev1.Pod // live's, oldest first
	deleted       *corev1.Pod   // one of them that someone deletes by hand
	order         int           // numbers the orders in which ReplicaSets may delete pods that rank alike
}

func newChange(base *fit.Snapshot, liveObject, desiredObject runtime.Object) (*change, error) {
	desired, err := read(desiredObject)
	if err != nil {
		return nil, fmt.Errorf("desired: %w", err)
	}
	live, err := read(liveObject)
	switch {
	case err != nil:
		return nil, fmt.Errorf("live: %w", err)
	case desired == nil:
		return nil, errors.New("desired is nil")
	case live != nil && live.kindName != desired.kindName:
		return nil, fmt.Errorf("live is a %s, but desired is a %s", live.kindName, desired.kindName)
	case live != nil && live.name != "" && desired.name != "" && live.name != desired.name:
		return nil, fmt.Errorf("live is named %q, but desired is named %q", live.name, desired.name)
	}

	c := &change{live: live, desired: desired}
	if live != nil {
		desired.namespace, desired.name = cmp.Or(live.namespace, desired.namespace), cmp.Or(live.name, desired.name)
	}
	desired.namespace = cmp.Or(desired.namespace, metav1.NamespaceDefault)
	if live != nil {
		selector, err := metav1.LabelSelectorAsSelector(live.selector)
		if err != nil {
			return nil, fmt.Errorf("live: spec.selector: %w", err)
		}
		if live.selector == nil || selector.Empty() {
			return nil, errors.New("live: spec.selector: required")
		}
		if desired.selector != nil && !equality.Semantic.DeepEqual(live.selector, desired.selector) {
			return nil, errors.New("desired: spec.selector: cannot be changed")
		}
		c.pods = podsOf(snapshot.Of(base), desired, selector)
	}
	c.start, err = newStart(snapshot.Of(base), c.pods, &desired.template.Spec)
	return c, err
}

// podsOf returns the active pods that a selector selects, unless another workload
// controls them, oldest first.
func podsOf(cluster *snapshot.Snapshot, w *workload, selector labels.Selector) (pods []*corev1.Pod) {
	for pod := range cluster.Pods(w.namespace, selector) {
		if owner := metav1.GetControllerOfNoCopy(pod); isActive(pod) && (owner == nil || owner.Kind == w.podOwner) {
			pods = append(pods, pod)
		}
	}
	// Selectors may overlap, as a canary's does. That shows once the workload has a pod.
	isOwn := func(pod *corev1.Pod) bool { return object.Controls(w.kindName, w.name, pod) }
	if slices.ContainsFunc(pods, isOwn) {
		pods = slices.DeleteFunc(pods, func(pod *corev1.Pod) bool { return !isOwn(pod) && metav1.GetControllerOfNoCopy(pod) != nil })
	}
	slices.SortFunc(pods, func(a, b *corev1.Pod) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), byName(a, b))
	})
	return pods
}

// isActive mirrors IsPodActive.
func isActive(pod *corev1.Pod) bool { return pod.DeletionTimestamp == nil && !object.PodFinished(pod) }
