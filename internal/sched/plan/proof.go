package plan

import (
	"math"
	"slices"

	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// ruledOut reports whether upper bounds prove that the sets have no placement,
// whichever of the partners join them. rooms has the room of each set's pod.
func ruledOut(sets []PodSet, rooms []*room, partners []partner) bool {
	for i, r := range rooms {
		others := slices.Clone(partners)
		for _, set := range slices.Concat(sets[:i], sets[i+1:]) {
			others = append(others, partner{set, snapshot.None})
		}
		if !r.holds(sets[i].Count) || r.upperBound(others) < int64(sets[i].Count) {
			return true
		}
	}
	return len(sets) > 1 && exceedsSums(sets, rooms)
}

// exceedsSums reports whether the sets need more of a resource than is free on
// all the nodes that could take one of their pods.
func exceedsSums(sets []PodSet, rooms []*room) bool {
	needed := map[snapshot.Resource]float64{} // a float cannot overflow
	for _, set := range sets {
		for _, request := range set.Pod.Requests {
			needed[request.Resource] += float64(set.Count) * float64(request.Value)
		}
	}
	c := rooms[0].View
	usable := slices.DeleteFunc(slices.Clone(c.Nodes), func(n *snapshot.Node) bool {
		return !slices.ContainsFunc(rooms, func(r *room) bool { return r.on(n, nil) > 0 })
	})
	for key, need := range needed {
		free := 0.0
		for _, n := range usable {
			free += float64(nodesLike(c, n)) * float64(n.Usage(key).Free())
		}
		const rounding = 1 + 1e-9
		if need > free*rounding {
			return true
		}
	}
	return false
}

// upperBound returns the most copies that pool limits, affinity, anti-affinity and spread each allow.
func (r *room) upperBound(others []partner) int64 {
	most := r.withinLimits()
	for _, t := range r.Pod.AntiAffinity {
		if r.Selects(t, r.Pod) {
			most = min(most, r.onePerDomain(t))
		}
	}
	for i := range r.Pod.Affinity {
		most = min(most, r.nearPartners(r.Affinity.Counts[i], others))
	}
	for _, s := range r.Spread {
		most = min(most, r.withinSkew(s, others))
	}
	return most
}

// withinLimits lets each limit that pools share go to the pool that makes the most of it.
func (r *room) withinLimits() int64 {
	most := int64(math.MaxInt64)
	for position, spent := range r.LimitUsed {
		var unlimited, limited int64
		for _, n := range r.Nodes {
			var costs []snapshot.Cost
			if r.IsTemplate(n) {
				costs = r.CostsOf(n)
			}
			i := slices.IndexFunc(costs, func(c snapshot.Cost) bool { return c.Limit == position })
			if i < 0 {
				unlimited += r.on(n, nil) * nodesLike(r.View, n)
				continue
			}
			const rounding = 1e-6
			nodes := min(float64(costs[i].Left-spent)/float64(costs[i].Size), snapshot.MaxPods)
			limited = max(limited, int64(nodes*float64(r.on(n, nil))+rounding))
		}
		most = min(most, unlimited+limited)
	}
	return most
}

func (r *room) onePerDomain(t *snapshot.Term) int64 {
	domains, most := r.byDomain(r.Topology(t.Key).Count(nil))
	for _, d := range domains {
		most += min(d.copies, 1) * d.times
	}
	return most
}

// nearPartners adds up the room in the domains that meet the affinity. A partner
// on a node opens its domain but takes some of the room there. Each partner that
// has no node yet may open one more domain, so the roomiest of the rest count too.
func (r *room) nearPartners(counts *snapshot.DomainCounts, others []partner) (most int64) {
	unbound := 0
	if r.Affinity.IsFirst() {
		unbound = 1
	}
	taken := map[int]int64{} // by domain, the least room that a partner takes there
	for _, p := range others {
		switch {
		case !filter.MeetsAffinity(r.View, r.Pod, p.Pod.Pod):
		case p.node == snapshot.None:
			unbound += p.Count
		default:
			n := r.Nodes[p.node]
			takes := r.on(n, nil) - r.on(n, p.Pod)
			if least, seen := taken[counts.Domain(n)]; !seen || takes < least {
				taken[counts.Domain(n)] = takes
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
func (r *room) withinSkew(s *filter.SpreadCounts, others []partner) (most int64) {
	joining := map[int]int64{} // by domain, and under snapshot.None those that could go to any
	for _, p := range others {
		switch {
		case !s.CountsPod(p.Pod.Pod) || !r.Selects(s.Term, p.Pod):
		case p.node == snapshot.None:
			joining[snapshot.None] += int64(p.Count)
		case s.Eligible.Has(p.node):
			joining[s.Domain(r.Nodes[p.node])]++
		}
	}
	domains, _ := r.byDomain(s.DomainCounts)
	minimum := int64(math.MaxInt32)
	var possible int64 // domains
	for number, d := range domains {
		possible += d.times
		if s.Includes(number) {
			pods := int64(s.Around(r.Nodes[number])) + joining[number] + joining[snapshot.None]
			if s.SelectsItself {
				pods += d.copies
			}
			minimum = min(minimum, max(pods, int64(d.counted)))
		}
	}
	if possible < int64(s.MinDomains) {
		minimum = 0
	}
	for number, d := range domains {
		allowed := minimum + int64(s.MaxSkew)
		if d.times > 0 {
			allowed -= int64(s.In(number))
		}
		switch {
		case s.SelectsItself:
			most += min(d.copies, max(0, allowed)) * d.times
		case allowed >= 0:
			most += d.copies * d.times
		}
	}
	return most
}
