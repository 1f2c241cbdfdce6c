package scheduler

import (
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"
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
// It does not expect a pod that has no node; for those see [Cluster.Awaits].
func (c *Cluster) Foresee(group []PodSet) (Outlook, []string) {
	group = c.merged(group)
	emptied := c.Emptied()
	if len(group) == 0 || emptied.fitsGreedily(group) {
		return AfterPodsLeave, nil
	}
	started := emptied.withNodesStarted(group)
	recovered := started.withAllRecovered(group)
	certain, caveats := c.withoutUncertainRules(group)
	if !recovered.eachHasRoom(certain) {
		return Never, nil // whatever partners there are, and there may be many
	}

	// Each case allows all that those before it do, so the last search is the proof.
	partners := c.boundPartners(group)
	var s *search
	fits := func(c *Cluster, group []PodSet) bool {
		s = c.newSearch()
		return s.fitsWithSome(c, group, partners)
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
		return Unproven, append(caveats, "SearchLimit")
	default:
		return Never, nil
	}
}

// withNodesStarted returns a fork in which nodes have lost the taints that end
// soon and report their devices, or c if that changes nothing for the group.
func (c *Cluster) withNodesStarted(group []PodSet) *Cluster {
	return c.later(group, c.passing.endsSoon, func(d *device, n *node) int64 { return d.expectedOn(n, c.passing) })
}

// withAllRecovered returns a fork in which nodes have no passing taint, all their
// devices are healthy and claims are bound, or c if that changes nothing for the group.
func (c *Cluster) withAllRecovered(group []PodSet) *Cluster {
	later := c.later(group, c.passing.has, func(d *device, n *node) int64 { return valueOf(d.name, n.Status.Capacity[d.name]) })
	if slices.ContainsFunc(group, func(set PodSet) bool { return len(set.Pod.volumes) > 0 }) {
		later = later.Fork()
		later.claimsBound = true
	}
	return later
}

func (c *Cluster) later(group []PodSet, lostTaints func(corev1.Taint) bool, devices func(*device, *node) int64) *Cluster {
	fork := c.Fork()
	fork.lostTaints = lostTaints
	changed := slices.ContainsFunc(c.taints.values, func(t corev1.Taint) bool { return lostTaints(t) && (c.lostTaints == nil || !c.lostTaints(t)) })
	for _, d := range c.devicesOf(group) {
		for _, n := range c.nodes[:c.existing] {
			if expected := devices(d, n); expected > n.amounts(d.resourceKey).allocatable {
				fork.own(n.number).setAllocatable(d.resourceKey, expected)
				changed = true
			}
		}
	}
	if !changed {
		return c
	}
	return fork
}

func (c *Cluster) eachHasRoom(group []PodSet) bool {
	return !slices.ContainsFunc(group, func(set PodSet) bool { return !c.Prepare(set.Pod).room().holds(set.Count) })
}

// Awaits reports whether a group that Never fits might do so, once some of the
// pods that have no node get one. Each comes with its number of copies.
func (c *Cluster) Awaits(group []PodSet, unbound iter.Seq2[*corev1.Pod, int]) bool {
	group = withPods(slices.Clone(group))
	if !slices.ContainsFunc(group, func(set PodSet) bool { return set.Pod.hasPartners() }) {
		return false
	}
	var arriving []PodSet
	for pod, count := range unbound {
		if count > 0 && c.isPartner(pod, group) {
			p := c.Parse(pod)
			p.affinity, p.spread = nil, nil // its own partners are not followed up
			arriving = append(arriving, PodSet{p, min(count, MaxPods)})
		}
	}
	if len(arriving) == 0 {
		return false
	}
	all := slices.Concat(group, arriving)
	certain, _ := c.withoutUncertainRules(all)
	var partners []partner
	for _, set := range certain[len(group):] {
		partners = append(partners, partner{set, none})
	}
	s := c.newSearch()
	return s.tryPartners(c.Emptied().withNodesStarted(all).withAllRecovered(all), certain[:len(group)], append(partners, c.boundPartners(group)...)) || s.gaveUp
}

// IfPodsLeft says how far a group gets that [Never] fits, with its partners or without them.
func (c *Cluster) IfPodsLeft(group []PodSet) *Placement {
	without := c.Emptied().placeGreedily(group)
	if partners := c.boundPartners(group); len(partners) > 0 {
		if with := c.Emptied().withPartners(partners...).placeGreedily(group); len(with.Nodes) >= len(without.Nodes) {
			return with
		}
	}
	return without
}
