package scheduler

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/printable"
)

// A Suggestion is a change to a pod, the pod with that change, and where it fits.
type Suggestion struct {
	Change       string
	Pod          *corev1.Pod
	Nodes, Pools []string
}

const (
	maxSuggestions = 5
	maxEdits       = 4  // in one suggestion
	maxChecks      = 20 // in one call
)

// Suggestions returns changes to a pod that fits no node, for the nodes with the
// fewest causes first. Each makes it fit on a node, or on a pool that it did not
// fit before, and none only adds edits to another.
func (cy *Cycle) Suggestions() (found []Suggestion) {
	var proven []remedy
	checks := 0
	_, pools := cy.Names(cy.Feasible())
	for _, candidate := range cy.remedies() {
		if checks == maxChecks || len(found) == maxSuggestions {
			break
		}
		if slices.ContainsFunc(proven, candidate.includes) {
			continue
		}
		checks++
		s, ok := cy.verify(candidate, pools)
		if ok && !slices.ContainsFunc(found, func(t Suggestion) bool { return t.Change == s.Change }) {
			found, proven = append(found, s), append(proven, candidate)
		}
	}
	return found
}

// A remedy is to make the edits of all the causes that some nodes have.
type remedy struct {
	causes []*Cause
	nodes  []*node
}

func (r remedy) includes(other remedy) bool {
	return !slices.ContainsFunc(other.causes, func(c *Cause) bool { return !slices.Contains(r.causes, c) })
}

// remedies groups the nodes by their causes, the most promising first.
func (cy *Cycle) remedies() (all []remedy) {
	positions := map[[maxEdits]*Cause]int{}
	for number, causes := range cy.causesOfEach() {
		if !canEdit(causes, cy.nodes[number], maxEdits) {
			continue
		}
		var key [maxEdits]*Cause
		copy(key[:], causes)
		if _, seen := positions[key]; !seen {
			positions[key], all = len(all), append(all, remedy{causes: causes})
		}
		r := &all[positions[key]]
		r.nodes = append(r.nodes, cy.nodes[number])
	}
	slices.SortStableFunc(all, func(a, b remedy) int {
		return cmp.Or(cmp.Compare(len(a.causes), len(b.causes)), cmp.Compare(len(b.nodes), len(a.nodes)))
	})
	return all
}

// verify makes a remedy's edits and judges the pod again. An edit can bring a
// new cause, as when a wider node selector adds domains to a spread, and then
// that is edited too.
func (cy *Cycle) verify(r remedy, oldPools []string) (Suggestion, bool) {
	target := r.nodes[0]
	if i := slices.IndexFunc(r.causes, func(c *Cause) bool { return c.slack != nil }); i >= 0 {
		target = slices.MaxFunc(r.nodes, func(a, b *node) int { return cmp.Compare(r.causes[i].slack(a), r.causes[i].slack(b)) })
	}
	var edits []string
	last, causes := cy, r.causes
	for canEdit(causes, target, maxEdits-len(edits)) {
		pod := last.pod.DeepCopy()
		for _, cause := range causes {
			change := cause.edit(pod, target)
			if change == "" {
				return Suggestion{}, false
			}
			edits = append(edits, printable.Clip(change))
		}
		last = cy.Prepare(cy.Parse(pod))
		nodes, pools := cy.Names(last.Feasible())
		if len(nodes) > 0 || slices.ContainsFunc(pools, func(pool string) bool { return !slices.Contains(oldPools, pool) }) {
			return Suggestion{strings.Join(slices.Compact(edits), " and "), pod, nodes, pools}, true
		}
		causes = last.causesOfEach()[target.number]
	}
	return Suggestion{}, false
}

// causesOfEach returns the causes of each node, by its number.
func (cy *Cycle) causesOfEach() [][]*Cause {
	causes, byNode := cy.allCauses(), make([][]*Cause, cy.indexed())
	for i := range causes {
		for number := range causes[i].Nodes.All {
			byNode[number] = append(byNode[number], &causes[i])
		}
	}
	return byNode
}

// canEdit reports whether the node has causes, no more than limit, and each has an edit.
func canEdit(causes []*Cause, n *node, limit int) bool {
	return len(causes) > 0 && len(causes) <= limit &&
		!slices.ContainsFunc(causes, func(c *Cause) bool { return c.edit == nil || c.slack != nil && c.slack(n) == 0 })
}
