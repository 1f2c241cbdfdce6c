package validate

import (
	"fmt"
	"maps"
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
	var errs field.ErrorList
	subjects := make([]*subject, len(layers))
	for i, layer := range layers {
		subjects[i] = newSubject(layer.Scheduling, layer.Path, opts)
		errs = append(errs, subjects[i].oversize()...)
	}
	if errs != nil {
		return errs
	}
	terms, err := joinTerms(subjects)
	if err != nil {
		return field.ErrorList{err}
	}
	for _, s := range subjects {
		errs = append(errs, s.errors()...)
	}
	if err := contradiction(subjects, terms); err != nil {
		errs = append(errs, err)
	}
	return errs
}

// A joined term is a term of the merged required node affinity.
type joined struct {
	all   corev1.NodeSelectorTerm
	parts map[*subject]int // the index of the term that each layer gave
}

// joinTerms follows package merge, but remembers where each part came from and
// stops short of the limits. Its one term with no parts stands for no rule.
func joinTerms(layers []*subject) ([]joined, *field.Error) {
	terms := []joined{{}}
	for _, s := range layers {
		if podspec.Dropped(s.DropInherited, placement.FieldNodeAffinity) {
			terms = []joined{{}}
		}
		higher := podspec.RulesOf(s.Affinity).NodeRequired
		if len(higher) == 0 {
			continue
		}
		var settled, open []joined
		var size int
		higherSize, required := sizeOf(higher...), podspec.IndexTerms(higher)
		for _, t := range terms {
			if t.parts != nil && required.Implies(&t.all) {
				settled, size = append(settled, t), size+sizeOf(t.all)
			} else {
				open, size = append(open, t), size+sizeOf(t.all)*len(higher)+higherSize
			}
			switch {
			case len(settled)+len(open)*len(higher) > maxRequiredTerms:
				return nil, s.tooManyTerms(len(terms), fmt.Sprint(maxRequiredTerms))
			case size > maxRequiredSize && t.parts != nil:
				return nil, s.tooManyTerms(len(terms), fmt.Sprint(maxRequiredSize, " expressions and values"))
			}
		}
		terms = settled
		for _, t := range open {
			for i := range higher {
				terms = append(terms, t.with(s, i, &higher[i]))
			}
		}
	}
	return terms, nil
}

func (j joined) with(s *subject, index int, term *corev1.NodeSelectorTerm) joined {
	out := joined{parts: map[*subject]int{s: index}}
	maps.Copy(out.parts, j.parts)
	if !podspec.EmptyNodeTerm(term) {
		out.all.MatchExpressions = slices.Concat(j.all.MatchExpressions, term.MatchExpressions)
		out.all.MatchFields = slices.Concat(j.all.MatchFields, term.MatchFields)
	}
	return out
}

func (s *subject) dropAdvice(name string) string {
	return fmt.Sprintf("add %q to %s to discard what is inherited", s.spell(name), s.at(podspec.DropInherited))
}
