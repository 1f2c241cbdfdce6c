package main

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/report"
	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/cli/cluster"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement/rollout"
)

var drainCommand = command{
	name:    "drain",
	summary: "Say which pods a drain would strand, and change nothing",
	help: `This is a preview: it cordons no node and evicts no pod. DaemonSets' pods and static pods stay
behind, and a pod with no owner is lost. The exit status is 1 if a pod is stranded or lost.

Usage:
  kubectl placement drain NODE ...
  kubectl placement drain -l SELECTOR

Examples:
  # Drain a node only if its pods have somewhere to go
  kubectl placement drain node-1 && kubectl drain node-1 --ignore-daemonsets

  # What if a zone is lost?
  kubectl placement drain -l topology.kubernetes.io/zone=b
`,
	flags: slices.Concat([]string{"selector"}, clusterFlags),
	run:   (*call).drain,
}

func (c *call) drain(args []string) (bool, error) {
	selector, err := labels.Parse(c.selector)
	switch {
	case err != nil:
		return false, cli.Misuse("-l: " + printable.String(err.Error()))
	case selector.Empty() == (len(args) == 0):
		return false, cli.Misuse("drain needs the names of nodes, or else -l")
	}
	s, err := c.readCluster("", nil, false)
	if err != nil {
		return false, err
	}
	nodes, err := s.nodes(args, selector)
	if err != nil {
		return false, err
	}
	preview, err := rollout.Drain(s.snapshot, nodes...)
	if err != nil {
		return false, err
	}
	p := c.printer(s)
	p.NewNodes = preview.NewNodes
	effect := "move no pod"
	if preview.Wanted > 0 {
		effect = fmt.Sprintf("leave room for %d of the %s that must move", preview.Placed, printable.Count(preview.Wanted, "pod"))
	}
	p.Say(fmt.Sprintf("Draining %s would %s%s.", printable.Count(len(nodes), "node"), effect, report.Growth(", once ", preview.NewNodes)),
		"This is a preview: nothing was changed.")
	for _, u := range preview.Unplaced {
		r := report.Result{Outcome: "Stranded", Message: printable.Count(u.Count, "pod") + " would be stranded", Wanted: u.Count, Stranded: u.Pods}
		r.Namespace = u.Namespace
		if u.Owner == "" {
			r.Kind, r.Outcome, r.Message = "Pod", "Lost", printable.Count(u.Count, "pod")+" with no owner would be lost"
		} else {
			r.Kind, r.Name, _ = strings.Cut(u.Owner, "/")
			r.Explain(u.Fit)
		}
		p.Add(r)
	}
	p.NotJudged("PodDisruptionBudgets")
	for _, caveat := range preview.Unjudged {
		p.NotJudged(string(caveat))
	}
	return p.OK, p.Close()
}

// nodes returns the nodes with these names or, if there are none, those that match.
func (s *source) nodes(names []string, selector labels.Selector) (nodes []string, err error) {
	for _, name := range names {
		name = strings.TrimPrefix(name, "node/") // as kubectl get -o name prints it
		if s.Get(cluster.Ref{Kind: "Node", Name: name}) == nil {
			return nil, fmt.Errorf("node %q not found", name)
		}
		nodes = append(nodes, name)
	}
	for _, node := range cluster.All[*corev1.Node](&s.Dump) {
		if len(names) == 0 && selector.Matches(labels.Set(node.Labels)) {
			nodes = append(nodes, node.Name)
		}
	}
	if len(nodes) == 0 {
		return nil, fmt.Errorf("no node matches %q", selector)
	}
	slices.Sort(nodes)
	return slices.Compact(nodes), nil
}
