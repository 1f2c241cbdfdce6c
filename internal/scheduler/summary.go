package scheduler

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// maxCauses is how many obstacles a summary names.
const maxCauses = 5

// Summary names the main obstacles, with the number of nodes behind each.
// Those of the nodes that come closest to fitting go first, or the one node
// that only lacks a CPU would be lost among thousands of the wrong kind.
func (t *Trial) Summary() string {
	ix := t.state.ix
	if len(ix.nodes) == 0 {
		return "there is no node and no pool"
	}
	obstacles := t.Obstacles()
	failures := make([]int, len(ix.nodes))
	for _, o := range obstacles {
		for _, node := range o.Nodes {
			failures[node]++
		}
	}
	type ranked struct {
		*Obstacle
		distance int
	}
	ranking := make([]ranked, len(obstacles))
	for i := range obstacles {
		ranking[i] = ranked{&obstacles[i], math.MaxInt}
		for _, node := range obstacles[i].Nodes {
			ranking[i].distance = min(ranking[i].distance, failures[node])
		}
	}
	slices.SortStableFunc(ranking, func(a, b ranked) int {
		return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(len(b.Nodes), len(a.Nodes)))
	})

	var parts []string
	for _, o := range ranking[:min(len(ranking), maxCauses)] {
		nodes, _ := slices.BinarySearch(o.Nodes, int32(ix.real))
		details := []string{Places(nodes, len(o.Nodes)-nodes)}
		if pods := o.inTheWay(); len(pods.names) > 0 {
			details = append(details, pods.String())
		}
		parts = append(parts, phrase(o.Text, details...))
	}
	if rest := len(ranking) - maxCauses; rest > 0 {
		parts = append(parts, "and "+Count(rest, "more cause"))
	}
	return strings.Join(parts, "; ")
}

// Places returns text such as "3 nodes, 1 pool".
func Places(nodes, pools int) string {
	switch {
	case pools == 0:
		return Count(nodes, "node")
	case nodes == 0:
		return Count(pools, "pool")
	default:
		return Count(nodes, "node") + ", " + Count(pools, "pool")
	}
}

// Count returns text such as "1 node" or "3 nodes".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
