package scheduler

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/object"
)

// New returns a cluster. It keeps pointers into the slices and changes nothing.
func New(nodes []corev1.Node, pods []corev1.Pod, namespaces []corev1.Namespace, pools []Pool) *Cluster {
	const parts = 64
	c := &Cluster{
		nodeIndex: &nodeIndex{pools: slices.Clone(pools)}, added: make([]int, len(pools)),
		offNode:    slices.Repeat([]*node{{Node: &corev1.Node{}, number: none}}, parts),
		namespaces: map[string]labels.Set{}, podsIn: map[string]int{}, boundTerms: map[termKey]sharedTerm{},
	}
	for _, ns := range namespaces {
		c.namespaces[ns.Name] = labels.Merge(ns.Labels, labels.Set{corev1.LabelMetadataName: ns.Name})
	}
	u := c.update()
	u.setNodes(pointers(nodes), nil)
	return u.finish(pointers(pods))
}

func pointers[T any](list []T) []*T {
	out := make([]*T, len(list))
	for i := range list {
		out[i] = &list[i]
	}
	return out
}

// With returns a cluster that has these nodes and pods, in place of any with
// their names.
func (c *Cluster) With(nodes []*corev1.Node, pods []*corev1.Pod) *Cluster {
	u := c.update()
	u.removePods(pods)
	if len(nodes) > 0 {
		u.setNodes(slices.Concat(nodes, c.objects[:c.existing]), nil)
	}
	return u.finish(pods)
}

// Without returns a cluster that has no node or pod with the name of one of
// these, and no pod of such a node.
func (c *Cluster) Without(nodes []*corev1.Node, pods []*corev1.Pod) *Cluster {
	u := c.update()
	u.removePods(pods)
	if len(nodes) > 0 {
		gone := sets.New[string]()
		for _, n := range nodes {
			gone.Insert(n.Name)
		}
		u.setNodes(slices.Clone(c.objects[:c.existing]), gone)
	}
	return u.finish(nil)
}

// An update builds the next cluster. A node that changes is cleared and gets its
// pods again, so it ends just as it would in a new cluster.
type update struct {
	*Cluster
	cleared []*corev1.Pod // to add again

	// Reused for each pod.
	pod      Pod
	requests corev1.ResourceList
}

func (c *Cluster) update() *update {
	next := c.Fork()
	next.unshare()
	next.offNode = slices.Clone(c.offNode)
	next.podsIn, next.boundTerms = maps.Clone(c.podsIn), maps.Clone(c.boundTerms)
	return &update{Cluster: next, requests: corev1.ResourceList{}}
}

// clear replaces a node with one that has no pods, and keeps its pods for later.
func (u *update) clear(n **node, drop func(*corev1.Pod) bool) {
	for _, info := range (*n).bound {
		u.count(info.pod, -1)
		if drop == nil || !drop(info.pod) {
			u.cleared = append(u.cleared, info.pod)
		}
	}
	for _, held := range (*n).antiAffinity {
		u.countTerm(held.term, -1)
	}
	if number := (*n).number; number != none {
		for word := range bloomWords {
			*u.bloomWord(number, word) = 0
		}
	}
	*n = newNode((*n).Node, (*n).number)
	(*n).owner = u.owner
}

func (u *update) removePods(pods []*corev1.Pod) {
	var hashes [bloomWords]uint64
	names := make(sets.Set[types.NamespacedName], len(pods))
	for _, pod := range pods {
		h := hashName(pod)
		hashes[h.word()] |= h.bits()
		names.Insert(NameOf(pod))
	}
	named := func(pod *corev1.Pod) bool { return names.Has(NameOf(pod)) }
	for _, nodes := range [][]*node{u.nodes, u.offNode} {
		for i, n := range nodes {
			if slices.ContainsFunc(n.bound, func(info podInfo) bool { return info.name.isIn(hashes[info.name.word()]) && named(info.pod) }) {
				u.clear(&nodes[i], named)
			}
		}
	}
}

// setNodes indexes the objects that are not gone, and drops the pods of those that are.
func (u *update) setNodes(objects []*corev1.Node, gone sets.Set[string]) {
	objects = slices.DeleteFunc(objects, func(n *corev1.Node) bool { return gone.Has(n.Name) })
	index := newNodeIndex(objects, u.pools)
	nodes, next := make([]*node, index.indexed()), &Cluster{owner: u.owner}
	for _, n := range u.nodes[:u.existing] {
		number, stays := index.numbers[n.Name]
		if !stays || index.objects[number] != n.Node {
			u.clear(&n, nil)
			continue
		}
		nodes[number] = n.renumbered(number)
		for word := range bloomWords {
			*next.bloomWord(number, word) = *u.bloomWord(n.number, word)
		}
	}
	u.nodeIndex, u.nodes, u.blooms = index, nodes, next.blooms
	for number, n := range u.nodes {
		if n == nil {
			u.nodes[number] = newNode(u.objects[number], number)
			u.nodes[number].owner = u.owner
		}
	}
	for i := range u.offNode {
		u.clear(&u.offNode[i], nil) // their nodes may be here now
	}
	u.cleared = slices.DeleteFunc(u.cleared, func(pod *corev1.Pod) bool { return pod.Spec.NodeName != "" && gone.Has(pod.Spec.NodeName) })
}

func (n *node) renumbered(number int) *node {
	if n == nil || n.number == number {
		return n
	}
	out := *n
	out.number, out.like, out.emptied = number, number, n.emptied.renumbered(number)
	return &out
}

// finish adds the pods, and those of the nodes that were cleared.
func (u *update) finish(pods []*corev1.Pod) *Cluster {
	for _, pod := range pods {
		u.add(pod)
	}
	for i := 0; i < len(u.cleared); i++ { // adding can clear more nodes
		u.add(u.cleared[i])
	}
	u.emptied = make([]*node, len(u.nodes))
	for i, n := range u.nodes {
		u.emptied[i] = n.emptied
	}
	return u.Cluster
}

func (u *update) add(pod *corev1.Pod) {
	number, takesRoom := u.NodeOf(pod)
	p := &u.pod
	p.reset(pod)
	n := &u.offNode[p.info.name%hash(len(u.offNode))]
	if takesRoom {
		n = &u.nodes[number]
	}
	if (*n).owner != u.owner {
		u.clear(n, nil)
	}
	if takesRoom {
		u.parseBound(p, u.requests)
		u.addToBloom(number, p)
	}
	(*n).bind(p)
	u.count(pod, 1)
	for _, t := range p.antiAffinity {
		u.countTerm(t, 1)
	}
}

func (u *update) countTerm(t *term, delta int) {
	shared := sharedTerm{t, u.boundTerms[t.id].pods + delta}
	u.boundTerms[t.id] = shared
	if shared.pods == 0 {
		delete(u.boundTerms, t.id)
	}
}

func (u *update) count(pod *corev1.Pod, delta int) {
	u.podsIn[Namespace(pod)] += delta
	if delta < 0 && u.podsIn[Namespace(pod)] == 0 {
		delete(u.podsIn, Namespace(pod))
	}
	if isPending(pod) && pod.Status.NominatedNodeName != "" {
		u.nominated += delta
	}
}

// NodeOf returns the number of the node on which one of the cluster's pods takes room.
func (x *nodeIndex) NodeOf(pod *corev1.Pod) (number int, takesRoom bool) {
	number, known := x.numbers[pod.Spec.NodeName]
	return number, known && pod.Spec.NodeName != "" && !object.PodFinished(pod)
}
