package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement/rollout"
)

func (c *call) rolloutCommand() *cobra.Command {
	rolling := slices.DeleteFunc(object.Kinds(), func(kind object.Kind) bool { return !kind.Rolls() })
	cmd := &cobra.Command{
		Use:   "rollout (-f FILE | KIND/NAME ... -p LAYER | --restart [KIND/NAME ...])",
		Short: "Say whether a change to a Deployment, StatefulSet or DaemonSet would roll out",
		Long: `Say whether a change to a Deployment, StatefulSet or DaemonSet would roll out.

It plays the controllers' steps from the live objects to the changed ones, all at once, and changes
nothing. A workload that does not exist yet is previewed as new. With --restart, each workload is
judged on its own. The exit status is 1 if a rollout stalls.` + dumpHelp(),
		Example: `  # Apply a manifest only if it would roll out
  kubectl placement rollout -f app.yaml && kubectl apply -f app.yaml

  # Could the database move to another pool?
  kubectl placement rollout statefulset/db -n shop -p pool.yaml

  # Which running workloads could not start again?
  kubectl placement rollout --restart -A`,
		ValidArgsFunction: c.completeWorkloads(rolling),
		RunE: func(_ *cobra.Command, args []string) error {
			if c.restart {
				return c.rolloutRestart(args)
			}
			return c.rollout(args)
		},
	}
	c.addFlags(cmd, "filename", "recursive", "placement", "restart", "namespace", "all-namespaces")
	c.addClusterFlags(cmd)
	return cmd
}

func (c *call) rollout(args []string) error {
	switch {
	case len(args)+len(c.files) == 0:
		return cli.Misuse("rollout needs -f FILE, or KIND/NAME and -p LAYER, or --restart")
	case c.allNamespaces:
		return cli.Misuse("-A goes only with --restart")
	}
	t, err := c.rollingTargets(args)
	if err != nil {
		return err
	}
	s, err := c.readCluster(t)
	if err != nil {
		return err
	}
	changes := make([]rollout.Change, len(t.refs))
	for i, ref := range t.refs {
		desired, err := t.desired(s, i)
		if err != nil {
			return err
		}
		changes[i] = rollout.Change{Live: s.Get(ref), Desired: desired}
	}
	previews, err := rollout.PreviewAll(s.snapshot, changes...)
	if err != nil {
		return err
	}

	// A workload that is new, yet has pods, is more likely missing from the dump.
	replacesPods := func(warning rollout.Finding) bool { return warning.Reason == rollout.ReasonReplaced }
	for i, ref := range t.refs {
		if s.isDump && rolls(ref) && slices.ContainsFunc(previews[i].Warnings, replacesPods) {
			kind, _ := object.KindNamed(ref.Kind)
			return fmt.Errorf("%s %q: the dump has its pods but not the live object: add %s to it", ref.Kind, ref.Name, kind.Plural)
		}
	}
	p := c.printer(s)
	for i, ref := range t.refs {
		p.Rollout(ref, changes[i].Live == nil, previews[i])
	}
	return t.finish(p)
}

// rollingTargets is [call.targets] for a rollout. A manifest may have other kinds
// too, such as Jobs, whose pods need room as well.
func (c *call) rollingTargets(args []string) (*targets, error) {
	t, err := c.targets(args)
	if err != nil {
		return nil, err
	}
	namesOther := len(args) > 0 && slices.ContainsFunc(t.refs, func(ref cluster.Ref) bool { return !rolls(ref) })
	onlyOthers := len(c.files) > 0 && !slices.ContainsFunc(t.refs, rolls)
	if namesOther || onlyOthers {
		return nil, errors.New("only a Deployment, StatefulSet or DaemonSet has a rollout: ask why about other kinds")
	}
	return t, nil
}

func rolls(ref cluster.Ref) bool {
	kind, _ := object.KindNamed(ref.Kind)
	return kind.Rolls()
}
