package validate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

func (r rule[T]) describe(term string) string {
	if r.required() {
		return "requires " + term
	}
	return fmt.Sprintf("prefers, with weight %d, %s", r.weight, term)
}

func describeExpression[Operator ~string](key string, op Operator, values []string) string {
	if len(values) == 0 {
		return key + " " + string(op)
	}
	return key + " " + string(op) + " [" + strings.Join(values, " ") + "]"
}

func describeNodeTerm(term *corev1.NodeSelectorTerm) string {
	var texts []string
	for _, e := range slices.Concat(term.MatchExpressions, term.MatchFields) {
		texts = append(texts, describeExpression(e.Key, e.Operator, e.Values))
	}
	return cmp.Or(strings.Join(texts, " and "), "an empty term")
}

func describePodTerm(r podRule) string {
	pods := "no pods"
	if s := r.term.LabelSelector; s != nil {
		texts := []string{labels.Set(s.MatchLabels).String()}
		for _, e := range s.MatchExpressions {
			texts = append(texts, describeExpression(e.Key, e.Operator, e.Values))
		}
		pods = "pods with " + cmp.Or(strings.TrimPrefix(strings.Join(texts, ","), ","), "any labels")
	}
	if r.field == placement.FieldPodAntiAffinity {
		return "another " + r.term.TopologyKey + " than " + pods
	}
	return "the same " + r.term.TopologyKey + " as " + pods
}

// describeToleration writes a toleration like a taint, with * for anything.
func describeToleration(t *corev1.Toleration) string {
	value := "=" + t.Value
	if op := podspec.TolerationOperator(t); op == corev1.TolerationOpExists {
		value = "=*"
	} else if op != corev1.TolerationOpEqual {
		value = fmt.Sprintf(" %s %s", op, t.Value)
	}
	text := cmp.Or(t.Key, "*") + value + ":" + cmp.Or(string(t.Effect), "*")
	if t.TolerationSeconds != nil {
		text += fmt.Sprintf(" for up to %d seconds", *t.TolerationSeconds)
	}
	return text
}
