package plan

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	"github.com/podplacement/podplacement/internal/sched/volume"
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
func (pl Planner) Reserve(c *snapshot.Fork, all []*Reservation) {
	all = slices.Clone(all)
	sortHardestFirst(c.View, all, func(r *Reservation) []PodSet { return r.Sets })
	for attempt := 1; ; attempt++ {
		fork := c.Fork()
		var displaced, rest []*Reservation
		for i, r := range all {
			short := pl.reserve(fork, r)
			if short != nil && i > 0 && filter.Prepare(c.View, short).Feasible().Len() > 0 {
				displaced = append(displaced, r)
			} else {
				rest = append(rest, r)
			}
		}
		if len(displaced) == 0 || attempt == maxOrders {
			c.Commit(fork)
			return
		}
		all = slices.Concat(displaced, rest)
	}
}

// reserve places one reservation, and returns a pod of it that found no room.
func (pl Planner) reserve(c *snapshot.Fork, r *Reservation) (short *snapshot.Pod) {
	r.Nodes, r.Unplaced = nil, make([]int, len(r.Sets))
	if len(r.Sets) > 1 || len(r.Sets[0].Pod.Affinity) > 0 {
		if p := pl.PlaceGroup(c, r.Sets); p.Complete() {
			r.Nodes = p.Nodes
			return nil
		}
	}
	for i, set := range r.Sets {
		nodes := Place(filter.Try(c, set.Pod), set.Count)
		r.Nodes, r.Unplaced[i] = append(r.Nodes, nodes...), set.Count-len(nodes)
		if r.Unplaced[i] > 0 {
			short = set.Pod
		}
	}
	return short
}

// Alike divides pods that have no node into lists. No rule tells the pods of one list
// apart, whether it is one of theirs, of a bound pod or of the other specs.
func Alike(c *snapshot.View, pods []*corev1.Pod, others []*corev1.PodSpec) (alike [][]*corev1.Pod) {
	others = slices.Clip(others)
	if len(pods) == 0 {
		return nil
	}
	for _, pod := range pods {
		others = append(others, &pod.Spec)
	}
	selected := selectedLabels(c, others)
	positions := map[string]int{}
	for _, pod := range pods {
		key := filter.Likeness(pod, selected.Has) + volume.OwnClaims(c, pod)
		if _, seen := positions[key]; !seen {
			positions[key], alike = len(alike), append(alike, nil)
		}
		alike[positions[key]] = append(alike[positions[key]], pod)
	}
	return alike
}

// merged returns the sets that have pods, as one where no rule tells their pods apart.
func merged(c *snapshot.View, group []PodSet) (merged []PodSet) {
	group = withPods(slices.Clone(group))
	if len(group) < 2 {
		return group
	}
	var specs []*corev1.PodSpec
	for _, set := range group {
		specs = append(specs, &set.Pod.Spec)
	}
	selected, positions := selectedLabels(c, specs), map[string]int{}
	for _, set := range group {
		key := filter.Likeness(set.Pod.Pod, selected.Has)
		if _, seen := positions[key]; !seen {
			positions[key], merged = len(merged), append(merged, PodSet{Pod: set.Pod})
		}
		merged[positions[key]].Count += set.Count
	}
	return merged
}

// selectedLabels returns the keys by which some specs, or pods on nodes, select pods.
func selectedLabels(c *snapshot.View, specs []*corev1.PodSpec) sets.Set[string] {
	selected := sets.New[string]()
	for _, spec := range specs {
		selected.Insert(selectedKeys(spec)...)
	}
	for t := range c.AntiAffinityTerms {
		selected.Insert(t.LabelKeys()...)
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
