package workload

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/merge"
	"github.com/podplacement/podplacement/placement"
)

type (
	term       = corev1.NodeSelectorTerm
	expression = corev1.NodeSelectorRequirement
)

// requiredTerms is the three-way merge of required node affinity. Others add to
// it in two ways: expressions inside our terms, and terms beside them.
func requiredTerms(live, applied, desired []term) (next []term, differs bool) {
	// Where their rule and ours overlap, only a second pass, which sees the result
	// as the next reconcile would, leaves nothing for that one to do.
	next = rebase(rebase(live, applied, desired), desired, desired)
	if equalTerms(next, live) {
		return live, false
	}
	return spellLike(live, next), true
}

func rebase(live, applied, desired []term) []term {
	whole := allPresent(applied, live)
	switch {
	case len(applied) == 0:
		return both(live, desired)
	case whole && equalTerms(applied, desired):
		return live
	}
	var inside, beside []term
	grown := make([][]term, len(applied)) // the live terms that each applied term became
	for _, t := range live {
		var extra term
		switch i := source(&t, applied); {
		case i >= 0:
			grown[i] = append(grown[i], t)
			extra = without(t, applied[i:i+1], podspec.SameExpression)
		case whole:
			beside = append(beside, t)
		default: // one of ours, edited
			extra = without(t, applied, func(a, b *expression) bool { return a.Key == b.Key })
		}
		if !podspec.EmptyNodeTerm(&extra) && !podspec.Has(inside, &extra, podspec.SameNodeTerm) {
			inside = append(inside, extra)
		}
	}
	if len(desired) == 0 {
		return append(inside, beside...)
	}
	var next []term
	for j, t := range desired {
		i := slices.IndexFunc(applied, func(a term) bool { return podspec.SameNodeTerm(&a, &t) })
		if i >= 0 && len(grown[i]) > 0 {
			next = append(next, grown[i]...)
		} else {
			next = append(next, both(desired[j:j+1], inside)...)
		}
	}
	return append(next, beside...)
}

// allPresent reports whether each applied term that is not redundant is still
// part of a live one.
func allPresent(applied, live []term) bool {
	for i := range applied {
		redundant := podspec.Has(applied, &applied[i], podspec.Subsumes)
		if !redundant && !podspec.Has(live, &applied[i], grewFrom) {
			return false
		}
	}
	return true
}

// source returns the index of the largest applied term that t grew from, or -1.
func source(t *term, applied []term) int {
	best := -1
	for i := range applied {
		if grewFrom(t, &applied[i]) && (best < 0 || podspec.Contains(&applied[i], &applied[best])) {
			best = i
		}
	}
	return best
}

func grewFrom(t, origin *term) bool {
	return podspec.EmptyNodeTerm(t) == podspec.EmptyNodeTerm(origin) && podspec.Contains(t, origin)
}

// without returns t less the expressions that match one in the given terms.
func without(t term, terms []term, match func(a, b *expression) bool) term {
	t = *t.DeepCopy()
	for _, other := range terms {
		t.MatchExpressions = slices.DeleteFunc(t.MatchExpressions, func(e expression) bool { return podspec.Has(other.MatchExpressions, &e, match) })
		t.MatchFields = slices.DeleteFunc(t.MatchFields, func(e expression) bool { return podspec.Has(other.MatchFields, &e, match) })
	}
	return t
}

// spellLike rewrites next as the live terms with expressions appended, if it can
// be. That is the only form in which a gated Pod may change them.
func spellLike(live, next []term) []term {
	var out, rest []term
	for _, t := range next {
		if !podspec.Has(rest, &t, podspec.SameNodeTerm) {
			rest = append(rest, t)
		}
	}
	used := make([]bool, len(rest))
	for i := range live {
		pick := -1
		for j := range rest {
			if grewFrom(&rest[j], &live[i]) && (pick < 0 || used[pick] && !used[j]) {
				pick = j
			}
		}
		if pick < 0 {
			return rest
		}
		used[pick] = true
		out = append(out, both(live[i:i+1], rest[pick:pick+1])...)
	}
	if !equalTerms(out, next) {
		return rest
	}
	return out
}

func both(lower, higher []term) []term {
	terms, _ := podspec.NodeRulesOf(merge.NodeAffinity(podspec.NodeAffinity(lower, nil), podspec.NodeAffinity(higher, nil)))
	return terms
}

func equalTerms(a, b []term) bool {
	return placement.Equal(only(podspec.Rules{NodeRequired: a}), only(podspec.Rules{NodeRequired: b}))
}
