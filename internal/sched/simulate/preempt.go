package simulate

import (
	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// placeOrPreempt is [Simulation.place], but deletes pods of a lower priority if it has to.
func (s *Simulation) placeOrPreempt(r *Replica) (node int, ok bool) {
	if node, ok := s.place(r); ok {
		return node, true
	}
	var preemption plan.Preemption
	if r.Target == snapshot.None {
		preemption, ok = s.placer.Preempt(s.Budgets)
	} else {
		preemption, ok = s.placer.PreemptOn(s.Budgets, r.Target)
	}
	if !ok {
		return snapshot.None, false
	}
	for _, pod := range preemption.Victims {
		victim := s.victimOf(pod, preemption.Node)
		if victim == nil {
			s.placer.Remove(pod, preemption.Node)
			continue
		}
		if !victim.Deleted {
			r.Owner.Victims = append(r.Owner.Victims, victim)
			s.Evict(victim)
		}
		s.Finish(victim)
	}
	return preemption.Node, s.placer.PlaceOn(preemption.Node)
}

// victimOf returns the replica of a pod on a node. It is nil for a pod that is
// terminating, or that was another's and Pending at the start.
func (s *Simulation) victimOf(pod *snapshot.Pod, node int) *Replica {
	if pod.DeletionTimestamp == nil && s.Cluster.Pod(snapshot.Namespace(pod), pod.Name) == pod.Pod {
		return s.ReplicaOf(pod.Pod)
	}
	for _, o := range s.Owners {
		for _, r := range o.Replicas {
			if r.Node == node && !r.Gone && r.onNode != nil && r.onNode.Pod == pod.Pod {
				return r
			}
		}
	}
	return nil
}
