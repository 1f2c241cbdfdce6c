// Package snapshot holds a cluster in the form in which the scheduler's rules read it.
//
// A [Snapshot] never changes, and is safe for concurrent use. A [Fork] is a cheap
// copy in which pods are added and removed, and which is then thrown away. Both
// embed a [View], which is all that can be read.
//
// Nodes go by number: first those that exist, sorted by name, then the template
// of each pool, and then the nodes that a fork has added to pools.
package snapshot

import (
	"iter"
	"reflect"
	"sync"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/admission"
)

// MaxPods is the most pods that a Kubernetes cluster supports.
const MaxPods = 150_000

// None stands for no node or no domain.
const None = -1

// A View is a cluster to read. Only this package changes its fields.
type View struct {
	*nodeIndex
	Stored
	Future
	podIndex

	// Nodes has the nodes and the templates, by number.
	Nodes []*Node
	// LimitUsed is how much of each limit of the pools the added nodes take.
	LimitUsed []int64
	// Simulated says that this is a fork, or was one. Its quotas do not show what it has added.
	Simulated bool

	added        []int    // by pool: how many nodes it has gained
	daemons      [][]*Pod // by pool: the pods that a new node starts with
	assumedTerms []*Term  // the anti-affinity terms that only a fork's pods have
	mostVolumes  int      // no node has more
	lowestAdded  int32    // the lowest priority of the pods that a fork has added

	admission *admission.Server
	indexes   *sync.Map // see Index
}

// A Future says how a fork that stands for a later time differs from the present.
type Future struct {
	// LostTaints is nil, or true of the taints that nodes have lost by then.
	LostTaints func(corev1.Taint) bool
	// ClaimsBound says that claims are bound, and that any volume that may appear has done so.
	ClaimsBound bool
	// ClaimsCreated says that the claims which only a manifest has are created, and so get volumes.
	ClaimsCreated bool
}

// Index returns what build makes of a cluster's nodes and stored objects, and calls
// it once for each type T. The result is kept when pods change, so build must read none.
func Index[T any](v *View, build func(*View) T) T {
	key := reflect.TypeFor[T]()
	index, built := v.indexes.Load(key)
	if !built {
		index, _ = v.indexes.LoadOrStore(key, build(v))
	}
	return index.(T)
}

// Existing returns the nodes that exist.
func (v *View) Existing() []*Node { return v.Nodes[:v.Size()] }

// Templates returns the template of each pool.
func (v *View) Templates() []*Node { return v.Nodes[v.Size():v.Indexed()] }

// Added returns the nodes that a fork has added to pools.
func (v *View) Added() []*Node { return v.Nodes[v.Indexed():] }

// Where returns the nodes and templates that meet a condition.
func (v *View) Where(condition func(*Node) bool) NodeSet {
	set := v.SetOf()
	for _, n := range v.Nodes[:v.Indexed()] {
		if condition(n) {
			set.Add(n.Number)
		}
	}
	return set
}

// PodsOnNodes yields pods, each with its node.
type PodsOnNodes = iter.Seq2[*corev1.Pod, *Node]

// Matching yields the pods on nodes that a term selects.
func (v *View) Matching(t *Term) PodsOnNodes {
	return func(yield func(*corev1.Pod, *Node) bool) {
		needed := t.labelBits
		for _, n := range v.Nodes {
			for _, entry := range n.bound {
				if entry.labelBits.has(needed) && v.Matches(t, entry.pod) && !yield(entry.pod, n) {
					return
				}
			}
			for _, p := range n.assumed {
				if v.Selects(t, p) && !yield(p.Pod, n) {
					return
				}
			}
		}
	}
}

// PodsOn returns the pods of a node, bound or assumed, in the form that [Fork.Remove] takes.
func (v *View) PodsOn(number int) []*Pod {
	n := v.Nodes[number]
	pods := make([]*Pod, 0, len(n.bound)+len(n.assumed))
	for _, entry := range n.bound {
		pods = append(pods, v.ParseBound(entry.pod))
	}
	return append(pods, n.assumed...)
}

// AntiAffinityTerms yields each required anti-affinity term that a pod on a node may have.
func (v *View) AntiAffinityTerms(yield func(*Term) bool) {
	for _, t := range v.boundTerms {
		if !yield(t.Term) {
			return
		}
	}
	for _, t := range v.assumedTerms {
		if !yield(t) {
			return
		}
	}
}

// LowestPriority returns a priority that no pod on a node is below.
func (v *View) LowestPriority() int32 {
	lowest := v.lowestAdded
	for priority := range v.priorities {
		lowest = min(lowest, priority)
	}
	return lowest
}

// MostVolumes returns a number of volumes that no node has more than.
func (v *View) MostVolumes() int { return v.mostVolumes }
