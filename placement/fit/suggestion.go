package fit

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/scheduler"
)

// A Suggestion is a change to the pod that was checked and makes it fit.
type Suggestion struct {
	// Change is for people, as in "tolerate dedicated=ci:NoSchedule". Its
	// wording may change, and it is safe to print.
	Change string
	// Pod is a copy of the pod with the change made, and with its defaults.
	Pod *corev1.Pod
	// Nodes and Pools are where that pod fits, as in a [Result].
	Nodes, Pools []string
}

// String returns text such as "tolerate dedicated=ci:NoSchedule: 3 nodes".
func (s Suggestion) String() string {
	return s.Change + ": " + scheduler.Places(len(s.Nodes), len(s.Pools))
}

const (
	maxSuggestions = 5
	maxEdits       = 4  // in one suggestion
	maxChecks      = 20 // in one call
)

// Suggestions returns up to five changes to a pod that does not fit now, for
// the nodes with the fewest causes first. Each makes it fit on a node, or on a
// pool that it did not fit before, and none only adds edits to another.
func (r Result) Suggestions() []Suggestion {
	if r.trial == nil || r.Verdict == FitsNow {
		return nil
	}
	var found []Suggestion
	var proven []remedy
	checks := 0
	for _, candidate := range r.remedies() {
		if checks == maxChecks || len(found) == maxSuggestions {
			break
		}
		if slices.ContainsFunc(proven, candidate.includes) {
			continue
		}
		checks++
		if s, ok := r.verify(candidate); ok && !slices.ContainsFunc(found, func(t Suggestion) bool { return t.Change == s.Change }) {
			found, proven = append(found, s), append(proven, candidate)
		}
	}
	return found
}

// A remedy is to lift all the obstacles that some nodes have.
type remedy struct {
	obstacles []*scheduler.Obstacle
	nodes     []int32
}

func (m remedy) includes(other remedy) bool {
	return !slices.ContainsFunc(other.obstacles, func(o *scheduler.Obstacle) bool { return !slices.Contains(m.obstacles, o) })
}

// remedies groups the nodes by their obstacles, the most promising first.
func (r Result) remedies() []remedy {
	byNode := r.obstaclesByNode()
	var all []remedy
	positions := map[[maxEdits]*scheduler.Obstacle]int{}
	for _, node := range slices.Sorted(maps.Keys(byNode)) {
		own := byNode[node]
		if len(own) > maxEdits || !r.canLiftAll(own, node) {
			continue
		}
		var key [maxEdits]*scheduler.Obstacle
		copy(key[:], own)
		if _, seen := positions[key]; !seen {
			positions[key], all = len(all), append(all, remedy{obstacles: own})
		}
		all[positions[key]].nodes = append(all[positions[key]].nodes, node)
	}
	slices.SortStableFunc(all, func(a, b remedy) int {
		return cmp.Or(cmp.Compare(len(a.obstacles), len(b.obstacles)), cmp.Compare(len(b.nodes), len(a.nodes)))
	})
	return all
}

// verify makes a remedy's edits and checks the pod again. An edit can raise a
// new obstacle, as when a wider node selector adds domains to a spread, and
// then that is lifted too.
func (r Result) verify(m remedy) (Suggestion, bool) {
	// Aim at the node that needs the least taken off the first request.
	target := m.nodes[0]
	if i := slices.IndexFunc(m.obstacles, func(o *scheduler.Obstacle) bool { return o.Rule == scheduler.Resource }); i >= 0 {
		name := corev1.ResourceName(m.obstacles[i].Subject)
		target = slices.MaxFunc(m.nodes, func(a, b int32) int { return cmp.Compare(r.trial.Free(a, name), r.trial.Free(b, name)) })
	}
	var edits []string
	for last, obstacles := r, m.obstacles; len(obstacles) > 0 && len(edits)+len(obstacles) <= maxEdits && last.canLiftAll(obstacles, target); {
		pod := last.pod.DeepCopy()
		for _, o := range obstacles {
			edits = append(edits, scheduler.Clip(last.lift(pod, o, target)))
		}
		last = (*Snapshot)(r.ix).Check(pod)
		if len(last.Nodes) > 0 || slices.ContainsFunc(last.Pools, func(pool string) bool { return !slices.Contains(r.Pools, pool) }) {
			return Suggestion{Change: strings.Join(slices.Compact(edits), " and "), Pod: pod, Nodes: last.Nodes, Pools: last.Pools}, true
		}
		obstacles = last.obstaclesByNode()[target]
	}
	return Suggestion{}, false
}

func (r Result) obstaclesByNode() map[int32][]*scheduler.Obstacle {
	obstacles := r.trial.Obstacles()
	byNode := map[int32][]*scheduler.Obstacle{}
	for i := range obstacles {
		for _, node := range obstacles[i].Nodes {
			byNode[node] = append(byNode[node], &obstacles[i])
		}
	}
	return byNode
}

func (r Result) canLiftAll(obstacles []*scheduler.Obstacle, node int32) bool {
	return !slices.ContainsFunc(obstacles, func(o *scheduler.Obstacle) bool { return !r.canLift(o, node) })
}
