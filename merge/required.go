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
	settled := 0
	for settled < len(lower) && podspec.Implies(&lower[settled], higher) {
		settled++
	}
	if settled == len(lower) {
		return lower
	}
	out := append(make([]corev1.NodeSelectorTerm, 0, len(lower)+len(higher)), lower[:settled]...)
	for i := settled; i < len(lower); i++ {
		if podspec.Implies(&lower[i], higher) {
			out = append(out, lower[i])
			continue
		}
		for j := range higher {
			base := &lower[i]
			if j > 0 {
				base = base.DeepCopy() // the terms of one pod share nothing with each other
			}
			out = append(out, join(base, &higher[j]))
			if last := len(out) - 1; podspec.Has(out[:last], &out[last], podspec.SameNodeTerm) {
				out = out[:last]
			}
		}
	}
	return slices.Clip(out)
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
	out := append(make([]corev1.NodeSelectorRequirement, 0, len(lower)+len(higher)), lower...)
	for i := range higher {
		if !podspec.Has(out, &higher[i], podspec.SameExpression) {
			out = append(out, *higher[i].DeepCopy())
		}
	}
	return slices.Clip(out)
}
