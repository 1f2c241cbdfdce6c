// Package explain puts into words why a pod does not fit, and finds changes that make it fit.
package explain

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A Reason is one cause on one node.
type Reason struct {
	*rule.Cause
	// Message is safe to print.
	Message string
	// Pods are the first few of the pods that conflict there.
	Pods []types.NamespacedName
}

// Reasons returns the reasons of each node and template, by its number.
func Reasons(cy *filter.Cycle) [][]Reason {
	byNode := make([][]Reason, cy.Indexed())
	causes := causesOf(cy)
	for i := range causes {
		reasonOn := reasonsOf(&causes[i])
		for number := range causes[i].Nodes.All {
			byNode[number] = append(byNode[number], reasonOn(cy.Nodes[number]))
		}
	}
	return byNode
}

// reasonsOf returns a function that puts a cause into words for each of its nodes.
func reasonsOf(cause *rule.Cause) func(*snapshot.Node) Reason {
	text := printable.Clip(cause.Text)
	byDomain := map[int]sample{}
	if cause.Conflicts != nil {
		for pod, n := range cause.Conflicts.Pods {
			domain := cause.Conflicts.Domain(n)
			byDomain[domain] = byDomain[domain].with(pod)
		}
	}
	return func(n *snapshot.Node) Reason {
		var detail string
		if cause.Detail != nil {
			detail = cause.Detail(n)
		}
		var pods sample
		if cause.Conflicts != nil {
			pods = byDomain[cause.Conflicts.Domain(n)]
		}
		return Reason{Cause: cause, Message: text + inBrackets(detail, pods), Pods: slices.Clone(pods.shown())}
	}
}

// causesOf returns the cycle's causes. Of the pools that share a name, the first
// of those that come closest to fitting stands for all.
func causesOf(cy *filter.Cycle) []rule.Cause {
	causes := cy.Causes()
	if len(cy.Templates()) < 2 {
		return causes
	}
	distance := distances(cy, causes)
	closest := map[string]int{}
	for _, n := range cy.Templates() {
		if other, seen := closest[cy.Name(n.Number)]; !seen || distance[n.Number] < distance[other] {
			closest[cy.Name(n.Number)] = n.Number
		}
	}
	kept := cy.Where(func(n *snapshot.Node) bool { return !cy.IsTemplate(n) || closest[cy.Name(n.Number)] == n.Number })
	for i := range causes {
		causes[i].Nodes = slices.Clone(causes[i].Nodes) // a filter may hold the set
		causes[i].Nodes.Keep(kept)
	}
	return slices.DeleteFunc(causes, func(c rule.Cause) bool { return c.Nodes.Len() == 0 })
}

// distances says how far each node is from fitting. The nearest have the fewest
// causes, but an unsuited node is further than any other.
func distances(cy *filter.Cycle, causes []rule.Cause) []int {
	distance := rule.CountByNode(cy.View, causes)
	for _, cause := range causes {
		if cause.Unsuited {
			for number := range cause.Nodes.All {
				distance[number] += len(causes)
			}
		}
	}
	return distance
}

// A sample is the first few pods by name, and one more if there are more.
type sample []types.NamespacedName

const sampleSize = 3

func (s sample) with(pod *corev1.Pod) sample {
	name := snapshot.NameOf(pod)
	if at, found := slices.BinarySearchFunc(s, name, snapshot.CompareNames); !found {
		s = slices.Insert(s, at, name)
	}
	return s[:min(len(s), sampleSize+1)]
}

func (s sample) shown() []types.NamespacedName { return s[:min(len(s), sampleSize)] }

// inBrackets returns printable text of bounded length, or "" if there is nothing to say.
func inBrackets(detail string, pods sample) string {
	var parts []string
	if detail != "" {
		parts = append(parts, detail)
	}
	if len(pods) > 0 {
		var names []string
		for _, name := range pods.shown() {
			names = append(names, name.String())
		}
		text := "in the way: " + strings.Join(names, ", ")
		if len(pods) > sampleSize {
			text += " and more"
		}
		parts = append(parts, text)
	}
	if len(parts) == 0 {
		return ""
	}
	return " (" + printable.Clip(strings.Join(parts, "; ")) + ")"
}
