package simulate

import (
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// scheduler is the part of a simulation that binds replicas.
type scheduler struct {
	queue  []*Batch // oldest first
	rivals []*Batch // see [Start]
	freed  bool     // room, since the rivals were tried
	round  int

	placing *Batch       // the last that was tried
	placer  *plan.Placer // for that batch
}

func (s *Simulation) enqueue(r *Replica, b *Batch) {
	r.Batch = b
	b.waiting = append(b.waiting, r)
	b.retryAt = 0
	b.failedAt = -1
	if !b.queued {
		b.queued = true
		s.queue = append(s.queue, b)
	}
}

// schedule tries the waiting replicas, and reports whether it bound any. While the
// controllers are busy, batches that keep failing back off.
func (s *Simulation) schedule(controllersAreBusy bool) (progress bool) {
	for _, t := range s.turns() {
		backsOff := controllersAreBusy && s.round < t.batch.retryAt
		if !backsOff && t.batch.failedAt != s.Changes {
			progress = s.try(t.batch, t.pods, s.placeOrPreempt) || progress
		}
	}
	s.queue = slices.DeleteFunc(s.queue, func(b *Batch) bool {
		b.queued = len(b.waiting) > 0
		return !b.queued
	})
	return progress
}

// scheduleRivals comes first after a deletion, which the scheduler hears of before
// the controller has created the next pod.
func (s *Simulation) scheduleRivals() {
	for _, b := range s.rivals {
		if s.freed && s.round >= b.retryAt {
			s.try(b, math.MaxInt, s.place)
		}
	}
	s.freed = false
}

// Overtakers returns a pod of each kind that was Pending at the start, and took room that was freed.
func (s *Simulation) Overtakers() (pods []*corev1.Pod) {
	for i, b := range s.rivals {
		if len(b.waiting) < len(s.start.rivals[i]) {
			pods = append(pods, b.Pod.Pod)
		}
	}
	return pods
}

// scaleUp lets pools grow for the waiting replicas, and reports whether it bound any.
func (s *Simulation) scaleUp() (progress bool) {
	if len(s.Cluster.Templates()) == 0 {
		return false
	}
	grow := func(r *Replica) (int, bool) {
		if r.Target != snapshot.None {
			return snapshot.None, false
		}
		return s.placer.PlaceOne(true)
	}
	for _, b := range s.queue {
		progress = s.try(b, math.MaxInt, grow) || progress
	}
	return progress
}

// try binds each of a batch's waiting replicas that place finds a node for, up to a limit.
func (s *Simulation) try(b *Batch, limit int, place func(*Replica) (node int, ok bool)) (progress bool) {
	var unplaced []*Replica
	for i, r := range b.waiting {
		if r.Deleted {
			continue
		}
		if limit == 0 {
			b.waiting = append(unplaced, b.waiting[i:]...)
			return true
		}
		s.usePlacerOf(b)
		if node, ok := place(r); ok {
			s.bind(r, node)
			progress = true
			limit--
			continue
		}
		if r.Target == snapshot.None { // the rest would fail too
			unplaced = b.waiting[i:]
			break
		}
		unplaced = append(unplaced, r)
	}
	b.waiting = unplaced

	// The backoff doubles, or a long rollout would try each stuck pod in every round.
	const failuresBeforeBackoff = 8
	b.failures++
	if progress {
		b.failures = 0
	}
	b.retryAt = s.round + 1<<min(max(0, b.failures-failuresBeforeBackoff), 20)
	b.failedAt = s.Changes
	return progress
}

func (s *Simulation) usePlacerOf(b *Batch) {
	switch {
	case s.placing == b:
		return
	case s.placing != nil && b.Family != nil && b.Family == s.placing.Family:
		s.placer.Switch(b.Pod)
	default:
		s.placer = plan.NewPlacer(s.Cluster, b.Pod, s.preference(b))
	}
	s.placing = b
	b.Unjudged = s.placer.Unjudged
}

// place assumes a replica on a node that exists and has room.
func (s *Simulation) place(r *Replica) (node int, ok bool) {
	if r.Target != snapshot.None {
		return r.Target, s.placer.PlaceOn(r.Target)
	}
	if node, ok := s.placeAwayFromDisk(r); ok {
		return node, true
	}
	return s.placer.PlaceOne(false)
}

// bind follows the placer, which has counted the replica among its peers.
func (s *Simulation) bind(r *Replica, node int) {
	r.Node = node
	r.onNode = r.Batch.Pod
	s.Changes++
	if r.Owner == nil { // it is a rival
		return
	}
	s.noteAffinity(r)
	r.Obstacle = s.obstacleOnNode(r)
	if r.Obstacle == nil {
		s.countAvailable(r, 1)
	}
}
