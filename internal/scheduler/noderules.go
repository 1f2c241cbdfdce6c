package scheduler

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"

	"github.com/podplacement/podplacement/internal/podspec"
)

// judgeNodeRules reports the obstacles that no other pod has a part in.
func (ix *Index) judgeNodeRules(p *Pod, report func(flags, Obstacle)) {
	if p.invalid != nil {
		report(barred, Obstacle{Rule: Invalid, Text: p.invalid.Error(), Nodes: ix.except(nil)})
	}
	tolerations := tolerationsOf(p.Pod)
	tolerates := func(taint *corev1.Taint) bool {
		return slices.ContainsFunc(tolerations, func(t corev1.Toleration) bool { return podspec.Tolerates(&t, taint) })
	}
	if !tolerates(&corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule}) {
		report(barred, Obstacle{Rule: Cordon, Text: "cordoned", Nodes: ix.cordoned})
	}
	if name := p.Spec.NodeName; name != "" {
		var named []int32
		if i := slices.IndexFunc(ix.nodes[:ix.real], func(n node) bool { return n.Name == name }); i >= 0 {
			named = []int32{int32(i)}
		}
		report(barred, Obstacle{Rule: NodeName, Subject: name, Text: "nodeName is " + name, Nodes: ix.except(named)})
	}
	for i := range ix.taints {
		if t := &ix.taints[i]; !tolerates(&t.taint) {
			text := t.taint.ToString()
			report(untolerated, Obstacle{Rule: Taint, Subject: text, Text: "untolerated taint " + text, Nodes: t.nodes, Taint: &t.taint})
		}
	}
	for _, key := range slices.Sorted(maps.Keys(p.Spec.NodeSelector)) {
		value := p.Spec.NodeSelector[key]
		report(unselected, Obstacle{
			Rule: NodeSelector, Subject: key, Text: "nodeSelector needs " + key + "=" + value,
			Nodes: ix.except(ix.nodeLabels.with(key, value)), detail: ix.showLabel(key),
		})
	}
	if a := p.Spec.Affinity; a != nil && a.NodeAffinity != nil && a.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution != nil {
		for _, o := range ix.judgeNodeAffinity(a.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms) {
			report(unselected, o)
		}
	}
}

// judgeNodeAffinity blames each node that no term admits on the term that it
// comes closest to.
func (ix *Index) judgeNodeAffinity(terms []corev1.NodeSelectorTerm) []Obstacle {
	var obstacles []Obstacle
	type distance struct{ term, misses int32 }
	closest, misses := make([]distance, len(ix.nodes)), make([]int32, len(ix.nodes))
	for i, term := range terms {
		own := ix.judgeTerm(term)
		if len(own) == 0 {
			continue // an empty term admits no node
		}
		clear(misses)
		for j := range own {
			own[j].Term = i
			if len(terms) > 1 {
				own[j].Text += fmt.Sprintf(" in term %d of %d", i+1, len(terms))
			}
			for _, node := range own[j].Nodes {
				misses[node]++
			}
		}
		for node, n := range misses {
			if len(obstacles) == 0 || n < closest[node].misses {
				closest[node] = distance{int32(i), n}
			}
		}
		obstacles = append(obstacles, own...)
	}
	if len(obstacles) == 0 {
		return []Obstacle{{Rule: NodeAffinity, Term: none, Text: "node affinity has only empty terms, which match no node", Nodes: ix.except(nil)}}
	}
	for i := range obstacles {
		o := &obstacles[i]
		o.Nodes = slices.DeleteFunc(o.Nodes, func(node int32) bool { return int(closest[node].term) != o.Term })
	}
	return obstacles
}

// judgeTerm returns an obstacle for each requirement of the term.
func (ix *Index) judgeTerm(term corev1.NodeSelectorTerm) []Obstacle {
	var obstacles []Obstacle
	for i, r := range slices.Concat(term.MatchExpressions, term.MatchFields) {
		o := Obstacle{Rule: NodeAffinity, Subject: r.Key, Requirement: &r, Text: "node affinity needs " + RequirementText(&r)}
		isLabel, alone := i < len(term.MatchExpressions), []corev1.NodeSelectorRequirement{r}
		single := corev1.NodeSelectorTerm{MatchFields: alone}
		if isLabel {
			single, o.detail = corev1.NodeSelectorTerm{MatchExpressions: alone}, ix.showLabel(r.Key)
		}
		selector, err := nodeaffinity.NewNodeSelector(&corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{single}})
		switch {
		case err != nil:
			o.Text, o.Nodes = o.Text+", which is invalid", ix.except(nil)
		case isLabel:
			o.Nodes = ix.failingLabel(r.Key, selector)
		default:
			o.Nodes = ix.where(func(node int32) bool { return !selector.Match(ix.nodes[node].Node) })
		}
		obstacles = append(obstacles, o)
	}
	return obstacles
}

// failingLabel returns the nodes that fail a selector which reads one label. It
// asks once for each value, not once for each node.
func (ix *Index) failingLabel(key string, selector *nodeaffinity.NodeSelector) []int32 {
	absent := selector.Match(&corev1.Node{})
	differs := make([]bool, len(ix.nodes))
	for _, holders := range ix.nodeLabels.byValue(key) {
		if selector.Match(ix.nodes[holders[0]].Node) != absent {
			for _, node := range holders {
				differs[node] = true
			}
		}
	}
	return ix.where(func(node int32) bool { return differs[node] == absent })
}

// RequirementText returns text such as "zone In [a b]".
func RequirementText(r *corev1.NodeSelectorRequirement) string {
	text := r.Key + " " + string(r.Operator)
	if len(r.Values) > 0 {
		text += " [" + strings.Join(r.Values, " ") + "]"
	}
	return text
}

func (ix *Index) showLabel(key string) func(int32) string {
	return func(node int32) string {
		if value, ok := ix.nodes[node].Labels[key]; ok {
			return "has " + key + "=" + value
		}
		return "has no label " + key
	}
}

// where returns the nodes and templates that meet a condition.
func (ix *Index) where(condition func(node int32) bool) []int32 {
	nodes := make([]int32, 0, len(ix.nodes))
	for node := range ix.numbers() {
		if condition(node) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// except returns the nodes and templates that are not in a sorted list.
func (ix *Index) except(sorted []int32) []int32 {
	return ix.where(func(node int32) bool {
		listed := len(sorted) > 0 && sorted[0] == node
		if listed {
			sorted = sorted[1:]
		}
		return !listed
	})
}
