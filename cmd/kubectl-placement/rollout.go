package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/report"
	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/placement/rollout"
)

func (c *call) rolloutCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rollout (-f FILE | KIND/NAME ...) [-p LAYER ...]",
		Short: "Say whether a change to a Deployment, StatefulSet or DaemonSet would roll out",
		Long: `Say whether a change to a Deployment, StatefulSet or DaemonSet would roll out.

It plays the controller's steps from the live object to the changed one, and changes nothing. A
workload that does not exist yet is previewed as new. The exit status is 1 if a rollout stalls.`,
		Example: `  # Apply a manifest only if it would roll out
  kubectl placement rollout -f app.yaml && kubectl apply -f app.yaml

  # Could the database move to another pool?
  kubectl placement rollout statefulset/db -n shop -p pool.yaml`,
		ValidArgsFunction: c.completeWorkloads(workloadKinds[3:6]),
		RunE:              func(_ *cobra.Command, args []string) error { return c.rollout(args) },
	}
	c.addFlags(cmd, "filename", "placement", "namespace")
	c.addClusterFlags(cmd)
	return cmd
}

func (c *call) rollout(args []string) error {
	if len(args)+len(c.files) == 0 {
		return cli.Misuse("rollout needs -f FILE, or KIND/NAME and -p LAYER")
	}
	t, err := c.targets(args)
	if err != nil {
		return err
	}
	wanted := slices.DeleteFunc(slices.Clone(t.refs), func(ref cluster.Ref) bool { return !hasRollout(ref.Kind) })
	if len(wanted) == 0 || len(args) > 0 && len(wanted) < len(t.refs) {
		return errors.New("only a Deployment, StatefulSet or DaemonSet has a rollout: ask why about other kinds")
	}
	s, err := c.readCluster(t.namespace, wanted, false)
	if err != nil {
		return err
	}
	workloads, err := t.desired(s)
	if err != nil {
		return err
	}
	p := c.printer(s)
	for i, w := range workloads {
		if !hasRollout(w.GetKind()) {
			t.files.Unjudged = append(t.files.Unjudged, w.String())
			continue
		}
		r, err := s.preview(t.refs[i], w)
		if err != nil {
			return fmt.Errorf("%s: %w", w, err)
		}
		s.checkClaims(&r, w.Pod, t.files.Claims, string(rollout.Stalls))
		t.add(p, r)
	}
	return t.finish(p)
}

func (s *source) preview(ref cluster.Ref, w target) (r report.Result, err error) {
	var live runtime.Object
	if obj, exists := s.live[ref]; exists {
		live = obj
	} else if pods, _ := s.podsOf(ref, w); len(pods) > 0 && s.isDump {
		return r, fmt.Errorf("the dump has its pods but not the live object: add %s to it", kindNamed(ref.Kind).plural)
	}
	preview, err := rollout.Preview(s.snapshot, live, w.Unstructured)
	if err != nil {
		return r, err
	}
	r = fromRollout(ref, preview)
	if live == nil {
		r.Message = "is new, and " + r.Message
	}
	return r, nil
}

func fromRollout(ref cluster.Ref, preview rollout.Result) report.Result {
	r := report.Result{
		Ref: ref, OK: preview.Outcome != rollout.Stalls, Outcome: string(preview.Outcome), Message: preview.Message,
		Wanted: preview.Wanted, Placed: preview.Placed, NewNodes: preview.NewNodes, Fixes: preview.Fixes,
	}
	for _, pod := range preview.Stranded {
		r.Stranded = append(r.Stranded, pod.Name)
	}
	for _, pod := range preview.Removed {
		r.Removed = append(r.Removed, pod.Name)
	}
	// The rest of the message is what the other fields say in full.
	endings := []string{"; what is in the way", "; it deletes ", "; it strands ", "; not judged: "}
	for _, fix := range preview.Fixes {
		endings = append(endings, "; "+fix)
	}
	for _, ending := range endings {
		r.Message, _, _ = strings.Cut(r.Message, ending)
	}
	for _, u := range preview.Unplaced {
		if !slices.Equal(u.Pods, r.Stranded) {
			r.Pods = u.Pods
		}
		r.Explain(u.Fit)
	}
	r.NotJudged(preview.Unjudged)
	return r
}
