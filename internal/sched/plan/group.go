package plan

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/explain"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A PodSet is a number of copies of a pod.
type PodSet struct {
	Pod   *snapshot.Pod
	Count int
}

// A Placement is where a group's pods went, or how far the first attempt got.
type Placement struct {
	Nodes   []int // of the pods that had one
	Short   int   // the position of the first set that fell short
	Caveats []rule.Caveat

	shortPod *snapshot.Pod // nil if none did
	last     *filter.Cycle
}

// Complete reports whether every pod has a node.
func (p *Placement) Complete() bool { return p.shortPod == nil }

// Why returns the summary for the next pod of the set that fell short. Call it
// before the cluster changes.
func (p *Placement) Why() string {
	if p.Complete() {
		return ""
	}
	if p.last.Pod != p.shortPod {
		p.last = filter.Prepare(p.last.View, p.shortPod)
	}
	return explain.Summary(p.last)
}

// The bounds on greedy attempts.
const (
	maxOrders  = 3
	maxDomains = 3
	maxRounds  = 100
)

// PlaceGroup assumes every pod of the sets, or leaves the cluster as it was. It
// searches if greedy attempts fail.
func (pl Planner) PlaceGroup(c *snapshot.Fork, sets []PodSet) *Placement {
	greedy := placeGreedily(c, sets)
	sets = withPods(slices.Clone(sets))
	if greedy.Complete() || greedyIsExact(c.View, sets) {
		return greedy
	}
	placed, nodes := pl.newSearch().place(c.Fork(), sets)
	if placed == nil {
		return greedy
	}
	c.Commit(placed)
	return &Placement{Nodes: nodes, Caveats: greedy.Caveats}
}

func placeGreedily(c *snapshot.Fork, sets []PodSet) *Placement {
	g := &group{fork: c, sets: sets}
	for i, set := range sets {
		if set.Count > 0 {
			g.order = append(g.order, i)
		}
	}
	sortHardestFirst(c.View, g.order, func(i int) []PodSet { return sets[i : i+1] })
	if g.attemptOrders() {
		return g.result
	}
	// The first of pods that must be together settles where the rest can go.
	g.affinityPod = g.findAffinityPod()
	if g.affinityPod != nil {
		domains := c.Topology(g.affinityPod.Affinity[0].Key)
		for _, domain := range roomFor(c.View, g.affinityPod).roomiest(domains) {
			g.within = c.Where(func(n *snapshot.Node) bool { return domains.Domain(n) == domain })
			if g.attemptOrders() {
				break
			}
		}
	}
	return g.result
}

// sortHardestFirst orders items by their hardest pod: the one that accepts the
// fewest nodes, and then the largest.
func sortHardestFirst[T comparable](c *snapshot.View, items []T, setsOf func(T) []PodSet) {
	if len(items) < 2 {
		return
	}
	ranks := map[T][]int64{}
	for _, item := range items {
		for _, set := range setsOf(item) {
			accepted := filter.Prepare(c, set.Pod).Accepted
			rank := []int64{int64(accepted.Len()), -set.Pod.Request(corev1.ResourceCPU), -set.Pod.Request(corev1.ResourceMemory)}
			if ranks[item] == nil || slices.Compare(rank, ranks[item]) < 0 {
				ranks[item] = rank
			}
		}
	}
	slices.SortStableFunc(items, func(a, b T) int { return slices.Compare(ranks[a], ranks[b]) })
}

type group struct {
	fork   *snapshot.Fork
	sets   []PodSet
	order  []int      // of the sets that have pods, the hardest first
	result *Placement // of the attempt that succeeded, or else of the first

	// If set, the pods that meet this pod's affinity are kept within some nodes.
	affinityPod *snapshot.Pod
	within      snapshot.NodeSet
}

// attemptOrders tries again with the set that fell short in front, and at last
// with the pods packed tightly.
func (g *group) attemptOrders() bool {
	order := g.order
	for range maxOrders {
		short := g.attempt(order, false)
		if short == snapshot.None {
			return true
		}
		if short == 0 {
			break
		}
		order = slices.Concat(order[short:short+1], order[:short], order[short+1:])
	}
	return len(order) > 1 && g.attempt(g.order, true) == snapshot.None
}

// attempt places the sets in order on a fork. It returns the position in order of the first
// set that fell short, or else keeps the fork and returns [snapshot.None].
func (g *group) attempt(order []int, fullest bool) int {
	fork := g.fork.Fork()
	counts := make([]int, len(g.sets))
	isShort := func(i int) bool { return counts[i] < g.sets[i].Count }
	var p Placement
	// One set's pods can meet the affinity of another, or even out its spread,
	// so those go round again for as long as that helps.
	for round, progress := 0, true; progress && round < maxRounds; round++ {
		progress = false
		for _, i := range order {
			set := g.sets[i]
			if !isShort(i) || round > 0 && (len(order) == 1 || !hasPartners(set.Pod)) {
				continue
			}
			how := Preference{Fullest: fullest}
			if g.affinityPod != nil && filter.MeetsAffinity(g.fork.View, g.affinityPod, set.Pod.Pod) {
				how.within = g.within
			}
			trial := filter.Try(fork, set.Pod)
			p.last = trial.Cycle
			p.Caveats = append(p.Caveats, p.last.Unjudged...)
			nodes := place(trial, set.Count-counts[i], how)
			counts[i] += len(nodes)
			p.Nodes = append(p.Nodes, nodes...)
			progress = progress || len(nodes) > 0
		}
	}
	short := slices.IndexFunc(order, isShort)
	if short == snapshot.None {
		g.fork.Commit(fork)
		g.result = &p
	} else if g.result == nil {
		p.Short = order[short]
		p.shortPod = g.sets[p.Short].Pod
		g.result = &p
	}
	return short
}

// findAffinityPod returns a pod whose affinity a pod of the group meets, or nil.
func (g *group) findAffinityPod() *snapshot.Pod {
	for _, i := range g.order {
		p := g.sets[i].Pod
		if slices.ContainsFunc(g.order, func(j int) bool { return filter.MeetsAffinity(g.fork.View, p, g.sets[j].Pod.Pod) }) {
			return p
		}
	}
	return nil
}
