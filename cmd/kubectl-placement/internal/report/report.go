// Package report holds the plugin's answers, and prints them. The JSON keys are
// documented in docs/plugin.md, and are kept for good.
package report

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/placement/fit"
)

// A Report is the answer to one command.
type Report struct {
	// OK is the exit status: whether the answer is yes.
	OK      bool     `json:"ok"`
	Message string   `json:"message,omitempty"`
	Results []Result `json:"results"`
	// NewNodes is what a drain needs of each pool.
	NewNodes map[string]int `json:"newNodes,omitempty"`
	// Unjudged is what bears on all results, such as a kind that was not read.
	Unjudged []string `json:"unjudged,omitempty"`
}

// A Result is the answer for one workload or pod.
type Result struct {
	cluster.Ref

	OK      bool   `json:"ok"`
	Outcome string `json:"outcome"`
	Message string `json:"message"`
	// Wanted is how many pods need a node, and Placed how many get one.
	Wanted   int            `json:"wanted"`
	Placed   int            `json:"placed"`
	NewNodes map[string]int `json:"newNodes,omitempty"`
	// Bound is how many of the placed pods are on their nodes already.
	Bound int `json:"-"`
	// Pods have no node. Those that are Stranded would lose the one they have,
	// and those that are Removed would go for good.
	Pods     []string `json:"pods,omitempty"`
	Stranded []string `json:"stranded,omitempty"`
	Removed  []string `json:"removed,omitempty"`
	// Scheduler is the scheduler's own last word on a pod that waits.
	Scheduler string `json:"scheduler,omitempty"`
	// Fit explains the first pod that gets no node, or else the first pod.
	Fit         *Fit     `json:"fit,omitempty"`
	Fixes       []string `json:"fixes,omitempty"`
	Suggestions []string `json:"suggestions,omitempty"`
	Unjudged    []string `json:"unjudged,omitempty"`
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
}

// Explain adds where a pod fits, why not elsewhere, and what to try.
func (r *Result) Explain(pod fit.Result) {
	r.Fit = &Fit{Verdict: pod.Verdict, Summary: pod.Summary(), Nodes: append([]string{}, pod.Nodes...), Pools: pod.Pools, Rejections: []Rejection{}}
	for _, rejection := range pod.Rejections() {
		causes := make([]Cause, len(rejection.Causes))
		for i, c := range rejection.Causes {
			causes[i] = Cause{c.Rule, c.Subject, c.Message, names(c.Pods)}
		}
		r.Fit.Rejections = append(r.Fit.Rejections, Rejection{rejection.Node, rejection.Pool, causes})
	}
	for _, suggestion := range pod.Suggestions() {
		r.Suggestions = append(r.Suggestions, suggestion.String())
	}
	r.NotJudged(pod.Unjudged)
}

// NotJudged adds the caveats that the result does not have yet.
func (r *Result) NotJudged(caveats []fit.Caveat) {
	for _, caveat := range caveats {
		if !slices.Contains(r.Unjudged, string(caveat)) {
			r.Unjudged = append(r.Unjudged, string(caveat))
		}
	}
}

func names(pods []types.NamespacedName) []string {
	all := make([]string, len(pods))
	for i, pod := range pods {
		all[i] = pod.String()
	}
	return all
}
