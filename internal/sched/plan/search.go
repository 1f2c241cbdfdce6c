package plan

import (
	"encoding/binary"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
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

// A Planner places groups of pods. Each search of the zero Planner has its own limit on work.
type Planner struct {
	work *int // nil, or what is left for all its searches
}

// Bounded returns a planner whose searches share eight times one search's limit on work.
func Bounded() Planner { return Planner{work: ptr.To(8 * searchWork)} }

func (pl Planner) newSearch() *search { return &search{work: searchWork, shared: pl.work} }

// isSpent reports whether the limit on work is reached. The first step is always allowed,
// so that the upper bounds are checked.
func (s *search) isSpent() bool { return s.steps > 0 && (s.work <= 0 || ptr.Deref(s.shared, 1) <= 0) }

// rooms prepares the pod of each set. It returns nil if the search has to give up.
func (s *search) rooms(c *snapshot.View, group []PodSet) (rooms []*room) {
	if s.isSpent() {
		s.gaveUp = true
		return nil
	}
	work := len(group) * (stepWork + len(c.Nodes))
	s.steps++
	s.work -= work
	if s.shared != nil && s.steps > 1 {
		*s.shared -= work
	}
	for _, set := range group {
		rooms = append(rooms, roomFor(c, set.Pod))
	}
	return rooms
}

// place returns a fork with every pod of the sets, none of which is empty, and
// their nodes. It returns nil if there is no placement, or if it gave up.
func (s *search) place(c *snapshot.Fork, group []PodSet) (*snapshot.Fork, []int) {
	t := &branching{search: s, onNodes: interactsOnlyOnNodes(c.View, group), seen: sets.New[string]()}
	if !t.extend(c, group, nil) {
		return nil, nil
	}
	return t.cluster, t.nodes
}

// A branching is the state of one call to place.
type branching struct {
	*search
	onNodes bool             // the pods interact only when they share a node
	pods    []*snapshot.Pod  // numbers the pods, for seen
	seen    sets.Set[string] // the partial placements that were tried
	cluster *snapshot.Fork
	nodes   []int // of the pods in that cluster
}

// extend places the pods that are left. choiceKeys has a number for each choice so far.
func (t *branching) extend(c *snapshot.Fork, left []PodSet, choiceKeys []uint64) bool {
	if len(left) == 0 {
		t.cluster = c
		return true
	}
	rooms := t.rooms(c.View, left)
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
			next, isNew := t.recordChoice(choiceKeys, set.Pod, c.View, n)
			if !isNew {
				continue
			}
			fork := c.Fork()
			number := filter.Try(fork, set.Pod).Assume(n.Number)
			if t.extend(fork, rest, next) {
				t.nodes = append(t.nodes, number)
				return true
			}
			if t.isSpent() {
				t.gaveUp = true
				return false
			}
		}
		if !slices.ContainsFunc(left, func(set PodSet) bool { return dependsOnOrder(set.Pod) }) {
			break
		}
	}
	return false
}

// recordChoice adds a choice to the earlier ones, and reports whether that set of choices,
// in whatever order, is yet to be tried.
func (t *branching) recordChoice(choiceKeys []uint64, p *snapshot.Pod, c *snapshot.View, n *snapshot.Node) ([]uint64, bool) {
	if !slices.Contains(t.pods, p) {
		t.pods = append(t.pods, p)
	}
	number := n.Number
	if c.IsTemplate(n) {
		number = len(c.Nodes)
	}
	// One number holds the pod, its node and, for a new node, its pool.
	choiceKeys = append(slices.Clone(choiceKeys), uint64(slices.Index(t.pods, p))<<48|uint64(number)<<24|uint64(n.Like))
	slices.Sort(choiceKeys)
	key, _ := binary.Append(nil, binary.LittleEndian, choiceKeys) // cannot fail for these numbers
	isNew := !t.seen.Has(string(key))
	t.seen.Insert(string(key))
	return choiceKeys, isNew
}

// choices returns the nodes that can take a pod, with templates last. If the pods interact
// only on nodes, one node stands for all that are the same to every pod of the group.
func (t *branching) choices(r *room, all []*room) (nodes []*snapshot.Node) {
	seen := sets.New[string]()
	var key []byte
	for _, n := range slices.Concat(r.Existing(), r.Added(), r.Templates()) {
		if !r.Allows(n) {
			continue
		}
		if t.onNodes && !r.IsTemplate(n) {
			key = key[:0]
			for _, other := range all {
				key = binary.AppendVarint(key, other.on(n, nil))
				for _, request := range other.Pod.Requests {
					key = binary.AppendVarint(key, n.Usage(request.Resource).Free())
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
func dependsOnOrder(p *snapshot.Pod) bool { return hasPartners(p) || len(p.Volumes) > 0 }

// interactsOnlyOnNodes reports whether the group's pods bear on each other only when they share a node.
func interactsOnlyOnNodes(c *snapshot.View, group []PodSet) bool {
	ownHosts := len(c.ByValue(corev1.LabelHostname)) == c.Size()+min(1, len(c.Templates()))
	reachesFurther := func(t *snapshot.Term) bool {
		return (t.Key != corev1.LabelHostname || !ownHosts) && slices.ContainsFunc(group, func(set PodSet) bool { return c.Selects(t, set.Pod) })
	}
	return !slices.ContainsFunc(group, func(set PodSet) bool {
		return dependsOnOrder(set.Pod) || slices.ContainsFunc(set.Pod.AntiAffinity, reachesFurther)
	})
}

// greedyIsExact reports whether placing a pod never takes the place of a later one, so
// that a greedy attempt is exact.
func greedyIsExact(c *snapshot.View, group []PodSet) bool {
	return podsIn(group) == 1 || len(group) == 1 && len(c.LimitUsed) == 0 && interactsOnlyOnNodes(c, group)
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
