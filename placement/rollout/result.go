package rollout

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/explain"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	"github.com/podplacement/podplacement/placement/fit"
)

// A Result says how a rollout or a drain would end.
type Result struct {
	Outcome Outcome
	// Message is one line, short enough for a condition on any cluster.
	Message string
	// Wanted is how many pods the workload should have, and Placed how many of them
	// end on a node with the desired template. In a drain, they count the pods that
	// have to move, and those that can.
	Wanted, Placed int
	// Bound is how many of the workload's pods have a node before the change, and keep
	// it to the end.
	Bound int
	// Blockers are what stops the change. There are some exactly if the outcome is [Stalls].
	Blockers []Finding
	// Warnings are what does not stop the change, but is worth knowing.
	Warnings []Finding
	// Preempted are the pods that the scheduler would delete to make room, sorted.
	Preempted []types.NamespacedName
	// Stranded are the pods that run now, would go, and could not come back, sorted.
	Stranded []types.NamespacedName
	// Removed are the pods that a DaemonSet deletes for good, because their nodes
	// no longer match it, sorted.
	Removed []types.NamespacedName
	// Unplaced are the pods that end without a node, by owner.
	Unplaced []Unplaced
	// Fixes are changes that were each previewed, and found to end the stall, such
	// as "with maxUnavailable 1 it completes".
	Fixes []string
	// NewNodes is how many nodes each pool has to add.
	NewNodes map[string]int
	// Unjudged lists what bears on the outcome and was not judged.
	Unjudged []fit.Caveat
}

// An Outcome is how a change ends. It is a valid reason for a metav1.Condition.
type Outcome string

const (
	// Completes means that the controller does all that its strategy asks, and
	// that every pod has a node.
	Completes Outcome = "Completes"
	// CompletesAfterScaleUp means that it completes once pools have grown.
	CompletesAfterScaleUp Outcome = "CompletesAfterScaleUp"
	// Stalls means that a pod is left without a node, or that the controller
	// halts, as that of a paused Deployment does.
	Stalls Outcome = "Stalls"
)

const (
	// CaveatNodeChoice means that the outcome depends on which nodes the scheduler
	// prefers, or on the order of the pods: with other choices, it was different.
	CaveatNodeChoice fit.Caveat = "NodeChoice"
	// CaveatMaxUnavailable means that a StatefulSet's maxUnavailable, which needs a
	// feature gate, was taken to be 1. With more, more pods may be stranded.
	CaveatMaxUnavailable fit.Caveat = "MaxUnavailable"
)

// Unplaced is the pods of one owner that end without a node.
type Unplaced struct {
	Namespace string
	// Owner is a kind and a name, such as "StatefulSet/db". It is empty for pods
	// that have no owner, which a drain loses.
	Owner string
	Count int
	// Pods are the names of those whose names are known. In a drain, they are the
	// names that the pods have now.
	Pods []string
	// Pod is the first of them, and Fit says why it has no node in the cluster as
	// it is by then. Neither is set for pods that are lost.
	Pod *corev1.Pod
	Fit fit.Result
}

// setMessage ends the clauses with what every message has to say.
func (r *Result) setMessage(clauses ...string) {
	if len(r.Stranded) > 0 {
		clauses = append(clauses, "it strands "+names(r.Stranded))
	}
	if slices.Contains(r.Unjudged, CaveatNodeChoice) {
		clauses = append(clauses, "this depends on which nodes the scheduler prefers and which pod comes first, and follows its default spreading")
	}
	clauses = slices.DeleteFunc(clauses, func(clause string) bool { return clause == "" })
	r.Message = strings.Join(clauses, "; ") + explain.NotJudged(r.Unjudged)
}

// progress returns text such as "stalls at 1 of 3".
func (r *Result) progress() string {
	count := fmt.Sprintf("%d of %d", r.Placed, r.Wanted)
	switch r.Outcome {
	case Stalls:
		return "stalls at " + count
	case CompletesAfterScaleUp:
		var growth []string
		for _, pool := range slices.Sorted(maps.Keys(r.NewNodes)) {
			growth = append(growth, "pool "+pool+" adds "+printable.Count(r.NewNodes[pool], "node"))
		}
		return "completes at " + count + " once " + few(growth)
	default:
		return "completes at " + count
	}
}

func (r *Result) note(caveats ...fit.Caveat) {
	for _, caveat := range caveats {
		if !slices.Contains(r.Unjudged, caveat) {
			r.Unjudged = append(r.Unjudged, caveat)
		}
	}
}

func sortedNames(pods []*corev1.Pod) (sorted []types.NamespacedName) {
	for _, pod := range slices.SortedFunc(slices.Values(pods), byName) {
		sorted = append(sorted, snapshot.NameOf(pod))
	}
	return sorted
}

func names(pods []types.NamespacedName) string {
	var list []string
	for _, pod := range pods {
		list = append(list, pod.Name)
	}
	return few(list)
}

// few returns the start of a list as printable text.
func few(list []string) string {
	const shown = 3
	text := printable.Clip(strings.Join(list[:min(len(list), shown)], ", "))
	if len(list) > shown {
		text += fmt.Sprintf(" and %d more", len(list)-shown)
	}
	return text
}
