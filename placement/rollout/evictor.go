package rollout

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/disruption"
	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/simulate"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// An evictor mirrors kubectl drain. It evicts each pod of a node as soon as its budget
// allows, and goes on to the next node when the last has gone.
type evictor struct {
	*simulate.Owner
	stages [][]*corev1.Pod // that are yet to begin
	// byOwner says that a stage is the pods of an owner, and not of a node. One that is
	// blocked is then set aside until the end.
	byOwner  bool
	setAside []*corev1.Pod

	remaining   []*corev1.Pod // of the current stage
	terminating []*simulate.Replica
	changes     int // of the simulation, at the last step
}

// mostPodsByNode is the size from which a drain goes by owner. Each turn from one owner
// to another reads every node, so going node by node would take too long.
const mostPodsByNode = 500

func newEvictor(o *simulate.Owner, byNode [][]*corev1.Pod) *evictor {
	e := &evictor{Owner: o, stages: byNode}
	o.Controller = e
	if all := slices.Concat(byNode...); len(all) > mostPodsByNode {
		e.byOwner = true
		e.stages = plan.GroupBy(all, rule.OwnerOf)
	}
	return e
}

// Step implements [simulate.Controller]. An evicted pod is terminating until the next
// step, so that a ReplicaSet's replacement meets it. In a contrary run it goes at once.
func (e *evictor) Step() (changed bool) {
	changed = len(e.terminating) > 0
	for _, r := range e.terminating {
		e.Finish(r)
	}
	e.terminating = nil

	isBlocked := !changed && e.changes == e.Changes
	e.changes = e.Changes
	if len(e.stages) > 0 && (len(e.remaining) == 0 && !changed || e.byOwner && isBlocked) {
		e.nextStage()
		changed = true
	}
	before := len(e.remaining)
	e.remaining = slices.DeleteFunc(e.remaining, e.evict)
	hasLaterOwner := e.byOwner && len(e.stages) > 0
	return changed || hasLaterOwner || len(e.remaining) < before
}

func (e *evictor) nextStage() {
	e.setAside = append(e.setAside, e.remaining...)
	e.remaining = slices.Clone(e.stages[0])
	e.stages = e.stages[1:]
	if len(e.stages) == 0 {
		e.remaining = append(e.remaining, e.setAside...)
	}
	if e.Contrary {
		slices.Reverse(e.remaining)
	}
}

// evict reports whether the pod has gone, or is going.
func (e *evictor) evict(pod *corev1.Pod) bool {
	if e.IsAdopted(pod) && e.ReplicaOf(pod).Deleted {
		return true
	}
	if len(e.Budgets.Refusing(pod)) > 0 {
		return false
	}
	r := e.ReplicaOf(pod)
	e.Evict(r)
	e.terminating = append(e.terminating, r)
	if e.Contrary {
		e.Finish(r)
	}
	return true
}

// Lose does nothing, as an evictor has no pods.
func (*evictor) Lose(*simulate.Replica) {}

// blockers names the budgets that refuse an eviction for ever.
func (e *evictor) blockers() (blockers []*rule.Finding) {
	for _, pod := range e.remaining {
		budgets := e.Budgets.Refusing(pod)
		for _, budget := range budgets {
			why := fmt.Sprintf("it needs %s, and has %d", printable.Count(budget.Current().Desired, "healthy pod"), budget.Current().Healthy)
			if len(budgets) > 1 {
				why = "another budget selects that pod too"
			} else if kind := budget.Current().Unscalable; kind != "" {
				why = "it needs the replicas of a " + kind + ", which has none"
			}
			about := objectOf(budget)
			message := fmt.Sprintf("budget %s/%s never lets %s go: %s", about.Namespace, about.Name, pod.Name, why)
			blockers = append(blockers, about.Finding(string(ReasonBudget), message))
		}
	}
	return blockers
}

// unreadableBudgets names the budgets of a pod that could not be judged for certain.
func (e *evictor) unreadableBudgets(pod *corev1.Pod) (warnings []*rule.Finding) {
	for _, budget := range e.Budgets.Consulted(pod) {
		about := objectOf(budget)
		if budget.Invalid != nil {
			warnings = append(warnings, about.Finding(string(ReasonUnreadable), fmt.Sprintf("%s was left out: %v", about, budget.Invalid)))
		} else if budget.Current().Estimated {
			warnings = append(warnings, about.Finding(string(ReasonUnreadable), about.String()+" was judged by its pods, as their owner is not known"))
		}
	}
	return warnings
}

func objectOf(budget *disruption.Budget) rule.Object {
	return rule.Object{Kind: "PodDisruptionBudget", Namespace: snapshot.Namespace(budget), Name: budget.Name}
}
