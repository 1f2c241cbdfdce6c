package workload

import (
	"slices"

	"github.com/podplacement/podplacement/internal/podspec"
)

// foreignTerms are what other writers have added to our required node terms.
type foreignTerms struct {
	narrowing    []term // a rule that is ANDed with each of our terms
	alternatives []term // terms that are ORed with ours
}

// with returns our terms with theirs, and reports whether that is within the limit.
func (t foreignTerms) with(ours []term) (all []term, ok bool) {
	if len(ours) == 0 || len(t.narrowing) == 0 {
		return slices.Concat(ours, t.narrowing, t.alternatives), true
	}
	joined, ok := join(pair{ours, newNodeRule(t.narrowing)})
	return append(slices.Concat(joined...), t.alternatives...), ok
}

// explain reports whether the terms are just ours with theirs.
func (t foreignTerms) explain(f field[term], terms, ours []term) bool {
	first, _ := t.with(ours[:min(1, len(ours))]) // which can spare joining the rest
	if admitMore(first, terms) {
		return false
	}
	all, ok := t.with(ours)
	return ok && f.equal(all, terms)
}

// mergeRequired is the three-way merge of required node terms. What it returns of
// others is a rule that narrows every one of our terms.
func mergeRequired(f field[term], m *merger, v versions[term]) (next, others []term) {
	theirs, ok := foreignTerms{v.others, m.others.Alternatives}, true
	switch {
	case !theirs.explain(f, v.live, v.applied):
		next, theirs, ok = mergeChanged(f, v, theirs, m.others.HasRedundantTerms)
	case f.equal(v.applied, v.desired):
		next = v.live
	default:
		next, ok = theirs.with(v.desired)
	}
	if !ok {
		m.err = errTooManyTerms
		return v.live, nil
	}
	if len(v.desired) == 0 { // all that is left is theirs, which takes no record
		theirs = foreignTerms{}
	}
	m.nextOthers.Alternatives = theirs.alternatives
	return spellLikeLive(m, f, v.live, next), theirs.narrowing
}

// mergeChanged is mergeRequired after another writer has been at work.
func mergeChanged(f field[term], v versions[term], recorded foreignTerms, hadRedundant bool) (next []term, theirs foreignTerms, ok bool) {
	earlier := termsStillLive(recorded.narrowing, v.live, v.applied)
	joined, ok := join(pair{v.applied, newNodeRule(earlier)})
	if !ok {
		return nil, theirs, false
	}
	var written []term
	positions := map[string][]int{} // in written, by the key of an applied term
	for i := range v.applied {
		key := podspec.NodeTerms.Key(&v.applied[i])
		for _, t := range joined[i] {
			positions[key], written = append(positions[key], len(written)), append(written, t)
		}
	}
	a := attribute(v.live, written, recorded.alternatives, hadRedundant)
	theirs.alternatives = a.alternatives
	theirs.narrowing, ok = foreignTerms{narrowing: a.narrowing}.with(earlier)

	switch {
	case a.intact && f.equal(v.applied, v.desired):
		next, ok = v.live, true
	case len(v.desired) == 0:
		next = slices.Concat(theirs.narrowing, theirs.alternatives)
	default:
		sinceWritten, all := newNodeRule(a.narrowing), newNodeRule(theirs.narrowing)
		var pairs []pair
		for j := range v.desired {
			key := podspec.NodeTerms.Key(&v.desired[j])
			if positions[key] == nil {
				pairs = append(pairs, pair{v.desired[j : j+1], all})
				continue
			}
			for _, i := range positions[key] {
				pairs = append(pairs, pair{terms: a.became[i]}) // which may have been narrowed on its own
				if len(a.became[i]) == 0 {
					pairs = append(pairs, pair{written[i : i+1], sinceWritten})
				}
			}
			positions[key] = []int{} // a repeat adds nothing
		}
		joined, fits := join(pairs...)
		next, ok = append(slices.Concat(joined...), theirs.alternatives...), ok && fits
	}
	if !theirs.explain(f, next, v.desired) { // so their latest rule is on only some of our terms
		theirs.narrowing = earlier
	}
	return next, theirs, ok
}

// termsStillLive returns the terms of a recorded rule that its writer has not taken away.
func termsStillLive(rule, live, applied []term) (holding []term) {
	ours, index, seen := podspec.IndexTerms(applied), podspec.IndexTerms(rule), make([]bool, len(rule))
	for j := range live {
		if !index.Implies(&live[j]) && ours.Implies(&live[j]) {
			return nil
		}
		for _, i := range index.PartsOf(&live[j]) {
			seen[i] = true
		}
	}
	// Terms of ours that already meet one of its terms cannot show the rest.
	if slices.Contains(seen, true) && !admitMore(applied, rule) {
		return rule
	}
	for i := range rule {
		if seen[i] {
			holding = append(holding, rule[i])
		}
	}
	return holding
}

// spellLikeLive spells next like the live terms, as far as it can. A gated Pod may change
// them only by appending expressions to each.
func spellLikeLive(m *merger, f field[term], live, next []term) []term {
	if len(next) == len(live) && (len(next) == 0 || &next[0] == &live[0]) {
		return live
	}
	same := podspec.NodeTerms.Index(live)
	for j := range next {
		if i := same.Find(&next[j]); i >= 0 {
			next[j] = live[i]
		}
	}
	if m.state != gatedPod && len(next) != len(live) {
		return next
	}
	index, candidates := indexSources(live), make([][]int, len(live))
	for j := range next {
		for _, i := range index.sourcesOf(&next[j]) {
			candidates[i] = append(candidates[i], j)
		}
	}
	var appended []term
	used := make([]bool, len(next))
	for i, from := range candidates {
		if len(from) == 0 {
			return next
		}
		j := from[max(0, slices.IndexFunc(from, func(j int) bool { return !used[j] }))]
		used[j] = true
		appended = append(appended, both(live[i:i+1], next[j:j+1])...)
	}
	if (m.state == gatedPod || !slices.Contains(used, false)) && f.equal(appended, next) {
		return appended
	}
	return next
}
