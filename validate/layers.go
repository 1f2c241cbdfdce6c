package validate

import (
	"fmt"
	"math/big"
	"slices"

	corev1 "k8s.io/api/core/v1"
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
	_, _, errs := check(layers, opts)
	return errs
}

// check returns no subjects past a limit, and the merged nodeSelector only if some node fits.
func check(layers []Layer, opts []Option) (subjects []*subject, merged selector, errs field.ErrorList) {
	for i, layer := range layers {
		s := newSubject(layer.Scheduling, layer.Path, opts)
		s.fixed, s.index, s.paths = layer.Fixed, i, layer.Paths
		subjects, errs = append(subjects, s), append(errs, s.oversize()...)
	}
	if errs != nil {
		return nil, nil, errs
	}
	terms, err := joinTerms(subjects)
	if err != nil {
		return nil, nil, field.ErrorList{err}
	}
	for _, s := range subjects {
		errs = append(errs, s.errors()...)
	}
	merged, conflicts := contradiction(subjects, terms)
	return subjects, merged, append(errs, conflicts...)
}

// A joined term is a term of the merged required node affinity.
type joined struct {
	bits  *big.Int // of its expressions; none if it is empty
	size  int
	parts []*part
}

// A part is a required node term of one layer.
type part struct {
	layer      *subject
	conditions []condition
	possible   bool // with the layer's own nodeSelector
}

// joinTerms follows package merge, but remembers where each part came from and
// stops short of the limits. Its one term with no parts stands for no rule.
func joinTerms(layers []*subject) ([]joined, *field.Error) {
	var all []corev1.NodeSelectorTerm
	for _, s := range layers {
		all = append(all, podspec.RulesOf(s.Affinity).NodeRequired...)
	}
	index, end := podspec.IndexTerms(all), 0
	terms := []joined{{bits: new(big.Int)}}
	for _, s := range layers {
		if podspec.Dropped(s.DropInherited, placement.FieldNodeAffinity) {
			terms = []joined{{bits: new(big.Int)}}
		}
		higher := podspec.RulesOf(s.Affinity).NodeRequired
		if len(higher) == 0 {
			continue
		}
		end += len(higher)
		inHigher := func(i int) bool { return end-len(higher) <= i && i < end }
		implies := map[string]bool{} // by bits, as joins can repeat
		var implied, open []joined
		size, higherSize := 0, sizeOf(higher...)
		for _, t := range terms {
			key := string(t.bits.Bytes())
			if _, known := implies[key]; !known && t.parts != nil {
				implies[key] = t.size == 0 || slices.ContainsFunc(index.Within(t.bits), inHigher)
			}
			if implies[key] {
				implied, size = append(implied, t), size+t.size
			} else {
				open, size = append(open, t), size+t.size*len(higher)+higherSize
			}
			switch {
			case len(implied)+len(open)*len(higher) > maxRequiredTerms:
				return nil, s.tooManyTerms(terms, fmt.Sprint(maxRequiredTerms))
			case size > maxRequiredSize && t.parts != nil:
				return nil, s.tooManyTerms(terms, fmt.Sprint(maxRequiredSize, " expressions and values"))
			}
		}
		var own []joined
		for path, term := range items(s.requiredPath(), higher) {
			s.parts = append(s.parts, &part{layer: s, conditions: s.termConditions(path, term)})
			own = append(own, joined{index.Bits(term), sizeOf(*term), s.parts[len(own):]})
		}
		terms = implied
		for _, t := range open {
			for _, term := range own {
				terms = append(terms, t.with(term))
			}
		}
	}
	return terms, nil
}

func (j joined) with(term joined) joined {
	if term.size > 0 {
		term.bits, term.size = new(big.Int).Or(j.bits, term.bits), j.size+term.size
	}
	term.parts = slices.Concat(j.parts, term.parts)
	return term
}

// dropAdvice is a last clause that points to dropInherited, unless a policy forbids
// that, or the layer with that index is not below s.
func (s *subject) dropAdvice(name string, index int) string {
	if index >= s.index || s.at(placement.FieldDropInherited).derived || slices.ContainsFunc(s.policies, func(p Policy) bool { return !podspec.Dropped(p.Droppable, name) }) {
		return ""
	}
	return fmt.Sprintf(", or add %q to %s to discard what is inherited", s.spell(name), s.at(placement.FieldDropInherited))
}
