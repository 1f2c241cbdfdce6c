package rule

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A Name says which kind of cause it is. The values are those of fit.Rule.
type Name string

// A Cause is one condition of a rule, and the nodes and templates that fail it.
type Cause struct {
	Rule    Name
	Subject string
	// Text is true of all the nodes. It is not yet safe to print.
	Text  string
	Nodes snapshot.NodeSet
	// Unsuited says that the nodes are not of the kind that the pod is for, so they
	// are no near miss, however few causes they have.
	Unsuited bool

	// The rest may be nil.

	// Detail says how one of the nodes fails.
	Detail func(*snapshot.Node) string
	// Conflicts are the pods because of which the nodes fail.
	Conflicts *Conflicts
	// Edits are the changes to the pod that each lift the cause, the mildest first.
	Edits []Edit
	// LastResort says that the edits are to be advised after all others.
	LastResort bool
	// Slack is larger on a node that needs a smaller edit, and 0 where none will do.
	Slack func(*snapshot.Node) int64
}

// An Edit changes a copy of the pod so that a node meets a condition, and says
// how. It returns "" if it cannot.
type Edit func(*corev1.Pod, *snapshot.Node) string

// Conflicts are pods, each of which keeps the pod off the nodes of its domain.
type Conflicts struct {
	Pods   snapshot.PodsOnNodes
	Domain func(*snapshot.Node) int
}

// OwnDomain is the Domain of pods that conflict only on their own nodes.
func OwnDomain(n *snapshot.Node) int { return n.Number }

// CountByNode counts the causes that each node and template has.
func CountByNode(v *snapshot.View, causes []Cause) []int {
	counts := make([]int, v.Indexed())
	for _, cause := range causes {
		for number := range cause.Nodes.All {
			counts[number]++
		}
	}
	return counts
}

// ShowLabel returns a Detail that gives a node's value of a label.
func ShowLabel(key string) func(*snapshot.Node) string {
	return func(n *snapshot.Node) string {
		if value, found := n.Labels[key]; found {
			return "has " + key + "=" + value
		}
		return "has no label " + key
	}
}

// RequirementText returns text such as "zone In [a b]".
func RequirementText(r corev1.NodeSelectorRequirement) string {
	if len(r.Values) == 0 {
		return r.Key + " " + string(r.Operator)
	}
	return fmt.Sprint(r.Key, " ", r.Operator, " ", r.Values)
}
