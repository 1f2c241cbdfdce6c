package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement/rollout"
)

func (c *call) drainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "drain (NODE ... | -l SELECTOR)",
		Short: "Say whether a drain would finish, and which pods it would strand",
		Long: `Say whether a drain would finish, and which pods it would strand.

This is a preview: it cordons no node and evicts no pod. It follows the evictions of kubectl drain
--ignore-daemonsets through the PodDisruptionBudgets. The exit status is 1 if the drain is blocked,
a pod is stranded or lost, or a Job fails.` + dumpHelp(),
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
	s, err := c.readCluster(&targets{})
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
	p.Drain(len(nodes), preview)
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
