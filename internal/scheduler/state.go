package scheduler

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// A State is an Index with pods placed on it tentatively. It is not safe for
// concurrent use.
type State struct {
	ix      *Index
	nodes   []node  // the Index's, and then those added to pools
	used    []int64 // see node.at
	shared  bool    // used is still the Index's
	added   []int   // how many nodes each pool has gained
	batches []*batch
	before  *State // in a vacated State, the one that the pods left
}

// A batch is copies of one pod, and the node of each.
type batch struct {
	pod   *Pod
	nodes []int32
}

func (b *batch) each(yield func(*corev1.Pod, int32) bool) bool {
	for _, node := range b.nodes {
		if !yield(b.pod.Pod, node) {
			return false
		}
	}
	return true
}

// Now returns the cluster as it stands.
func (ix *Index) Now() *State {
	return &State{ix: ix, nodes: slices.Clip(ix.nodes), used: ix.used, shared: true, added: make([]int, len(ix.pools))}
}

// Vacated returns the cluster as it would be if every pod of s left that can:
// all but DaemonSets' and static pods.
func (s *State) Vacated() *State {
	v := s.ix.Now()
	v.used, v.before = s.ix.usedForGood, s
	return v
}

// holds reports whether the resident takes room in s.
func (s *State) holds(r *resident) bool {
	return r.node != none && (s.before == nil || r.permanent)
}

func (s *State) isTemplate(node int32) bool {
	return int(node) >= s.ix.real && int(node) < len(s.ix.nodes)
}

// roomIn returns how many more nodes like a template there can be.
func (s *State) roomIn(template int32) int {
	pool := int(template) - s.ix.real
	return max(0, s.ix.pools[pool].Room-s.added[pool])
}

// addNode grows a pool, and returns the number of the new node.
func (s *State) addNode(template int32) int32 {
	n := s.nodes[template]
	n.at = len(s.used)
	s.used = append(s.used, make([]int64, len(n.offers))...)
	s.nodes = append(s.nodes, n)
	s.added[int(template)-s.ix.real]++
	return int32(len(s.nodes) - 1)
}

// tentative yields the copies of the placed pods that meet a condition.
func (s *State) tentative(condition func(*Pod) bool) placed {
	return func(yield func(*corev1.Pod, int32) bool) {
		for _, b := range s.batches {
			if condition(b.pod) && !b.each(yield) {
				return
			}
		}
	}
}

// matching yields the pods on nodes that a term selects.
func (s *State) matching(t *term, evenTerminating bool) placed {
	return func(yield func(*corev1.Pod, int32) bool) {
		for r := range s.ix.selected(t) {
			if s.holds(r) && (evenTerminating || !r.terminating) && !yield(r.pod, r.node) {
				return
			}
		}
		s.tentative(func(p *Pod) bool { return s.ix.selects(t, p) })(yield)
	}
}

// A Mark is a point in a State's history.
type Mark struct{ nodes, batches int }

// Mark returns the present point.
func (s *State) Mark() Mark { return Mark{len(s.nodes), len(s.batches)} }

// Undo takes back all that was placed since a mark.
func (s *State) Undo(m Mark) {
	for _, b := range s.batches[m.batches:] {
		for _, node := range b.nodes {
			s.book(node, b.pod, -1)
		}
	}
	if added := s.nodes[m.nodes:]; len(added) > 0 {
		s.used = s.used[:added[0].at]
		for _, n := range added {
			s.added[int(n.like)-s.ix.real]--
		}
	}
	s.nodes, s.batches = s.nodes[:m.nodes], s.batches[:m.batches]
}

// PoolsUsed returns the sorted names of the pools whose new nodes took a pod
// since a mark.
func (s *State) PoolsUsed(m Mark) []string {
	used := make([]bool, len(s.ix.pools))
	for _, b := range s.batches[m.batches:] {
		for _, node := range b.nodes {
			if int(node) >= s.ix.real {
				used[int(s.nodes[node].like)-s.ix.real] = true
			}
		}
	}
	var names []string
	for i, pool := range s.ix.pools {
		if used[i] {
			names = append(names, pool.Name)
		}
	}
	slices.Sort(names)
	return names
}
