package admit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A group is a valid Group, with its pods as the API server would store them.
type group struct {
	*Group
	namespace string
	sets      []*set
	decision  *Decision

	unplaceable bool // it is Never for want of nodes, unless another pod gets a node first
}

type set struct {
	*PodSet
	pod      *snapshot.Pod // nil until it is needed
	selector labels.Selector
}

func parse(in *Group, decision *Decision) (*group, error) {
	g := &group{Group: in, namespace: cmp.Or(in.Namespace, metav1.NamespaceDefault), decision: decision}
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

// prepare works out the pod of a set.
func (p *planner) prepare(g *group, s *set) {
	if s.pod != nil {
		return
	}
	pod := &corev1.Pod{Spec: s.Template.Spec}
	pod.Namespace = g.namespace
	pod.Name = g.Name
	pod.Labels = s.Template.Labels
	if s.Gated { // it exists, so admission has run, and it may have claims of its own
		pod.Name = cmp.Or(s.Template.Name, g.Name)
		pod.UID = cmp.Or(s.Template.UID, "gated")
		pod.CreationTimestamp = s.Template.CreationTimestamp
	}
	s.pod = p.snapshot.Parse(pod)
}

func (g *group) String() string { return g.namespace + "/" + g.Name }

// hasGated reports whether a gated pod of the snapshot is like one of the group's.
func (g *group) hasGated(pod *corev1.Pod) bool {
	return g.namespace == snapshot.Namespace(pod) &&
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
