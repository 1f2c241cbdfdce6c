package workload

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/merge"
)

// mergeRequired is the three-way merge of required node terms. Other writers add
// to them in two ways: expressions that narrow our terms, and alternative terms.
func mergeRequired(f field[term], _ *merger, v versions[term]) []term {
	// Where their rule and ours overlap, only a second pass, which sees the result
	// as the next reconcile would, leaves nothing for that one to do.
	next := replaceTerms(f, replaceTerms(f, v.live, v.applied, v.desired), v.desired, v.desired)
	distinct := podspec.NodeTerms.Index(nil)
	for i := range next {
		if !distinct.Has(&next[i]) {
			distinct.List = append(distinct.List, next[i])
		}
	}
	if appended := appendTo(v.live, distinct.List); f.equal(appended, next) {
		return appended
	}
	return distinct.List
}

func replaceTerms(f field[term], live, applied, desired []term) []term {
	if len(applied) == 0 {
		return both(live, desired)
	}
	index, within, intact := podspec.IndexTerms(applied), containing(live, applied), true
	source := slices.Repeat([]int{-1}, len(live)) // the largest applied term in each live one
	keys := sets.New[string]()
	for i, t := range applied {
		intact = intact && (len(within[i]) > 0 || index.Subsumes(&applied[i]))
		maps.Copy(keys, setOf(slices.Concat(t.MatchExpressions, t.MatchFields), func(e *expression) string { return e.Key }))
		for _, j := range within[i] {
			if source[j] < 0 || size(t) >= size(applied[source[j]]) {
				source[j] = i
			}
		}
	}
	if intact && f.equal(applied, desired) {
		return live
	}
	var alternatives []term
	narrowing, became := podspec.NodeTerms.Index(nil), make([][]term, len(applied))
	for j, t := range live {
		var added term
		switch i := source[j]; {
		case i >= 0:
			became[i] = append(became[i], t)
			added = term{MatchExpressions: without(t.MatchExpressions, applied[i].MatchExpressions), MatchFields: without(t.MatchFields, applied[i].MatchFields)}
		case intact:
			alternatives = append(alternatives, t)
		default: // one of ours, edited
			ours := func(e expression) bool { return keys.Has(e.Key) }
			added = term{MatchExpressions: slices.DeleteFunc(slices.Clone(t.MatchExpressions), ours), MatchFields: slices.DeleteFunc(slices.Clone(t.MatchFields), ours)}
		}
		if size(added) > 0 && !narrowing.Has(&added) {
			narrowing.List = append(narrowing.List, added)
		}
	}
	if len(desired) == 0 {
		return append(narrowing.List, alternatives...)
	}
	var next []term
	earlier := podspec.NodeTerms.Index(applied)
	for j := range desired {
		if i := earlier.Find(&desired[j]); i >= 0 && len(became[i]) > 0 {
			next = append(next, became[i]...)
		} else {
			next = append(next, both(desired[j:j+1], narrowing.List)...)
		}
	}
	return append(next, alternatives...)
}

// containing lists, for each part, the terms that have all of its expressions. Only
// an empty term contains an empty one.
func containing(terms, parts []term) [][]int {
	index, found := podspec.IndexTerms(parts), make([][]int, len(parts))
	for j := range terms {
		for _, i := range index.PartsOf(&terms[j]) {
			found[i] = append(found[i], j)
		}
		for i := 0; size(terms[j]) == 0 && i < len(parts); i++ {
			if size(parts[i]) == 0 {
				found[i] = append(found[i], j)
			}
		}
	}
	return found
}

func size(t term) int { return len(t.MatchExpressions) + len(t.MatchFields) }

func without(list, other []expression) []expression {
	index := podspec.Expressions.Index(other)
	return slices.DeleteFunc(slices.Clone(list), func(e expression) bool { return index.Has(&e) })
}

// appendTo returns the live terms, each with the expressions of one of next appended,
// or nil. That is the only form in which a gated Pod may change them.
func appendTo(live, next []term) (out []term) {
	used := make([]bool, len(next))
	for i, from := range containing(next, live) {
		if len(from) == 0 {
			return nil
		}
		j := from[max(0, slices.IndexFunc(from, func(j int) bool { return !used[j] }))]
		used[j] = true
		out = append(out, both(live[i:i+1], next[j:j+1])...)
	}
	return out
}

// both returns terms that admit the nodes that both lists admit.
func both(lower, higher []term) []term {
	terms, _ := podspec.NodeRulesOf(merge.NodeAffinity(podspec.NodeAffinity(lower, nil), podspec.NodeAffinity(higher, nil)))
	return terms
}
