package workload

import (
	"errors"
	"slices"

	"github.com/podplacement/podplacement/internal/podspec"
)

// Required terms multiply when they are joined. This is the API server's limit on a
// request. It is twice etcd's limit on an object, which allows for the expressions
// that two terms share, and that JoinedSize counts twice.
const maxJoinedBytes = 3 << 20

var errTooManyTerms = errors.New("affinity.nodeAffinity: joining another writer's required terms " +
	"with the desired ones would take more than 3 MiB, which the API server would not store")

func canJoin(a, b []term) bool {
	_, size := podspec.JoinedSize(a, b, (*term).Size)
	return size <= maxJoinedBytes
}

// foreignTerms are what other writers have added to our required node terms.
type foreignTerms struct {
	narrowing    []term // a rule that is ANDed with our terms
	alternatives []term // terms that are ORed with ours
}

// addTo returns our terms with theirs. It reports false if they are too many to store.
func (t foreignTerms) addTo(ours []term) (all []term, ok bool) {
	if !canJoin(ours, t.narrowing) {
		return nil, false
	}
	return slices.Concat(withoutRedundant(podspec.JoinTerms(ours, t.narrowing)), t.alternatives), true
}

// explain reports whether the terms are just ours with theirs.
func (t foreignTerms) explain(f listField[term], terms, ours []term) bool {
	all, ok := t.addTo(ours)
	return ok && f.equal(all, terms)
}

// mayExplain tries only the first of our terms, which spares most failures a large join.
func (t foreignTerms) mayExplain(terms, ours []term) bool {
	first := ours[:min(1, len(ours))]
	return allImply(podspec.JoinTerms(first, t.narrowing), terms)
}

// mergeRequired is the three-way merge of required node terms. The others that it
// returns are the rule that narrows every one of our terms.
func mergeRequired(f listField[term], m *merger, v versions[term]) (next, others []term) {
	theirs := foreignTerms{narrowing: v.others, alternatives: m.Others.Alternatives}
	var ok bool
	switch {
	case len(v.applied) == 0:
		theirs = foreignTerms{narrowing: v.live}
		next, ok = theirs.addTo(v.desired)
	case theirs.explain(f, v.live, v.applied):
		next, ok = theirs.addTo(v.desired)
	default:
		next, theirs, ok = mergeChangedTerms(f, v, theirs)
	}
	if !ok {
		m.err = errTooManyTerms
		return v.live, nil
	}
	if len(v.desired) == 0 {
		return next, nil // all that is left is theirs, which needs no record
	}
	m.nextOthers.Alternatives = theirs.alternatives
	if m.state == gatedPod || len(next) == len(v.live) {
		next = asAppended(f, v.live, next)
	}
	return next, theirs.narrowing
}

// mergeChangedTerms merges terms that another writer has changed since the last record.
func mergeChangedTerms(f listField[term], v versions[term], recorded foreignTerms) (next []term, theirs foreignTerms, ok bool) {
	earlier := foreignTerms{narrowing: stillLive(recorded.narrowing, v.live, v.applied)}
	written, writtenFits := earlier.addTo(v.applied)
	wanted, wantedFits := earlier.addTo(v.desired)
	a := attribute(v.live, written, recorded.alternatives)

	// A term that is still wanted stays as it is, since it may have been narrowed on
	// its own. The others get the rule that was added since the record.
	liveForms := map[string][]term{}
	for i := range written {
		liveForms[podspec.NodeTerms.Key(&written[i])] = a.became[i]
	}
	isLive := func(t term) bool { return liveForms[podspec.NodeTerms.Key(&t)] != nil }
	fresh := slices.DeleteFunc(slices.Clone(wanted), isLive)
	if !writtenFits || !wantedFits || !canJoin(fresh, a.narrowing) {
		return nil, theirs, false
	}
	for _, t := range wanted {
		forms := liveForms[podspec.NodeTerms.Key(&t)]
		if forms == nil {
			forms = podspec.JoinTerms([]term{t}, a.narrowing)
		}
		next = append(next, forms...)
	}
	if len(wanted) == 0 {
		next = a.narrowing
	}
	next = slices.Concat(next, a.alternatives)

	theirs = a.foreignTerms
	theirs.narrowing, _ = earlier.addTo(a.narrowing)
	if !theirs.mayExplain(next, v.desired) || !theirs.explain(f, next, v.desired) {
		theirs.narrowing = earlier.narrowing // the later rule is on only some of our terms
	}
	return next, theirs, true
}

// stillLive returns the terms of a recorded rule that its writer has not taken away.
func stillLive(rule, live, applied []term) (kept []term) {
	ours := podspec.IndexTerms(applied)
	theirs := podspec.IndexTerms(rule)
	seen := make([]bool, len(rule))
	for _, t := range live {
		if ours.Implies(&t) && !theirs.Implies(&t) {
			return nil
		}
		for _, i := range theirs.PartsOf(&t) {
			seen[i] = true
		}
	}
	// If our terms meet the rule by themselves, a join leaves no trace of the rest of it.
	if slices.Contains(seen, true) && allImply(applied, rule) {
		return rule
	}
	for i, t := range rule {
		if seen[i] {
			kept = append(kept, t)
		}
	}
	return kept
}

// asAppended spells next as the live terms with expressions appended, if it can be
// spelt so. That is the only way in which a gated Pod may change its terms.
func asAppended(f listField[term], live, next []term) []term {
	index := podspec.IndexTerms(live)
	candidates := make([][]int, len(live)) // the next terms that contain each live one
	for j := range next {
		for _, i := range index.PartsOf(&next[j]) {
			candidates[i] = append(candidates[i], j)
		}
	}
	appended := slices.Clone(live)
	used := make([]bool, len(next))
	for i, from := range candidates {
		if len(from) > 0 {
			unused := slices.IndexFunc(from, func(j int) bool { return !used[j] })
			j := from[max(0, unused)]
			used[j] = true
			appended[i] = concat(live[i], without(next[j], live[i]))
		}
	}
	if f.equal(appended, next) {
		return appended
	}
	return next
}
