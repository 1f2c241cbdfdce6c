// Package rule has what the scheduler's rules are made of. The rules themselves
// are in packages filter and volume.
package rule

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A Rule is one of the scheduler's filter plugins.
type Rule struct {
	// Prepare is the plugin's PreFilter. It returns nil if the rule has nothing
	// against the pod on any node.
	Prepare func(*State) Filter
	// Reads copies the fields of a pod's spec that the rule reads. Pods that agree in all
	// such fields are judged as one. It may be nil. The copy has the containers already,
	// with nothing but their names.
	Reads func(to, from *corev1.Pod)
}

// A State is the pod that is being judged, and its cluster. It is upstream's CycleState.
type State struct {
	*snapshot.View
	Pod *snapshot.Pod
	// Unjudged has what the rules could not judge.
	Unjudged []Caveat

	done []string
}

// Once reports whether a task is new to this state. A trial prepares the volume rules again
// for each pod of a StatefulSet, and must not read every node each time.
func (s *State) Once(task string) bool {
	if slices.Contains(s.done, task) {
		return false
	}
	s.done = append(s.done, task)
	return true
}

// Note records a caveat. Only Prepare and Follow may call it, so that explanations can run concurrently.
func (s *State) Note(caveat Caveat) {
	if !slices.Contains(s.Unjudged, caveat) {
		s.Unjudged = append(s.Unjudged, caveat)
	}
}

// A Filter is one rule, prepared for one pod.
type Filter interface {
	// Allows is a plugin's Filter.
	Allows(n *snapshot.Node) bool
	// Explain returns causes that together have just the nodes that are not allowed.
	Explain() []Cause
	// Follow is a plugin's AddPod when delta is 1, and its RemovePod when delta is
	// -1. The node has changed already, and may be one that a pool has just added.
	Follow(p *snapshot.Pod, n *snapshot.Node, delta int)
}

// Stateless is embedded by filters that read all they need from the node.
type Stateless struct{}

// Follow does nothing.
func (Stateless) Follow(*snapshot.Pod, *snapshot.Node, int) {}

// A Fixed filter refuses the nodes of its causes, whatever pods are on them.
type Fixed []Cause

// Allows implements [Filter].
func (f Fixed) Allows(n *snapshot.Node) bool {
	return !slices.ContainsFunc(f, func(c Cause) bool { return c.Nodes.Has(n.Like) })
}

// Explain implements [Filter].
func (f Fixed) Explain() []Cause { return f }

// Follow does nothing.
func (Fixed) Follow(*snapshot.Pod, *snapshot.Node, int) {}

// RemoveFrom takes the nodes that the filter refuses out of a set.
func (f Fixed) RemoveFrom(set snapshot.NodeSet) {
	for _, cause := range f {
		set.Remove(cause.Nodes)
	}
}
