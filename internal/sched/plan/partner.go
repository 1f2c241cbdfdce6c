package plan

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A partner is a pod whose presence can let another fit: it meets that pod's
// affinity, or counts in its spread and so can raise the global minimum. Any
// other pod can only be in the way.
type partner struct {
	PodSet
	node int // or snapshot.None, for any number of copies that have no node yet
}

// hasPartners reports whether there can be a partner for the pod.
func hasPartners(p *snapshot.Pod) bool { return len(p.Affinity)+len(p.Spread) > 0 }

func isPartner(c *snapshot.View, pod *corev1.Pod, of []PodSet) bool {
	counts := func(s snapshot.Constraint) bool { return s.CountsPod(pod) && c.Matches(s.Term, pod) }
	return slices.ContainsFunc(of, func(set PodSet) bool {
		return filter.MeetsAffinity(c, set.Pod, pod) || slices.ContainsFunc(set.Pod.Spread, counts)
	})
}

// boundPartners returns the group's partners that could leave the nodes that
// exist. Those beside which one of its pods has the most room come first.
func boundPartners(c *snapshot.View, group []PodSet) (partners []partner) {
	i := slices.IndexFunc(group, func(set PodSet) bool { return hasPartners(set.Pod) })
	if i < 0 {
		return nil
	}
	var terms []*snapshot.Term
	for _, set := range group {
		terms = append(terms, set.Pod.Affinity...)
		for _, s := range set.Pod.Spread {
			terms = append(terms, s.Term)
		}
	}
	nodes := c.SetOf()
	for _, t := range terms {
		for _, n := range c.Matching(t) {
			if n.Number < c.Size() {
				nodes.Add(n.Number)
			}
		}
	}
	r := roomFor(c.Emptied().View, group[i].Pod)
	beside := map[*snapshot.Pod]int64{}
	for number := range nodes.All {
		for pod := range c.Nodes[number].Pods {
			if !snapshot.IsPermanent(pod) && isPartner(c, pod, group) {
				p := c.ParseBound(pod)
				partners = append(partners, partner{PodSet{p, 1}, number})
				beside[p] = r.on(r.Nodes[number], p)
			}
		}
	}
	slices.SortStableFunc(partners, func(a, b partner) int { return cmp.Compare(beside[b.Pod], beside[a.Pod]) })
	return partners
}

// withPartners returns a fork that has those of the partners that have a node.
func withPartners(c *snapshot.View, partners ...partner) *snapshot.Fork {
	fork := c.Fork()
	for _, p := range partners {
		if p.node != snapshot.None {
			fork.Add(p.Pod, p.node)
		}
	}
	return fork
}

// fitsWithSomePartners reports whether the group has a placement together with some of
// the partners, if the cluster has none of them.
func (s *search) fitsWithSomePartners(c *snapshot.View, group []PodSet, partners []partner) bool {
	if fitsGreedily(c, group) || len(partners) > 0 && fitsGreedily(withPartners(c, partners...).View, group) {
		return true
	}
	if len(partners) == 0 && greedyIsExact(c, group) {
		return false
	}
	return s.tryPartners(c, group, partners)
}

// tryPartners tries the group with no more partners, and then with each subset of them.
func (s *search) tryPartners(c *snapshot.View, group []PodSet, partners []partner) bool {
	rooms := s.rooms(c, group)
	if rooms == nil || ruledOut(group, rooms, partners) {
		return false
	}
	if placed, _ := s.place(c.Fork(), group); placed != nil {
		return true
	}
	for i, p := range partners {
		joined := group
		rest := partners[i+1:]
		if p.node == snapshot.None {
			joined = append(slices.Clip(group), PodSet{p.Pod, 1})
		}
		if p.Count > 1 {
			rest = append([]partner{{PodSet{p.Pod, p.Count - 1}, snapshot.None}}, rest...)
		}
		if s.tryPartners(withPartners(c, p).View, joined, rest) {
			return true
		}
		if s.isSpent() {
			s.gaveUp = true
			return false
		}
	}
	return false
}

// fitsGreedily changes nothing, and chooses no nodes if counting will do.
func fitsGreedily(c *snapshot.View, group []PodSet) bool {
	if !greedyIsExact(c, group) {
		return placeGreedily(c.Fork(), group).Complete()
	}
	cy := filter.Prepare(c, group[0].Pod)
	if group[0].Count == 1 {
		for n := range cy.AcceptedNodes {
			if cy.Allows(n) {
				return true
			}
		}
		return false
	}
	return newRoom(cy).holds(group[0].Count)
}
