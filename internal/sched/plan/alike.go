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

// Alike divides pods that have no node into lists. No rule tells the pods of one list
// apart, whether it is one of theirs, of a bound pod or of the other specs.
func Alike(c *snapshot.View, pods []*corev1.Pod, others []*corev1.PodSpec) [][]*corev1.Pod {
	if len(pods) == 0 {
		return nil
	}
	specs := slices.Clone(others)
	for _, pod := range pods {
		specs = append(specs, &pod.Spec)
	}
	selected := selectedLabels(c, specs)
	return GroupBy(pods, func(pod *corev1.Pod) string { return filter.Likeness(pod, selected.Has) + volume.OwnClaims(c, pod) })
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
	selected := selectedLabels(c, specs)
	for _, alike := range GroupBy(group, func(set PodSet) string { return filter.Likeness(set.Pod.Pod, selected.Has) }) {
		merged = append(merged, PodSet{Pod: alike[0].Pod, Count: podsIn(alike)})
	}
	return merged
}

// GroupBy divides items into lists by a key, in the order in which the keys first appear.
func GroupBy[T any, K comparable](items []T, keyOf func(T) K) (lists [][]T) {
	positions := map[K]int{}
	for _, item := range items {
		key := keyOf(item)
		if _, seen := positions[key]; !seen {
			positions[key] = len(lists)
			lists = append(lists, nil)
		}
		lists[positions[key]] = append(lists[positions[key]], item)
	}
	return lists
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
