package podspec

import (
	"math/big"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// JoinTerms returns required node terms that admit exactly the nodes that both
// lists admit. A node need match only one term of a list, so appending would
// admit more. Instead each lower term is joined with each higher one, unless it
// already implies one. An empty list admits every node.
//
// The result shares no memory with higher. It is lower itself if nothing changes.
func JoinTerms(lower, higher []corev1.NodeSelectorTerm) []corev1.NodeSelectorTerm {
	if len(higher) == 0 {
		return lower
	}
	if len(lower) == 0 {
		return (&corev1.NodeSelector{NodeSelectorTerms: higher}).DeepCopy().NodeSelectorTerms
	}
	index := IndexTerms(higher)
	implied := 0
	for implied < len(lower) && index.Implies(&lower[implied]) {
		implied++
	}
	if implied == len(lower) {
		return lower
	}
	if len(lower) == 1 && len(higher) == 1 { // the usual case, in which no term can repeat
		return []corev1.NodeSelectorTerm{joinTerm(&lower[0], &higher[0])}
	}

	// A join that would repeat a term is found by its bits, and never built.
	seen := map[string]bool{}
	higherBits := make([]*big.Int, len(higher))
	for j := range higher {
		higherBits[j] = index.bits(&higher[j])
	}
	var out []corev1.NodeSelectorTerm
	for i := range lower {
		lowerBits := index.bits(&lower[i])
		if i < implied || index.Implies(&lower[i]) {
			out = append(out, lower[i])
			seen[string(lowerBits.Bytes())] = true
			continue
		}
		for j := range higher {
			key := "" // an empty term stays empty, whatever it is joined with
			if !EmptyNodeTerm(&higher[j]) {
				key = string(new(big.Int).Or(lowerBits, higherBits[j]).Bytes())
			}
			if !seen[key] {
				// The copy keeps the terms of one pod from sharing memory.
				out = append(out, joinTerm(lower[i].DeepCopy(), &higher[j]))
			}
			seen[key] = true
		}
	}
	return slices.Clip(out)
}

// JoinedSize returns upper bounds on how many terms [JoinTerms] would give, and on
// the sum of their sizes, without building them. The size of a joined term is
// taken to be the sum of the sizes of the two that it is made from.
func JoinedSize(lower, higher []corev1.NodeSelectorTerm, size func(*corev1.NodeSelectorTerm) int) (terms, total int64) {
	count := int64(len(higher))
	var higherSize int64
	for j := range higher {
		higherSize += int64(size(&higher[j]))
	}
	if len(lower) == 0 {
		return count, higherSize
	}
	index := IndexTerms(higher)
	for i := range lower {
		lowerSize := int64(size(&lower[i]))
		if count == 0 || index.Implies(&lower[i]) {
			terms++
			total += lowerSize
		} else {
			terms += count
			total += count*lowerSize + higherSize
		}
	}
	return terms, total
}

func joinTerm(lower, higher *corev1.NodeSelectorTerm) corev1.NodeSelectorTerm {
	if EmptyNodeTerm(higher) {
		return corev1.NodeSelectorTerm{}
	}
	out := *lower
	out.MatchExpressions = union(lower.MatchExpressions, higher.MatchExpressions)
	out.MatchFields = union(lower.MatchFields, higher.MatchFields)
	return out
}

// union returns lower, followed by copies of the expressions of higher that it lacks.
func union(lower, higher []corev1.NodeSelectorRequirement) []corev1.NodeSelectorRequirement {
	if len(higher) == 0 {
		return lower
	}
	list := make([]corev1.NodeSelectorRequirement, 0, len(lower)+len(higher))
	out := Expressions.Index(append(list, lower...))
	for i := range higher {
		if !out.Has(&higher[i]) {
			out.List = append(out.List, *higher[i].DeepCopy())
		}
	}
	return slices.Clip(out.List)
}
