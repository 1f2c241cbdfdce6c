package scheduler

import (
	"math"
	"slices"
)

// ruledOut reports whether upper bounds prove that the sets have no placement,
// whichever of the partners join them. rooms has the room of each set's pod.
func ruledOut(sets []PodSet, rooms []*room, partners []partner) bool {
	for i, r := range rooms {
		others := slices.Clone(partners)
		for _, set := range slices.Concat(sets[:i], sets[i+1:]) {
			others = append(others, partner{set, none})
		}
		if !r.holds(sets[i].Count) || r.atMost(others) < int64(sets[i].Count) {
			return true
		}
	}
	return len(sets) > 1 && exceedsSums(sets, rooms)
}

// exceedsSums reports whether the sets need more of a resource than is free on
// all the nodes that could take one of their pods.
func exceedsSums(sets []PodSet, rooms []*room) bool {
	needed := map[resourceKey]float64{} // a float cannot overflow
	for _, set := range sets {
		for _, request := range set.Pod.requests {
			needed[request.resourceKey] += float64(set.Count) * float64(request.value)
		}
	}
	c := rooms[0].Cluster
	usable := slices.DeleteFunc(slices.Clone(c.nodes), func(n *node) bool {
		return !slices.ContainsFunc(rooms, func(r *room) bool { return r.on(n, nil) > 0 })
	})
	for key, need := range needed {
		free := 0.0
		for _, n := range usable {
			free += float64(c.nodesLike(n)) * float64(n.amounts(key).free())
		}
		const rounding = 1 + 1e-9
		if need > free*rounding {
			return true
		}
	}
	return false
}

// atMost returns the fewest copies that one of the rules across nodes allows.
func (r *room) atMost(others []partner) int64 {
	most := r.withinLimits()
	for _, t := range r.pod.antiAffinity {
		if r.selects(t, r.pod) {
			most = min(most, r.onePerDomain(t))
		}
	}
	for i := range r.pod.affinity {
		most = min(most, r.nearPartners(r.affinity.terms[i], others))
	}
	for _, s := range r.spread {
		most = min(most, r.withinSkew(s, others))
	}
	return most
}

// withinLimits lets each limit that pools share go to the pool that makes the most of it.
func (r *room) withinLimits() int64 {
	most := int64(math.MaxInt64)
	for position, spent := range r.limitUsed {
		var unlimited, limited int64
		for _, n := range r.nodes {
			var costs []cost
			if r.isTemplate(n) {
				costs = r.pools[r.poolOf(n)].costs
			}
			i := slices.IndexFunc(costs, func(c cost) bool { return c.position == position })
			if i < 0 {
				unlimited += r.on(n, nil) * r.nodesLike(n)
				continue
			}
			const rounding = 1e-6
			nodes := min(float64(costs[i].left-spent)/float64(costs[i].size), MaxPods)
			limited = max(limited, int64(nodes*float64(r.on(n, nil))+rounding))
		}
		most = min(most, unlimited+limited)
	}
	return most
}

func (r *room) onePerDomain(t *term) int64 {
	domains, most := r.byDomain(newDomainCounts(r.topology(t.key), nil))
	for _, d := range domains {
		most += min(d.copies, 1) * d.times
	}
	return most
}

// nearPartners adds up the room in the domains that meet the affinity. A partner
// on a node opens its domain but takes some of the room there. Each partner that
// has no node yet may open one more domain, so the roomiest of the rest count too.
func (r *room) nearPartners(counts *domainCounts, others []partner) (most int64) {
	unbound := 0
	if r.affinity.isFirst() {
		unbound = 1
	}
	taken := map[int]int64{} // by domain, the least room that a partner takes there
	for _, p := range others {
		switch {
		case !r.meetsAffinity(r.pod, p.Pod.Pod):
		case p.node == none:
			unbound += p.Count
		default:
			n := r.nodes[p.node]
			takes := r.on(n, nil) - r.on(n, p.Pod)
			if least, seen := taken[counts.domain(n)]; !seen || takes < least {
				taken[counts.domain(n)] = takes
			}
		}
	}
	var rest []int64
	domains, _ := r.byDomain(counts)
	for number, d := range domains {
		switch takes, hasPartner := taken[number]; {
		case d.counted > 0:
			most += d.copies * d.times
		case hasPartner && unbound == 0:
			most += d.copies - takes
		case hasPartner:
			most += d.copies
		case d.copies > 0:
			rest = append(rest, d.copies*min(d.times, int64(unbound)))
		}
	}
	slices.Sort(rest)
	for _, copies := range rest[max(0, len(rest)-unbound):] {
		most += copies
	}
	return most
}

// withinSkew fills each domain up to maxSkew above the highest that the global
// minimum can become.
func (r *room) withinSkew(s *spreadCounts, others []partner) (most int64) {
	joining := map[int]int64{} // by domain, and under none those that could go to any
	for _, p := range others {
		switch {
		case !s.countsPod(p.Pod.Pod) || !r.selects(s.term, p.Pod):
		case p.node == none:
			joining[none] += int64(p.Count)
		case s.eligible.has(p.node):
			joining[s.domain(r.nodes[p.node])]++
		}
	}
	domains, _ := r.byDomain(s.domainCounts)
	minimum, possible := int64(math.MaxInt32), int64(0)
	for number, d := range domains {
		possible += d.times
		if number < len(s.included) && s.included[number] {
			pods := int64(s.around(r.nodes[number])) + joining[number] + joining[none]
			if s.self {
				pods += d.copies
			}
			minimum = min(minimum, max(pods, int64(d.counted)))
		}
	}
	if possible < int64(s.minDomains) {
		minimum = 0
	}
	for number, d := range domains {
		allowed := minimum + int64(s.maxSkew)
		if number < len(s.counts) && d.times > 0 {
			allowed -= int64(s.counts[number])
		}
		switch {
		case s.self:
			most += min(d.copies, max(0, allowed)) * d.times
		case allowed >= 0:
			most += d.copies * d.times
		}
	}
	return most
}
