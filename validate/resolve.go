package validate

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// Resolved is what [Resolve] made of some layers.
type Resolved struct {
	Scheduling *placement.Scheduling // the merge, which shares no memory with the layers; nil if there are errors
	Errors     field.ErrorList       // those of [Layers]
	Warnings   []string              // each starts with a path in a layer that is not Fixed
	Origins    []Origin              // one for each entry of each layer, in order; nil if there are errors
}

// An Origin says what became of a selector key, toleration, term, constraint or name.
type Origin struct {
	// Rule says the entry in a few words, which may change between releases.
	Rule string
	// From is the path of the entry. OverriddenBy is nil while the entry has effect or
	// a later layer repeats it, and otherwise the entry or dropInherited item that defeats it.
	From, OverriddenBy *field.Path
}

// Resolve checks layers as [Layers] does, and merges them if they pass. For those
// that are not Fixed it gives the [Warnings], and also warns of an entry that a
// Fixed layer defeats or that has no effect, of a soft spread constraint that
// replaces a Fixed hard one, and of an empty field that clears nothing.
func Resolve(layers []Layer, opts ...Option) Resolved {
	subjects, selector, errs := check(layers, opts)
	var w warner
	for _, w.subject = range subjects {
		if !w.fixed {
			w.layer(selector)
		}
	}
	if errs != nil {
		return Resolved{Errors: errs, Warnings: w.warnings}
	}
	var all []*entry
	var filled []*placement.Scheduling
	for _, s := range subjects {
		all, filled = follow(all, s), append(filled, &s.Scheduling)
		w.emptyFields(s, all)
	}
	merged := placement.Merge(filled...)
	confirm(all, merged)
	orderTolerations(all, merged.Tolerations)
	w.defeated(all)
	origins := make([]Origin, len(all))
	for i, e := range all {
		origins[i] = Origin{Rule: e.rule(), From: e.path.Path}
		if e.by != nil && !e.holdsPlace {
			origins[i].OverriddenBy = e.by.path.Path
		}
	}
	return Resolved{Scheduling: merged, Warnings: w.warnings, Origins: origins}
}

// follow appends the entries of s to those of the layers below it. It notes, for each
// of those, the first entry or drop since its last repeat that could take its place.
func follow(below []*entry, s *subject) []*entry {
	own := s.entries()
	first, repeated := map[identity]*entry{}, map[content]bool{}
	for _, e := range slices.Backward(own) {
		first[e.identity], repeated[e.content] = e, true
	}
	drops := map[string]*entry{}
	for _, name := range podspec.Droppable() {
		i := slices.IndexFunc(s.DropInherited, func(drop string) bool { return podspec.Dropped([]string{drop}, name) })
		if i >= 0 {
			drops[name] = &entry{layer: s, path: s.at(placement.FieldDropInherited).Index(i), describe: func() string { return "drops " + s.spell(name) }}
		}
	}
	for _, e := range below {
		e.by, e.dropped = cmp.Or(e.by, drops[e.field], first[e.identity]), e.dropped || drops[e.field] != nil
		if repeated[e.content] {
			e.by = nil
		}
	}
	return append(below, own...)
}

// confirm leaves it to the merge which entries are defeated: none that it has.
func confirm(all []*entry, merged *placement.Scheduling) {
	kept := make(map[content]bool, len(all))
	for _, e := range newSubject(merged, nil, nil).entries() {
		kept[e.content] = true
	}
	for _, e := range all {
		if kept[e.content] {
			e.by = nil
		}
	}
}

// orderTolerations accounts for the order of the merged tolerations. As in Kubernetes'
// GetMatchingTolerations, the first that matches a NoExecute taint decides the seconds.
func orderTolerations(all []*entry, merged []corev1.Toleration) {
	last, written := map[content]*entry{}, map[identity][]int{} // where in all; the first decides the merged order
	for i, e := range all {
		if e.field == placement.FieldTolerations && !e.dropped {
			last[e.content], written[e.identity] = e, append(written[e.identity], i)
		}
	}
	sources, places := make([]*entry, len(merged)), make([][]int, len(merged))
	podspec.Overlapping(merged, func(i int, earlier []int) {
		e := last[tolerationContent(&merged[i])]
		sources[i], places[i] = e, written[e.identity]
		slices.Sort(earlier)
		for _, j := range earlier {
			compete := sources[j].by == nil && podspec.Compete(&merged[j], &merged[i])
			if compete {
				ahead := places[j] // without the first of them, j would come at the second
				all[ahead[0]].holdsPlace = all[ahead[0]].holdsPlace || len(ahead) > 1 && ahead[0] < places[i][0] && places[i][0] < ahead[1]
				e.behind = sources[j]
			}
			if podspec.Covers(&merged[j], &merged[i]) {
				if compete {
					e.by = sources[j]
				}
				break
			}
		}
	})
	for _, e := range all {
		e.by = cmp.Or(e.by, cmp.Or(last[e.content], e).by) // a repeated one fares as its repeat does
	}
}

// emptyFields warns of each field that s sets to nothing, and yet inherits.
func (w *warner) emptyFields(s *subject, all []*entry) {
	check := func(name string, set bool) {
		within := func(e *entry) bool { return e.by == nil && podspec.Dropped([]string{name}, e.field) }
		own := func(e *entry) bool { return e.layer == s && within(e) }
		if set && !s.fixed && !s.at(name).derived && !slices.ContainsFunc(all, own) && slices.ContainsFunc(all, within) {
			w.add(s.at(name), "is empty, which clears nothing: remove it%s", s.dropAdvice(name, 0))
		}
	}
	a := ptr.Deref(s.Affinity, corev1.Affinity{})
	check(placement.FieldNodeSelector, s.NodeSelector != nil)
	check(placement.FieldAffinity, s.Affinity != nil && a == corev1.Affinity{})
	check(placement.FieldNodeAffinity, a.NodeAffinity != nil)
	check(placement.FieldPodAffinity, a.PodAffinity != nil)
	check(placement.FieldPodAntiAffinity, a.PodAntiAffinity != nil)
	check(placement.FieldTolerations, s.Tolerations != nil)
	check(placement.FieldTopologySpreadConstraints, s.TopologySpreadConstraints != nil)
}

func (w *warner) defeated(all []*entry) {
	hard := map[identity]*entry{} // the last that still holds, or that is Fixed and a user replaced
	for _, e := range all {
		if e.hard && (e.by == nil || e.layer.fixed && !e.dropped && !e.by.layer.fixed) {
			hard[e.identity] = e
		}
	}
	for _, e := range all {
		switch replaced := hard[e.identity]; {
		case e.layer.fixed:
		case e.by != nil && e.by != e.behind && e.by.layer.fixed:
			w.add(e.path, "is overridden by %s (%s), which the operator sets", e.by.path, e.by.rule())
		case e.by != nil && e.by.field == "" && e.by.path.derived:
			w.add(e.path, "is discarded, since the operator does not let %s inherit it", e.by.path)
		case e.by == nil && replaced != nil && replaced.by != nil:
			w.add(e.path, "is ScheduleAnyway and replaces %s, which is DoNotSchedule, so the pods may end up unevenly spread", replaced.path)
		case e.behind != nil && e.behind.layer != e.layer: // within a layer, tolerationOrder has warned
			w.add(e.path, "has no effect on the NoExecute taints that %s (%s) matches, which comes first and decides their tolerationSeconds: change this%s",
				e.behind.path, e.behind.rule(), e.layer.dropAdvice(placement.FieldTolerations, e.behind.layer.index))
		}
	}
}
