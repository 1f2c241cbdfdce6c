package workload

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/merge"
)

// This file treats a node term as a set of expressions.

// both returns terms that admit the nodes that both lists admit.
func both(lower, higher []term) []term {
	terms, _ := podspec.NodeRulesOf(merge.NodeAffinity(podspec.NodeAffinity(lower, nil), podspec.NodeAffinity(higher, nil)))
	return terms
}

func termsOf(a *corev1.Affinity) []term { return podspec.RulesOf(a).NodeRequired }

func expressions(t *term) []expression { return slices.Concat(t.MatchExpressions, t.MatchFields) }

func size(t *term) int { return len(setOf(expressions(t), podspec.Expressions.Key)) }

// concat returns one term with the expressions of both.
func concat(a, b term) term {
	return term{MatchExpressions: slices.Concat(a.MatchExpressions, b.MatchExpressions), MatchFields: slices.Concat(a.MatchFields, b.MatchFields)}
}

func deleteExpressions(t term, del func(expression) bool) term {
	t = concat(t, term{})
	return term{MatchExpressions: slices.DeleteFunc(t.MatchExpressions, del), MatchFields: slices.DeleteFunc(t.MatchFields, del)}
}

// without returns t less repeats, and less the expressions of other.
func without(t, other term) term {
	seen := podspec.Expressions.Index(expressions(&other))
	return deleteExpressions(t, func(e expression) bool {
		if seen.Has(&e) {
			return true
		}
		seen.List = append(seen.List, e)
		return false
	})
}

// admitMore reports whether one of the terms has all the expressions of none of the others.
func admitMore(terms, others []term) bool {
	index := podspec.IndexTerms(others)
	return slices.ContainsFunc(terms, func(t term) bool { return !index.Implies(&t) })
}

// termsDiffer tries only the first term of each list, as comparing them all takes pairs.
func termsDiffer(a, b []term) bool {
	return admitMore(a[:min(1, len(a))], b) || admitMore(b[:min(1, len(b))], a)
}

// distinct returns the terms less repeats.
func distinct(terms []term) []term {
	out := podspec.NodeTerms.Index(nil)
	for i := range terms {
		if !out.Has(&terms[i]) {
			out.List = append(out.List, terms[i])
		}
	}
	return out.List
}

// needed returns the terms that are not empty, and that no other makes redundant.
func needed(terms []term) (out []term) {
	terms = distinct(terms)
	index := podspec.IndexTerms(terms)
	for i := range terms {
		if !podspec.EmptyNodeTerm(&terms[i]) && !index.Subsumes(&terms[i]) {
			out = append(out, terms[i])
		}
	}
	return out
}

// A sourceIndex finds the terms that another could have been made from.
type sourceIndex struct {
	podspec.TermIndex
	empty []int
}

func indexSources(terms []term) *sourceIndex {
	x := &sourceIndex{TermIndex: podspec.IndexTerms(terms)}
	for i := range terms {
		if podspec.EmptyNodeTerm(&terms[i]) {
			x.empty = append(x.empty, i)
		}
	}
	return x
}

// sourcesOf allows for an empty term, which matches no node, and so gains no expression.
func (x *sourceIndex) sourcesOf(t *term) []int {
	if podspec.EmptyNodeTerm(t) {
		return x.empty
	}
	return x.PartsOf(t)
}
