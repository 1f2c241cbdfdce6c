package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

// The outcomes of why.
const (
	Fits             = "Fits"
	FitsAfterScaleUp = "FitsAfterScaleUp"
	DoesNotFit       = "DoesNotFit"
)

// Why adds the answer to whether the pods of a workload can run. Next is the pod
// that it would create next.
func (p *Printer) Why(ref cluster.Ref, next *corev1.Pod, preview rollout.Result) {
	p.add(p.why(ref, next, preview, "pod"))
}

// Unscheduled adds one answer for the unscheduled pods of an owner. Each has a preview.
func (p *Printer) Unscheduled(owner cluster.Ref, pods []*corev1.Pod, previews []rollout.Result) {
	r := p.why(owner, pods[0], sum(previews), "unscheduled pod")
	r.Pods = nil
	for i, preview := range previews {
		if len(pods) > 1 && preview.Outcome == rollout.Stalls {
			r.Pods = append(r.Pods, pods[i].Name)
		}
	}
	p.add(r)
}

func (p *Printer) why(ref cluster.Ref, next *corev1.Pod, preview rollout.Result, noun string) Result {
	r := p.result(ref, preview)
	// The question is about nodes. The pods of a paused Deployment, and those that crash, may all have one.
	if max(preview.Bound, preview.Placed) >= preview.Wanted {
		extract(&r.Blockers, rollout.ReasonHalted)
		r.Warnings = append(r.Warnings, extract(&r.Blockers, rollout.ReasonNotReady)...)
	}
	// A DaemonSet that matches no node runs nowhere.
	matchesNoNode := extract(&r.Warnings, rollout.ReasonNoEligibleNode)
	r.Blockers = append(r.Blockers, matchesNoNode...)
	r.OK = len(r.Blockers) == 0
	switch {
	case !r.OK:
		r.Outcome = DoesNotFit
	case len(r.NewNodes) > 0:
		r.Outcome = FitsAfterScaleUp
	default:
		r.Outcome = Fits
	}

	if len(matchesNoNode) > 0 || r.OK && preview.Bound < r.Wanted {
		// A check knows nothing of victims or of the other workloads, so it may differ.
		check := p.cluster.Snapshot.Check(next)
		if fits := len(check.Nodes)+len(check.Pools) > 0; fits == r.OK {
			r.check = &check
		}
	}

	r.Message = p.room(r, preview, noun)
	for _, blocker := range r.Blockers {
		if blocker.Reason != rollout.ReasonNoNode { // the table has the causes
			r.Message += "; " + blocker.Message
		}
	}
	for _, replaced := range extract(&r.Warnings, rollout.ReasonReplaced) {
		r.Message += " (" + replaced.Message + ")"
	}
	return r
}

// room returns text such as "room for 3 of 12 pods".
func (p *Printer) room(r Result, preview rollout.Result, noun string) string {
	if r.Kind == "Pod" {
		pod, exists := p.cluster.Dump.Get(r.Ref).(*corev1.Pod)
		switch {
		case exists && preview.Bound > 0:
			return "is already bound to node " + pod.Spec.NodeName
		case exists && r.Wanted == 0 && !object.IsActive(pod):
			return "has ended or is being deleted, and needs no node"
		case r.check != nil:
			return r.check.Headline()
		}
	}
	if r.OK && r.Placed < r.Wanted { // its strategy holds pods back
		return "every pod has a node, and its rollout " + preview.Headline()
	}
	text := fmt.Sprintf("room for %d of %s", r.Placed, printable.Count(r.Wanted, noun))
	if r.OK {
		text += growth(r.NewNodes)
	}
	return text
}

// growth returns text such as ", once pool a adds 2 nodes", or nothing.
func growth(newNodes map[string]int) string {
	if len(newNodes) == 0 {
		return ""
	}
	var pools []string
	for _, pool := range slices.Sorted(maps.Keys(newNodes)) {
		pools = append(pools, "pool "+pool+" adds "+printable.Count(newNodes[pool], "node"))
	}
	return ", once " + strings.Join(pools, " and ")
}

// sum adds up the previews of single pods. Of findings with one reason it keeps the first.
func sum(previews []rollout.Result) rollout.Result {
	total := rollout.Result{NewNodes: map[string]int{}}
	var unjudged []fit.Caveat
	for _, preview := range previews {
		total.Wanted += preview.Wanted
		total.Placed += preview.Placed
		maps.Copy(total.NewNodes, preview.NewNodes) // each has those of all
		total.Unplaced = append(total.Unplaced, preview.Unplaced...)
		total.Preempted = append(total.Preempted, preview.Preempted...)
		total.Blockers = withNewReasons(total.Blockers, preview.Blockers)
		total.Warnings = withNewReasons(total.Warnings, preview.Warnings)
		unjudged = append(unjudged, preview.Unjudged...)
	}
	slices.Sort(unjudged)
	total.Unjudged = slices.Compact(unjudged)
	return total
}

func withNewReasons(known, more []rollout.Finding) []rollout.Finding {
	for _, finding := range more {
		if !slices.ContainsFunc(known, func(f rollout.Finding) bool { return f.Reason == finding.Reason }) {
			known = append(known, finding)
		}
	}
	return known
}

// extract removes the findings that have a reason from a list, and returns them.
func extract(list *[]Finding, reason rollout.Reason) (found []Finding) {
	var rest []Finding
	for _, finding := range *list {
		if finding.Reason == reason {
			found = append(found, finding)
		} else {
			rest = append(rest, finding)
		}
	}
	*list = rest
	return found
}
