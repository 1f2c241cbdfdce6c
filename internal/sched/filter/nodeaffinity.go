package filter

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// nodeAffinity mirrors NodeAffinity.Filter, which covers nodeSelector too.
var nodeAffinity = rule.Rule{
	Prepare: func(s *rule.State) rule.Filter { return unmetNodeAffinity(s) },
	Reads: func(to, from *corev1.Pod) {
		to.Spec.NodeSelector = from.Spec.NodeSelector
		readAffinity(to, from)
	},
}

func readAffinity(to, from *corev1.Pod) { to.Spec.Affinity = from.Spec.Affinity }

func unmetNodeAffinity(s *rule.State) (causes rule.Fixed) {
	spec := &s.Pod.Spec
	for _, key := range slices.Sorted(maps.Keys(spec.NodeSelector)) {
		causes = append(causes, rule.Cause{
			Rule:    "NodeSelector",
			Subject: key,
			Text:    "nodeSelector needs " + key + "=" + spec.NodeSelector[key],
			Nodes:   s.Except(s.WithLabel(key, spec.NodeSelector[key])),
			Detail:  rule.ShowLabel(key),
			Edits:   []rule.Edit{removeSelector(key, spec.NodeSelector[key])},
		})
	}
	if spec.Affinity != nil && spec.Affinity.NodeAffinity != nil {
		affinity := spec.Affinity.NodeAffinity
		if required := affinity.RequiredDuringSchedulingIgnoredDuringExecution; required != nil {
			causes = append(causes, closestTerms(s, required.NodeSelectorTerms)...)
		}
		if _, err := nodeaffinity.NewPreferredSchedulingTerms(affinity.PreferredDuringSchedulingIgnoredDuringExecution); err != nil {
			s.Note(rule.CaveatInvalidPreference)
		}
	}
	for i, cause := range causes {
		if cause.Subject == corev1.LabelOSStable || cause.Subject == corev1.LabelArchStable {
			causes[i].Edits = nil // its image might not run elsewhere
		}
	}
	return causes
}

// closestTerms blames each node that no term admits on the term of which it
// fails the fewest requirements.
func closestTerms(s *rule.State, terms []corev1.NodeSelectorTerm) []rule.Cause {
	var byTerm [][]rule.Cause
	for i, term := range terms {
		var causes []rule.Cause
		for _, r := range term.MatchExpressions {
			causes = append(causes, unmetLabel(s, r, i))
		}
		for _, r := range term.MatchFields {
			causes = append(causes, unmetField(s, r, i))
		}
		if len(terms) > 1 {
			for j := range causes {
				causes[j].Text += fmt.Sprintf(" in term %d of %d", i+1, len(terms))
			}
		}
		if len(causes) > 0 { // an empty term admits no node
			byTerm = append(byTerm, causes)
		}
	}
	if len(byTerm) == 0 {
		return []rule.Cause{{
			Rule:  "NodeAffinity",
			Text:  "node affinity has only empty terms, which match no node",
			Nodes: s.Everywhere(),
			Edits: []rule.Edit{removeRequiredNodeAffinity},
		}}
	}
	if len(byTerm) > 1 {
		keepClosest(s, byTerm)
	}
	return slices.Concat(byTerm...)
}

// keepClosest leaves each node in the causes of one term: the first that has it least often.
func keepClosest(s *rule.State, byTerm [][]rule.Cause) {
	closest := make([]int, s.Indexed())
	fewest := rule.CountByNode(s.View, byTerm[0])
	for i := 1; i < len(byTerm); i++ {
		for number, count := range rule.CountByNode(s.View, byTerm[i]) {
			if count < fewest[number] {
				closest[number] = i
				fewest[number] = count
			}
		}
	}
	for i, causes := range byTerm {
		blamed := s.Where(func(n *snapshot.Node) bool { return closest[n.Number] == i })
		for _, cause := range causes {
			cause.Nodes.Keep(blamed)
		}
	}
}

// unmetLabel has the nodes that fail one of the matchExpressions of the term at a position.
func unmetLabel(s *rule.State, r corev1.NodeSelectorRequirement, position int) rule.Cause {
	meeting, err := s.Meeting(r)
	cause := unmet(r, s.Except(meeting), err)
	cause.Detail = rule.ShowLabel(r.Key)
	cause.Edits = []rule.Edit{liftRequirement(r, position, func(n *snapshot.Node) corev1.NodeSelectorTerm {
		like := corev1.NodeSelectorRequirement{Key: r.Key, Operator: corev1.NodeSelectorOpDoesNotExist}
		if value, found := n.Labels[r.Key]; found {
			like = valueIn(r.Key, value)
		}
		return corev1.NodeSelectorTerm{MatchExpressions: []corev1.NodeSelectorRequirement{like}}
	})}
	return cause
}

// unmetField is unmetLabel for one of the matchFields.
func unmetField(s *rule.State, r corev1.NodeSelectorRequirement, position int) rule.Cause {
	term := corev1.NodeSelectorTerm{MatchFields: []corev1.NodeSelectorRequirement{r}}
	selector, err := nodeaffinity.NewNodeSelector(&corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{term}})
	cause := unmet(r, s.Where(func(n *snapshot.Node) bool { return err != nil || !selector.Match(n.Node) }), err)
	if snapshot.IsPermanent(s.Pod.Pod) {
		// The DaemonSet controller wrote this, and the pod is of no use on another node.
		cause.Unsuited = true
		return cause
	}
	cause.Edits = []rule.Edit{liftRequirement(r, position, func(n *snapshot.Node) corev1.NodeSelectorTerm {
		return corev1.NodeSelectorTerm{MatchFields: []corev1.NodeSelectorRequirement{valueIn(r.Key, n.Name)}}
	})}
	return cause
}

func unmet(r corev1.NodeSelectorRequirement, nodes snapshot.NodeSet, invalid error) rule.Cause {
	text := "node affinity needs " + rule.RequirementText(r)
	if invalid != nil {
		text += ", which is invalid"
	}
	return rule.Cause{Rule: "NodeAffinity", Subject: r.Key, Text: text, Nodes: nodes}
}

func valueIn(key, value string) corev1.NodeSelectorRequirement {
	return corev1.NodeSelectorRequirement{Key: key, Operator: corev1.NodeSelectorOpIn, Values: []string{value}}
}

func removeSelector(key, value string) rule.Edit {
	return func(pod *corev1.Pod, _ *snapshot.Node) string {
		delete(pod.Spec.NodeSelector, key)
		return "remove " + key + "=" + value + " from nodeSelector"
	}
}

func removeRequiredNodeAffinity(pod *corev1.Pod, _ *snapshot.Node) string {
	pod.Spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution = nil
	return "remove the required node affinity"
}

// liftRequirement removes a requirement from the term at a position. If it is the
// last of one of several terms, that would lift the other terms too. Then the edit
// adds a term for the nodes that are like the given one.
func liftRequirement(r corev1.NodeSelectorRequirement, position int, termFor func(*snapshot.Node) corev1.NodeSelectorTerm) rule.Edit {
	return func(pod *corev1.Pod, n *snapshot.Node) string {
		affinity := pod.Spec.Affinity.NodeAffinity
		if removeRequirement(affinity, position, r) {
			return "remove " + rule.RequirementText(r) + " from the node affinity"
		}
		term := termFor(n)
		added := slices.Concat(term.MatchExpressions, term.MatchFields)[0]
		if slices.Contains(added.Values, snapshot.NewNodeName) {
			return "" // a pool's next node has no name to ask for
		}
		required := affinity.RequiredDuringSchedulingIgnoredDuringExecution
		required.NodeSelectorTerms = append(required.NodeSelectorTerms, term)
		return "add the term " + rule.RequirementText(added) + " to the node affinity"
	}
}

func removeRequirement(a *corev1.NodeAffinity, position int, r corev1.NodeSelectorRequirement) (removed bool) {
	required := a.RequiredDuringSchedulingIgnoredDuringExecution
	if required == nil {
		return true
	}
	term := required.NodeSelectorTerms[position].DeepCopy()
	term.MatchExpressions = without(term.MatchExpressions, r)
	term.MatchFields = without(term.MatchFields, r)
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

func without[T any](list []T, item T) []T {
	return slices.DeleteFunc(list, func(other T) bool { return reflect.DeepEqual(other, item) })
}
