package workload

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/podspec"
)

// An attribution says whose each live required node term is, after another writer
// has changed them. For example:
//
//	written  (pool=a)           or (pool=b)
//	live     (pool=a, arch=arm) or (pool=x, arch=arm) or (spot=yes)
//
// The first live term contains a written one, so it is ours, narrowed by arch=arm.
// The second contains none, but resembles pool=b, which is missing. It is an edit,
// and is undone. The third resembles no missing term, so it is their alternative.
type attribution struct {
	foreignTerms
	ours   []term   // the written terms, none of which is redundant
	became [][]term // for each of ours, the live terms that it became, with edits undone
}

// attribute compares the live terms with those that Sync wrote, and with the
// alternatives that were there then.
func attribute(live, written, alternatives []term) *attribution {
	a := &attribution{ours: written, became: make([][]term, len(written))}

	ours := podspec.IndexTerms(a.ours)
	theirs := podspec.IndexTerms(alternatives)
	asRecorded := podspec.NodeTerms.Index(alternatives)
	var unknown []term
	for _, t := range live {
		sources := ours.PartsOf(&t)
		for _, i := range sources {
			a.became[i] = append(a.became[i], t)
		}
		switch {
		case asRecorded.Has(&t), len(sources) == 0 && len(theirs.PartsOf(&t)) > 0:
			a.alternatives = append(a.alternatives, t)
		case len(sources) == 0:
			unknown = append(unknown, t)
		}
	}

	added := a.undoEdits(unknown)
	for i := range a.became {
		a.became[i] = withoutRedundant(a.became[i])
	}
	if len(slices.Concat(a.became...)) == 0 {
		// Nothing of ours is left, so what they put in its place is a rule of its own.
		a.narrowing = added
	} else {
		a.narrowing = a.findNarrowing()
		a.alternatives = append(a.alternatives, added...)
	}
	return a
}

// undoEdits takes each unknown term as an edit of the missing term of ours that it
// most resembles. It returns the terms that are not edits.
func (a *attribution) undoEdits(unknown []term) (added []term) {
	missing := make([]sets.Set[string], len(a.ours)) // nil for a term that is live
	for i, t := range a.ours {
		if a.became[i] == nil {
			missing[i] = features(t)
		}
	}
	for _, t := range unknown {
		i := a.mostAlike(t, missing)
		if i < 0 {
			added = append(added, t)
			continue
		}
		// One term can have been narrowed into several, and each of those edited.
		narrowing := addedInEdit(a.ours[i], t)
		original := concat(a.ours[i], narrowing)
		earlier := podspec.NodeTerms.Index(a.became[i])
		if a.became[i] != nil && (isEmpty(narrowing) || earlier.Has(&original)) {
			added = append(added, t)
			continue
		}
		a.became[i] = append(a.became[i], original)
	}
	return added
}

// features returns the expressions of t and their keys.
func features(t term) sets.Set[string] {
	set := sets.New[string]()
	for _, e := range expressions(t) {
		set.Insert(e.Key, podspec.Expressions.Key(&e))
	}
	return set
}

// mostAlike returns the missing term that t could best be an edit of, or -1. Among
// equals, it prefers one that is not restored yet.
func (a *attribution) mostAlike(t term, missing []sets.Set[string]) int {
	own := features(t).UnsortedList()
	best := -1
	most := 0
	for i, original := range missing {
		shared := 0
		for _, feature := range own {
			if original.Has(feature) {
				shared++
			}
		}
		// An edit keeps half of a term's features, or only takes some away.
		if shared == 0 || 2*shared < len(original) && shared < len(own) {
			continue
		}
		if shared > most || shared == most && len(a.became[i]) < len(a.became[best]) {
			best = i
			most = shared
		}
	}
	return best
}

// addedInEdit returns the new expressions of edited, except for those that took the
// place of an expression of original on the same key.
func addedInEdit(original, edited term) term {
	replaced := map[string]int{}
	for _, e := range expressions(without(original, edited)) {
		replaced[e.Key]++
	}
	return deleteExpressions(without(edited, original), func(e expression) bool {
		replaced[e.Key]--
		return replaced[e.Key] >= 0
	})
}

// findNarrowing returns the rule that our terms were narrowed by. An expression of
// that rule which one of our terms had already shows only in what another gained, so
// each term of the rule is made of all the gains that one live term contains.
func (a *attribution) findNarrowing() (rule []term) {
	gains := podspec.NodeTerms.Index(nil)
	for i, source := range a.ours {
		for _, t := range a.became[i] {
			if gain := without(t, source); !gains.Has(&gain) {
				gains.List = append(gains.List, gain)
			}
		}
	}
	index := podspec.IndexTerms(gains.List)
	for _, t := range slices.Concat(a.became...) {
		var parts []term
		for _, i := range index.PartsOf(&t) {
			parts = append(parts, gains.List[i])
		}
		if len(parts) > 0 {
			rule = append(rule, without(concat(parts...), term{}))
		}
	}
	return withoutRedundant(rule)
}
