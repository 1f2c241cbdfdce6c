package merge

import (
	"math/big"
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
	implied := 0
	for implied < len(lower) && required.Implies(&lower[implied]) {
		implied++
	}
	if implied == len(lower) {
		return lower
	}
	if len(lower) == 1 && len(higher) == 1 { // the usual case, in which no term can repeat
		return []corev1.NodeSelectorTerm{join(&lower[0], &higher[0])}
	}
	var out []corev1.NodeSelectorTerm
	seen := map[string]bool{}
	higherBits := make([]*big.Int, len(higher))
	for j := range higher {
		higherBits[j] = required.Bits(&higher[j])
	}
	for i := range lower {
		lowerBits := required.Bits(&lower[i])
		if i < implied || required.Implies(&lower[i]) {
			out = append(out, lower[i])
			seen[string(lowerBits.Bytes())] = true
			continue
		}
		for j := range higher {
			var key string // of an empty term, whatever it is joined with
			if !podspec.EmptyNodeTerm(&higher[j]) {
				key = string(new(big.Int).Or(lowerBits, higherBits[j]).Bytes())
			}
			if !seen[key] {
				out = append(out, join(lower[i].DeepCopy(), &higher[j])) // the terms of one pod share nothing
			}
			seen[key] = true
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
	out := podspec.Expressions.Index(append(make([]corev1.NodeSelectorRequirement, 0, len(lower)+len(higher)), lower...))
	for i := range higher {
		if !out.Has(&higher[i]) {
			out.List = append(out.List, *higher[i].DeepCopy())
		}
	}
	return slices.Clip(out.List)
}
