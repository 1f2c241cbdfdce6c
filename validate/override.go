package validate

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// This file finds out which entry overrides which. Package merge cannot tell, as
// it does not know where an entry came from.

// markOverridden marks each of the lower entries that layer l drops, or replaces
// with one of its own entries. An entry keeps the first mark that it gets, until
// a layer repeats it.
func markOverridden(lower []*entry, l *layer, own []*entry) {
	firstWith := map[identity]*entry{}
	repeats := map[content]bool{}
	for _, e := range slices.Backward(own) {
		firstWith[e.identity] = e
		repeats[e.content] = true
	}
	drops := map[string]*entry{} // by field, the first item of dropInherited that drops it
	for at, name := range l.droppedFields() {
		for _, field := range podspec.Droppable() {
			if drops[field] == nil && podspec.Within(field, *name) {
				drops[field] = &entry{layer: l, at: at, describe: func() string { return "drops " + l.spell(field) }}
			}
		}
	}
	for _, e := range lower {
		e.dropped = e.dropped || drops[e.field] != nil
		e.overriddenBy = cmp.Or(e.overriddenBy, drops[e.field], firstWith[e.identity])
		if repeats[e.content] {
			e.overriddenBy = nil
		}
	}
}

// clearSurvivors unmarks every entry that appears in the merged result.
func clearSurvivors(all []*entry, merged *placement.Scheduling) {
	survives := make(map[content]bool, len(all))
	for _, e := range newLayer(Layer{Scheduling: merged}, nil).entries() {
		survives[e.content] = true
	}
	for _, e := range all {
		if survives[e.content] {
			e.overriddenBy = nil
		}
	}
}

// markShadowed marks the tolerations that lose some or all of their effect to an
// earlier one in the merged list. As in Kubernetes' GetMatchingTolerations, the
// first toleration that matches a NoExecute taint decides how long the pod stays.
func markShadowed(all []*entry, merged []corev1.Toleration) {
	last := map[content]*entry{}      // the last entry with this content
	positions := map[identity][]int{} // where in all the entries with this identity are
	for i, e := range all {
		if e.field == placement.FieldTolerations && !e.dropped {
			last[e.content] = e
			positions[e.identity] = append(positions[e.identity], i)
		}
	}
	sources := make([]*entry, len(merged)) // the entry that each merged toleration came from
	written := make([][]int, len(merged))  // the positions of its identity
	podspec.Overlapping(merged, func(i int, earlier []int) {
		e := last[tolerationContent(&merged[i])]
		sources[i] = e
		written[i] = positions[e.identity]
		slices.Sort(earlier)
		for _, j := range earlier {
			covered := podspec.Covers(&merged[j], &merged[i])
			if sources[j].overriddenBy == nil && podspec.Compete(&merged[j], &merged[i]) {
				e.shadowedBy = sources[j]
				if covered {
					e.overriddenBy = sources[j]
				}
				// A merged toleration stands where its identity was first written. If j
				// was next written only after i, that first entry is what keeps j ahead.
				if ahead := written[j]; len(ahead) > 1 && ahead[0] < written[i][0] && written[i][0] < ahead[1] {
					all[ahead[0]].holdsPlace = true
				}
			}
			if covered {
				break
			}
		}
	})
	for _, e := range all {
		// An entry that a later layer repeats is overridden only if the repeat is.
		if repeat := last[e.content]; repeat != nil && e.overriddenBy == nil {
			e.overriddenBy = repeat.overriddenBy
		}
	}
}
