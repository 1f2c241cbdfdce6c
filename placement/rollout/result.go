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
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/placement/fit"
)

// A Result says how a rollout or a drain would end.
type Result struct {
	Outcome Outcome
	// Message sums up the other fields in one line, short enough for a condition on any
	// cluster. Its wording may change.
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
	// NewNodes is how many nodes each pool has to add, for all the changes together.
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
	// Stalls means that something stops it, which [Result.Blockers] names.
	Stalls Outcome = "Stalls"
)

const (
	// CaveatNodeChoice means that the outcome depends on which nodes the scheduler
	// prefers, or on the order of the pods: with other choices, it was different.
	CaveatNodeChoice fit.Caveat = "NodeChoice"
	// CaveatMaxUnavailable means that a StatefulSet's maxUnavailable was taken to be 1, as
	// the live object does not show that its feature gate is on. With more, more pods may be stranded.
	CaveatMaxUnavailable fit.Caveat = "MaxUnavailable"
	// CaveatReadiness means that the controller waits for a pod that is not ready now,
	// and was taken to become so. A warning names it.
	CaveatReadiness fit.Caveat = "Readiness"
	// CaveatDisruptionBudget means that a PodDisruptionBudget is invalid, or needs the
	// replicas of an owner that the snapshot lacks. A warning names it.
	CaveatDisruptionBudget fit.Caveat = "DisruptionBudget"
	// CaveatJobRetries means that the snapshot lacks the Job of an evicted pod. A warning names it.
	CaveatJobRetries fit.Caveat = "JobRetries"
)

// Unplaced is the pods of one owner that end without a node.
type Unplaced struct {
	Namespace string
	// Owner is a kind and a name, such as "StatefulSet/db". It is empty for pods
	// that have no owner, which a drain loses.
	Owner string
	// Kind and Name are the two parts of Owner.
	Kind, Name string
	Count      int
	// Pods are the names of those whose names are known. In a drain, they are the
	// names that the pods have now.
	Pods []string
	// Pod is one of them, and Fit says why it has no node in the cluster as
	// it is by then. Neither is set if the pods are never created.
	Pod *corev1.Pod
	Fit fit.Result
}

// Headline returns the start of the message, such as "stalls at 0 of 3: no node for a
// surge pod, and maxUnavailable is 0".
func (r Result) Headline() string {
	count := fmt.Sprintf("%d of %d", r.Placed, r.Wanted)
	switch {
	case len(r.Blockers) > 0:
		return "stalls at " + count + ": " + digest(r.Blockers)
	case r.Outcome == Stalls:
		return "stalls at " + count
	case r.Outcome == CompletesAfterScaleUp:
		var growth []string
		for _, pool := range slices.Sorted(maps.Keys(r.NewNodes)) {
			growth = append(growth, "pool "+pool+" adds "+printable.Count(r.NewNodes[pool], "node"))
		}
		return "completes at " + count + " once " + printable.List(growth)
	default:
		return "completes at " + count
	}
}

// digest joins the messages of the first few findings.
func digest(findings []Finding) string {
	const shown = 2
	var clauses []string
	for _, f := range findings[:min(len(findings), shown)] {
		clauses = append(clauses, f.Message)
	}
	if len(findings) > shown {
		clauses = append(clauses, fmt.Sprintf("and %d more", len(findings)-shown))
	}
	return strings.Join(clauses, "; ")
}

func (r *Result) setMessage() {
	clauses := []string{r.Headline()}
	add := func(when bool, clause string) {
		if when {
			clauses = append(clauses, clause)
		}
	}
	if len(r.Fixes) > 0 {
		clauses = append(clauses, r.Fixes[0])
	}
	if i := slices.IndexFunc(r.Unplaced, func(u Unplaced) bool { return u.Pod != nil }); i >= 0 {
		check := r.Unplaced[i].Fit
		check.Unjudged = nil // they end the message
		clauses = append(clauses, "the pod "+check.Summary())
	}
	add(len(r.Warnings) > 0, digest(r.Warnings))
	add(len(r.Removed) > 0, "it deletes "+printable.Names(r.Removed)+" from nodes that no longer match")
	add(len(r.Preempted) > 0, "it preempts "+printable.Names(r.Preempted))
	add(len(r.Stranded) > 0, "it strands "+printable.Names(r.Stranded))
	add(slices.Contains(r.Unjudged, CaveatNodeChoice), "this depends on which nodes the scheduler prefers and which pod comes first")
	r.Message = strings.Join(clauses, "; ") + explain.NotJudged(r.Unjudged)
}

func (r *Result) note(caveats ...fit.Caveat) {
	for _, caveat := range caveats {
		if !slices.Contains(r.Unjudged, caveat) {
			r.Unjudged = append(r.Unjudged, caveat)
		}
	}
}

func (r *Result) block(findings ...*rule.Finding) { r.Blockers = withFindings(r.Blockers, findings) }

func (r *Result) warn(findings ...*rule.Finding) { r.Warnings = withFindings(r.Warnings, findings) }

// warnOnce adds a warning, unless there is one of its reason.
func (r *Result) warnOnce(f *rule.Finding) {
	if !slices.ContainsFunc(r.Warnings, func(other Finding) bool { return other.Reason == Reason(f.Reason) }) {
		r.warn(f)
	}
}

// withFindings adds those that are not nil. It keeps one for each reason and object, but
// for topology keys, of which a workload may have several.
func withFindings(list []Finding, more []*rule.Finding) []Finding {
	for _, f := range more {
		if f == nil {
			continue
		}
		next := Finding{Reason: Reason(f.Reason), Kind: f.Kind, Namespace: f.Namespace, Name: f.Name}
		isSame := func(other Finding) bool {
			other.Message = ""
			return other == next && next.Reason != ReasonTopologyKey
		}
		if !slices.ContainsFunc(list, isSame) {
			next.Message = printable.ClipTo(f.Message, longestFinding)
			list = append(list, next)
		}
	}
	return list
}

// longestFinding leaves room for the scheduler's own message.
const longestFinding = 600
