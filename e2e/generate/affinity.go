package generate

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func (g *Generator) affinity() corev1.Affinity {
	return corev1.Affinity{
		NodeAffinity:    maybe(g, g.nodeAffinity),
		PodAffinity:     maybe(g, g.podAffinity),
		PodAntiAffinity: (*corev1.PodAntiAffinity)(maybe(g, g.podAffinity)),
	}
}

func (g *Generator) weight() int32 { return or(g, Pick[int32](g, 1, 100), 0, -1, 101) }

func (g *Generator) nodeAffinity() corev1.NodeAffinity {
	return corev1.NodeAffinity{
		RequiredDuringSchedulingIgnoredDuringExecution: maybe(g, g.nodeSelector),
		PreferredDuringSchedulingIgnoredDuringExecution: list(g, 2, func() corev1.PreferredSchedulingTerm {
			return corev1.PreferredSchedulingTerm{Weight: g.weight(), Preference: g.nodeTerm()}
		}),
	}
}

func (g *Generator) nodeSelector() corev1.NodeSelector {
	return corev1.NodeSelector{NodeSelectorTerms: list(g, 3, g.nodeTerm)}
}

func (g *Generator) nodeTerm() corev1.NodeSelectorTerm {
	var term corev1.NodeSelectorTerm
	for range Pick(g, 1, 1, 2, 2, 3, 0) {
		if Pick(g, false, false, false, false, true) {
			term.MatchFields = append(term.MatchFields, corev1.NodeSelectorRequirement{
				Key:      or(g, "metadata.name", "", "spec.unschedulable"),
				Operator: or(g, Pick[corev1.NodeSelectorOperator](g, "In", "NotIn"), "Exists", ""),
				Values:   or(g, []string{Pick(g, "n1", "n2")}, nil, []string{"n1", "n2"}, []string{"N_1"}, []string{""}),
			})
		} else {
			term.MatchExpressions = append(term.MatchExpressions, g.expression("Exists", "In", "NotIn", "DoesNotExist", "Gt", "Lt"))
		}
	}
	return term
}

func (g *Generator) expression(operators ...corev1.NodeSelectorOperator) corev1.NodeSelectorRequirement {
	e := corev1.NodeSelectorRequirement{Key: g.key(), Operator: Pick(g, operators...)}
	switch e.Operator {
	case corev1.NodeSelectorOpIn, corev1.NodeSelectorOpNotIn:
		e.Values = append(list(g, 1, g.value), g.value())
	case corev1.NodeSelectorOpGt, corev1.NodeSelectorOpLt:
		e.Values = []string{or(g, Pick(g, "1", "2", "3"), "x", "1.5", "-1", "")}
	}
	e.Operator = or(g, e.Operator, "", "in", "Gt")
	e.Values = or(g, e.Values, nil, []string{"1"}, []string{"1", "2"})
	return e
}

func (g *Generator) podAffinity() corev1.PodAffinity {
	return corev1.PodAffinity{
		RequiredDuringSchedulingIgnoredDuringExecution: list(g, 2, g.podTerm),
		PreferredDuringSchedulingIgnoredDuringExecution: list(g, 2, func() corev1.WeightedPodAffinityTerm {
			return corev1.WeightedPodAffinityTerm{Weight: g.weight(), PodAffinityTerm: g.podTerm()}
		}),
	}
}

func (g *Generator) podTerm() corev1.PodAffinityTerm {
	term := corev1.PodAffinityTerm{TopologyKey: g.key(), LabelSelector: maybe(g, g.selector)}
	if Pick(g, false, true) {
		term.Namespaces = list(g, 2, func() string { return or(g, Pick(g, "a", "b"), "", "a.b", "A", strings.Repeat("n", 64)) })
		term.NamespaceSelector = maybe(g, g.selector)
		term.MatchLabelKeys = g.labelKeys(term.LabelSelector, "version")
		term.MismatchLabelKeys = g.labelKeys(term.LabelSelector, or(g, Pick(g, "app", "a"), "version"))
	}
	return term
}

func (g *Generator) selector() metav1.LabelSelector {
	return metav1.LabelSelector{
		MatchLabels: g.labels(),
		MatchExpressions: list(g, 2, func() metav1.LabelSelectorRequirement {
			e := g.expression("Exists", "In", "NotIn", "DoesNotExist")
			return metav1.LabelSelectorRequirement{Key: e.Key, Operator: metav1.LabelSelectorOperator(e.Operator), Values: e.Values}
		}),
	}
}

func (g *Generator) labelKeys(selector *metav1.LabelSelector, key string) []string {
	if selector == nil && !g.fault() {
		return nil
	}
	return list(g, 1, func() string { return or(g, key, "a", "b", "a b", "") })
}
