package rollout

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/scheduler"
	"github.com/podplacement/podplacement/placement/fit"
)

// A change is a preview's input, checked.
type change struct {
	cluster       *scheduler.Cluster
	live, desired *workload     // live may be nil
	pods          []*corev1.Pod // live's, oldest first
	deleted       *corev1.Pod   // one of them that someone deletes by hand
}

func newChange(snapshot *fit.Snapshot, liveObject, desiredObject runtime.Object) (*change, error) {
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
		c.pods = podsOf(scheduler.Of(snapshot), desired, selector)
	}
	c.cluster, err = start(scheduler.Of(snapshot), sets.New(c.pods...), &desired.template.Spec)
	return c, err
}

// podsOf returns the active pods that a selector selects, unless another kind
// controls them, oldest first.
func podsOf(cluster *scheduler.Cluster, w *workload, selector labels.Selector) (pods []*corev1.Pod) {
	for pod := range cluster.Pods(w.namespace, selector) {
		if owner := metav1.GetControllerOfNoCopy(pod); isActive(pod) && (owner == nil || owner.Kind == w.podOwner) {
			pods = append(pods, pod)
		}
	}
	slices.SortFunc(pods, func(a, b *corev1.Pod) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), byName(a, b))
	})
	return pods
}

// isActive mirrors IsPodActive.
func isActive(pod *corev1.Pod) bool { return pod.DeletionTimestamp == nil && !object.PodFinished(pod) }

// start returns the cluster as it will be in a moment: without the pods that are
// terminating, and with those that the scheduler has yet to try, but for own ones.
// The specs are those of pods to come.
func start(cluster *scheduler.Cluster, own sets.Set[*corev1.Pod], specs ...*corev1.PodSpec) (*scheduler.Cluster, error) {
	var terminating []runtime.Object
	for pod := range cluster.BoundPods() {
		if pod.DeletionTimestamp != nil {
			terminating = append(terminating, pod)
		}
	}
	cluster, err := cluster.Without(terminating...)
	if err != nil {
		return nil, err
	}
	cluster = cluster.Fork()
	for _, alike := range cluster.Pending(specs) {
		untried := slices.DeleteFunc(alike, func(pod *corev1.Pod) bool { return own.Has(pod) || wasRefused(pod) })
		if len(untried) == 0 {
			continue
		}
		placer := cluster.Prepare(cluster.Parse(untried[0])).Placer(nil, false)
		for range untried {
			placer.PlaceOne(false)
		}
	}
	return cluster, nil
}

func wasRefused(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Reason == corev1.PodReasonUnschedulable })
}
