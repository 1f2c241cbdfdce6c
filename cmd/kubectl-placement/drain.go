package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/report"
	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement/rollout"
)

func (c *call) drainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "drain (NODE ... | -l SELECTOR)",
		Short: "Say which pods a drain would strand, and change nothing",
		Long: `Say which pods a drain would strand, and change nothing.

This is a preview: it cordons no node and evicts no pod. DaemonSets' pods and static pods stay
behind, and a pod with no owner is lost. The exit status is 1 if a pod is stranded or lost.`,
		Example: `  # Drain a node only if its pods have somewhere to go
  kubectl placement drain node-1 && kubectl drain node-1 --ignore-daemonsets

  # What if a zone is lost?
  kubectl placement drain -l topology.kubernetes.io/zone=b`,
		ValidArgsFunction: c.completeNodes,
		RunE:              func(_ *cobra.Command, args []string) error { return c.drain(args) },
	}
	c.addFlags(cmd, "selector")
	c.addClusterFlags(cmd)
	return cmd
}

func (c *call) drain(args []string) error {
	selector, err := labels.Parse(c.selector)
	switch {
	case err != nil:
		return cli.Misuse("-l: " + printable.String(err.Error()))
	case selector.Empty() == (len(args) == 0):
		return cli.Misuse("drain needs the names of nodes, or else -l")
	}
	s, err := c.readCluster("", nil, false)
	if err != nil {
		return err
	}
	nodes, err := s.nodes(args, selector)
	if err != nil {
		return err
	}
	preview, err := rollout.Drain(s.snapshot, nodes...)
	if err != nil {
		return err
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
	return answer(p)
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
