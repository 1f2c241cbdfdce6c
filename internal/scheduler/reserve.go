package scheduler

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/podspec"
)

// A Reservation is pods that have a right to room but no node yet.
type Reservation struct {
	Sets     []PodSet // at least one
	Nodes    []int    // set by Reserve: the node of each pod that found room
	Unplaced []int    // set by Reserve: how many pods of each set found no room
}

// Reserve assumes as many of the pods as it can. No record says where they were
// meant to go, so it looks for an order in which none takes the only node of
// another. Otherwise a node that one of them needs would be given away as free.
func (c *Cluster) Reserve(all []*Reservation) {
	all = slices.Clone(all)
	sortHardestFirst(c, all, func(r *Reservation) []PodSet { return r.Sets })
	for attempt := 1; ; attempt++ {
		fork := c.Fork()
		var displaced, rest []*Reservation
		for i, r := range all {
			short := fork.reserve(r)
			if short != nil && i > 0 && c.Prepare(short).Feasible().Len() > 0 {
				displaced = append(displaced, r)
			} else {
				rest = append(rest, r)
			}
		}
		if len(displaced) == 0 || attempt == maxOrders {
			*c = *fork
			return
		}
		all = slices.Concat(displaced, rest)
	}
}

// reserve places one reservation, and returns a pod of it that found no room.
func (c *Cluster) reserve(r *Reservation) (short *Pod) {
	r.Nodes, r.Unplaced = nil, make([]int, len(r.Sets))
	if len(r.Sets) > 1 || len(r.Sets[0].Pod.affinity) > 0 {
		if p := c.PlaceGroup(r.Sets); p.Complete() {
			r.Nodes = p.Nodes
			return nil
		}
	}
	for i, set := range r.Sets {
		nodes := c.Prepare(set.Pod).Place(set.Count)
		r.Nodes, r.Unplaced[i] = append(r.Nodes, nodes...), set.Count-len(nodes)
		if r.Unplaced[i] > 0 {
			short = set.Pod
		}
	}
	return short
}

// Unbound yields the cluster's pods that wait for a node, gated or not, by name,
// each as one copy.
func (c *Cluster) Unbound(yield func(*corev1.Pod, int) bool) {
	for _, pod := range c.podsWithoutNode(isUnbound) {
		if !yield(pod, 1) {
			return
		}
	}
}

func (c *Cluster) podsWithoutNode(keep func(*corev1.Pod) bool) (pods []*corev1.Pod) {
	for _, part := range c.withoutNode {
		for _, info := range part.bound {
			if keep(info.pod) {
				pods = append(pods, info.pod)
			}
		}
	}
	slices.SortStableFunc(pods, func(a, b *corev1.Pod) int { return compareNames(NameOf(a), NameOf(b)) })
	return pods
}

// Pending returns the cluster's ungated pods that wait for a node, in lists of
// pods that no rule tells apart, of theirs, of bound pods or of the others.
func (c *Cluster) Pending(others []*corev1.PodSpec) (alike [][]*corev1.Pod) {
	others = slices.Clip(others)
	pods := c.podsWithoutNode(isPending)
	if len(pods) == 0 {
		return nil
	}
	for _, pod := range pods {
		others = append(others, &pod.Spec)
	}
	selected := c.selectedLabels(others)
	positions := map[string]int{}
	for _, pod := range pods {
		key := Likeness(pod, selected.Has) + c.ownVolumes(pod)
		if _, seen := positions[key]; !seen {
			positions[key], alike = len(alike), append(alike, nil)
		}
		alike[positions[key]] = append(alike[positions[key]], pod)
	}
	return alike
}

// merged returns the sets that have pods, as one where no rule tells their pods apart.
func (c *Cluster) merged(group []PodSet) (merged []PodSet) {
	group = withPods(slices.Clone(group))
	if len(group) < 2 {
		return group
	}
	var specs []*corev1.PodSpec
	for _, set := range group {
		specs = append(specs, &set.Pod.Spec)
	}
	selected, positions := c.selectedLabels(specs), map[string]int{}
	for _, set := range group {
		key := Likeness(set.Pod.Pod, selected.Has)
		if _, seen := positions[key]; !seen {
			positions[key], merged = len(merged), append(merged, PodSet{Pod: set.Pod})
		}
		merged[positions[key]].Count += set.Count
	}
	return merged
}

// selectedLabels returns the keys by which some specs, or pods on nodes, select pods.
func (c *Cluster) selectedLabels(specs []*corev1.PodSpec) sets.Set[string] {
	selected := sets.New[string]()
	for _, spec := range specs {
		selected.Insert(selectedKeys(spec)...)
	}
	for _, t := range c.boundTerms {
		selected.Insert(t.labelKeys()...)
	}
	for _, t := range c.assumedTerms {
		selected.Insert(t.labelKeys()...)
	}
	return selected
}

// selectedKeys returns the keys of the labels by which a pod's rules select pods.
func selectedKeys(spec *corev1.PodSpec) (keys []string) {
	terms := podspec.RulesOf(spec.Affinity).PodTerms()
	for _, c := range spec.TopologySpreadConstraints {
		terms = append(terms, &corev1.PodAffinityTerm{LabelSelector: c.LabelSelector, MatchLabelKeys: c.MatchLabelKeys})
	}
	for _, t := range terms {
		if t.LabelSelector == nil {
			continue
		}
		keys = slices.AppendSeq(slices.Concat(keys, t.MatchLabelKeys, t.MismatchLabelKeys), maps.Keys(t.LabelSelector.MatchLabels))
		for _, e := range t.LabelSelector.MatchExpressions {
			keys = append(keys, e.Key)
		}
	}
	return keys
}
