package main

import (
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/report"
	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement/rollout"
)

// restartedAt is the annotation by which kubectl rollout restart changes a template.
const restartedAt = "kubectl.kubernetes.io/restartedAt"

func (c *call) rolloutRestart(args []string) error {
	switch {
	case len(c.files)+len(c.layers) > 0:
		return cli.Misuse("--restart previews live workloads as they are, and so goes with no -f and no -p")
	case len(args) > 0 && c.allNamespaces:
		return cli.Misuse("-A is for all workloads, and so goes with no name")
	}
	t, err := c.rollingTargets(args)
	if err != nil {
		return err
	}
	s, err := c.readCluster(t)
	if err != nil {
		return err
	}
	if len(args) == 0 {
		if t.refs, err = c.restartable(s, t.namespace); err != nil {
			return err
		}
	}
	restarts, err := c.previewRestarts(s, t.refs)
	if err != nil {
		return err
	}
	p := c.printer(s)
	p.Restarts(restarts)
	return answer(p)
}

// restartable returns the workloads of the namespace, or with -A of all, sorted.
// To find none is an error, since a yes would hide a mistyped namespace or a dump that lacks them.
func (c *call) restartable(s *source, namespace string) (refs []cluster.Ref, err error) {
	for _, obj := range s.Objects {
		kind, err := object.KindOf(obj)
		if err != nil || !kind.Rolls() {
			continue
		}
		if ref := refOf(obj); c.allNamespaces || ref.Namespace == namespace {
			refs = append(refs, ref)
		}
	}
	if len(refs) == 0 {
		where := fmt.Sprintf("namespace %q", namespace)
		if c.allNamespaces {
			where = "any namespace"
		}
		return nil, fmt.Errorf("found no Deployment, StatefulSet or DaemonSet in %s", where)
	}
	slices.SortFunc(refs, compareRefs)
	return refs, nil
}

func (c *call) previewRestarts(s *source, refs []cluster.Ref) ([]report.Restart, error) {
	var done atomic.Int64
	stop := showProgress(c.stderr, func() string { return fmt.Sprintf("previewing restarts: %d of %d", done.Load(), len(refs)) })
	defer stop()

	restarts := make([]report.Restart, len(refs))
	for i, ref := range refs {
		live, err := s.live(ref)
		if err != nil {
			return nil, err
		}
		desired := live.DeepCopyObject()
		template, err := object.TemplateOf(desired)
		if err != nil {
			return nil, err
		}
		metav1.SetMetaDataAnnotation(template.Meta, restartedAt, time.Now().Format(time.RFC3339Nano))
		preview, err := rollout.Preview(s.snapshot, live, desired)
		if err != nil {
			return nil, err
		}
		restarts[i] = report.Restart{Ref: ref, Result: preview}
		done.Add(1)
	}
	return restarts, nil
}
