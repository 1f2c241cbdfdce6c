package merge

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/podspec"
)

// requireBoth returns terms that admit exactly the nodes that both lists admit.
// A node need match only one term of a list, so appending would admit more.
func requireBoth(lower, higher []corev1.NodeSelectorTerm) []corev1.NodeSelectorTerm {
	if len(higher) == 0 {
		return lower
	}
	if len(lower) == 0 {
		return deepCopy(higher)
	}
	required := podspec.IndexTerms(higher)
	first := 0 // the first term that has to be joined
	for first < len(lower) && required.Implies(&lower[first]) {
		first++
	}
	if first == len(lower) {
		return lower
	}
	out := podspec.NodeTerms.Index(append(make([]corev1.NodeSelectorTerm, 0, len(lower)+len(higher)), lower[:first]...))
	for i := first; i < len(lower); i++ {
		if i > first && required.Implies(&lower[i]) {
			out.List = append(out.List, lower[i])
			continue
		}
		for j := range higher {
			base := &lower[i]
			if j > 0 {
				base = base.DeepCopy() // the terms of one pod share nothing with each other
			}
			longer := append(out.List, join(base, &higher[j])) //nolint:gocritic // it is kept only if the term is new
			if !out.Has(&longer[len(out.List)]) {
				out.List = longer
			}
		}
	}
	return slices.Clip(out.List)
}

func join(lower, higher *corev1.NodeSelectorTerm) corev1.NodeSelectorTerm {
	if podspec.EmptyNodeTerm(higher) {
		return corev1.NodeSelectorTerm{}
	}
	out := *lower
	out.MatchExpressions = union(lower.MatchExpressions, higher.MatchExpressions)
	out.MatchFields = union(lower.MatchFields, higher.MatchFields)
	return out
}

func union(lower, higher []corev1.NodeSelectorRequirement) []corev1.NodeSelectorRequirement {
	if len(higher) == 0 {
		return lower
	}
	out := podspec.Expressions.Index(append(make([]corev1.NodeSelectorRequirement, 0, len(lower)+len(higher)), lower...))
	for i := range higher {
		if !out.Has(&higher[i]) {
			out.List = append(out.List, *higher[i].DeepCopy())
		}
	}
	return slices.Clip(out.List)
}
