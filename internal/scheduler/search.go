package scheduler

import (
	"encoding/binary"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
)

// A search tries every placement of a group that is not ruled out. That is
// NP-hard, so it gives up after a number of steps, each of which prepares one pod.
type search struct {
	work   int  // what is left for it
	shared *int // nil, or what is left for it and others
	steps  int  // taken
	gaveUp bool
}

const (
	maxSearched = 256     // pods in a group
	searchWork  = 1 << 20 // a step costs stepWork, and one more for each node
	stepWork    = 256
)

func (c *Cluster) newSearch() *search { return &search{work: searchWork, shared: c.searchWork} }

// Bounded returns a fork whose searches, and those of its forks, share the work of a few.
func (c *Cluster) Bounded() *Cluster {
	fork := c.Fork()
	fork.searchWork = ptr.To(8 * searchWork)
	return fork
}

// isSpent is false at first in any case, so that the upper bounds are tried.
func (s *search) isSpent() bool { return s.steps > 0 && (s.work <= 0 || ptr.Deref(s.shared, 1) <= 0) }

// rooms prepares the pod of each set. It returns nil if the search has to give up.
func (s *search) rooms(c *Cluster, group []PodSet) (rooms []*room) {
	if s.isSpent() {
		s.gaveUp = true
		return nil
	}
	work := len(group) * (stepWork + len(c.nodes))
	s.steps++
	s.work -= work
	if s.shared != nil && s.steps > 1 {
		*s.shared -= work
	}
	for _, set := range group {
		rooms = append(rooms, c.Prepare(set.Pod).room())
	}
	return rooms
}

// place returns a fork with every pod of the sets, none of which is empty, and
// their nodes. It returns nil if there is no placement, or if it gave up.
func (s *search) place(c *Cluster, group []PodSet) (*Cluster, []int) {
	t := &trial{search: s, onNodes: c.interactsOnlyOnNodes(group), seen: sets.New[string]()}
	if !t.extend(c, group, nil) {
		return nil, nil
	}
	return t.cluster, t.nodes
}

// A trial is the state of one call to place.
type trial struct {
	*search
	onNodes bool             // the pods interact only when they share a node
	pods    []*Pod           // numbers the pods, for seen
	seen    sets.Set[string] // the partial placements that were tried
	cluster *Cluster
	nodes   []int // of the pods in that cluster
}

// extend places the pods that are left. made has a number for each choice so far.
func (t *trial) extend(c *Cluster, left []PodSet, made []uint64) bool {
	if len(left) == 0 {
		t.cluster = c
		return true
	}
	rooms := t.rooms(c, left)
	if rooms == nil || ruledOut(left, rooms, nil) {
		return false
	}
	if podsIn(left) > maxSearched {
		t.gaveUp = true
		return false
	}
	for i, set := range left {
		rest := slices.Clone(left)
		rest[i].Count--
		rest = withPods(rest)
		for _, n := range t.choices(rooms[i], rooms) {
			next, isNew := t.choose(made, set.Pod, c, n)
			if !isNew {
				continue
			}
			fork := c.Fork()
			number := fork.Prepare(set.Pod).Assume(n.number)
			if t.extend(fork, rest, next) {
				t.nodes = append(t.nodes, number)
				return true
			}
			if t.isSpent() {
				t.gaveUp = true
				return false
			}
		}
		if !slices.ContainsFunc(left, func(set PodSet) bool { return set.Pod.dependsOnOrder() }) {
			break
		}
	}
	return false
}

// choose adds a choice to those that were made, and reports whether they are new in any order.
func (t *trial) choose(made []uint64, p *Pod, c *Cluster, n *node) ([]uint64, bool) {
	if !slices.Contains(t.pods, p) {
		t.pods = append(t.pods, p)
	}
	number := n.number
	if c.isTemplate(n) {
		number = len(c.nodes)
	}
	// One number holds the pod, its node and, for a new node, its pool.
	made = append(slices.Clone(made), uint64(slices.Index(t.pods, p))<<48|uint64(number)<<24|uint64(n.like))
	slices.Sort(made)
	key, _ := binary.Append(nil, binary.LittleEndian, made) // cannot fail for these numbers
	isNew := !t.seen.Has(string(key))
	t.seen.Insert(string(key))
	return made, isNew
}

// choices returns the nodes that can take a pod, with templates last. If the pods interact
// only on nodes, one node stands for all that are the same to every pod of the group.
func (t *trial) choices(r *room, all []*room) (nodes []*node) {
	seen, key := sets.New[string](), []byte(nil)
	for _, n := range slices.Concat(r.nodes[:r.existing], r.nodes[r.indexed():], r.nodes[r.existing:r.indexed()]) {
		if !r.allows(n) {
			continue
		}
		if t.onNodes && !r.isTemplate(n) {
			key = key[:0]
			for _, other := range all {
				key = binary.AppendVarint(key, other.on(n, nil))
				for _, request := range other.pod.requests {
					key = binary.AppendVarint(key, n.amounts(request.resourceKey).free())
				}
			}
			if seen.Has(string(key)) {
				continue
			}
			seen.Insert(string(key))
		}
		nodes = append(nodes, n)
	}
	return nodes
}

// dependsOnOrder reports whether it can matter which pods are placed before this one.
func (p *Pod) dependsOnOrder() bool { return p.hasPartners() || len(p.volumes) > 0 }

// interactsOnlyOnNodes reports whether the group's pods bear on each other only when they share a node.
func (c *Cluster) interactsOnlyOnNodes(group []PodSet) bool {
	ownHosts := len(c.byValue(corev1.LabelHostname)) == c.existing+min(1, len(c.pools))
	reachesFurther := func(t *term) bool {
		return (t.key != corev1.LabelHostname || !ownHosts) && slices.ContainsFunc(group, func(set PodSet) bool { return c.selects(t, set.Pod) })
	}
	return !slices.ContainsFunc(group, func(set PodSet) bool {
		return set.Pod.dependsOnOrder() || slices.ContainsFunc(set.Pod.antiAffinity, reachesFurther)
	})
}

// greedyIsExact reports whether placing a pod never takes the place of a later one, so
// that a greedy attempt is exact.
func (c *Cluster) greedyIsExact(group []PodSet) bool {
	return podsIn(group) == 1 || len(group) == 1 && len(c.limitUsed) == 0 && c.interactsOnlyOnNodes(group)
}

func podsIn(group []PodSet) (count int) {
	for _, set := range group {
		count += set.Count
	}
	return count
}

// withPods drops the empty sets, in place.
func withPods(group []PodSet) []PodSet {
	return slices.DeleteFunc(group, func(set PodSet) bool { return set.Count <= 0 })
}
