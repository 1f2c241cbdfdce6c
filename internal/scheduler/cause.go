package scheduler

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podplacement/podplacement/internal/printable"
)

// A Cause is one condition of a rule, and the nodes and templates that fail it.
type Cause struct {
	Rule    string // a value of fit.Rule
	Subject string
	Text    string // true of all the nodes; not yet printable
	Nodes   NodeSet

	// The rest may be nil.
	detail   func(*node) string
	inTheWay *podsInTheWay
	// edit changes a copy of the pod so that the node meets the condition, and says
	// how, or returns "" if it cannot.
	edit func(*corev1.Pod, *node) string
	// slack is larger on a node that needs a smaller edit, and 0 where none will do.
	slack func(*node) int64
}

// podsInTheWay are pods, each of which is in the way on the nodes of its domain.
type podsInTheWay struct {
	pods   podsOnNodes
	domain func(*node) int
}

// Causes returns every condition that keeps the pod off some node. Of the pools
// that share a name, the first with the fewest causes stands for all.
func (cy *Cycle) Causes() []Cause {
	causes := cy.allCauses()
	if len(cy.pools) < 2 {
		return causes
	}
	counts, closest := cy.countByNode(causes), map[string]int{}
	for number := cy.existing; number < cy.indexed(); number++ {
		if other, seen := closest[cy.Name(number)]; !seen || counts[number] < counts[other] {
			closest[cy.Name(number)] = number
		}
	}
	rest := cy.where(func(n *node) bool { return cy.isTemplate(n) && closest[cy.Name(n.number)] != n.number })
	for i := range causes {
		causes[i].Nodes = slices.Clone(causes[i].Nodes) // a filter may hold the set
		causes[i].Nodes.remove(rest)
	}
	return slices.DeleteFunc(causes, hasNoNodes)
}

func (cy *Cycle) allCauses() (all []Cause) {
	for _, f := range cy.filters {
		all = append(all, f.explain()...)
	}
	return slices.DeleteFunc(all, hasNoNodes)
}

func hasNoNodes(c Cause) bool { return c.Nodes.Len() == 0 }

// countByNode counts the causes that each node has.
func (x *nodeIndex) countByNode(causes []Cause) []int {
	counts := make([]int, x.indexed())
	for _, cause := range causes {
		for number := range cause.Nodes.All {
			counts[number]++
		}
	}
	return counts
}

// Explain calls report for each node of a cause, with a message and the first
// few pods in the way.
func (cy *Cycle) Explain(cause *Cause, report func(number int, message string, pods []types.NamespacedName)) {
	byDomain := map[int]sample{}
	if w := cause.inTheWay; w != nil {
		for pod, n := range w.pods {
			byDomain[w.domain(n)] = byDomain[w.domain(n)].with(pod)
		}
	}
	text := printable.Clip(cause.Text)
	for number := range cause.Nodes.All {
		var details []string
		var pods sample
		if cause.detail != nil {
			details = append(details, cause.detail(cy.nodes[number]))
		}
		if cause.inTheWay != nil {
			pods = byDomain[cause.inTheWay.domain(cy.nodes[number])]
		}
		report(number, text+brackets(details, pods), slices.Clone(pods[:min(len(pods), sampleSize)]))
	}
}

// podsInTheWayOf returns the first few pods in the way on any node of a cause.
func (cy *Cycle) podsInTheWayOf(cause *Cause) (s sample) {
	w := cause.inTheWay
	if w == nil {
		return nil
	}
	refused := make([]bool, len(cy.nodes))
	for number := range cause.Nodes.All {
		refused[w.domain(cy.nodes[number])] = true
	}
	for pod, n := range w.pods {
		if domain := w.domain(n); domain != none && refused[domain] {
			s = s.with(pod)
		}
	}
	return s
}

// A sample is the first few pods by name, and one more if there are more.
type sample []types.NamespacedName

const sampleSize = 3

func (s sample) with(pod *corev1.Pod) sample {
	if at, found := slices.BinarySearchFunc(s, NameOf(pod), compareNames); !found {
		s = slices.Insert(s, at, NameOf(pod))
	}
	return s[:min(len(s), sampleSize+1)]
}

// brackets returns printable text of bounded length, or "" if there is nothing to say.
func brackets(details []string, pods sample) string {
	for i, name := range pods {
		switch i {
		case 0:
			details = append(details, "in the way: "+name.String())
		case sampleSize:
			details[len(details)-1] += " and more"
		default:
			details[len(details)-1] += ", " + name.String()
		}
	}
	if len(details) == 0 {
		return ""
	}
	return " (" + printable.Clip(strings.Join(details, "; ")) + ")"
}
