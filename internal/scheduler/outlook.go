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
	AfterPodsLeave  Outlook = iota
	AfterNodesStart         // or recover
	AfterClaimsBind
	Unproven // it was not shown to fit, nor that it cannot
	Never    // the group, the nodes or the pools have to change
)

// Foresee returns the outlook of a group, and the caveats that leave it Unproven.
// It does not expect a pod that has no node; for those see [Cluster.Awaits].
func (c *Cluster) Foresee(group []PodSet) (Outlook, []string) {
	group = withPods(slices.Clone(group))
	emptied := c.Emptied()
	if len(group) == 0 || emptied.fitsGreedily(group) {
		return AfterPodsLeave, nil
	}
	ready := emptied.readyFor(group)
	settled := ready.settledFor(group)
	loose, caveats := c.loosen(group)
	if !settled.eachHasRoom(loose) {
		return Never, nil // whatever partners there are, and there may be many
	}

	partners := c.boundPartners(group)
	var s *search // each expects more than the one before, so the last one's proof holds for all
	fits := func(c *Cluster, group []PodSet) bool {
		s = c.newSearch()
		return s.fitsWithSome(c, group, partners)
	}
	switch {
	case fits(emptied, group):
		return AfterPodsLeave, nil
	case ready != emptied && fits(ready, group):
		return AfterNodesStart, nil
	case settled != ready && fits(settled, group):
		return AfterClaimsBind, nil
	case len(caveats) > 0 && fits(settled, loose):
		return Unproven, caveats
	case s.gaveUp:
		return Unproven, append(caveats, "SearchLimit")
	default:
		return Never, nil
	}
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
	loose, _ := c.loosen(all)
	var partners []partner
	for _, set := range loose[len(group):] {
		partners = append(partners, partner{set, none})
	}
	s := c.newSearch()
	return s.tryPartners(c.Emptied().readyFor(all).settledFor(all), loose[:len(group)], append(partners, c.boundPartners(group)...)) || s.gaveUp
}

// IfPodsLeft says how far a group gets that [Never] fits, with its partners or without them.
func (c *Cluster) IfPodsLeft(group []PodSet) *Placement {
	without := c.Emptied().placeGreedily(group)
	if partners := c.boundPartners(group); len(partners) > 0 {
		if with := c.Emptied().keeping(partners...).placeGreedily(group); len(with.Nodes) >= len(without.Nodes) {
			return with
		}
	}
	return without
}
