package scheduler

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// A Promise is pods that have a claim to room but no node yet.
type Promise struct {
	Demands []Demand // at least one
	Unmet   []int    // set by Keep: how many pods of each demand found no room
}

// Keep places as much of the promises as it can. No record says where their
// pods were meant to go, so it looks for an order in which none takes the only
// room of another: the room that it could have taken would seem free.
func (s *State) Keep(promises []*Promise) {
	promises = slices.Clone(promises)
	slices.SortStableFunc(promises, func(a, b *Promise) int { return hardestFirst(a.hardest(), b.hardest()) })
	start, untouched := s.Mark(), s.ix.Now()
	for attempt := 1; ; attempt++ {
		var displaced, rest []*Promise
		for i, promise := range promises {
			if short := s.keep(promise); short != nil && i > 0 && untouched.Try(short).FitsAnywhere() {
				displaced = append(displaced, promise)
			} else {
				rest = append(rest, promise)
			}
		}
		if len(displaced) == 0 || attempt == maxOrders {
			return
		}
		s.Undo(start)
		promises = slices.Concat(displaced, rest)
	}
}

// keep places one promise, and returns a pod of it that found no room.
func (s *State) keep(promise *Promise) (short *Pod) {
	promise.Unmet = make([]int, len(promise.Demands))
	alone := len(promise.Demands) == 1 && len(promise.Demands[0].Pod.affinity) == 0
	if !alone && s.PlaceAll(promise.Demands) == nil {
		return nil
	}
	for i, d := range promise.Demands {
		if promise.Unmet[i] = d.Count - s.Place(d.Pod, d.Count); promise.Unmet[i] > 0 {
			short = d.Pod
		}
	}
	return short
}

func (promise *Promise) hardest() *Pod {
	return slices.MinFunc(promise.Demands, func(a, b Demand) int { return hardestFirst(a.Pod, b.Pod) }).Pod
}

// Pending returns the cluster's ungated pods that wait for a node, in runs of
// pods that are alike. The order does not depend on that of the cluster's list.
func (ix *Index) Pending() (runs [][]*corev1.Pod) {
	pods := slices.SortedFunc(slices.Values(ix.pending), func(a, b *corev1.Pod) int { return compareNames(nameOf(a), nameOf(b)) })
	for len(pods) > 0 {
		n := 1
		for n < len(pods) && Alike(pods[0], pods[n]) {
			n++
		}
		runs, pods = append(runs, pods[:n]), pods[n:]
	}
	return runs
}
