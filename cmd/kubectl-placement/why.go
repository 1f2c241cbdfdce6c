package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement/rollout"
)

func (c *call) whyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "why [KIND/NAME ... | -f FILE] [-p LAYER ...]",
		Short: "Say whether pods can run, and why not",
		Long: `Say whether pods can run, and why not.

Workloads are judged together, each with all its replicas. The pods of a live one stay where they
are. With -f or -p, its pods take the place of those that it has now. The exit status is 1 if a pod
cannot run.` + dumpHelp(),
		Example: `  # Every unscheduled pod of a namespace
  kubectl placement why -n shop

  # One pod, with a line for each node
  kubectl placement why pod/db-2 -o wide

  # A whole chart with a layer on it, against a dump
  helm template shop ./chart | kubectl placement why -f - -p pool.yaml --cluster dump.json`,
		ValidArgsFunction: c.completeWorkloads(object.Kinds()),
		RunE:              func(_ *cobra.Command, args []string) error { return c.why(args) },
	}
	c.addFlags(cmd, "filename", "recursive", "placement", "namespace", "all-namespaces")
	c.addClusterFlags(cmd)
	return cmd
}

func (c *call) why(args []string) error {
	named := len(args)+len(c.files) > 0
	switch {
	case named && c.allNamespaces:
		return cli.Misuse("-A is for all unscheduled pods, and so goes with no name and no -f")
	case !named && len(c.layers) > 0:
		return cli.Misuse("-p needs a name or -f, to apply the layer to")
	}
	t, err := c.targets(args)
	if err != nil {
		return err
	}
	t.replaced = len(c.files) > 0
	s, err := c.readCluster(t)
	if err != nil {
		return err
	}
	if !named {
		return c.whyUnscheduled(s, t.namespace)
	}

	changes := make([]rollout.Change, len(t.refs))
	next := make([]*corev1.Pod, len(t.refs))
	for i, ref := range t.refs {
		if changes[i], err = c.whyChange(s, t, i); err != nil {
			return err
		}
		if next[i], err = object.NextPod(changes[i].Desired); err != nil {
			return fmt.Errorf("%s %q: %w", ref.Kind, ref.Name, err)
		}
	}
	previews, err := rollout.PreviewAll(s.snapshot, changes...)
	if err != nil {
		return err
	}
	p := c.printer(s)
	for i, ref := range t.refs {
		p.Why(ref, next[i], previews[i])
	}
	return t.finish(p)
}

// whyChange asks about a live workload as it is, and about any other as a new one.
func (c *call) whyChange(s *source, t *targets, i int) (rollout.Change, error) {
	if len(c.files)+len(c.layers) == 0 {
		live, err := s.live(t.refs[i])
		return rollout.Change{Live: live, Desired: live}, err
	}
	desired, err := t.desired(s, i)
	if err != nil {
		return rollout.Change{}, err
	}
	unstructured.RemoveNestedField(desired.Object, "spec", "paused") // or it would have no pods to judge
	return rollout.Change{Desired: desired}, nil
}

// whyUnscheduled answers for the pods that wait for a node, those of one owner as one.
func (c *call) whyUnscheduled(s *source, namespace string) error {
	var pods []*corev1.Pod
	elsewhere := 0
	for _, pod := range cluster.All[*corev1.Pod](&s.Dump) {
		switch {
		case pod.Spec.NodeName != "" || !object.IsActive(pod):
		case c.allNamespaces || refOf(pod).Namespace == namespace:
			pods = append(pods, pod)
		default:
			elsewhere++
		}
	}
	slices.SortFunc(pods, func(a, b *corev1.Pod) int {
		return cmp.Or(compareRefs(ownerOf(a), ownerOf(b)), cmp.Compare(a.Name, b.Name))
	})
	changes := make([]rollout.Change, len(pods))
	for i, pod := range pods {
		changes[i] = rollout.Change{Live: pod, Desired: pod}
	}
	previews, err := rollout.PreviewAll(s.snapshot, changes...)
	if err != nil {
		return err
	}

	p := c.printer(s)
	switch {
	case len(pods) > 0:
	case c.allNamespaces:
		p.Say("No unscheduled pods.")
	case elsewhere > 0:
		p.Say(fmt.Sprintf("No unscheduled pods in namespace %s. With -A there is %s to judge.", namespace, printable.Count(elsewhere, "pod")))
	default:
		p.Say(fmt.Sprintf("No unscheduled pods in namespace %s.", namespace))
	}
	for len(pods) > 0 {
		ref := ownerOf(pods[0])
		count := 1
		for count < len(pods) && ownerOf(pods[count]) == ref {
			count++
		}
		if count == 1 {
			ref = refOf(pods[0])
		}
		p.Unscheduled(ref, pods[:count], previews[:count])
		pods = pods[count:]
		previews = previews[count:]
	}
	return answer(p)
}

// refOf names an object of a kind that has a namespace.
func refOf(obj cluster.Object) cluster.Ref {
	return cluster.Ref{
		Kind:      obj.GetObjectKind().GroupVersionKind().Kind,
		Namespace: cmp.Or(obj.GetNamespace(), metav1.NamespaceDefault),
		Name:      obj.GetName(),
	}
}

// ownerOf returns the pod's controller, or the pod itself if it has none.
func ownerOf(pod *corev1.Pod) cluster.Ref {
	ref := refOf(pod)
	if owner := metav1.GetControllerOfNoCopy(pod); owner != nil {
		ref.Kind = owner.Kind
		ref.Name = owner.Name
	}
	return ref
}

func compareRefs(a, b cluster.Ref) int {
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name))
}
