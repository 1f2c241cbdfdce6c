package report

import (
	"fmt"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement/rollout"
)

// The outcomes of drain.
const (
	Stranded = "Stranded"
	Lost     = "Lost"
	Blocked  = "Blocked"
)

const nothingChanged = "This is a preview: nothing was changed."

// Drain adds a result for each thing that blocks a drain of some nodes, and for
// each owner whose pods it strands.
func (p *Printer) Drain(nodes int, preview rollout.Result) {
	effect := "move no pod"
	if preview.Wanted > 0 {
		effect = fmt.Sprintf("move %d of the %s that must leave", preview.Placed, printable.Count(preview.Wanted, "pod"))
	}
	p.Say(fmt.Sprintf("Draining %s would %s%s.", printable.Count(nodes, "node"), effect, growth(preview.NewNodes)), nothingChanged)
	p.NewNodes = preview.NewNodes
	ofCluster := p.Unjudged
	p.Notes = notesOf(preview)
	p.NotJudged(ofCluster...)

	for _, blocker := range findings(preview.Blockers...) {
		if blocker.Reason != rollout.ReasonNoNode && blocker.Reason != rollout.ReasonNoOwner { // those are Unplaced
			p.add(Result{Ref: blocker.Ref, Outcome: Blocked, Message: blocker.Message, Blockers: []Finding{blocker}})
		}
	}
	for _, unplaced := range preview.Unplaced {
		r := Result{
			Ref:      cluster.Ref{Kind: unplaced.Kind, Namespace: unplaced.Namespace, Name: unplaced.Name},
			Wanted:   unplaced.Count,
			Stranded: unplaced.Pods,
		}
		pods := printable.Count(unplaced.Count, "pod")
		if unplaced.Owner == "" {
			r.Kind = "Pod"
			r.Outcome = Lost
			r.Message = pods + " with no owner would be lost"
		} else {
			r.Outcome = Stranded
			r.Message = pods + " would be stranded"
			r.Unjudged = caveats(unplaced.Fit.Unjudged)
		}
		if unplaced.Pod != nil {
			r.check = &unplaced.Fit
		}
		p.add(r)
	}
}
