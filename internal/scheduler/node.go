package scheduler

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// A node is a Node and what its pods take, like upstream's NodeInfo. It is small,
// because a check reads every node, and seldom more than this.
type node struct {
	number  int
	like    int // its own number, or its template's if a pool added it
	common  [len(commonResources)]usage
	emptied *node // with only its permanent pods
	owner   *owner
	*contents
}

// contents are the rest of a node.
type contents struct {
	bound, assumed []podInfo // the cluster's pods, and those that a fork added
	antiAffinity   []heldTerm
	ports          []heldPort
	volumes        []podVolume

	*corev1.Node
	others     []usage // of the other resources, by their position in otherNames
	otherNames []corev1.ResourceName
}

type usage struct{ allocatable, requested int64 }

type heldTerm struct {
	*term
	pod *corev1.Pod
}

type heldPort struct {
	hostPort
	pod *corev1.Pod
}

// A podInfo lets a search pass over a pod without reading it.
type podInfo struct {
	pod    *corev1.Pod
	labels uint64 // a Bloom filter
	name   hash
}

func newNode(object *corev1.Node, number int) *node {
	n := &node{number: number, like: number, contents: &contents{Node: object}}
	for _, a := range amountsOf(object.Status.Allocatable, nil) {
		n.setAllocatable(a.resourceKey, a.value)
	}
	n.emptied = n.copyFor(nil)
	return n
}

func (n *node) setAllocatable(r resourceKey, value int64) {
	if n.usage(r) == nil {
		n.otherNames, n.others = append(slices.Clip(n.otherNames), r.name), append(n.others, usage{})
	}
	n.usage(r).allocatable = value
}

// copyFor is called for each node that gets a pod, so it allocates once in the usual case.
func (n *node) copyFor(o *owner) *node {
	block := &struct {
		node     node
		contents contents
		others   [2]usage
		assumed  [1]podInfo
	}{node: *n, contents: *n.contents}
	out := &block.node
	out.owner, out.contents = o, &block.contents
	out.others, out.assumed = append(block.others[:0], n.others...), append(block.assumed[:0], n.assumed...)
	out.ports, out.volumes, out.antiAffinity = slices.Clip(n.ports), slices.Clip(n.volumes), slices.Clip(n.antiAffinity)
	return out
}

// bind adds one of the cluster's own pods.
func (n *node) bind(p *Pod) {
	n.add(&n.bound, p)
	if n.emptied != nil && isPermanent(p.Pod) {
		n.emptied.bind(p)
	}
}

func (n *node) add(list *[]podInfo, p *Pod) {
	*list = append(*list, p.info)
	n.charge(p, 1)
	n.volumes = append(n.volumes, p.volumes...)
	for _, port := range p.ports {
		n.ports = append(n.ports, heldPort{port, p.Pod})
	}
	for _, t := range p.antiAffinity {
		n.antiAffinity = append(n.antiAffinity, heldTerm{t, p.Pod})
	}
}

// remove takes away one copy of a pod, and reports whether the node had one. Its
// labels stay in the Bloom filter, which only makes a search look closer.
func (n *node) remove(p *Pod) bool {
	list := &n.bound
	if slices.Contains(n.assumed, p.info) {
		list = &n.assumed
	}
	if !slices.Contains(*list, p.info) {
		return false
	}
	isPod := func(info podInfo) bool { return info.pod == p.Pod }
	*list = withoutFirst(*list, 1, isPod)
	n.ports = withoutFirst(n.ports, len(p.ports), func(h heldPort) bool { return h.pod == p.Pod })
	n.antiAffinity = withoutFirst(n.antiAffinity, len(p.antiAffinity), func(h heldTerm) bool { return h.pod == p.Pod })
	n.volumes = withoutFirst(n.volumes, len(p.volumes), func(v podVolume) bool { return v.pod == p.Pod })
	n.charge(p, -1)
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
func (n *node) charge(p *Pod, copies int64) {
	for _, request := range p.requests {
		if u := n.usage(request.resourceKey); u != nil {
			u.requested += copies * min(request.value, u.allocatable)
		}
	}
}

// usage returns nil for a resource of which the node has none.
func (n *node) usage(r resourceKey) *usage {
	if r.slot != none {
		return &n.common[r.slot]
	}
	if i := slices.Index(n.otherNames, r.name); i >= 0 {
		return &n.others[i]
	}
	return nil
}

// amounts returns how much of a resource is allocatable and requested.
func (n *node) amounts(r resourceKey) usage {
	if r.slot != none {
		return n.common[r.slot]
	}
	return ptr.Deref(n.usage(r), usage{})
}

func (u usage) free() int64 { return max(0, u.allocatable-u.requested) }
