package validate

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// A Layer is a placement and its path in the caller's resource. For the
// operator's own layers the path can be any name, such as "defaults".
type Layer struct {
	Path       *field.Path
	Scheduling *placement.Scheduling

	// Fixed says that the resource's user cannot edit the layer. A conflict
	// between it and a layer of theirs is reported at their path.
	Fixed bool

	// Paths is for a layer that the operator builds from fields of its own. It
	// says where the resource keeps each field, by the placement.Field constants.
	// A part of the affinity that has no path is looked for under FieldAffinity.
	//
	// Give a path only for a field that has the same type as in a PodSpec. If Paths
	// is not nil, a field that has none is reported at Path itself. Without a path
	// for FieldDropInherited, that list counts as the operator's own: no policy
	// limits it, and no advice mentions it.
	Paths map[string]*field.Path
}

// Layers checks layers in the order in which they will be merged. It returns
// what [Scheduling] does for each, and an error that names both places when no
// node could satisfy the layers together. A layer that no node satisfies even
// by itself is left to [Warnings].
//
// Required node terms multiply when they are merged. More than 1,024, or more
// than 100,000 expressions and values in them, is an error that is found without
// building them: call Layers before placement.Merge on input that is not trusted.
func Layers(layers []Layer, opts ...Option) field.ErrorList {
	_, _, errs := checkLayers(layers, opts)
	return errs
}

// checkLayers returns no layers if one is past a limit. It returns the merged
// nodeSelector only if some node could satisfy the layers together.
func checkLayers(given []Layer, opts []Option) (layers []*layer, merged selector, errs field.ErrorList) {
	for i := range given {
		l := newLayer(given[i], opts)
		l.index = i
		layers = append(layers, l)
		errs = append(errs, l.checkLengths()...)
	}
	if errs != nil {
		return nil, nil, errs
	}
	required := requirement{selector: selector{}}
	for _, l := range layers {
		if err := required.add(l); err != nil {
			return nil, nil, field.ErrorList{err}
		}
		errs = append(errs, l.errors()...)
	}
	if len(required.terms) > 0 && required.satisfiableTerm() == nil {
		return layers, nil, append(errs, required.contradiction()...)
	}
	return layers, required.selector, errs
}

// dropAdvice returns a clause that advises dropping a field, which l inherits from
// the layer with the given index. It returns "" if that would not help, if the
// resource has no dropInherited, or if a policy forbids the drop.
func (l *layer) dropAdvice(name string, from int) string {
	at := l.at(placement.FieldDropInherited)
	forbids := func(p Policy) bool { return !podspec.Dropped(p.Droppable, name) }
	if from >= l.index || at.derived || slices.ContainsFunc(l.policies, forbids) {
		return ""
	}
	return fmt.Sprintf(", or add %q to %s to discard what is inherited", l.spell(name), at)
}
