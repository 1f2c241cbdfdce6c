// Package validate_test holds the verdicts on satisfiability against brute force.
package validate_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/podplacement/podplacement/e2e/generate"
	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

var nodes = generate.Nodes()

func satisfiable(layers ...*placement.Scheduling) bool {
	return slices.Contains(generate.Admitted(nodes, layers...), true)
}

func TestLayersAgainstBruteForce(outer *testing.T) {
	contradictions := 0
	generate.Check(outer, func(t *rapid.T, g *generate.Generator) {
		var layers []*placement.Scheduling
		var named []validate.Layer
		eachSatisfiable := true
		for range generate.Pick(g, 2, 3, 4) {
			s := g.NodeRules()
			s.DropInherited = generate.Pick(g, nil, nil, nil, nil, []string{"nodeAffinity"}, []string{"nodeSelector"})
			layers = append(layers, s)
			named = append(named, validate.Layer{Scheduling: s})
			eachSatisfiable = eachSatisfiable && satisfiable(s)
		}
		errs := validate.Layers(named)
		contradictions += len(errs)
		if possible := satisfiable(layers...); possible && errs != nil || !possible && eachSatisfiable && errs == nil {
			t.Fatalf("%s is satisfiable: %v, but Layers gives %v", sample.JSON(outer, layers), possible, errs)
		}
	})
	if contradictions < 50 {
		outer.Errorf("only %d cases had a contradiction", contradictions)
	}
}

func TestSatisfiableAgainstBruteForce(outer *testing.T) {
	generate.Check(outer, func(t *rapid.T, g *generate.Generator) {
		s := g.NodeRules()
		s.NodeSelector = nil
		terms := podspec.RulesOf(s.Affinity).NodeRequired
		got := len(terms) == 0
		for i := range terms {
			got = got || podspec.Satisfiable(&terms[i])
		}
		if got != satisfiable(s) {
			t.Fatalf("%s: got %v", sample.JSON(outer, s), got)
		}
	})
}

func TestWarningsAgainstBruteForce(outer *testing.T) {
	generate.Check(outer, func(t *rapid.T, g *generate.Generator) {
		s := g.NodeRules()
		terms := len(podspec.RulesOf(s.Affinity).NodeRequired)
		warnings := strings.Join(validate.Warnings(s, nil), "\n")
		if allDead := terms > 0 && strings.Count(warnings, "matches no") == terms; allDead == satisfiable(s) {
			t.Fatalf("%s gives %q", sample.JSON(outer, s), warnings)
		}
	})
}
