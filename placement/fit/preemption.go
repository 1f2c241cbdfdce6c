package fit

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podplacement/podplacement/internal/sched/disruption"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A Preemption is how the default scheduler would make room for a pod.
type Preemption struct {
	Node string
	// Victims are the pods that it would delete from the node, sorted.
	Victims []types.NamespacedName
}

// preemptionOf returns nil if preempting does not help.
func preemptionOf(cy *filter.Cycle) *Preemption {
	if !cy.MayPreempt() {
		return nil
	}
	best, found := plan.NewPlacer(cy.Fork(), cy.Pod, plan.Preference{}).Preempt(disruption.New(cy.View))
	if !found {
		return nil
	}
	var victims []*corev1.Pod
	for _, victim := range best.Victims {
		victims = append(victims, victim.Pod)
	}
	return &Preemption{Node: cy.Name(cy.Nodes[best.Node].Like), Victims: snapshot.SortedNames(victims)}
}
