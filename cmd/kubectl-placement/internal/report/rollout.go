package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement/rollout"
)

// Rollout adds the answer to whether a change rolls out.
func (p *Printer) Rollout(ref cluster.Ref, isNew bool, preview rollout.Result) {
	r := p.result(ref, preview)
	if isNew {
		r.Message = "is new, and " + r.Message
	}
	p.add(r)
}

func (p *Printer) result(ref cluster.Ref, preview rollout.Result) Result {
	r := Result{
		Ref:      ref,
		OK:       preview.Outcome != rollout.Stalls,
		Outcome:  string(preview.Outcome),
		Message:  preview.Headline(),
		Wanted:   preview.Wanted,
		Placed:   preview.Placed,
		NewNodes: preview.NewNodes,
		Blockers: findings(preview.Blockers...),
		Stranded: names(preview.Stranded),
		Removed:  names(preview.Removed),
		Notes:    notesOf(preview),
	}
	if len(preview.Unplaced) > 0 {
		unplaced := preview.Unplaced[0]
		r.check = &unplaced.Fit
		if ref.Kind != "Pod" && !slices.Equal(unplaced.Pods, r.Stranded) {
			r.Pods = unplaced.Pods
		}
	}
	for _, finding := range slices.Concat(r.Blockers, r.Warnings) {
		pod, isPod := p.cluster.Dump.Get(finding.Ref).(*corev1.Pod)
		if isPod && finding.Reason == rollout.ReasonUnschedulable {
			r.Scheduler, _ = object.SchedulerMessage(pod)
			break
		}
	}
	return r
}

// A Restart is the preview of one workload's restart.
type Restart struct {
	cluster.Ref
	rollout.Result
}

// Restarts adds the restarts that stall, those that strand the most pods first,
// and counts the rest.
func (p *Printer) Restarts(all []Restart) {
	var stalls []Restart
	outages := 0
	unjudged := map[string][]string{} // the workloads that complete, by caveat
	for _, restart := range all {
		if len(restart.Stranded) > 0 {
			outages++
		}
		if restart.Outcome == rollout.Stalls {
			stalls = append(stalls, restart)
			continue
		}
		p.Completes++
		notes := notesOf(restart.Result)
		p.Preempted = append(p.Preempted, notes.Preempted...)
		if len(extract(&notes.Warnings, rollout.ReasonHeldBack)) > 0 {
			notes.Unjudged = append(notes.Unjudged, "the pods that a restart leaves running")
		}
		for _, caveat := range notes.Unjudged {
			unjudged[caveat] = append(unjudged[caveat], restart.Namespace+"/"+restart.Name)
		}
	}
	slices.Sort(p.Preempted)
	p.Preempted = slices.Compact(p.Preempted)
	for _, caveat := range slices.Sorted(maps.Keys(unjudged)) {
		p.NotJudged(caveat + ", for " + printable.List(unjudged[caveat]))
	}

	summary := fmt.Sprintf("Of %s, %d would restart and %d would stall", printable.Count(len(all), "workload"), p.Completes, len(stalls))
	if outages > 0 {
		summary += fmt.Sprintf(", %d of them with an outage", outages)
	}
	p.Say(summary+".", nothingChanged)
	slices.SortStableFunc(stalls, func(a, b Restart) int { return cmp.Compare(len(b.Stranded), len(a.Stranded)) })
	for _, restart := range stalls {
		p.add(p.result(restart.Ref, restart.Result))
	}
}
