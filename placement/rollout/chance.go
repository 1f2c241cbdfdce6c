package rollout

import (
	"math/rand/v2"
	"slices"

	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/simulate"
)

// This file finds out whether an outcome depends on what the cluster leaves to chance.

var (
	usual    = simulate.Choices{}
	contrary = simulate.Choices{Contrary: true}
)

// mayEndOtherwise plays the changes with other choices, and reports for each whether it ends otherwise.
func (p *preview) mayEndOtherwise(than []ending) []bool {
	differs := make([]bool, len(than))
	_, others := p.run(contrary, 0)
	markDifferences(differs, than, others)
	orders := p.deletionOrders()
	for order := 1; order < orders && !differs[0]; order++ {
		_, others = p.run(usual, order)
		markDifferences(differs, than, others)
	}
	return differs
}

func markDifferences(differs []bool, a, b []ending) {
	for i := range differs {
		differs[i] = differs[i] || a[i].outcome() != b[i].outcome()
	}
}

// deletionOrders returns how many to try. A ReplicaSet deletes any of its pods that rank
// alike, which can decide the rollout of a small Deployment that few nodes have room for.
func (p *preview) deletionOrders() int {
	const mostPods, mostOrders = 8, 24
	if len(p.changes) != 1 {
		return 1
	}
	c := p.changes[0]
	if c.Kind != "Deployment" || len(c.pods) > mostPods {
		return 1
	}
	if filter.Prepare(p.cluster.View, p.cluster.Parse(c.newPod(c.update))).Feasible().Len() > 2*mostPods {
		return 1
	}
	orders := 1
	for i := range c.pods {
		orders = min(orders*(i+1), mostOrders)
	}
	return orders
}

// race plays several changes in random orders, if they complete with the usual choices. It
// returns the play to report, and marks the changes that end otherwise in any.
func (p *preview) race(first *play, endings []ending, byChance []bool) (*play, []ending) {
	if len(endings) < 2 || slices.ContainsFunc(endings, ending.stalls) || !first.isWorthRacing(slices.Contains(byChance, true)) {
		return first, endings
	}
	choices, found := likelyStall(func(choices simulate.Choices) bool {
		_, others := p.run(choices, 0)
		markDifferences(byChance, endings, others)
		return slices.ContainsFunc(others, ending.stalls)
	})
	if !found {
		return first, endings
	}
	return p.run(choices, 0)
}

// isWorthRacing reports whether a play is small enough to repeat many times. In a large
// cluster, pods seldom need the same last room unless a contrary run has shown it.
func (p *play) isWorthRacing(contraryDiffers bool) bool {
	const mostChanges, fewNodes = 1000, 50
	return p.Changes <= mostChanges && (contraryDiffers || p.cluster.Size() <= fewNodes)
}

// likelyStall tries 32 random orders, which are always the same. If a quarter of them
// stall, it returns the choices of one that does. It leans to a stall because people
// act on a yes.
func likelyStall(stalls func(simulate.Choices) bool) (choices simulate.Choices, found bool) {
	const orders = 32
	random := func(seed uint64) simulate.Choices { return simulate.Choices{Random: rand.New(rand.NewPCG(seed, 0))} }
	stalled := 0
	for seed := range uint64(orders) {
		if stalls(random(seed)) {
			stalled++
		}
		if stalled == orders/4 {
			return random(seed), true
		}
	}
	return simulate.Choices{}, false
}
