package workload

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// This file treats a node term as a set of expressions. One term contains another
// if it has all of the other's expressions, and so admits no more nodes.

type (
	term       = corev1.NodeSelectorTerm
	expression = corev1.NodeSelectorRequirement
)

func requiredTerms(s *placement.Scheduling) []term { return podspec.RulesOf(s.Affinity).NodeRequired }

func expressions(t term) []expression { return slices.Concat(t.MatchExpressions, t.MatchFields) }

func isEmpty(t term) bool { return podspec.EmptyNodeTerm(&t) }

// concat returns one term with the expressions of all.
func concat(terms ...term) (all term) {
	for _, t := range terms {
		all.MatchExpressions = append(all.MatchExpressions, t.MatchExpressions...)
		all.MatchFields = append(all.MatchFields, t.MatchFields...)
	}
	return all
}

// deleteExpressions returns a copy of t without the expressions for which del is true.
func deleteExpressions(t term, del func(expression) bool) term {
	return term{
		MatchExpressions: slices.DeleteFunc(slices.Clone(t.MatchExpressions), del),
		MatchFields:      slices.DeleteFunc(slices.Clone(t.MatchFields), del),
	}
}

// without returns t without repeats, and without the expressions of other.
func without(t, other term) term {
	seen := podspec.Expressions.Index(expressions(other))
	return deleteExpressions(t, func(e expression) bool {
		if seen.Has(&e) {
			return true
		}
		seen.List = append(seen.List, e)
		return false
	})
}

// allImply reports whether each of the terms contains a term of the rule.
func allImply(terms, rule []term) bool {
	index := podspec.IndexTerms(rule)
	return !slices.ContainsFunc(terms, func(t term) bool { return !index.Implies(&t) })
}

// withoutRedundant returns the terms without those that repeat or contain another.
func withoutRedundant(terms []term) []term {
	all := podspec.IndexTerms(terms)
	kept := podspec.NodeTerms.Index(nil)
	for _, t := range terms {
		if !kept.Has(&t) && !all.Subsumes(&t) {
			kept.List = append(kept.List, t)
		}
	}
	return kept.List
}
