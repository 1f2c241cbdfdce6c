package fit

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/explain"
)

// A Suggestion is a change to the pod that was checked and makes it fit.
type Suggestion struct {
	// Change is for people, as in "tolerate dedicated=ci:NoSchedule". Its
	// wording may change, and it is safe to print.
	Change string
	// Pod is a copy of the pod with the change made, and with its defaults.
	Pod *corev1.Pod
	// Nodes and Pools are where that pod fits, as in a [Result].
	Nodes, Pools []string
}

// String returns text such as "tolerate dedicated=ci:NoSchedule: 3 nodes".
func (s Suggestion) String() string {
	return s.Change + ": " + explain.Places(len(s.Nodes), len(s.Pools))
}

// Suggestions returns up to five changes to a pod that does not fit now, for
// the nodes with the fewest causes first. Each makes it fit on a node, or on a
// pool that it did not fit before, and none only adds edits to another.
func (r Result) Suggestions() []Suggestion {
	if r.cycle == nil || r.Verdict == FitsNow {
		return nil
	}
	var all []Suggestion
	for _, s := range explain.Suggestions(r.cycle) {
		all = append(all, Suggestion{Change: s.Change, Pod: s.Pod, Nodes: s.Nodes, Pools: s.Pools})
	}
	return all
}
