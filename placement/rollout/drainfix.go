package rollout

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/disruption"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	"github.com/podplacement/podplacement/placement/fit"
)

// drainFixes returns what might end the blockers of a drain: each by itself, and then all together.
func drainFixes(r Result, e *evictor, cluster *snapshot.Snapshot, nodes []string) []fix {
	fixes := slices.Concat(loosenBudgets(e), deleteDeadNodes(r.Blockers, cluster))
	if slices.ContainsFunc(r.Blockers, func(f Finding) bool { return f.Reason == ReasonNoNode }) {
		fixes = append(fixes, addNodesLike(cluster, nodes))
	}
	if len(fixes) < 2 {
		return fixes
	}
	return append(fixes, allOf(fixes))
}

func allOf(fixes []fix) fix {
	var all fix
	var conditions []string
	for _, f := range fixes {
		conditions = append(conditions, f.before)
		all.with = append(all.with, f.with...)
		all.without = append(all.without, f.without...)
	}
	all.before = printable.List(conditions)
	if len(conditions) == 2 {
		all.before = strings.Join(conditions, " and ")
	}
	return all
}

// loosenBudgets returns one fix for all the budgets that refuse an eviction, if any does.
func loosenBudgets(e *evictor) []fix {
	var fixes []fix
	var seen []*disruption.Budget
	for _, pod := range e.remaining {
		budgets := e.Budgets.Refusing(pod)
		for i, budget := range budgets {
			isKept := i == 0 && len(budgets) > 1
			if !isKept && !slices.Contains(seen, budget) {
				seen = append(seen, budget)
				fixes = append(fixes, loosen(budget, pod, len(budgets) > 1))
			}
		}
	}
	if len(fixes) == 0 {
		return nil
	}
	return []fix{allOf(fixes)}
}

func loosen(budget *disruption.Budget, pod *corev1.Pod, isSecond bool) (f fix) {
	name := objectOf(budget).String()
	looser := budget.DeepCopy()
	status := budget.Current()
	switch {
	case isSecond || status.Unscalable != "":
		f.before = "without " + name
		f.without = append(f.without, looser)
		return f
	case object.IsUnready(pod):
		f.before = "with unhealthyPodEvictionPolicy AlwaysAllow in " + name
		looser.Spec.UnhealthyPodEvictionPolicy = ptr.To(policyv1.AlwaysAllow)
	default:
		looser.Spec.MinAvailable = nil
		looser.Spec.MaxUnavailable = ptr.To(intstr.FromInt(max(0, status.Expected-budget.Initial().Healthy) + 1))
		f.before = "with maxUnavailable " + looser.Spec.MaxUnavailable.String() + " in " + name
	}
	f.with = append(f.with, looser)
	return f
}

// addNodesLike adds a node like each that is drained, with the pods of its DaemonSets.
func addNodesLike(cluster *snapshot.Snapshot, names []string) fix {
	f := fix{before: "with one more node like " + printable.List(names)}
	if len(names) > 1 {
		f.before = "with one more node like each of " + printable.List(names)
	}
	for _, name := range names {
		node := ptr.To(fit.PoolLike(name, cluster.Node(name), 1).Template)
		node.Name = name + object.NewSuffix
		node.Labels = labels.Merge(node.Labels, labels.Set{corev1.LabelHostname: node.Name})
		f.with = append(f.with, node)
		number, _ := cluster.Number(name)
		for pod := range cluster.Nodes[number].Pods {
			if snapshot.IsPermanent(pod) {
				daemon := object.Replacement(pod)
				daemon.Spec.NodeName = node.Name
				f.with = append(f.with, daemon)
			}
		}
	}
	return f
}
