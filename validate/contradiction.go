package validate

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// contradiction returns an error if the layers admit no node, and it takes two
// of them to exclude every node. If they admit one, it returns their nodeSelector.
func contradiction(layers []*subject, terms []joined) (selector, field.ErrorList) {
	merged := judgeAlone(layers)
	if merged == nil {
		return nil, nil
	}
	var example []condition
	usersFault := false        // the Fixed layers leave some node in the example
	tried := map[string]bool{} // by bits, as joins can repeat
	for _, term := range terms {
		key := string(term.bits.Bytes())
		if tried[key] || slices.ContainsFunc(term.parts, func(p *part) bool { return !p.possible }) {
			continue
		}
		tried[key] = true
		var conditions []condition
		for _, p := range term.parts {
			conditions = append(conditions, p.conditions...)
		}
		conditions = append(merged.on(conditions), conditions...)
		if satisfiable(conditions) {
			return merged, nil
		}
		better := !usersFault && satisfiable(slices.DeleteFunc(slices.Clone(conditions), func(c condition) bool { return !c.layer.fixed }))
		if example == nil || better {
			example, usersFault = conditions, better
		}
	}
	slices.SortStableFunc(example, func(a, b condition) int { return a.layer.blame() - b.layer.blame() })
	culprit, other := conflict(example)
	if other == nil {
		return nil, nil
	}
	detail := fmt.Sprintf("no node can satisfy both this and %s (%s)", other.path, other)
	if len(terms) > 1 {
		detail += ", nor any other combination of terms"
	}
	advice := culprit.layer.dropAdvice(other.drop, other.layer.index)
	if !other.layer.fixed {
		detail += ": change one of them" + advice
	} else if !culprit.layer.fixed {
		detail += ": change this" + advice
	}
	return nil, field.ErrorList{field.Invalid(culprit.path.Path, culprit.String(), detail)}
}

// blame orders the layers so that the last in a conflict is the user's, if any is.
func (s *subject) blame() int {
	if s.fixed {
		return -1 - s.index // the highest first, as no drop reaches it
	}
	return s.index
}

// judgeAlone finds which parts are possible, and returns the merged nodeSelector.
// It leaves out what later layers drop or override, and returns nil if the
// rest of one layer excludes every node by itself.
func judgeAlone(layers []*subject) selector {
	merged := selector{}
	var dropped []string
	for _, s := range slices.Backward(layers) {
		own, kept := selector{}, !podspec.Dropped(dropped, placement.FieldNodeSelector)
		for key, c := range s.nodeSelector() {
			if kept && merged[key].layer == nil {
				merged[key], own[key] = c, c
			}
		}
		possible := len(s.parts) == 0 || podspec.Dropped(dropped, placement.FieldNodeAffinity)
		for _, p := range s.parts {
			p.possible = len(p.conditions) > 0 && satisfiable(append(own.on(p.conditions), p.conditions...))
			possible = possible || p.possible
		}
		if !possible {
			return nil
		}
		dropped = append(dropped, s.DropInherited...)
	}
	return merged
}
