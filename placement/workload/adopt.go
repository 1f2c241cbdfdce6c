package workload

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// adopt returns the ownership of a pod spec that has no record. What is both live
// and desired is ours, and the rest is another writer's.
func adopt(live, desired *placement.Scheduling) ownership {
	applied := &placement.Scheduling{}
	for _, f := range keyedFields {
		f.copyIfLive(live, desired, applied)
	}
	// A required term is live even if another writer has narrowed it.
	wanted := requiredTerms(desired)
	index := podspec.IndexTerms(wanted)
	isLive := sets.New[int]()
	for _, t := range requiredTerms(live) {
		isLive.Insert(index.PartsOf(&t)...)
	}
	var terms []term
	for _, i := range sets.List(isLive) {
		terms = append(terms, wanted[i])
	}
	requiredField.set(applied, terms)
	return ownership{Applied: applied, Adopted: true}
}

func (f listField[T]) copyIfLive(live, desired, to *placement.Scheduling) {
	hash := func(entry *T) string { return placement.Hash(f.only(*entry)) }
	isLive := setOf(f.get(live), hash)
	f.set(to, slices.DeleteFunc(slices.Clone(f.get(desired)), func(entry T) bool { return !isLive.Has(hash(&entry)) }))
}

// giveWay returns live, if some node could meet both its rules and the desired ones.
// Otherwise it returns a copy without the rules on the labels that are in conflict.
func giveWay(live, desired *placement.Scheduling) *placement.Scheduling {
	// A selector key that is desired too is replaced in any case.
	selector := maps.Clone(live.NodeSelector)
	for key := range desired.NodeSelector {
		delete(selector, key)
	}
	ours := possibleTerms(requiredTerms(desired), desired.NodeSelector)
	theirs := possibleTerms(requiredTerms(live), selector)
	if len(ours) == 0 || len(theirs) == 0 || !canJoin(ours, theirs) {
		return live
	}
	var fewest sets.Set[string]
	for _, our := range ours {
		for _, their := range theirs {
			keys := impossibleKeys(concat(our, their))
			if len(keys) == 0 {
				return live
			}
			if fewest == nil || len(keys) < len(fewest) {
				fewest = keys
			}
		}
	}

	kept := live.DeepCopy()
	for key := range selector {
		if fewest.Has(key) {
			delete(kept.NodeSelector, key)
		}
	}
	var terms []term
	for _, t := range possibleTerms(requiredTerms(live), nil) {
		terms = append(terms, deleteExpressions(t, func(e expression) bool { return fewest.Has(e.Key) }))
	}
	if slices.ContainsFunc(terms, isEmpty) {
		terms = nil // one of them asks nothing more of a node
	}
	requiredField.set(kept, terms)
	return kept
}

// possibleTerms returns the terms joined with the selector, without those that no node can meet.
func possibleTerms(terms []term, selector map[string]string) []term {
	var all term
	for key, value := range selector {
		e := expression{Key: key, Operator: corev1.NodeSelectorOpIn, Values: []string{value}}
		all.MatchExpressions = append(all.MatchExpressions, e)
	}
	if len(selector) > 0 {
		terms = podspec.JoinTerms(terms, []term{all})
	}
	return slices.DeleteFunc(slices.Clone(terms), func(t term) bool { return !podspec.Satisfiable(&t) })
}

// impossibleKeys returns the keys on which no node can meet all the expressions of t.
func impossibleKeys(t term) sets.Set[string] {
	byKey := map[string][]expression{}
	for _, e := range expressions(t) {
		byKey[e.Key] = append(byKey[e.Key], e)
	}
	keys := sets.New[string]()
	for key, list := range byKey {
		if !podspec.Satisfiable(&term{MatchExpressions: list}) {
			keys.Insert(key)
		}
	}
	return keys
}
