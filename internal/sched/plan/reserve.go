package plan

import (
	"slices"

	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A Reservation is pods that have a right to room but no node yet.
type Reservation struct {
	Sets     []PodSet // at least one
	Nodes    []int    // set by Reserve: the node of each pod that found room
	Unplaced []int    // set by Reserve: how many pods of each set found no room
}

// Reserve assumes as many of the pods as it can. No record says where they were
// meant to go, so it looks for an order in which none takes the only node of
// another. Otherwise a node that one of them needs would be given away as free.
func (pl Planner) Reserve(c *snapshot.Fork, all []*Reservation) {
	all = slices.Clone(all)
	sortHardestFirst(c.View, all, func(r *Reservation) []PodSet { return r.Sets })
	for attempt := 1; ; attempt++ {
		fork := c.Fork()
		var displaced, rest []*Reservation
		for i, r := range all {
			short := pl.reserve(fork, r)
			if short != nil && i > 0 && filter.Prepare(c.View, short).Feasible().Len() > 0 {
				displaced = append(displaced, r)
			} else {
				rest = append(rest, r)
			}
		}
		if len(displaced) == 0 || attempt == maxOrders {
			c.Commit(fork)
			return
		}
		all = slices.Concat(displaced, rest)
	}
}

// reserve places one reservation, and returns a pod of it that found no room.
func (pl Planner) reserve(c *snapshot.Fork, r *Reservation) (short *snapshot.Pod) {
	r.Nodes = nil
	r.Unplaced = make([]int, len(r.Sets))
	if len(r.Sets) > 1 || len(r.Sets[0].Pod.Affinity) > 0 {
		if p := pl.PlaceGroup(c, r.Sets); p.Complete() {
			r.Nodes = p.Nodes
			return nil
		}
	}
	for i, set := range r.Sets {
		nodes := Place(filter.Try(c, set.Pod), set.Count)
		r.Nodes = append(r.Nodes, nodes...)
		r.Unplaced[i] = set.Count - len(nodes)
		if r.Unplaced[i] > 0 {
			short = set.Pod
		}
	}
	return short
}
