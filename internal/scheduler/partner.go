package scheduler

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// A partner is a pod whose presence can let another fit: it meets that pod's
// affinity, or counts in its spread and so can raise the global minimum. Any
// other pod can only be in the way.
type partner struct {
	PodSet
	node int // or none, for any number of copies that have no node yet
}

// hasPartners reports whether there can be a partner for the pod.
func (p *Pod) hasPartners() bool { return len(p.affinity)+len(p.spread) > 0 }

func (c *Cluster) isPartner(pod *corev1.Pod, of []PodSet) bool {
	counts := func(s constraint) bool { return s.countsPod(pod) && c.matches(s.term, pod) }
	return slices.ContainsFunc(of, func(set PodSet) bool {
		return c.meetsAffinity(set.Pod, pod) || slices.ContainsFunc(set.Pod.spread, counts)
	})
}

// boundPartners returns the group's partners that could leave the nodes that
// exist. Those beside which one of its pods has the most room come first.
func (c *Cluster) boundPartners(group []PodSet) (partners []partner) {
	i := slices.IndexFunc(group, func(set PodSet) bool { return set.Pod.hasPartners() })
	if i < 0 {
		return nil
	}
	nodes := c.setOf()
	search := func(t *term) {
		for n := range c.nodesWith(t.needs) {
			if n.number < c.existing {
				nodes.add(n.number)
			}
		}
	}
	for _, set := range group {
		for _, t := range set.Pod.affinity {
			search(t)
		}
		for _, s := range set.Pod.spread {
			search(s.term)
		}
	}
	r, beside := c.Emptied().Prepare(group[i].Pod).room(), map[*Pod]int64{}
	for number := range nodes.All {
		for _, info := range slices.Concat(c.nodes[number].bound, c.nodes[number].assumed) {
			if !isPermanent(info.pod) && c.isPartner(info.pod, group) {
				p := c.ParseBound(info.pod)
				partners, beside[p] = append(partners, partner{PodSet{p, 1}, number}), r.on(r.nodes[number], p)
			}
		}
	}
	slices.SortStableFunc(partners, func(a, b partner) int { return cmp.Compare(beside[b.Pod], beside[a.Pod]) })
	return partners
}

// withPartners returns a fork that has those of the partners that have a node.
func (c *Cluster) withPartners(partners ...partner) *Cluster {
	fork := c.Fork()
	for _, p := range partners {
		if p.node != none {
			fork.assume(p.Pod, p.node)
		}
	}
	return fork
}

// fitsWithSome reports whether the group has a placement together with some of
// the partners, if the cluster has none of them.
func (s *search) fitsWithSome(c *Cluster, group []PodSet, partners []partner) bool {
	if c.fitsGreedily(group) || len(partners) > 0 && c.withPartners(partners...).fitsGreedily(group) {
		return true
	}
	if len(partners) == 0 && c.greedyIsExact(group) {
		return false
	}
	return s.tryPartners(c, group, partners)
}

// tryPartners tries the group with no more partners, and then with each subset of them.
func (s *search) tryPartners(c *Cluster, group []PodSet, partners []partner) bool {
	rooms := s.rooms(c, group)
	if rooms == nil || ruledOut(group, rooms, partners) {
		return false
	}
	if placed, _ := s.place(c, group); placed != nil {
		return true
	}
	for i, p := range partners {
		joined, rest := group, partners[i+1:]
		if p.node == none {
			joined = append(slices.Clip(group), PodSet{p.Pod, 1})
		}
		if p.Count > 1 {
			rest = append([]partner{{PodSet{p.Pod, p.Count - 1}, none}}, rest...)
		}
		if s.tryPartners(c.withPartners(p), joined, rest) {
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
func (c *Cluster) fitsGreedily(group []PodSet) bool {
	if !c.greedyIsExact(group) {
		return c.Fork().placeGreedily(group).Complete()
	}
	cy := c.Prepare(group[0].Pod)
	if group[0].Count == 1 {
		for n := range cy.acceptedNodes {
			if cy.allows(n) {
				return true
			}
		}
		return false
	}
	return cy.room().holds(group[0].Count)
}
