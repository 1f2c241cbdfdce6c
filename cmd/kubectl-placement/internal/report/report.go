// Package report holds the plugin's answers, and prints them. The JSON keys are
// documented in docs/plugin.md, and are kept for good.
package report

import (
	"k8s.io/apimachinery/pkg/types"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

// A Report is the answer to one command.
type Report struct {
	// OK is the exit status: whether the answer is yes.
	OK      bool     `json:"ok"`
	Message string   `json:"message,omitempty"`
	Results []Result `json:"results"`
	// NewNodes is what a drain needs of each pool.
	NewNodes map[string]int `json:"newNodes,omitempty"`
	// Completes counts the restarts that have no result, because they complete.
	Completes int `json:"completes,omitempty"`
	// Notes bear on all results.
	Notes
}

// Notes are what follows an answer.
type Notes struct {
	// Preempted are the victims of preemption, each as namespace/name.
	Preempted []string  `json:"preempted,omitempty"`
	Warnings  []Finding `json:"warnings,omitempty"`
	Fixes     []string  `json:"fixes,omitempty"`
	Unjudged  []string  `json:"unjudged,omitempty"`
}

// A Result is the answer for one workload or pod, or for what blocks a drain.
type Result struct {
	cluster.Ref

	OK      bool   `json:"ok"`
	Outcome string `json:"outcome"`
	Message string `json:"message"`
	// Wanted is how many pods need a node, and Placed how many get one.
	Wanted   int            `json:"wanted"`
	Placed   int            `json:"placed"`
	NewNodes map[string]int `json:"newNodes,omitempty"`
	Blockers []Finding      `json:"blockers,omitempty"`
	// Pods have no node. Those that are Stranded would lose the one they have,
	// and those that are Removed would go for good.
	Pods     []string `json:"pods,omitempty"`
	Stranded []string `json:"stranded,omitempty"`
	Removed  []string `json:"removed,omitempty"`
	// Scheduler is the scheduler's own last word on a pod that waits.
	Scheduler string `json:"scheduler,omitempty"`
	// Fit explains the first pod that gets no node, or else the first pod.
	Fit         *Fit     `json:"fit,omitempty"`
	Suggestions []string `json:"suggestions,omitempty"`
	Notes

	// check becomes Fit and Suggestions when the result is printed, since they
	// have words for every node.
	check *fit.Result
}

// A Finding is a [rollout.Finding].
type Finding struct {
	Reason rollout.Reason `json:"reason"`
	cluster.Ref
	Message string `json:"message"`
}

// A Fit is a [fit.Result], with all that its methods say.
type Fit struct {
	Verdict    fit.Verdict `json:"verdict"`
	Summary    string      `json:"summary"`
	Nodes      []string    `json:"nodes"`
	Pools      []string    `json:"pools,omitempty"`
	Rejections []Rejection `json:"rejections"`
}

// A Rejection is a [fit.Rejection].
type Rejection struct {
	Node   string  `json:"node,omitempty"`
	Pool   string  `json:"pool,omitempty"`
	Causes []Cause `json:"causes"`
}

// A Cause is a [fit.Cause].
type Cause struct {
	Rule    fit.Rule `json:"rule"`
	Subject string   `json:"subject,omitempty"`
	Message string   `json:"message"`
	Pods    []string `json:"pods,omitempty"`

	unsuited bool
}

// explain adds where the checked pod fits, why not elsewhere, and what to try.
func (r *Result) explain() {
	r.Fit = &Fit{
		Verdict:    r.check.Verdict,
		Summary:    r.check.Summary(),
		Nodes:      append([]string{}, r.check.Nodes...),
		Pools:      r.check.Pools,
		Rejections: []Rejection{},
	}
	for _, rejection := range r.check.Rejections() {
		causes := make([]Cause, len(rejection.Causes))
		for i, c := range rejection.Causes {
			causes[i] = Cause{Rule: c.Rule, Subject: c.Subject, Message: c.Message, Pods: fullNames(c.Pods), unsuited: c.Unsuited}
		}
		r.Fit.Rejections = append(r.Fit.Rejections, Rejection{Node: rejection.Node, Pool: rejection.Pool, Causes: causes})
	}
	for _, suggestion := range r.check.Suggestions() {
		r.Suggestions = append(r.Suggestions, suggestion.String())
	}
}

func notesOf(preview rollout.Result) Notes {
	return Notes{
		Preempted: fullNames(preview.Preempted),
		Warnings:  findings(preview.Warnings...),
		Fixes:     preview.Fixes,
		Unjudged:  caveats(preview.Unjudged),
	}
}

func findings(list ...rollout.Finding) (all []Finding) {
	for _, f := range list {
		ref := cluster.Ref{Kind: f.Kind, Namespace: f.Namespace, Name: f.Name}
		all = append(all, Finding{Reason: f.Reason, Ref: ref, Message: f.Message})
	}
	return all
}

func caveats(list []fit.Caveat) (all []string) {
	for _, caveat := range list {
		all = append(all, string(caveat))
	}
	return all
}

func fullNames(pods []types.NamespacedName) (all []string) {
	for _, pod := range pods {
		all = append(all, pod.String())
	}
	return all
}

func names(pods []types.NamespacedName) (all []string) {
	for _, pod := range pods {
		all = append(all, pod.Name)
	}
	return all
}
