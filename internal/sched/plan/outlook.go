package plan

import (
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// An Outlook says what has to happen before a group fits.
type Outlook int

// The outlooks, each of which may need those before it too.
const (
	AfterPodsLeave Outlook = iota
	AfterNodesStart
	AfterRecovery // nodes or devices that are lost come back, or claims get volumes; that may never happen
	Unproven      // it was not shown to fit, nor that it cannot
	Never         // the group, the nodes or the pools have to change
)

// Foresee returns the outlook of a group, and the caveats that leave it Unproven.
// It does not expect a pod that has no node; for those see [Planner.Awaits].
func (pl Planner) Foresee(c *snapshot.View, group []PodSet) (Outlook, []rule.Caveat) {
	group = merged(c, group)
	emptied := c.Emptied().View
	if len(group) == 0 || fitsGreedily(emptied, group) {
		return AfterPodsLeave, nil
	}
	started := withNodesStarted(emptied, group)
	recovered := withAllRecovered(started, group)
	certain, caveats := withoutUncertainRules(c, group)
	if !eachHasRoom(recovered, certain) {
		return Never, nil // whatever partners there are, and there may be many
	}

	// Each case allows all that those before it do, so the last search is the proof.
	partners := boundPartners(c, group)
	var s *search
	fits := func(c *snapshot.View, group []PodSet) bool {
		s = pl.newSearch()
		return s.fitsWithSomePartners(c, group, partners)
	}
	switch {
	case fits(emptied, group):
		return AfterPodsLeave, nil
	case started != emptied && fits(started, group):
		return AfterNodesStart, nil
	case recovered != started && fits(recovered, group):
		return AfterRecovery, nil
	case len(caveats) > 0 && fits(recovered, certain):
		return Unproven, caveats
	case s.gaveUp:
		return Unproven, append(caveats, rule.CaveatSearchLimit)
	default:
		return Never, nil
	}
}

// withNodesStarted returns a fork in which nodes have lost the taints that end
// soon and report their devices, or c if that changes nothing for the group.
func withNodesStarted(c *snapshot.View, group []PodSet) *snapshot.View {
	return withTaintsLost(c, group, c.Transient.EndsSoon, func(d *device, n *snapshot.Node) int64 { return d.expectedOn(n, c.Transient) })
}

// withAllRecovered returns a fork in which nodes have no transient taint, all their
// devices are healthy and claims are bound, or c if that changes nothing for the group.
func withAllRecovered(c *snapshot.View, group []PodSet) *snapshot.View {
	capacity := func(d *device, n *snapshot.Node) int64 { return snapshot.ValueOf(d.Name, n.Status.Capacity[d.Name]) }
	recovered := withTaintsLost(c, group, c.Transient.Has, capacity)
	if slices.ContainsFunc(group, func(set PodSet) bool { return len(set.Pod.Volumes) > 0 }) {
		recovered = recovered.Fork().View
		recovered.ClaimsBound = true
	}
	return recovered
}

// withTaintsLost returns a fork in which nodes lack some taints, and have the devices that a
// function expects. It returns c if that changes nothing for the group.
func withTaintsLost(c *snapshot.View, group []PodSet, lostTaints func(corev1.Taint) bool, devices func(*device, *snapshot.Node) int64) *snapshot.View {
	fork := c.Fork()
	fork.LostTaints = lostTaints
	isNewlyLost := func(t corev1.Taint) bool { return lostTaints(t) && (c.LostTaints == nil || !c.LostTaints(t)) }
	changed := slices.ContainsFunc(c.Taints.Values, isNewlyLost)
	for _, d := range devicesOf(c, group) {
		for _, n := range c.Existing() {
			if expected := devices(d, n); expected > n.Usage(d.Resource).Allocatable {
				fork.SetAllocatable(n.Number, d.Resource, expected)
				changed = true
			}
		}
	}
	if !changed {
		return c
	}
	return fork.View
}

func eachHasRoom(c *snapshot.View, group []PodSet) bool {
	return !slices.ContainsFunc(group, func(set PodSet) bool { return !roomFor(c, set.Pod).holds(set.Count) })
}

// Awaits reports whether a group that Never fits might do so, once some of the
// pods that have no node get one. Each comes with its number of copies.
func (pl Planner) Awaits(c *snapshot.View, group []PodSet, unbound iter.Seq2[*corev1.Pod, int]) bool {
	group = withPods(slices.Clone(group))
	if !slices.ContainsFunc(group, func(set PodSet) bool { return hasPartners(set.Pod) }) {
		return false
	}
	var arriving []PodSet
	for pod, count := range unbound {
		if count > 0 && isPartner(c, pod, group) {
			p := c.Parse(pod)
			// Its own partners are not followed up.
			p.Affinity = nil
			p.Spread = nil
			arriving = append(arriving, PodSet{p, min(count, snapshot.MaxPods)})
		}
	}
	if len(arriving) == 0 {
		return false
	}
	all := slices.Concat(group, arriving)
	certain, _ := withoutUncertainRules(c, all)
	var partners []partner
	for _, set := range certain[len(group):] {
		partners = append(partners, partner{set, snapshot.None})
	}
	s := pl.newSearch()
	recovered := withAllRecovered(withNodesStarted(c.Emptied().View, all), all)
	return s.tryPartners(recovered, certain[:len(group)], append(partners, boundPartners(c, group)...)) || s.gaveUp
}

// IfPodsLeft says how far a group gets that [Never] fits, with its partners or without them.
func IfPodsLeft(c *snapshot.View, group []PodSet) *Placement {
	without := placeGreedily(c.Emptied(), group)
	if partners := boundPartners(c, group); len(partners) > 0 {
		if with := placeGreedily(withPartners(c.Emptied().View, partners...), group); len(with.Nodes) >= len(without.Nodes) {
			return with
		}
	}
	return without
}
