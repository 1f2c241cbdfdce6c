package explain

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// maxCauses is how many causes a summary names.
const maxCauses = 5

// A rankedCause is a cause with what a summary orders it by.
type rankedCause struct {
	rule.Cause
	distance     int // of the nearest of its nodes
	nodes, pools int
}

// Summary names the main causes, with the number of nodes behind each. Those of
// the nodes that come closest to fitting go first, or the one node that only
// lacks a CPU would be lost among thousands of the wrong kind.
func Summary(cy *filter.Cycle) string {
	if cy.Indexed() == 0 {
		return "there is no node and no pool"
	}
	ranking := rank(cy, causesOf(cy))
	var parts []string
	for _, r := range ranking[:min(len(ranking), maxCauses)] {
		parts = append(parts, printable.Clip(r.Text)+inBrackets(Places(r.nodes, r.pools), conflicting(cy, &r.Cause)))
	}
	if rest := len(ranking) - maxCauses; rest > 0 {
		parts = append(parts, "and "+printable.Count(rest, "more cause"))
	}
	return strings.Join(parts, "; ")
}

func rank(cy *filter.Cycle, causes []rule.Cause) (ranking []rankedCause) {
	distance := distances(cy, causes)
	for _, cause := range causes {
		r := rankedCause{Cause: cause, distance: math.MaxInt}
		for number := range cause.Nodes.All {
			r.distance = min(r.distance, distance[number])
			if number < cy.Size() {
				r.nodes++
			} else {
				r.pools++
			}
		}
		ranking = append(ranking, r)
	}
	slices.SortStableFunc(ranking, func(a, b rankedCause) int {
		return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(b.nodes+b.pools, a.nodes+a.pools))
	})
	return ranking
}

// conflicting returns the first few pods that conflict on any node of a cause.
func conflicting(cy *filter.Cycle, cause *rule.Cause) (pods sample) {
	conflicts := cause.Conflicts
	if conflicts == nil {
		return nil
	}
	isRefused := make([]bool, len(cy.Nodes)) // by domain
	for number := range cause.Nodes.All {
		isRefused[conflicts.Domain(cy.Nodes[number])] = true
	}
	for pod, n := range conflicts.Pods {
		if domain := conflicts.Domain(n); domain != snapshot.None && isRefused[domain] {
			pods = pods.with(pod)
		}
	}
	return pods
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

// NotJudged returns the end of a message that lists caveats, if there are any.
func NotJudged[S ~string](caveats []S) string {
	if len(caveats) == 0 {
		return ""
	}
	return "; not judged: " + Join(caveats, ", ")
}

// Join is [strings.Join] for caveats.
func Join[S ~string](caveats []S, separator string) string {
	var names []string
	for _, caveat := range caveats {
		names = append(names, string(caveat))
	}
	return strings.Join(names, separator)
}
