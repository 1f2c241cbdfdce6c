package scheduler

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/utils/ptr"
)

// nodeAffinity mirrors NodeAffinity.Filter, which covers nodeSelector too.
func nodeAffinity(cy *Cycle) filter {
	if cy.byNodeAffinity == nil {
		cy.byNodeAffinity = refuse(cy.nodeAffinityCauses()...)
	}
	return cy.byNodeAffinity
}

func (cy *Cycle) nodeAffinityCauses() []Cause {
	spec := &cy.pod.Spec
	var causes []Cause
	for _, key := range slices.Sorted(maps.Keys(spec.NodeSelector)) {
		label := key + "=" + spec.NodeSelector[key]
		causes = append(causes, Cause{
			Rule: "NodeSelector", Subject: key, Text: "nodeSelector needs " + label, detail: showLabel(key),
			Nodes: cy.except(cy.setOf(cy.withLabel(key, spec.NodeSelector[key]))),
			edit: func(pod *corev1.Pod, _ *node) string {
				delete(pod.Spec.NodeSelector, key)
				return "remove " + label + " from nodeSelector"
			},
		})
	}
	a := ptr.Deref(ptr.Deref(spec.Affinity, corev1.Affinity{}).NodeAffinity, corev1.NodeAffinity{})
	if required := a.RequiredDuringSchedulingIgnoredDuringExecution; required != nil {
		causes = append(causes, cy.closestTerms(required.NodeSelectorTerms)...)
	}
	for i, cause := range causes {
		if cause.Subject == corev1.LabelOSStable || cause.Subject == corev1.LabelArchStable {
			causes[i].edit = nil // its image might not run elsewhere
		}
	}
	if _, err := nodeaffinity.NewPreferredSchedulingTerms(a.PreferredDuringSchedulingIgnoredDuringExecution); err != nil {
		cy.caveats.Insert("InvalidPreference")
	}
	return causes
}

// closestTerms blames each node that no term admits on the term of which it
// fails the fewest requirements.
func (cy *Cycle) closestTerms(terms []corev1.NodeSelectorTerm) []Cause {
	var byTerm [][]Cause
	for i := range terms {
		if causes := cy.failedRequirements(terms, i); len(causes) > 0 { // an empty term admits no node
			byTerm = append(byTerm, causes)
		}
	}
	if len(byTerm) == 0 {
		return []Cause{{
			Rule: "NodeAffinity", Text: "node affinity has only empty terms, which match no node", Nodes: cy.except(nil),
			edit: func(pod *corev1.Pod, _ *node) string {
				pod.Spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution = nil
				return "remove the required node affinity"
			},
		}}
	}
	if len(byTerm) > 1 {
		cy.keepClosest(byTerm)
	}
	return slices.Concat(byTerm...)
}

// keepClosest leaves each node in the causes of one term: the first that has it least often.
func (cy *Cycle) keepClosest(byTerm [][]Cause) {
	closest, fewest := make([]int, cy.indexed()), cy.countByNode(byTerm[0])
	for i, causes := range byTerm[1:] {
		for number, count := range cy.countByNode(causes) {
			if count < fewest[number] {
				closest[number], fewest[number] = i+1, count
			}
		}
	}
	for i, causes := range byTerm {
		elsewhere := cy.where(func(n *node) bool { return closest[n.number] != i })
		for _, cause := range causes {
			cause.Nodes.remove(elsewhere)
		}
	}
}

// failedRequirements returns a cause for each requirement of one of the terms.
func (cy *Cycle) failedRequirements(terms []corev1.NodeSelectorTerm, position int) (causes []Cause) {
	term := &terms[position]
	for i, r := range slices.Concat(term.MatchExpressions, term.MatchFields) {
		text := requirementText(r)
		cause := Cause{Rule: "NodeAffinity", Subject: r.Key, Text: "node affinity needs " + text}
		isLabel, alone := i < len(term.MatchExpressions), []corev1.NodeSelectorRequirement{r}
		cause.edit = func(pod *corev1.Pod, n *node) string {
			a := pod.Spec.Affinity.NodeAffinity
			if removeRequirement(a, position, r) {
				return "remove " + text + " from the node affinity"
			}
			return addTerm(a.RequiredDuringSchedulingIgnoredDuringExecution, r.Key, isLabel, n)
		}
		single := corev1.NodeSelectorTerm{MatchFields: alone}
		if isLabel {
			single, cause.detail = corev1.NodeSelectorTerm{MatchExpressions: alone}, showLabel(r.Key)
		}
		selector, err := nodeaffinity.NewNodeSelector(&corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{single}})
		switch {
		case err != nil:
			cause.Text, cause.Nodes = cause.Text+", which is invalid", cy.except(nil)
		case isLabel:
			cause.Nodes = cy.failingLabel(r.Key, selector)
		default:
			cause.Nodes = cy.where(func(n *node) bool { return !selector.Match(n.Node) })
		}
		if len(terms) > 1 {
			cause.Text += fmt.Sprintf(" in term %d of %d", position+1, len(terms))
		}
		causes = append(causes, cause)
	}
	return causes
}

// failingLabel returns the nodes that fail a selector which reads one label. It
// asks once for each value, not once for each node.
func (x *nodeIndex) failingLabel(key string, selector *nodeaffinity.NodeSelector) NodeSet {
	absentPasses, differing := selector.Match(&corev1.Node{}), x.setOf()
	for _, nodes := range x.byValue(key) {
		if selector.Match(x.objects[nodes[0]]) != absentPasses {
			differing.add(nodes...)
		}
	}
	if absentPasses {
		return differing
	}
	return x.except(differing)
}

func showLabel(key string) func(*node) string {
	return func(n *node) string {
		if value, ok := n.Labels[key]; ok {
			return "has " + key + "=" + value
		}
		return "has no label " + key
	}
}

func requirementText(r corev1.NodeSelectorRequirement) string {
	if len(r.Values) == 0 {
		return r.Key + " " + string(r.Operator)
	}
	return fmt.Sprint(r.Key, " ", r.Operator, " ", r.Values)
}

// removeRequirement refuses to take the last requirement from one of several
// terms, as that would lift the other terms too.
func removeRequirement(a *corev1.NodeAffinity, position int, r corev1.NodeSelectorRequirement) bool {
	required := a.RequiredDuringSchedulingIgnoredDuringExecution
	if required == nil {
		return true
	}
	term := required.NodeSelectorTerms[position].DeepCopy()
	term.MatchExpressions, term.MatchFields = without(term.MatchExpressions, r), without(term.MatchFields, r)
	switch {
	case len(term.MatchExpressions)+len(term.MatchFields) > 0:
		required.NodeSelectorTerms[position] = *term
	case len(required.NodeSelectorTerms) == 1:
		a.RequiredDuringSchedulingIgnoredDuringExecution = nil // an empty term would match no node
	default:
		return false
	}
	return true
}

// addTerm adds a term that admits the nodes which are like n in one label, or field.
func addTerm(required *corev1.NodeSelector, key string, isLabel bool, n *node) string {
	r := []corev1.NodeSelectorRequirement{{Key: key, Operator: corev1.NodeSelectorOpIn}}
	term := corev1.NodeSelectorTerm{MatchExpressions: r}
	switch value, has := n.Labels[key]; {
	case !isLabel:
		r[0].Values, term = []string{n.Name}, corev1.NodeSelectorTerm{MatchFields: r}
	case has:
		r[0].Values = []string{value}
	default:
		r[0].Operator = corev1.NodeSelectorOpDoesNotExist
	}
	if n.Name == newNodeName && slices.Contains(r[0].Values, newNodeName) {
		return "" // a pool's next node has no name to ask for
	}
	required.NodeSelectorTerms = append(required.NodeSelectorTerms, term)
	return "add the term " + requirementText(r[0]) + " to the node affinity"
}

func without[T any](list []T, item T) []T {
	return slices.DeleteFunc(list, func(other T) bool { return reflect.DeepEqual(other, item) })
}
