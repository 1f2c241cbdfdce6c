package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/report"
	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

func (c *call) whyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "why [KIND/NAME ... | -f FILE] [-p LAYER ...]",
		Short: "Say whether pods can run, and why not",
		Long: `Say whether pods can run, and why not.

A workload is judged with all its replicas. The pods of a live one stay where they are. With -f or
-p, its pods take the place of those that it has now. The exit status is 1 if a pod has no node.`,
		Example: `  # Every unscheduled pod of a namespace
  kubectl placement why -n shop

  # One pod, with a line for each node
  kubectl placement why pod/db-2 -o wide

  # A manifest with a layer on it, against a dump
  kubectl get nodes,pods,namespaces,pv,pvc,storageclasses -A -o json > dump.json
  kubectl placement why -f app.yaml -p pool.yaml --cluster dump.json`,
		ValidArgsFunction: c.completeWorkloads(workloadKinds),
		RunE:              func(_ *cobra.Command, args []string) error { return c.why(args) },
	}
	c.addFlags(cmd, "filename", "placement", "namespace", "all-namespaces")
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
	var wanted []cluster.Ref
	for i, ref := range t.refs {
		if len(c.files) == 0 || leavesCount(t.files.Workloads[i]) {
			wanted = append(wanted, ref)
		}
	}
	s, err := c.readCluster(t.namespace, wanted, len(c.files) > 0)
	if err != nil {
		return err
	}
	workloads, err := t.desired(s)
	if err != nil {
		return err
	}
	p := c.printer(s)
	if !named {
		c.whyUnscheduled(p, s, &t)
	}
	for i, w := range workloads {
		r, err := s.judge(t.refs[i], w, len(c.files)+len(c.layers) == 0)
		if err != nil {
			return fmt.Errorf("%s: %w", w, err)
		}
		s.checkClaims(&r, w.Pod, t.files.Claims, doesNotFit)
		t.add(p, r)
	}
	return t.finish(p)
}

func (c *call) whyUnscheduled(p *report.Printer, s *source, t *targets) {
	namespace := t.namespace
	var groups [][]*corev1.Pod // by owner
	elsewhere := 0
	for _, pod := range unscheduled(s) {
		last := len(groups) - 1
		switch {
		case !c.allNamespaces && snapshot.Namespace(pod) != namespace:
			elsewhere++
		case last >= 0 && ownerName(pod) != "" && ownerName(pod) == ownerName(groups[last][0]) && pod.Namespace == groups[last][0].Namespace:
			groups[last] = append(groups[last], pod)
		default:
			groups = append(groups, []*corev1.Pod{pod})
		}
	}
	switch {
	case len(groups) > 0:
	case c.allNamespaces:
		p.Say("No unscheduled pods.")
	case elsewhere > 0:
		p.Say(fmt.Sprintf("No unscheduled pods in namespace %s. With -A there is %s to judge.", namespace, printable.Count(elsewhere, "pod")))
	default:
		p.Say(fmt.Sprintf("No unscheduled pods in namespace %s.", namespace))
	}
	for _, pods := range groups {
		r := report.Result{Ref: cluster.Ref{Kind: "Pod", Namespace: snapshot.Namespace(pods[0]), Name: pods[0].Name}, Wanted: len(pods)}
		if len(pods) > 1 {
			owner := metav1.GetControllerOfNoCopy(pods[0])
			r.Kind, r.Name = owner.Kind, owner.Name
		}
		left := placePods(s.snapshot, &r, pods, "unscheduled pod")
		for _, pod := range left {
			if len(pods) > 1 {
				r.Pods = append(r.Pods, pod.Name)
			}
		}
		for _, pod := range pods {
			s.checkClaims(&r, pod, nil, doesNotFit)
		}
		t.add(p, r)
	}
}

// unscheduled returns the pods that wait for a node, with each owner's together.
func unscheduled(s *source) []*corev1.Pod {
	pods := slices.DeleteFunc(cluster.All[*corev1.Pod](&s.Dump), func(pod *corev1.Pod) bool { return pod.Spec.NodeName != "" || !isActive(pod) })
	slices.SortFunc(pods, func(a, b *corev1.Pod) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(ownerName(a), ownerName(b)), cmp.Compare(a.Name, b.Name))
	})
	return pods
}

func isActive(pod *corev1.Pod) bool { return pod.DeletionTimestamp == nil && !object.PodFinished(pod) }

func ownerName(pod *corev1.Pod) string {
	if owner := metav1.GetControllerOfNoCopy(pod); owner != nil {
		return owner.Kind + "/" + owner.Name
	}
	return ""
}
