package explain

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A Suggestion is a change to a pod, the pod with that change, and where it fits.
type Suggestion struct {
	Change       string
	Pod          *corev1.Pod
	Nodes, Pools []string

	lastResort bool
}

const (
	maxSuggestions = 5
	maxEdits       = 4  // in one suggestion
	maxRemedies    = 20 // that one call checks
)

// Suggestions returns changes to a pod that fits no node, for the nodes with the
// fewest causes first. Each makes it fit on a node, or on a pool that it did not
// fit before, and none only adds edits to another.
func Suggestions(cy *filter.Cycle) (found []Suggestion) {
	var proven []remedy
	checked := 0
	_, pools := cy.Names(cy.Feasible())
	for _, r := range remedies(cy) {
		if checked == maxRemedies || len(found) >= maxSuggestions {
			break
		}
		if slices.ContainsFunc(proven, r.includes) {
			continue
		}
		checked++
		for choice := range r.choices() {
			s, fits := r.check(cy, choice, pools)
			if fits && !slices.ContainsFunc(found, func(other Suggestion) bool { return other.Change == s.Change }) {
				found = append(found, s)
				proven = append(proven, r)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Suggestion) int { return falseFirst(a.lastResort, b.lastResort) })
	return found[:min(len(found), maxSuggestions)]
}

// A remedy is to make an edit for each of the causes that some nodes have.
type remedy struct {
	causes []*rule.Cause
	nodes  []*snapshot.Node
}

// remedies groups the nodes by their causes, the most promising first.
func remedies(cy *filter.Cycle) (all []remedy) {
	positions := map[[maxEdits]*rule.Cause]int{}
	for number, causes := range causesByNode(cy) {
		if !canEdit(causes, cy.Nodes[number], maxEdits) {
			continue
		}
		var key [maxEdits]*rule.Cause
		copy(key[:], causes)
		if _, seen := positions[key]; !seen {
			positions[key] = len(all)
			all = append(all, remedy{causes: causes})
		}
		r := &all[positions[key]]
		r.nodes = append(r.nodes, cy.Nodes[number])
	}
	slices.SortStableFunc(all, func(a, b remedy) int {
		return cmp.Or(
			falseFirst(a.isLastResort(), b.isLastResort()),
			cmp.Compare(len(a.causes), len(b.causes)),
			cmp.Compare(len(b.nodes), len(a.nodes)))
	})
	return all
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	default:
		return 1
	}
}

func (r remedy) includes(other remedy) bool {
	return !slices.ContainsFunc(other.causes, func(c *rule.Cause) bool { return !slices.Contains(r.causes, c) })
}

func (r remedy) isLastResort() bool {
	return slices.ContainsFunc(r.causes, func(c *rule.Cause) bool { return c.LastResort })
}

// choices returns the most edits that one of the causes has to choose from.
func (r remedy) choices() (most int) {
	for _, cause := range r.causes {
		most = max(most, len(cause.Edits))
	}
	return most
}

// target returns the node that needs the smallest edit.
func (r remedy) target() *snapshot.Node {
	for _, cause := range r.causes {
		if slack := cause.Slack; slack != nil {
			return slices.MaxFunc(r.nodes, func(a, b *snapshot.Node) int { return cmp.Compare(slack(a), slack(b)) })
		}
	}
	return r.nodes[0]
}

// check makes one choice of the remedy's edits, and judges the pod again. An edit can
// bring a new cause, as when a wider node selector adds domains to a spread, and
// then that is edited too.
func (r remedy) check(cy *filter.Cycle, choice int, oldPools []string) (s Suggestion, fits bool) {
	target := r.target()
	causes := r.causes
	var changes []string
	for canEdit(causes, target, maxEdits-len(changes)) {
		s.Pod = cy.Pod.DeepCopy()
		for _, cause := range causes {
			edit := cause.Edits[min(choice, len(cause.Edits)-1)]
			change := edit(s.Pod, target)
			if change == "" {
				return s, false
			}
			changes = append(changes, printable.Clip(change))
			s.lastResort = s.lastResort || cause.LastResort
		}
		cy = filter.Prepare(cy.View, parseAsNew(cy.View, s.Pod))
		s.Nodes, s.Pools = cy.Names(cy.Feasible())
		gainsPool := slices.ContainsFunc(s.Pools, func(pool string) bool { return !slices.Contains(oldPools, pool) })
		if len(s.Nodes) > 0 || gainsPool {
			s.Change = strings.Join(slices.Compact(changes), " and ")
			return s, true
		}
		causes = causesByNode(cy)[target.Number]
	}
	return s, false
}

// parseAsNew puts an edited pod through admission even if the original exists, since
// the edit takes a new pod. A namespace's selector, for one, would come back.
func parseAsNew(v *snapshot.View, pod *corev1.Pod) *snapshot.Pod {
	unstored := *pod
	unstored.UID = ""
	p := v.Parse(&unstored)
	p.UID = pod.UID // its ephemeral claims know it by this
	return p
}

func causesByNode(cy *filter.Cycle) [][]*rule.Cause {
	byNode := make([][]*rule.Cause, cy.Indexed())
	causes := cy.Causes()
	for i := range causes {
		for number := range causes[i].Nodes.All {
			byNode[number] = append(byNode[number], &causes[i])
		}
	}
	return byNode
}

// canEdit reports whether the node has causes, no more than limit, and each has an edit.
func canEdit(causes []*rule.Cause, n *snapshot.Node, limit int) bool {
	for _, cause := range causes {
		if len(cause.Edits) == 0 || cause.Slack != nil && cause.Slack(n) == 0 {
			return false
		}
	}
	return len(causes) > 0 && len(causes) <= limit
}
