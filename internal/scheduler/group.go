package scheduler

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// A PodSet is a number of copies of a pod.
type PodSet struct {
	Pod   *Pod
	Count int
}

// A Shortfall says why a group was not placed.
type Shortfall struct {
	Set    int    // the position of the first set that fell short
	Placed int    // how many pods of all the sets had a node
	Why    string // the summary for that set's next pod
}

// Exact packing is NP-hard, so PlaceGroup makes a bounded number of greedy attempts.
const (
	maxOrders  = 3
	maxDomains = 3
	maxRounds  = 100
)

// PlaceGroup assumes every pod of the sets and returns their nodes, or leaves
// the cluster as it was and says why.
func (c *Cluster) PlaceGroup(sets []PodSet) ([]int, *Shortfall) {
	g := &group{Cluster: c, sets: sets}
	for i, set := range sets {
		if set.Count > 0 {
			g.order = append(g.order, i)
		}
	}
	sortHardestFirst(c, g.order, func(i int) []PodSet { return sets[i : i+1] })
	if g.attemptOrders() {
		return g.placed, nil
	}
	// The first of pods that must be together settles where the rest can go.
	g.follower = g.findFollower()
	if g.follower != nil {
		domains := c.topology(g.follower.affinity[0].key)
		for _, domain := range c.roomiest(g.follower, domains) {
			g.within = c.where(func(n *node) bool { return domains.domain(n) == domain })
			if g.attemptOrders() {
				return g.placed, nil
			}
		}
	}
	return nil, g.shortfall
}

// sortHardestFirst orders items by their hardest pod: the one that accepts the
// fewest nodes, and then the largest.
func sortHardestFirst[T comparable](c *Cluster, items []T, setsOf func(T) []PodSet) {
	if len(items) < 2 {
		return
	}
	ranks := map[T][]int64{}
	for _, item := range items {
		for _, set := range setsOf(item) {
			accepted := c.except(nil)
			for _, f := range c.Prepare(set.Pod).filters {
				accepted.remove(refusedBy(f))
			}
			rank := []int64{int64(accepted.Len()), -set.Pod.request(corev1.ResourceCPU), -set.Pod.request(corev1.ResourceMemory)}
			if ranks[item] == nil || slices.Compare(rank, ranks[item]) < 0 {
				ranks[item] = rank
			}
		}
	}
	slices.SortStableFunc(items, func(a, b T) int { return slices.Compare(ranks[a], ranks[b]) })
}

type group struct {
	*Cluster
	sets      []PodSet
	order     []int // of the sets that have pods, the hardest first
	placed    []int
	shortfall *Shortfall // of the first attempt

	// If set, the pods that meet the follower's affinity are kept within some nodes.
	follower *Pod
	within   NodeSet
}

// attemptOrders tries again with the set that fell short in front, and at last
// with the pods packed tightly.
func (g *group) attemptOrders() bool {
	order := g.order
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

// attempt places the sets in order on a fork. It keeps the fork and returns
// none, or returns the position in order of the first set that fell short.
func (g *group) attempt(order []int, mostAllocated bool) int {
	fork, counts := g.Fork(), make([]int, len(g.sets))
	isShort := func(i int) bool { return counts[i] < g.sets[i].Count }
	var placed []int
	var last *Cycle
	// One set's pods can meet the affinity of another, or even out its spread,
	// so those go round again for as long as that helps.
	for round, progress := 0, true; progress && round < maxRounds; round++ {
		progress = false
		for _, i := range order {
			set := g.sets[i]
			if !isShort(i) || round > 0 && (len(order) == 1 || len(set.Pod.affinity)+len(set.Pod.spread) == 0) {
				continue
			}
			how := strategy{mostAllocated: mostAllocated}
			if g.follower != nil && g.meetsAffinity(g.follower, set.Pod.Pod) {
				how.within = g.within
			}
			last = fork.Prepare(set.Pod)
			nodes := last.place(set.Count-counts[i], how)
			counts[i], placed, progress = counts[i]+len(nodes), append(placed, nodes...), progress || len(nodes) > 0
		}
	}
	short := slices.IndexFunc(order, isShort)
	if short == none {
		*g.Cluster, g.placed = *fork, placed
	} else if g.shortfall == nil {
		if pod := g.sets[order[short]].Pod; last.pod != pod {
			last = fork.Prepare(pod)
		}
		g.shortfall = &Shortfall{Set: order[short], Placed: len(placed), Why: last.Summary()}
	}
	return short
}

// findFollower returns a pod whose affinity a pod of the group meets, or nil.
func (g *group) findFollower() *Pod {
	for _, i := range g.order {
		p := g.sets[i].Pod
		if slices.ContainsFunc(g.order, func(j int) bool { return g.meetsAffinity(p, g.sets[j].Pod.Pod) }) {
			return p
		}
	}
	return nil
}

// roomiest returns the few domains that could hold the most copies of the pod,
// were it not for its affinity and spread.
func (c *Cluster) roomiest(p *Pod, in topology) []int {
	unconstrained := *p
	unconstrained.affinity, unconstrained.spread = nil, nil
	cy := c.Prepare(&unconstrained)
	onePerNode := len(p.ports) > 0 || slices.ContainsFunc(p.antiAffinity, func(t *term) bool { return t.key == corev1.LabelHostname && c.selects(t, p) })
	room := make([]int64, c.indexed())
	for _, n := range c.nodes {
		domain := in.domain(c.nodes[n.like])
		if domain == none || !cy.allows(n) {
			continue
		}
		copies := int64(MaxPods)
		if onePerNode {
			copies = 1
		}
		for _, request := range p.requests {
			copies = min(copies, n.amounts(request.resourceKey).free()/request.value)
		}
		if c.isTemplate(n) && !in.byHost {
			copies *= int64(min(c.roomIn(n), MaxPods))
		}
		room[domain] += copies
	}
	domains := slices.Collect(c.where(func(n *node) bool { return room[n.number] > 0 }).All)
	slices.SortStableFunc(domains, func(a, b int) int { return cmp.Compare(room[b], room[a]) })
	return domains[:min(len(domains), maxDomains)]
}
