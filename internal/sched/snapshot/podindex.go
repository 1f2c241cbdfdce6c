package snapshot

import (
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
)

// A podIndex has all of a snapshot's own pods, on a node or not. What a fork adds
// or removes does not show in it.
type podIndex struct {
	// shards divides the pods by the hash of their names, so that an update copies few of them.
	shards [][]namedEntry

	// These are sorted by name.
	unbound, nominated, terminating []*corev1.Pod

	podsIn     map[string]int // how many pods each namespace has
	priorities map[int32]int  // how many pods that take room have each priority
	// boundTerms has the anti-affinity terms of the pods that take room. Replicas share one.
	boundTerms map[termID]sharedTerm
}

const shardCount = 256

type namedEntry struct {
	podEntry
	nameHash uint64
}

// A sharedTerm is a term, and how many pods have it.
type sharedTerm struct {
	*Term
	pods int
}

// Pod returns the snapshot's own pod of that name, or nil.
func (x *podIndex) Pod(namespace, name string) *corev1.Pod {
	h := hash(namespace, name)
	for _, entry := range x.shards[h%shardCount] {
		if entry.nameHash == h && NameOf(entry.pod) == (types.NamespacedName{Namespace: namespace, Name: name}) {
			return entry.pod
		}
	}
	return nil
}

// Pods yields the snapshot's own pods of a namespace that match a selector, bound
// or not, finished or not, sorted by name.
func (x *podIndex) Pods(namespace string, selector labels.Selector) iter.Seq[*corev1.Pod] {
	pods := x.PodsInAnyOrder(namespace, selector)
	sortByName(pods)
	return slices.Values(pods)
}

// PodsInAnyOrder is [podIndex.Pods] for a caller that only counts them.
func (x *podIndex) PodsInAnyOrder(namespace string, selector labels.Selector) (pods []*corev1.Pod) {
	for pod := range x.unsorted(namespace, bitsOfSelector(selector)) {
		if selector.Matches(labels.Set(pod.Labels)) {
			pods = append(pods, pod)
		}
	}
	return pods
}

// unsorted yields the pods that have some label bits, of one namespace or of all.
func (x *podIndex) unsorted(namespace string, needed labelBits) iter.Seq[*corev1.Pod] {
	isAll := namespace == corev1.NamespaceAll
	if !isAll {
		needed |= bitsOfNamespace(namespace)
	}
	return func(yield func(*corev1.Pod) bool) {
		for _, shard := range x.shards {
			for _, entry := range shard {
				if entry.labelBits.has(needed) && (isAll || Namespace(entry.pod) == namespace) && !yield(entry.pod) {
					return
				}
			}
		}
	}
}

// Unbound returns the active pods that wait for a node, gated or not, sorted by
// name. The caller must not change the list.
func (x *podIndex) Unbound() []*corev1.Pod { return x.unbound }

// Nominated is [podIndex.Unbound] for the ungated pods that have a nominated node.
func (x *podIndex) Nominated() []*corev1.Pod { return x.nominated }

// Terminating is like [podIndex.Unbound], for the pods that take room and are being deleted.
func (x *podIndex) Terminating() []*corev1.Pod { return x.terminating }

func sortByName(pods []*corev1.Pod) {
	slices.SortStableFunc(pods, ComparePods)
}
