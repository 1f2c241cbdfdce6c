// Package simulate lets controllers create and delete pods on a fork of a cluster.
//
// Each pod passes the gates that a real one does: admission and quota (owner.go), the
// scheduler (schedule.go) with its preemption (preempt.go), and the attaching of its
// disks (attach.go). A pod that passes them all is taken to be ready.
package simulate

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/sched/disruption"
	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A Simulation is one way in which a cluster may go on from a [Start].
type Simulation struct {
	Cluster *snapshot.Fork
	Budgets *disruption.Budgets
	Quota   *admission.Ledger
	Choices
	// Unspread is the group of all the pods that the scheduler does not spread by default.
	Unspread *Group
	// Owners take their steps in this order.
	Owners []*Owner
	// Changes counts the pods that were bound or deleted.
	Changes int
	// Adopter is given a pod that has to go and that no owner has adopted. It must
	// make an owner adopt it.
	Adopter func(*corev1.Pod)

	start         *Start
	adopted       map[*corev1.Pod]*Replica
	affinities    map[*Replica][]*snapshot.Term
	pending       map[pendingKey]*Batch
	createdClaims sets.Set[*corev1.PersistentVolumeClaim]
	scheduler
	attachments
}

// Run lets the controllers and the scheduler take turns until none does anything.
// Autoscalers are slower than both, so pools grow only then.
func (s *Simulation) Run() {
	for progress := true; progress; s.round++ {
		stepped := s.step()
		s.scheduleRivals()
		progress = s.schedule(stepped) || stepped || s.scaleUp()
	}
}

func (s *Simulation) step() (stepped bool) {
	for next := 0; next < len(s.Owners); { // a step may add an owner
		o := s.Owners[next]
		next++
		o.Refusal = nil
		o.Awaited = nil
		stepped = o.Controller.Step() || stepped
	}
	return stepped
}

// ReplicaOf returns the replica of one of the cluster's bound pods.
func (s *Simulation) ReplicaOf(pod *corev1.Pod) *Replica {
	if !s.IsAdopted(pod) {
		s.Adopter(pod)
	}
	return s.adopted[pod]
}

// IsAdopted reports whether an owner has adopted one of the cluster's pods.
func (s *Simulation) IsAdopted(pod *corev1.Pod) bool { return s.adopted[pod] != nil }

// Delete deletes a replica for its own controller. It is gone at once, unless its node is dead.
func (s *Simulation) Delete(r *Replica) {
	if s.isOnDeadNode(r) {
		s.terminate(r)
		return
	}
	s.markDeleted(r)
	s.Finish(r)
}

// Evict deletes a replica behind its controller's back. It is terminating until [Simulation.Finish].
func (s *Simulation) Evict(r *Replica) {
	s.terminate(r)
	r.Owner.Lost = append(r.Owner.Lost, r)
	r.Owner.Controller.Lose(r)
}

// Finish lets a deleted replica go, unless its node is dead.
func (s *Simulation) Finish(r *Replica) {
	if r.Gone || s.isOnDeadNode(r) {
		return
	}
	r.Gone = true
	s.Quota.Release(r.Pod())
	if r.takesRoom() {
		s.anyPlacer().Remove(s.onNode(r), r.Node)
		s.freed = true
		s.Changes++
		s.detach(r)
	}
}

// terminate leaves a deleted replica on its node, where it no longer counts for spread.
func (s *Simulation) terminate(r *Replica) {
	if r.Deleted {
		return
	}
	s.markDeleted(r)
	if s.isOnDeadNode(r) {
		s.Quota.Release(r.Pod()) // once its grace period has ended
	}
	if r.takesRoom() {
		terminating := *r.Pod()
		terminating.DeletionTimestamp = &metav1.Time{}
		s.anyPlacer().Remove(s.onNode(r), r.Node)
		r.onNode = s.Cluster.ParseBound(&terminating)
		s.anyPlacer().Add(r.onNode, r.Node)
		s.Changes++
	}
}

func (s *Simulation) markDeleted(r *Replica) {
	if r.IsAvailable() {
		s.countAvailable(r, -1)
	}
	if r.IsBound() && r.Group.Peers != nil {
		r.Group.Peers[r.Node]--
	}
	r.Deleted = true
}

// countAvailable records that a replica has become available, or is so no longer.
func (s *Simulation) countAvailable(r *Replica, delta int) {
	r.Group.Available += delta
	s.Budgets.Follow(r.Pod(), delta)
}

// onNode returns a replica in the form in which its node has it.
func (s *Simulation) onNode(r *Replica) *snapshot.Pod {
	if r.onNode != nil {
		return r.onNode
	}
	parsed := s.start.parsed[r.Existing]
	if parsed == nil {
		parsed = s.Cluster.ParseBound(r.Existing)
		s.start.parsed[r.Existing] = parsed
	}
	return parsed
}

func (s *Simulation) isOnDeadNode(r *Replica) bool { return s.start.unreachable.isDead(r.Node) }

// anyPlacer returns the placer through which every change to the cluster has to go.
func (s *Simulation) anyPlacer() *plan.Placer {
	if s.placer == nil {
		s.placer = plan.NewPlacer(s.Cluster, s.Cluster.Parse(nil), plan.Preference{})
	}
	return s.placer
}
