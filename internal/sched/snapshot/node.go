package snapshot

import (
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// A Node is a node and what its pods take, like upstream's NodeInfo. The fields
// that a check reads of every node come first.
type Node struct {
	Number int
	// Like is the node's own number, or its template's if a pool added it.
	Like int

	common  [len(commonResources)]Usage
	bound   []podEntry // the cluster's own pods
	assumed []*Pod     // those that a fork added

	// What the pods have that bears on other pods.
	AntiAffinity []HeldTerm
	Ports        []HeldPort
	Volumes      []Volume
	// LowestPriority is one that none of the pods is below.
	LowestPriority int32

	*corev1.Node
	// OtherResources are the allocatable ones besides CPU, memory and pods.
	OtherResources []corev1.ResourceName
	others         []Usage // by position in OtherResources

	emptied *Node // the same node with only its permanent pods
	owner   *owner
}

// A HeldTerm is a required anti-affinity term of a pod on a node.
type HeldTerm struct {
	*Term
	Pod *corev1.Pod
}

// A HeldPort is a host port of a pod on a node.
type HeldPort struct {
	HostPort
	Pod *corev1.Pod
}

// A podEntry lets a search pass over most pods without reading them.
type podEntry struct {
	pod       *corev1.Pod
	labelBits labelBits
}

// A Usage is how much of a resource a node has, and how much of that its pods request.
type Usage struct{ Allocatable, Requested int64 }

// Free returns how much is left.
func (u Usage) Free() int64 { return max(0, u.Allocatable-u.Requested) }

func newNode(object *corev1.Node, number int, o *owner) *Node {
	n := &Node{Number: number, Like: number, Node: object, LowestPriority: math.MaxInt32, owner: o}
	for _, a := range appendAmounts(nil, object.Status.Allocatable) {
		n.setAllocatable(a.Resource, a.Value)
	}
	n.setEmptied(n.copyFor(o))
	return n
}

func (n *Node) setEmptied(emptied *Node) {
	n.emptied = emptied
	emptied.emptied = emptied
}

// Usage returns how much of a resource is allocatable and requested.
func (n *Node) Usage(r Resource) Usage {
	if u := n.usage(r); u != nil {
		return *u
	}
	return Usage{}
}

// usage returns nil for a resource of which the node has none.
func (n *Node) usage(r Resource) *Usage {
	if r.slot != None {
		return &n.common[r.slot]
	}
	if i := slices.Index(n.OtherResources, r.Name); i >= 0 {
		return &n.others[i]
	}
	return nil
}

func (n *Node) setAllocatable(r Resource, value int64) {
	if n.usage(r) == nil {
		n.OtherResources = append(slices.Clip(n.OtherResources), r.Name)
		n.others = append(n.others, Usage{})
	}
	n.usage(r).Allocatable = value
}

// Pods yields the node's pods, bound or assumed.
func (n *Node) Pods(yield func(*corev1.Pod) bool) {
	for _, entry := range n.bound {
		if !yield(entry.pod) {
			return
		}
	}
	for _, p := range n.assumed {
		if !yield(p.Pod) {
			return
		}
	}
}

// HasAssumed reports whether the node has a pod that is not one of the cluster's own.
func (n *Node) HasAssumed() bool { return len(n.assumed) > 0 }

// With returns a copy of the node that has one more pod, and belongs to no cluster.
func (n *Node) With(p *Pod) *Node {
	n = n.copyFor(nil)
	n.add(p)
	return n
}

// copyFor clips the lists that the copy shares, so that appending to one copies it.
func (n *Node) copyFor(o *owner) *Node {
	out := *n
	out.owner = o
	out.others = slices.Clone(n.others)
	out.bound = slices.Clip(n.bound)
	out.assumed = slices.Clip(n.assumed)
	out.AntiAffinity = slices.Clip(n.AntiAffinity)
	out.Ports = slices.Clip(n.Ports)
	out.Volumes = slices.Clip(n.Volumes)
	return &out
}

func (n *Node) add(p *Pod) {
	if p.isBound {
		n.bind(p)
		return
	}
	n.assumed = append(n.assumed, p)
	n.hold(p)
}

// bind adds one of the cluster's own pods, and keeps no pointer to p.
func (n *Node) bind(p *Pod) {
	n.bound = append(n.bound, podEntry{p.Pod, p.labelBits})
	n.hold(p)
}

func (n *Node) hold(p *Pod) {
	n.charge(p, 1)
	n.LowestPriority = min(n.LowestPriority, Priority(p.Pod))
	n.Volumes = append(n.Volumes, p.Volumes...)
	for _, port := range p.Ports {
		n.Ports = append(n.Ports, HeldPort{port, p.Pod})
	}
	for _, t := range p.AntiAffinity {
		n.AntiAffinity = append(n.AntiAffinity, HeldTerm{t, p.Pod})
	}
}

// remove takes away one copy of a pod, and reports whether the node had one.
func (n *Node) remove(p *Pod) bool {
	isAssumed := func(other *Pod) bool { return other.Pod == p.Pod }
	isBound := func(entry podEntry) bool { return entry.pod == p.Pod }
	switch {
	case slices.ContainsFunc(n.assumed, isAssumed):
		n.assumed = withoutFirst(n.assumed, 1, isAssumed)
	case slices.ContainsFunc(n.bound, isBound):
		n.bound = withoutFirst(n.bound, 1, isBound)
	default:
		return false
	}
	n.charge(p, -1)
	n.Volumes = withoutFirst(n.Volumes, len(p.Volumes), func(v Volume) bool { return v.Pod == p.Pod })
	n.Ports = withoutFirst(n.Ports, len(p.Ports), func(h HeldPort) bool { return h.Pod == p.Pod })
	n.AntiAffinity = withoutFirst(n.AntiAffinity, len(p.AntiAffinity), func(h HeldTerm) bool { return h.Pod == p.Pod })
	return true
}

// withoutFirst returns a new list that lacks count items, from the first match on.
func withoutFirst[T any](list []T, count int, match func(T) bool) []T {
	if count == 0 {
		return list
	}
	i := slices.IndexFunc(list, match)
	return slices.Concat(list[:i], list[i+count:])
}

// charge counts a request as no more than the node has, so that sums do not overflow.
func (n *Node) charge(p *Pod, copies int64) {
	for _, request := range p.Requests {
		if u := n.usage(request.Resource); u != nil {
			u.Requested += copies * min(request.Value, u.Allocatable)
		}
	}
}
