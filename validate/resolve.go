package validate

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// Resolved is what [Resolve] made of some layers.
type Resolved struct {
	// Scheduling is the merge of the layers, and shares no memory with them. It is
	// nil if there are errors.
	Scheduling *placement.Scheduling
	// Errors are those that [Layers] returns.
	Errors field.ErrorList
	// Warnings each start with a path in a layer that is not Fixed.
	Warnings []string
	// Origins has an item for each entry of each layer, in order. It is nil if
	// there are errors.
	Origins []Origin
}

// An Origin says what became of one entry of a layer: a selector key, toleration,
// term, constraint or name.
type Origin struct {
	// Rule says the entry in a few words, which may change between releases.
	Rule string
	// From is the path of the entry.
	From *field.Path
	// OverriddenBy is the path of the entry or dropInherited item that defeats this
	// entry. It is nil if the entry has an effect, or a later layer repeats it.
	OverriddenBy *field.Path
}

// Resolve checks layers as [Layers] does, and merges them if they pass.
//
// For each layer that is not Fixed it gives the [Warnings]. It also warns of an
// entry that the operator overrides or that has no effect, of a soft spread
// constraint that replaces a Fixed hard one, and of an empty field that the user
// may expect to clear an inherited value.
func Resolve(layers []Layer, opts ...Option) Resolved {
	checked, selector, errs := checkLayers(layers, opts)
	var w warnings
	for _, l := range checked {
		if !l.fixed {
			w.layer(l, selector)
		}
	}
	if errs != nil {
		return Resolved{Errors: errs, Warnings: w}
	}

	var all []*entry
	var placements []*placement.Scheduling
	for _, l := range checked {
		own := l.entries()
		markOverridden(all, l, own)
		if !l.fixed {
			w.emptyFields(l, all, own)
		}
		all = append(all, own...)
		placements = append(placements, &l.Scheduling)
	}
	merged := placement.Merge(placements...)
	clearSurvivors(all, merged)
	markShadowed(all, merged.Tolerations)
	w.lostEntries(all)

	origins := make([]Origin, len(all))
	for i, e := range all {
		origins[i] = Origin{Rule: e.String(), From: e.at.Path}
		if e.overriddenBy != nil && !e.holdsPlace {
			origins[i].OverriddenBy = e.overriddenBy.at.Path
		}
	}
	return Resolved{Scheduling: merged, Warnings: w, Origins: origins}
}

// emptyFields warns of each field that l sets but has no entry of its own in,
// while it inherits entries there.
func (w *warnings) emptyFields(l *layer, inherited, own []*entry) {
	check := func(name string, set bool) {
		holds := func(e *entry) bool { return e.overriddenBy == nil && podspec.Within(e.field, name) }
		if set && !slices.ContainsFunc(own, holds) && slices.ContainsFunc(inherited, holds) && !l.at(name).derived {
			w.add(l.at(name), "is empty, which clears nothing: remove it%s", l.dropAdvice(name, 0))
		}
	}
	affinity := ptr.Deref(l.Affinity, corev1.Affinity{})
	check(placement.FieldNodeSelector, l.NodeSelector != nil)
	check(placement.FieldAffinity, l.Affinity != nil && affinity == corev1.Affinity{})
	check(placement.FieldNodeAffinity, affinity.NodeAffinity != nil)
	check(placement.FieldPodAffinity, affinity.PodAffinity != nil)
	check(placement.FieldPodAntiAffinity, affinity.PodAntiAffinity != nil)
	check(placement.FieldTolerations, l.Tolerations != nil)
	check(placement.FieldTopologySpreadConstraints, l.TopologySpreadConstraints != nil)
}

// lostEntries warns of each entry of the user's that the operator overrides, that
// another layer shadows, or that softens the operator's hard spread constraint.
func (w *warnings) lostEntries(all []*entry) {
	softened := softenedConstraints(all)
	for _, e := range all {
		by := e.overriddenBy
		switch {
		case e.layer.fixed:
		case by != nil && by != e.shadowedBy && by.layer.fixed:
			w.add(e.at, "is overridden by %s (%s), which the operator sets", by.at, by)
		case by != nil && by.field == "" && by.at.derived: // a drop that the operator added to the user's layer
			w.add(e.at, "is discarded, since the operator does not let %s inherit it", by.at)
		case by == nil && softened[e.identity] != nil:
			w.add(e.at, "is ScheduleAnyway and replaces %s, which is DoNotSchedule, so the pods may end up unevenly spread",
				softened[e.identity].at)
		case e.shadowedBy != nil && e.shadowedBy.layer != e.layer: // within a layer, tolerationOrder has warned
			w.add(e.at, "has no effect on the NoExecute taints that %s (%s) matches, "+
				"which comes first and decides their tolerationSeconds: change this%s",
				e.shadowedBy.at, e.shadowedBy, e.layer.dropAdvice(placement.FieldTolerations, e.shadowedBy.layer.index))
		}
	}
}

// softenedConstraints returns each Fixed hard spread constraint that a user has
// replaced, unless a later hard constraint on the same topologyKey still holds.
func softenedConstraints(all []*entry) map[identity]*entry {
	softened := map[identity]*entry{}
	for _, e := range all {
		switch {
		case !e.hardSpread:
		case e.overriddenBy == nil:
			delete(softened, e.identity)
		case e.layer.fixed && !e.dropped && !e.overriddenBy.layer.fixed:
			softened[e.identity] = e
		}
	}
	return softened
}
