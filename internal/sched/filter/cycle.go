// Package filter judges one pod on the nodes of a cluster, by the filters of the
// default scheduler. Each rule is a file with the name of its upstream plugin, and
// a line in the list below.
package filter

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	"github.com/podplacement/podplacement/internal/sched/volume"
)

// rules are in the order in which their causes are listed. The volume rules come
// last, since [Trial.Switch] prepares them anew.
var rules = append([]rule.Rule{
	admitted,
	unjudged,
	nodeUnschedulable,
	nodeName,
	taintToleration,
	nodeAffinity,
	nodeDeclaredFeatures,
	nodeResources,
	interPodAffinity,
	nodePorts,
	interPodAntiAffinity,
	podTopologySpread,
	poolLimit,
}, volume.Rules...)

// A Cycle judges one pod, like a scheduling cycle. It changes nothing, and is right
// for as long as its cluster stays as it is.
type Cycle struct {
	rule.State
	// Accepted has the nodes that pass the rules on which other pods have no bearing.
	Accepted snapshot.NodeSet
	// Affinity and Spread are the only filters that can allow a node because a pod
	// was added. Affinity is nil for a pod that has none.
	Affinity *AffinityFilter
	Spread   SpreadFilter

	filters  []rule.Filter // by rule; nil if it has nothing against the pod
	monotone []rule.Filter // the rest of those on which other pods have a bearing
}

// Prepare starts a cycle for a pod.
func Prepare(v *snapshot.View, p *snapshot.Pod) *Cycle {
	cy := &Cycle{State: rule.State{View: v, Pod: p}, filters: make([]rule.Filter, len(rules))}
	cy.prepareFrom(0)
	return cy
}

// prepareFrom prepares the rules from one position on, and keeps the filters before it.
func (cy *Cycle) prepareFrom(first int) {
	for i := first; i < len(rules); i++ {
		cy.filters[i] = rules[i].Prepare(&cy.State)
	}
	cy.Accepted = cy.Everywhere()
	cy.monotone = nil
	for _, f := range cy.filters {
		switch f := f.(type) {
		case nil:
		case rule.Fixed:
			f.RemoveFrom(cy.Accepted)
		case *AffinityFilter:
			cy.Affinity = f
		case SpreadFilter:
			cy.Spread = f
		default:
			cy.monotone = append(cy.monotone, f)
		}
	}
}

// Feasible returns the nodes that can take the pod, and the templates of the
// pools whose next node could.
func (cy *Cycle) Feasible() snapshot.NodeSet {
	set := cy.SetOf()
	for number := range cy.Accepted.All {
		if cy.Allows(cy.Nodes[number]) {
			set.Add(number)
		}
	}
	return set
}

// Allows reports whether a node passes every filter.
func (cy *Cycle) Allows(n *snapshot.Node) bool {
	return cy.AllowsButForSpread(n) && cy.Spread.Allows(n)
}

// AllowsButForSpread reports whether a node passes every filter but Spread.
func (cy *Cycle) AllowsButForSpread(n *snapshot.Node) bool {
	return cy.HasRoom(n) && (cy.Affinity == nil || cy.Affinity.Allows(n))
}

// HasRoom reports whether a node passes every filter but Affinity and Spread. If it
// does not, adding pods cannot change that.
func (cy *Cycle) HasRoom(n *snapshot.Node) bool {
	if !cy.Accepted.Has(n.Like) {
		return false
	}
	for _, f := range cy.monotone {
		if !f.Allows(n) {
			return false
		}
	}
	return true
}

// AcceptedNodes yields the nodes and templates in Accepted, and the added nodes that are like one of those.
func (cy *Cycle) AcceptedNodes(yield func(*snapshot.Node) bool) {
	for number := range cy.Accepted.All {
		if !yield(cy.Nodes[number]) {
			return
		}
	}
	for _, n := range cy.Added() {
		if cy.Accepted.Has(n.Like) && !yield(n) {
			return
		}
	}
}

// Causes returns every condition that keeps the pod off some node or template.
// The caller must not change their sets.
func (cy *Cycle) Causes() (all []rule.Cause) {
	for _, f := range cy.filters {
		if f != nil {
			all = append(all, f.Explain()...)
		}
	}
	return slices.DeleteFunc(all, func(c rule.Cause) bool { return c.Nodes.Len() == 0 })
}

// MayPreempt reports whether the pod may outrank a pod on some node.
func (cy *Cycle) MayPreempt() bool {
	if ptr.Deref(cy.Pod.Spec.PreemptionPolicy, "") == corev1.PreemptNever || cy.Pod.Spec.NodeName != "" {
		return false
	}
	return cy.HasUnknownPriority() || cy.LowestPriority() < snapshot.Priority(cy.Pod.Pod)
}

// HasUnknownPriority reports whether the pod names a PriorityClass that the snapshot lacks.
func (cy *Cycle) HasUnknownPriority() bool {
	return cy.Pod.Spec.Priority == nil && cy.Pod.Spec.PriorityClassName != ""
}
