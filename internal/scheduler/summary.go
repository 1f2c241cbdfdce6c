package scheduler

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/podplacement/podplacement/internal/printable"
)

// maxCauses is how many causes a summary names.
const maxCauses = 5

// Summary names the main causes, with the number of nodes behind each. Those of
// the nodes that come closest to fitting go first, or the one node that only
// lacks a CPU would be lost among thousands of the wrong kind.
func (cy *Cycle) Summary() string {
	if cy.indexed() == 0 {
		return "there is no node and no pool"
	}
	causes := cy.Causes()
	counts := cy.countByNode(causes)
	type ranked struct {
		*Cause
		fewestCauses, nodes, pools int
	}
	ranking := make([]ranked, len(causes))
	for i := range causes {
		r := ranked{Cause: &causes[i], fewestCauses: math.MaxInt}
		for number := range r.Nodes.All {
			r.fewestCauses = min(r.fewestCauses, counts[number])
			if number < cy.existing {
				r.nodes++
			} else {
				r.pools++
			}
		}
		ranking[i] = r
	}
	slices.SortStableFunc(ranking, func(a, b ranked) int {
		return cmp.Or(cmp.Compare(a.fewestCauses, b.fewestCauses), cmp.Compare(b.nodes+b.pools, a.nodes+a.pools))
	})

	var parts []string
	for _, r := range ranking[:min(len(ranking), maxCauses)] {
		parts = append(parts, printable.Clip(r.Text)+brackets([]string{Places(r.nodes, r.pools)}, cy.podsInTheWayOf(r.Cause)))
	}
	if rest := len(ranking) - maxCauses; rest > 0 {
		parts = append(parts, "and "+printable.Count(rest, "more cause"))
	}
	return strings.Join(parts, "; ")
}

// Places returns text such as "3 nodes, 1 pool".
func Places(nodes, pools int) string {
	switch {
	case pools == 0:
		return printable.Count(nodes, "node")
	case nodes == 0:
		return printable.Count(pools, "pool")
	default:
		return printable.Count(nodes, "node") + ", " + printable.Count(pools, "pool")
	}
}
