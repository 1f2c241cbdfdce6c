package workload

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/podspec"
)

// An attribution says whose each live required node term is, after another writer
// has changed them. For example:
//
//	applied  (pool=a)           or (pool=b)
//	live     (pool=a, arch=arm) or (pool=x, arch=arm) or (spot=yes)
//
// The first live term contains an applied one, its source, and so was narrowed by
// arch=arm. The second contains none, but resembles the missing pool=b: it is an edit,
// and is undone. The third resembles no missing term, and is an alternative.
type attribution struct {
	foreignTerms
	applied []term
	became  [][]term // the live terms that each applied term became, with edits undone
	intact  bool     // no applied term was edited or deleted

	sources  []term // the applied terms, and then the recorded alternatives
	sizes    []int
	exact    []bool // a source is live as it was
	subsumed []bool // another applied term admits more than this one
	first    []int  // the first applied term that is the same as this one
	added    []term // what the applied terms have gained, where that admits fewer nodes
}

// attribute compares live with the terms that the last Sync wrote. Unless
// hadRedundant, the object may never have had those that repeat or contain another.
func attribute(live, applied, alternatives []term, hadRedundant bool) *attribution {
	a := &attribution{applied: applied, sources: slices.Concat(applied, alternatives), intact: true}
	a.became, a.exact = make([][]term, len(a.sources)), make([]bool, len(a.sources))
	for i := range a.sources {
		a.sizes = append(a.sizes, size(&a.sources[i]))
	}
	index, same := podspec.IndexTerms(applied), podspec.NodeTerms.Index(applied)
	for i := range applied {
		a.subsumed, a.first = append(a.subsumed, index.Subsumes(&applied[i])), append(a.first, same.Find(&applied[i]))
	}
	unknown, within := a.match(live)
	// share gives source i the live term that contains it, though another has it too.
	share := func(i int, when func(match) bool) {
		if len(a.became[i]) == 0 && within[i].term != nil && when(within[i]) {
			a.assign(i, *within[i].term)
		}
	}
	for i := range a.sources {
		share(i, func(m match) bool { return (!hadRedundant || i >= len(applied)) && size(m.term) == a.sizes[i] })
	}
	// So that an upgrade rolls no pod, what the first release left alone stays, but for
	// an edit that is plain to see.
	if hadRedundant || !a.accountedFor(within) || editedInPlace(live, applied, len(unknown)) {
		unknown = a.undoEdits(unknown)
	}
	// A term that ours make redundant counts as ours.
	a.alternatives = slices.DeleteFunc(unknown, func(t term) bool { return index.Implies(&t) })
	// ApplyTo leaves out a term that it has narrowed into a repeat of an earlier one.
	for i := range applied {
		share(i, func(m match) bool { return !hadRedundant || m.source < i || !a.exact[m.source] })
	}

	a.narrowing = a.findNarrowing()
	if len(slices.Concat(a.became[:len(applied)]...)) == 0 { // then their terms are a rule of their own
		a.narrowing, a.alternatives = a.alternatives, nil
	}
	a.alternatives = append(slices.Concat(a.became[len(applied):]...), a.alternatives...)
	for i := range applied {
		a.intact = a.intact && (len(a.became[i]) > 0 || a.subsumed[i] || a.first[i] < i)
	}
	return a
}

// accountedFor reports whether each applied term is within a live one, or is redundant.
func (a *attribution) accountedFor(within []match) bool {
	for i := range a.applied {
		if within[i].term == nil && !a.subsumed[i] {
			return false
		}
	}
	return true
}

// editedInPlace reports whether live is applied, but for that many terms.
func editedInPlace(live, applied []term, edited int) bool {
	for i := range min(len(live), len(applied)) {
		if podspec.NodeTerms.Key(&live[i]) != podspec.NodeTerms.Key(&applied[i]) {
			edited--
		}
	}
	return edited == 0 && len(live) == len(applied)
}

// A match is a live term and the source that it was made from.
type match struct {
	term   *term
	source int
}

// match gives each live term to a source that it contains. It returns the rest, and
// for each source the shortest live term that contains it.
func (a *attribution) match(live []term) (unknown []term, within []match) {
	order, liveSizes := make([]int, len(live)), make([]int, len(live))
	for j := range live {
		order[j], liveSizes[j] = j, size(&live[j])
	}
	// Short terms have the fewest possible sources, so they choose first.
	slices.SortStableFunc(order, func(i, j int) int { return liveSizes[i] - liveSizes[j] })
	const unused, narrowed, exact = 2, 1, 0
	rank := func(i int) int {
		switch {
		case a.exact[i]:
			return exact
		case len(a.became[i]) > 0:
			return narrowed
		default:
			return unused
		}
	}
	index, within, assigned := indexSources(a.sources), make([]match, len(a.sources)), make([]bool, len(live))
	for _, j := range order {
		found := index.sourcesOf(&live[j])
		if len(found) == 0 {
			continue
		}
		best := slices.MaxFunc(found, func(x, y int) int { return cmp.Or(rank(x)-rank(y), a.sizes[x]-a.sizes[y]) })
		// A source that is live as it was has not been narrowed. If it is ours, it makes
		// this term redundant, which an earlier Sync may have left so as to roll no pod.
		assigned[j] = !a.exact[best] || best < len(a.applied)
		if !a.exact[best] {
			a.assign(best, live[j])
		}
		for _, i := range found {
			within[i] = cmp.Or(within[i], match{&live[j], best})
		}
	}
	for j := range live {
		if !assigned[j] {
			unknown = append(unknown, live[j])
		}
	}
	return unknown, within
}

// assign takes t as a term that source i became.
func (a *attribution) assign(i int, t term) {
	added := without(t, a.sources[i])
	a.became[i], a.exact[i] = append(a.became[i], t), podspec.EmptyNodeTerm(&added)
	if i < len(a.applied) && !a.subsumed[i] && (a.first[i] == i || !a.exact[a.first[i]]) {
		a.added = append(a.added, added)
	}
}

// undoEdits takes each term as an edit of the missing applied term that it most
// resembles. It returns those that resemble none.
func (a *attribution) undoEdits(unknown []term) (rest []term) {
	holders := map[string][]int{}
	for i := range a.applied {
		if len(unknown) > 0 && len(a.became[i]) == 0 {
			for text := range keysAndExpressions(&a.applied[i]) {
				holders[text] = append(holders[text], i)
			}
		}
	}
	for _, t := range unknown {
		best, shared, all := -1, make([]int, len(a.applied)), keysAndExpressions(&t)
		for text := range all {
			for _, i := range holders[text] {
				shared[i]++
			}
		}
		for i, n := range shared {
			// An edit keeps half of a term's keys and expressions, or only takes some away.
			if a.exact[i] || n == 0 || n < a.sizes[i] && n < len(all) {
				continue
			}
			if best < 0 || cmp.Or(n-shared[best], a.sizes[best]-a.sizes[i], len(a.became[best])-len(a.became[i])) > 0 {
				best = i
			}
		}
		if best >= 0 && a.undoEdit(best, t) {
			a.intact = false
		} else {
			rest = append(rest, t)
		}
	}
	return rest
}

// undoEdit takes t as an edit of applied term i, unless i is
// restored already and t is no other narrowed form of it.
func (a *attribution) undoEdit(i int, t term) bool {
	// What was added is t's new expressions, less one on the same key for each that it has lost.
	lost, count := without(a.applied[i], t), map[string]int{}
	for _, e := range expressions(&lost) {
		count[e.Key]++
	}
	added := deleteExpressions(without(t, a.applied[i]), func(e expression) bool {
		count[e.Key]--
		return count[e.Key] >= 0
	})
	restored, present := concat(a.applied[i], added), podspec.NodeTerms.Index(a.became[i])
	another := !podspec.EmptyNodeTerm(&added) && !present.Has(&restored)
	if len(a.became[i]) > 0 && !another {
		return false
	}
	a.assign(i, restored)
	return true
}

// keysAndExpressions are the expressions of t, and their keys.
func keysAndExpressions(t *term) sets.Set[string] {
	return setOf(expressions(t), podspec.Expressions.Key).Union(setOf(expressions(t), func(e *expression) string { return e.Key }))
}

// findNarrowing returns the rule that our terms were narrowed by. An expression of it
// that one of them had already shows only in what was added to another.
func (a *attribution) findNarrowing() []term {
	ours, added := slices.Concat(a.became[:len(a.applied)]...), distinct(a.added)
	index, rule := podspec.IndexTerms(added), make([]term, len(ours))
	for j := range ours {
		var all term
		for _, i := range index.PartsOf(&ours[j]) {
			all.MatchExpressions = append(all.MatchExpressions, added[i].MatchExpressions...)
			all.MatchFields = append(all.MatchFields, added[i].MatchFields...)
		}
		rule[j] = without(all, term{})
	}
	return needed(rule)
}
