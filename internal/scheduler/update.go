package scheduler

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
)

// Objects are what a cluster starts with. It is fit.Cluster.
type Objects struct {
	Nodes         []corev1.Node
	Pods          []corev1.Pod
	Namespaces    []corev1.Namespace
	Pools         []Pool
	PassingTaints []string
}

// New returns a cluster. It keeps pointers into the slices and changes nothing.
func New(o Objects) *Cluster {
	pools, limited := newPools(o.Pools, o.PassingTaints)
	c := &Cluster{
		nodeIndex: &nodeIndex{pools: pools, passing: o.PassingTaints}, stored: stored{Namespaces: map[string]*corev1.Namespace{}},
		added: make([]int, len(pools)), limitUsed: make([]int64, limited),
		withoutNode: slices.Repeat([]*node{newNode(&corev1.Node{}, none)}, withoutNodeParts),
		podsIn:      map[string]int{}, priorities: map[int32]int{}, boundTerms: map[termKey]sharedTerm{},
	}
	for i, ns := range o.Namespaces {
		c.Namespaces[ns.Name] = &o.Namespaces[i]
	}
	u := c.update()
	u.setNodes(pointers(o.Nodes), nil)
	u.setTemplates()
	u.volumeIndex = newVolumeIndex(u.nodeIndex, u.stored)
	return u.finish(pointers(o.Pods))
}

func pointers[T any](list []T) []*T {
	out := make([]*T, len(list))
	for i := range list {
		out[i] = &list[i]
	}
	return out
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
	next.withoutNode = slices.Clone(c.withoutNode)
	next.podsIn, next.priorities, next.boundTerms = maps.Clone(c.podsIn), maps.Clone(c.priorities), maps.Clone(c.boundTerms)
	return &update{Cluster: next, requests: corev1.ResourceList{}}
}

// clear replaces a node with one that has no pods, and keeps its pods for later.
func (u *update) clear(n **node, drop func(*corev1.Pod) bool) {
	for _, info := range (*n).bound {
		u.count(info.pod, *n, -1)
		if drop == nil || !drop(info.pod) {
			u.cleared = append(u.cleared, info.pod)
		}
	}
	for _, held := range (*n).antiAffinity {
		if held.id != (termKey{}) { // not one of a template's pods
			u.countTerm(held.term, -1)
		}
	}
	if number := (*n).number; number != none {
		for word := range bloomWords {
			*u.bloomWord(number, word) = 0
		}
	}
	*n = newNode((*n).Node, (*n).number)
	(*n).owner = u.owner
}

// removePods removes the pods that have these names. It returns the last of the
// given pods for each name.
func (u *update) removePods(pods []*corev1.Pod) []*corev1.Pod {
	if len(pods) == 0 {
		return nil
	}
	var hashes [bloomWords]uint64
	names := make(sets.Set[types.NamespacedName], len(pods))
	named := func(pod *corev1.Pod) bool { return names.Has(NameOf(pod)) }
	last := make([]*corev1.Pod, 0, len(pods))
	for _, pod := range slices.Backward(pods) {
		if !named(pod) {
			h := hashName(pod)
			hashes[h.word()] |= h.bits()
			names.Insert(NameOf(pod))
			last = append(last, pod)
		}
	}
	for _, nodes := range [][]*node{u.nodes, u.withoutNode} {
		for i, n := range nodes {
			if slices.ContainsFunc(n.bound, func(info podInfo) bool { return info.name.isIn(hashes[info.name.word()]) && named(info.pod) }) {
				u.clear(&nodes[i], named)
			}
		}
	}
	return last
}

// setNodes adds or replaces some nodes, and removes others with their pods.
func (u *update) setNodes(added []*corev1.Node, gone sets.Set[string]) {
	objects := slices.DeleteFunc(slices.Concat(added, u.objects[:u.existing]), func(n *corev1.Node) bool { return gone.Has(n.Name) })
	index := newNodeIndex(objects, u.pools, u.passing)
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
	for i := range u.withoutNode {
		u.clear(&u.withoutNode[i], nil) // their nodes may be here now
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
	for len(u.cleared) > 0 { // adding can clear more nodes
		pod := u.cleared[0]
		u.cleared = u.cleared[1:]
		u.add(pod)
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
	n := &u.withoutNode[p.info.name%withoutNodeParts]
	if takesRoom {
		n = &u.nodes[number]
	}
	if (*n).owner != u.owner {
		u.clear(n, nil)
	}
	if takesRoom {
		u.parseBound(p, u.requests)
		u.addToBloom(number, p)
		*u.bloomWord(number, p.info.name.word()) |= p.info.name.bits()
	}
	(*n).bind(p)
	u.count(pod, *n, 1)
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

func tally[K comparable](counts map[K]int, key K, delta int) {
	counts[key] += delta
	if delta < 0 && counts[key] == 0 {
		delete(counts, key)
	}
}

func (u *update) count(pod *corev1.Pod, on *node, delta int) {
	tally(u.podsIn, Namespace(pod), delta)
	if on.number != none {
		tally(u.priorities, ptr.Deref(pod.Spec.Priority, 0), delta)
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
