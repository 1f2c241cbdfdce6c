package admit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A group is a valid Group, with its pods as the API server would store them.
type group struct {
	*Group
	namespace *namespace
	sets      []*set
	decision  *Decision

	unplaceable bool // it is Never for want of nodes, unless another pod gets a node first
}

type set struct {
	*PodSet
	pod      *snapshot.Pod
	selector labels.Selector
	usage    corev1.ResourceList // of one pod, by the names that quotas use
	quotas   []*quota            // those that would be charged for a new pod
}

// A namespace is the limits of one namespace.
type namespace struct {
	name        string
	quotas      []*quota
	limitRanges []*corev1.LimitRange
	recounted   bool
}

func namespacesOf(in *Input) map[string]*namespace {
	all := map[string]*namespace{}
	for i := range in.Groups {
		name := orDefault(in.Groups[i].Namespace)
		all[name] = &namespace{name: name}
	}
	for i := range in.Quotas {
		if ns := all[orDefault(in.Quotas[i].Namespace)]; ns != nil {
			ns.quotas = append(ns.quotas, newQuota(&in.Quotas[i]))
		}
	}
	for i := range in.LimitRanges {
		if ns := all[orDefault(in.LimitRanges[i].Namespace)]; ns != nil {
			ns.limitRanges = append(ns.limitRanges, &in.LimitRanges[i])
		}
	}
	return all
}

func orDefault(namespace string) string { return cmp.Or(namespace, metav1.NamespaceDefault) }

func (p *planner) parse(in *Group, decision *Decision) (*group, error) {
	g := &group{Group: in, namespace: p.namespaces[orDefault(in.Namespace)], decision: decision}
	for i := range in.Sets {
		selector, err := metav1.LabelSelectorAsSelector(in.Sets[i].Selector)
		s := &set{PodSet: &in.Sets[i], selector: selector}
		switch {
		case err != nil:
			return nil, fmt.Errorf("sets[%d].selector: %w", i, err)
		case s.Template == nil:
			return nil, fmt.Errorf("sets[%d].template: must be set", i)
		case s.Count < 0:
			return nil, fmt.Errorf("sets[%d].count: %d is negative", i, s.Count)
		case s.Min < 0 || s.Min > s.Count && !in.Admitted:
			return nil, fmt.Errorf("sets[%d].min: %d is not between 0 and the count, %d", i, s.Min, s.Count)
		}
		g.sets = append(g.sets, s)
	}
	return g, nil
}

// prepare works out the pod of a set and its cost, for the sets that need it.
func (p *planner) prepare(g *group, s *set) {
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: g.namespace.name, Name: g.Name, Labels: s.Template.Labels}, Spec: s.Template.Spec}
	if s.Gated { // it exists, so admission has run, and it may have claims of its own
		pod.Name, pod.UID, pod.CreationTimestamp = cmp.Or(s.Template.Name, g.Name), cmp.Or(s.Template.UID, "gated"), s.Template.CreationTimestamp
		s.pod = p.snapshot.Parse(pod)
		return
	}
	pod = admission.Defaulted(pod)
	applyDefaults(pod, g.namespace.limitRanges)
	s.pod = p.snapshot.Parse(pod)
	s.usage = usageOf(s.pod.Pod)
	for _, q := range g.namespace.quotas {
		if q.covers(s.pod.Pod) {
			s.quotas = append(s.quotas, q)
		}
	}
}

func (g *group) String() string { return g.namespace.name + "/" + g.Name }

// hasGated reports whether a gated pod of the snapshot is like one of the group's.
func (g *group) hasGated(pod *corev1.Pod) bool {
	return g.namespace.name == snapshot.Namespace(pod) &&
		slices.ContainsFunc(g.sets, func(s *set) bool { return s.Gated && maps.Equal(s.Template.Labels, pod.Labels) })
}

// least returns the fewest pods of each set that the group can start with.
func (g *group) least() []int {
	counts := make([]int, len(g.sets))
	for i, s := range g.sets {
		counts[i] = int(cmp.Or(s.Min, s.Count))
	}
	return counts
}

func (g *group) podSets(counts []int) []plan.PodSet {
	sets := make([]plan.PodSet, len(g.sets))
	for i, s := range g.sets {
		sets[i] = plan.PodSet{Pod: s.pod, Count: counts[i]}
	}
	return sets
}

// refusal returns a decision if the API server would never let the pods exist.
func (g *group) refusal(counts []int) *Decision {
	never := func(reason, message string) *Decision {
		return &Decision{State: Never, Reason: reason, Message: printable.Clip(message)}
	}
	total := int64(0)
	for i, s := range g.sets {
		total += int64(counts[i])
		if s.Gated || counts[i] == 0 {
			continue
		}
		if err := checkLimits(s.pod.Pod, g.namespace.limitRanges); err != nil {
			return never(ReasonLimitRange, err.Error())
		}
		for _, q := range s.quotas {
			if err := q.checkSpecified(s.pod.Pod); err != nil {
				return never(ReasonQuota, err.Error())
			}
		}
	}
	if total > snapshot.MaxPods {
		return never(ReasonNoRoom, fmt.Sprintf("needs %d pods, and a cluster supports %d", total, snapshot.MaxPods))
	}
	for _, q := range g.namespace.quotas {
		if err := q.checkHard(g.cost(q, counts)); err != nil {
			return never(ReasonQuota, err.Error())
		}
	}
	return nil
}
