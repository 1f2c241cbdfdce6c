package workload_test

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/e2e/generate"
	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

var walks = flag.Int("walks", 20, "how many walks each test takes")

const steps = 40

// A walk is a Deployment that the user and another writer change in turn. They draw
// from one small vocabulary, so their rules often overlap.
type walk struct {
	*testing.T
	g       *generate.Generator
	obj     sample.Object
	spec    *corev1.PodSpec
	desired *placement.Scheduling
	history []string
}

func takeWalks(t *testing.T, take func(*walk)) {
	for seed := range *walks {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			w := &walk{T: t, g: generate.Seeded(seed), obj: sample.Workload("Deployment"), desired: &placement.Scheduling{}}
			w.spec = sample.PodSpec(t, w.obj)
			w.sync()
			take(w)
		})
	}
}

// sync also checks that one step was enough.
func (w *walk) sync() workload.Action {
	action, err := workload.Sync(w.obj, w.desired)
	w.obj.SetResourceVersion("1")
	w.note("Sync gives "+action.String(), w.terms())
	for _, same := range []*placement.Scheduling{w.desired, w.g.Respell(w.desired)} {
		if again, againErr := workload.Sync(w.obj, same); err != nil || againErr != nil || again != workload.Unchanged {
			w.fail("it has not settled: %v, %v, then %v with %s", err, againErr, again, show(w.terms()))
		}
	}
	return action
}

func (w *walk) terms() []term { return slices.Clone(termsOf(placement.From(w.spec))) }

func (w *walk) note(what string, terms []term) { w.history = append(w.history, what+": "+show(terms)) }

func (w *walk) fail(format string, args ...any) {
	w.Helper()
	w.Fatalf("%s\n%s", strings.Join(w.history[max(0, len(w.history)-20):], "\n"), fmt.Sprintf(format, args...))
}

func TestWalksOverEntries(t *testing.T) {
	takeWalks(t, func(w *walk) {
		theirs := entries{}
		for range steps {
			live, ours := entriesOf(w, placement.From(w.spec)), entriesOf(w, w.desired)
			for id, entry := range entriesOf(w, w.g.Placement()).some(w.g) { // added, or edited if it is there
				if ours[id] == nil {
					theirs[id] = entry
				}
				live[id] = entry
			}
			for id := range live.some(w.g) {
				delete(live, id)
				delete(theirs, id)
			}
			live.writeTo(w.spec, w.terms())
			if generate.Pick(w.g, true, false) {
				w.desired = w.g.Placement()
			}
			w.sync()

			want, got := maps.Clone(theirs), entriesOf(w, placement.From(w.spec))
			maps.Copy(want, entriesOf(w, w.desired))
			for _, id := range slices.Concat(want.ids(), got.ids()) {
				if !placement.Equal(got[id], want[id]) {
					w.fail("got %s, want %s", sample.JSON(w, got[id]), sample.JSON(w, want[id]))
				}
			}
		}
	})
}

// some returns about a fifth of the entries.
func (e entries) some(g *generate.Generator) entries {
	out := entries{}
	for _, id := range e.ids() {
		if generate.Pick(g, true, false, false, false, false) {
			out[id] = e[id]
		}
	}
	return out
}

func (w *walk) someTerms(counts ...int) (terms []term) {
	for range generate.Pick(w.g, counts...) {
		var t term
		for range generate.Pick(w.g, 1, 1, 2) {
			e := corev1.NodeSelectorRequirement{Key: generate.Pick(w.g, "a", "b", "c", "d"), Operator: "In", Values: []string{generate.Pick(w.g, "1", "2")}}
			if !slices.ContainsFunc(t.MatchExpressions, func(other corev1.NodeSelectorRequirement) bool { return other.Key == e.Key }) {
				t.MatchExpressions = append(t.MatchExpressions, e)
			}
		}
		terms = append(terms, t)
	}
	return terms
}

func (w *walk) desireTerms() {
	kept := termsOf(w.desired)
	next := generate.Pick(w.g, w.someTerms(0, 1, 2, 3), both(w.someTerms(2), w.someTerms(1, 2)), slices.Concat(kept[:len(kept)/2], w.someTerms(0, 1)))
	w.desired = required(next)
	w.note("the user wants", next)
}

func (w *walk) write(what string, terms []term) {
	entries{}.writeTo(w.spec, terms)
	w.note("the other writer "+what, terms)
}

func (w *walk) writeIfItMatters(what string, terms []term) {
	if !placement.Equal(required(terms), required(w.terms())) {
		w.write(what, terms)
	}
}

// each narrows each term by the rule, and keeps repeats.
func each(terms, rule []term) (out []term) {
	for i := range terms {
		out = append(out, both(terms[i:i+1], rule)...)
	}
	return out
}

func keys(terms []term) (out []string) {
	for i := range terms {
		out = append(out, podspec.NodeTerms.Key(&terms[i]))
	}
	return out
}

func anyWithin(terms, rule []term) bool {
	return slices.ContainsFunc(terms, func(t term) bool { return within([]term{t}, rule) })
}

func sharesKey(t term, alternatives []term) bool {
	return slices.ContainsFunc(alternatives, func(other term) bool {
		return slices.ContainsFunc(t.MatchExpressions, func(e corev1.NodeSelectorRequirement) bool { return e.Key == other.MatchExpressions[0].Key })
	})
}

// less returns the terms without the expressions of others.
func less(terms, others []term) (out []term) {
	index := podspec.Expressions.Index(nil)
	for _, t := range others {
		index.List = append(index.List, t.MatchExpressions...)
	}
	for _, t := range terms {
		out = append(out, term{MatchExpressions: slices.DeleteFunc(slices.Clone(t.MatchExpressions), func(e corev1.NodeSelectorRequirement) bool { return index.Has(&e) })})
	}
	return out
}

// isPlain reports whether a change to our live terms can be read in only one way. It
// cannot under a rule of several terms, or beside one that has only become redundant,
// which Sync leaves so as to roll no pod.
func isPlain(live, ours, rule, alternatives []term) bool {
	index := podspec.IndexTerms(live)
	for i := range live {
		if len(index.PartsOf(&live[i])) > 1 {
			return false
		}
	}
	return len(ours) > 0 && len(rule) < 2 && slices.Equal(keys(live), keys(slices.Concat(each(ours, rule), alternatives)))
}

// editTerm changes a value of ours in live[i].
func (w *walk) editTerm(live []term, i int, rule []term) {
	index := podspec.Expressions.Index(less(live[i:i+1], rule)[0].MatchExpressions)
	j := slices.IndexFunc(live[i].MatchExpressions, func(e corev1.NodeSelectorRequirement) bool { return index.Has(&e) })
	if j >= 0 {
		live[i].MatchExpressions[j].Values = []string{"edited"}
		w.writeIfItMatters("edits", live)
	}
}

// deleteTerm deletes live[i], unless that could be read as an edit, for an alternative
// on its keys, or as a narrowing, for another term that contains it.
func (w *walk) deleteTerm(live []term, i int, rule, alternatives []term) {
	deleted, rest := live[i:i+1], slices.Concat(live[:i], live[i+1:])
	if !sharesKey(live[i], alternatives) && !anyWithin(live[:i], deleted) && (len(rule) == 0 || !anyWithin(rest, deleted)) {
		w.writeIfItMatters("deletes", rest)
	}
}

// Here all that the other writer does can be seen: its rule has none of our expressions
// when it is added, though ours may then take them up. So the result has to be exact.
func TestWalksOverRequiredTerms(t *testing.T) {
	takeWalks(t, func(w *walk) {
		var rule, alternatives []term
		plain := true // since the last Update
		for i := range steps {
			ours, live := termsOf(w.desired), w.terms()
			edited := generate.Pick(w.g, 0, 1, 2, 3) % max(1, len(live)-len(alternatives))
			plain = plain && isPlain(live, ours, rule, alternatives)
			switch generate.Pick(w.g, "desire", "desire", "desire", "narrow", "lift", "allow", "disallow", "edit", "delete") {
			case "desire":
				w.desireTerms()
			case "narrow":
				added := slices.DeleteFunc(less(w.someTerms(1, 2), ours), func(t term) bool { return len(t.MatchExpressions) == 0 })
				if len(rule)+len(alternatives) == 0 {
					rule = added
					w.write("requires "+show(added), both(live, added))
				}
			case "lift":
				if len(alternatives) == 0 && placement.Equal(required(less(rule, ours)), required(rule)) {
					rule = nil
					w.write("lifts its rule", ours)
				}
			case "allow":
				if len(ours) > 0 {
					added := term{MatchExpressions: []corev1.NodeSelectorRequirement{{Key: generate.Pick(w.g, "a", "b", "x"), Operator: "In", Values: []string{fmt.Sprint("allowed", i)}}}}
					alternatives = append(alternatives, added)
					w.write("allows more", append(live, added))
				}
			case "disallow":
				index := podspec.NodeTerms.Index(alternatives)
				alternatives = nil
				w.write("allows no more", slices.DeleteFunc(live, func(t term) bool { return index.Has(&t) }))
			case "edit":
				if plain {
					w.editTerm(live, edited, rule)
				}
			case "delete":
				if plain && len(ours) > 1 { // the last term would take the writer's rule with it
					w.deleteTerm(live, edited, rule, alternatives)
				}
			}
			plain = w.sync() == workload.Update || plain
			if len(termsOf(w.desired)) == 0 { // what is left is their rule
				rule, alternatives = slices.Concat(rule, alternatives), nil
			}
			if want := slices.Concat(both(termsOf(w.desired), rule), alternatives); !placement.Equal(required(w.terms()), required(want)) {
				w.fail("want %s", show(want))
			}
		}
	})
}

// restart leaves only our rules.
func (w *walk) restart() {
	w.obj.SetAnnotations(nil)
	placement.Sync(w.spec, w.desired)
	w.sync()
}

// Here the other writer does anything at all to the terms, and its rule can hide in
// ours. Sync has to settle, and to keep as much of the rule as showed.
func TestWalksOverOverlappingTerms(t *testing.T) {
	takeWalks(t, func(w *walk) {
		for range steps / 4 {
			w.desireTerms()
			w.sync()
			live := w.terms()
			for range generate.Pick(w.g, 1, 2, 3) {
				i := generate.Pick(w.g, 0, 1, 2, 3) % (len(live) + 1)
				live = slices.Concat(live[:i], w.someTerms(0, 1), live[min(len(live), i+generate.Pick(w.g, 0, 1)):])
			}
			w.write("scrambles", generate.Pick(w.g, live, both(live, w.someTerms(1, 2))))
			w.sync()

			w.restart()
			rule := w.someTerms(1, 1, 2)
			shown := less(rule, termsOf(w.desired))
			w.write("requires "+show(rule), both(w.terms(), rule))
			if w.sync() != workload.Unchanged && !within(w.terms(), rule) {
				w.fail("the rule was widened")
			}
			hidden := slices.ContainsFunc(shown, func(t term) bool { return podspec.EmptyNodeTerm(&t) })
			for range 2 {
				w.desireTerms()
				w.sync()
				if !hidden && (len(w.terms()) == 0 || !within(w.terms(), shown)) {
					w.fail("%s was lost or widened", show(shown))
				}
			}
			w.restart()
		}
	})
}
