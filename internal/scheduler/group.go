package scheduler

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// A Demand is a number of copies of a pod.
type Demand struct {
	Pod   *Pod
	Count int
}

// A Shortfall says why some demands were not met.
type Shortfall struct {
	Demand int    // the position of the first that fell short
	Placed int    // how many pods of all the demands had a node
	Why    string // the summary for that demand's next pod
}

// Exact packing is NP-hard, so PlaceAll makes a bounded number of greedy attempts.
const (
	maxOrders  = 3
	maxDomains = 3
	maxRounds  = 100
)

// PlaceAll meets every demand and returns nil, or leaves s as it was.
func (s *State) PlaceAll(demands []Demand) *Shortfall {
	var order []int
	for i, d := range demands {
		if d.Count > 0 {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int { return hardestFirst(demands[i].Pod, demands[j].Pod) })
	g := &group{state: s, demands: demands, order: order}
	if g.attemptOrders() {
		return nil
	}
	// The first of pods that must be together settles where the rest can go.
	if follower, key := g.follower(); follower != nil {
		domains := s.domains(key)
		for _, domain := range s.roomiest(follower, domains) {
			g.leads = func(p *Pod) bool { return s.ix.isPartner(follower, p.Pod) }
			g.within = func(node int32) bool { return domains.domain[node] == domain }
			if g.attemptOrders() {
				return nil
			}
		}
	}
	return g.shortfall
}

// hardestFirst orders pods by how few nodes they accept, and then by size.
func hardestFirst(a, b *Pod) int {
	return cmp.Or(cmp.Compare(a.choices, b.choices),
		cmp.Compare(b.Request(corev1.ResourceCPU), a.Request(corev1.ResourceCPU)),
		cmp.Compare(b.Request(corev1.ResourceMemory), a.Request(corev1.ResourceMemory)))
}

type group struct {
	state     *State
	demands   []Demand
	order     []int      // the hardest pods first
	shortfall *Shortfall // of the first attempt

	// If set, the pods that lead others are kept within some nodes.
	leads  func(*Pod) bool
	within func(node int32) bool
}

// attemptOrders tries again with the demand that fell short in front, and at
// last with the pods packed tightly.
func (g *group) attemptOrders() bool {
	order := slices.Clone(g.order)
	for range maxOrders {
		short := g.attempt(order, false)
		if short == none {
			return true
		}
		if short == 0 {
			break
		}
		order = slices.Concat(order[short:short+1], order[:short], order[short+1:])
	}
	return len(order) > 1 && g.attempt(g.order, true) == none
}

// attempt places the demands in order. It returns none, or undoes its work and
// returns the position in order of the first demand that fell short.
func (g *group) attempt(order []int, pack bool) int {
	s, start := g.state, g.state.Mark()
	placed, total := make([]int, len(g.demands)), 0
	unmet := func(i int) bool { return placed[i] < g.demands[i].Count }
	// One demand's pods can be the partners that another lacked, or even out
	// its spread, so those go round again for as long as that helps.
	for round, progress := 0, true; progress && round < maxRounds; round++ {
		progress = false
		for _, i := range order {
			d := g.demands[i]
			if !unmet(i) || round > 0 && (len(order) == 1 || len(d.Pod.affinity)+len(d.Pod.spread) == 0) {
				continue
			}
			how := strategy{pack: pack}
			if g.leads != nil && g.leads(d.Pod) {
				how.within = g.within
			}
			n := s.Try(d.Pod).place(d.Count-placed[i], how)
			placed[i], total, progress = placed[i]+n, total+n, progress || n > 0
		}
	}
	short := slices.IndexFunc(order, unmet)
	if short == none {
		return none
	}
	if g.shortfall == nil {
		g.shortfall = &Shortfall{Demand: order[short], Placed: total, Why: s.Try(g.demands[order[short]].Pod).Summary()}
	}
	s.Undo(start)
	return short
}

// follower returns a pod that must be near another of the group, and the
// topology key of its first term.
func (g *group) follower() (*Pod, string) {
	for _, i := range g.order {
		p := g.demands[i].Pod
		if len(p.affinity) > 0 && slices.ContainsFunc(g.order, func(j int) bool { return g.state.ix.isPartner(p, g.demands[j].Pod.Pod) }) {
			return p, p.affinity[0].key
		}
	}
	return nil, ""
}

// roomiest returns the few domains that could hold the most copies of the pod.
func (s *State) roomiest(p *Pod, in topology) []int32 {
	t := s.Try(p)
	t.partners = nil // they are yet to be placed
	alone := slices.ContainsFunc(t.exclusions, func(e exclusion) bool { return e.self && e.byHost })
	room, nodesPerDomain := make([]int64, len(s.nodes)), MaxPods
	if in.byHost {
		nodesPerDomain = 1
	}
	for node, n := range s.nodes {
		node, domain := int32(node), in.domain[n.like]
		if domain == none || !t.isOpen(node) {
			continue
		}
		copies := int64(MaxPods)
		if alone {
			copies = 1
		}
		for _, request := range p.requests {
			copies = min(copies, t.Free(node, request.name)/request.amount)
		}
		if s.isTemplate(node) {
			copies *= int64(min(s.roomIn(node), nodesPerDomain))
		}
		room[domain] += copies
	}
	domains := s.ix.where(func(domain int32) bool { return room[domain] > 0 })
	slices.SortStableFunc(domains, func(a, b int32) int { return cmp.Compare(room[b], room[a]) })
	return domains[:min(len(domains), maxDomains)]
}
