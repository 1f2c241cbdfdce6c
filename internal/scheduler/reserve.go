package scheduler

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// A Reservation is pods that have a right to room but no node yet.
type Reservation struct {
	Sets     []PodSet // at least one
	Unplaced []int    // set by Reserve: how many pods of each set found no room
}

// Reserve assumes as many of the pods as it can. No record says where they were
// meant to go, so it looks for an order in which none takes the only room of
// another: the room that it could have taken would seem free.
func (c *Cluster) Reserve(all []*Reservation) {
	all = slices.Clone(all)
	sortHardestFirst(c, all, func(r *Reservation) []PodSet { return r.Sets })
	for attempt := 1; ; attempt++ {
		fork := c.Fork()
		var displaced, rest []*Reservation
		for i, r := range all {
			short := fork.reserve(r)
			if short != nil && i > 0 && c.Prepare(short).Feasible().Len() > 0 {
				displaced = append(displaced, r)
			} else {
				rest = append(rest, r)
			}
		}
		if len(displaced) == 0 || attempt == maxOrders {
			*c = *fork
			return
		}
		all = slices.Concat(displaced, rest)
	}
}

// reserve places one reservation, and returns a pod of it that found no room.
func (c *Cluster) reserve(r *Reservation) (short *Pod) {
	r.Unplaced = make([]int, len(r.Sets))
	if len(r.Sets) > 1 || len(r.Sets[0].Pod.affinity) > 0 {
		if _, shortfall := c.PlaceGroup(r.Sets); shortfall == nil {
			return nil
		}
	}
	for i, set := range r.Sets {
		r.Unplaced[i] = set.Count - len(c.Prepare(set.Pod).Place(set.Count))
		if r.Unplaced[i] > 0 {
			short = set.Pod
		}
	}
	return short
}

// Pending returns the cluster's ungated pods that wait for a node, in runs of
// pods that are alike. The order does not depend on that of the cluster's list.
func (c *Cluster) Pending() (runs [][]*corev1.Pod) {
	var pods []*corev1.Pod
	for _, part := range c.offNode {
		for _, info := range part.bound {
			if isPending(info.pod) {
				pods = append(pods, info.pod)
			}
		}
	}
	slices.SortStableFunc(pods, func(a, b *corev1.Pod) int { return compareNames(NameOf(a), NameOf(b)) })
	for len(pods) > 0 {
		n := 1
		for n < len(pods) && Alike(pods[0], pods[n]) {
			n++
		}
		runs, pods = append(runs, pods[:n]), pods[n:]
	}
	return runs
}
