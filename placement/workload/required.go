package workload

import (
	"slices"

	"github.com/podplacement/podplacement/internal/podspec"
)

// maxTerms is as many required node terms as validation lets a placement have.
const maxTerms = 1024

// foreignTerms are what other writers have added to our required node terms.
type foreignTerms struct {
	narrowing    []term // a rule that they require as well as ours
	alternatives []term // terms that they allow besides ours
}

// with returns our terms with theirs.
func (t foreignTerms) with(ours []term) []term {
	if len(ours) == 0 {
		return slices.Concat(t.narrowing, t.alternatives)
	}
	var all []term
	for i := range ours {
		all = append(all, both(ours[i:i+1], t.narrowing)...)
	}
	return append(all, t.alternatives...)
}

// mergeRequired is the three-way merge of required node terms. What it returns of
// others is a rule that narrows every one of our terms.
func mergeRequired(f field[term], m *merger, v versions[term]) (next, others []term) {
	theirs := foreignTerms{v.others, m.others.Alternatives}
	var became map[string][]term // by the key of an applied term
	intact := true
	others = v.others
	if !f.equal(theirs.with(v.applied), v.live) { // so another writer has been at work since the last Sync
		others = stillHolding(v.others, v.live, v.applied)
		var written []term
		var origins []string
		for i := range v.applied {
			narrowed := both(v.applied[i:i+1], others)
			written = append(written, narrowed...)
			origins = append(origins, slices.Repeat([]string{podspec.NodeTerms.Key(&v.applied[i])}, len(narrowed))...)
		}
		a := attribute(v.live, written, theirs.alternatives, m.others.Complete)
		became = map[string][]term{}
		for i, origin := range origins {
			became[origin] = append(became[origin], a.became[i]...)
		}
		theirs, intact = foreignTerms{both(others, a.narrowing), a.alternatives}, a.intact
	}
	if len(v.desired) == 0 {
		return keepTerms(m, f, v.live, theirs.with(nil)), nil
	}

	for j := range v.desired {
		key := podspec.NodeTerms.Key(&v.desired[j])
		if terms, ok := became[key]; ok { // which may have been narrowed on its own
			next, became[key] = append(next, terms...), nil
		} else {
			next = append(next, both(v.desired[j:j+1], theirs.narrowing)...)
		}
	}
	next = append(next, theirs.alternatives...)
	if intact && f.equal(v.applied, v.desired) {
		next = slices.Clone(v.live)
	}
	m.nextOthers.Alternatives = theirs.alternatives
	if len(v.desired)*len(theirs.narrowing) <= max(maxTerms, len(next)) && f.equal(theirs.with(v.desired), next) {
		others = theirs.narrowing
	}
	return keepTerms(m, f, v.live, next), others
}

// stillHolding returns the terms of a recorded rule that its writer has not taken away.
func stillHolding(rule, live, applied []term) (holding []term) {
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
	if slices.Contains(seen, true) && !slices.ContainsFunc(applied, func(t term) bool { return !index.Implies(&t) }) {
		return rule
	}
	for i := range rule {
		if seen[i] {
			holding = append(holding, rule[i])
		}
	}
	return holding
}

// keepTerms spells next like the live terms, as far as it can. A gated Pod may change
// them only by appending expressions to each.
func keepTerms(m *merger, f field[term], live, next []term) []term {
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
