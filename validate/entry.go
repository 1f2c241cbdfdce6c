package validate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement"
)

// An entry is a selector key, toleration, term, constraint or name of a layer.
// An item of dropInherited is an entry with no content.
type entry struct {
	content
	layer      *layer
	at         location
	describe   func() string
	hardSpread bool // it is a DoNotSchedule spread constraint

	// overriddenBy is the entry that replaces or drops this one, if any does.
	overriddenBy *entry
	// dropped says that a later layer drops the field, even if it repeats the entry.
	dropped bool
	// shadowedBy is an earlier toleration that decides the tolerationSeconds for
	// some of the taints that this one matches.
	shadowedBy *entry
	// holdsPlace says that a toleration's position in the list still has an
	// effect, although its tolerationSeconds are overridden.
	holdsPlace bool
}

// An identity is what entries are merged by: a later entry replaces an earlier
// one with the same identity.
type identity struct {
	field     string
	preferred bool
	key       string
}

// The content of an entry is its identity, and the value that can be replaced.
type content struct {
	identity
	value string
}

func newContent(field, key, value string) content {
	return content{identity{field: field, key: key}, value}
}

func tolerationContent(t *corev1.Toleration) content {
	return newContent(placement.FieldTolerations, podspec.Tolerations.Key(t), podspec.Number(t.TolerationSeconds))
}

func (r rule[T]) content(kind *podspec.Kind[T]) content {
	return content{identity{r.field, r.preferred, kind.Key(r.term)}, podspec.Number(&r.weight)}
}

func (l *layer) entries() (out []*entry) {
	add := func(at location, c content, describe func() string) *entry {
		e := &entry{content: c, layer: l, at: at, describe: describe}
		out = append(out, e)
		return e
	}
	for at, key := range l.selectorKeys() {
		value := l.NodeSelector[key]
		add(at, newContent(placement.FieldNodeSelector, key, value), func() string { return "requires " + key + "=" + value })
	}
	for _, r := range l.nodeRules {
		add(r.itemAt, r.content(&podspec.NodeTerms), func() string { return r.describe(describeNodeTerm(r.term)) })
	}
	for _, r := range l.podRules {
		add(r.itemAt, r.content(&podspec.PodTerms), func() string { return r.describe(describePodTerm(r)) })
	}
	for at, t := range l.tolerations() {
		add(at, tolerationContent(t), func() string { return "tolerates " + describeToleration(t) })
	}
	for at, c := range l.spreadConstraints() {
		value := podspec.SpreadKey([]corev1.TopologySpreadConstraint{*c})
		e := add(at, newContent(placement.FieldTopologySpreadConstraints, c.TopologyKey, value), func() string {
			return fmt.Sprintf("spreads over %s, maxSkew %d, %s", c.TopologyKey, c.MaxSkew, c.WhenUnsatisfiable)
		})
		e.hardSpread = c.WhenUnsatisfiable == corev1.DoNotSchedule
	}
	for _, n := range l.names() {
		add(l.at(n.field), newContent(n.field, "", n.value), func() string { return l.spell(n.field) + " " + n.value })
	}
	return out
}

// String says the entry in a few printable words.
func (e *entry) String() string { return printable.Clip(e.describe()) }

func (r rule[T]) describe(term string) string {
	if r.preferred {
		return fmt.Sprintf("prefers, with weight %d, %s", r.weight, term)
	}
	return "requires " + term
}

func describeExpression(e *corev1.NodeSelectorRequirement) string {
	text := e.Key + " " + string(e.Operator)
	if len(e.Values) > 0 {
		text += " [" + strings.Join(e.Values, " ") + "]"
	}
	return text
}

func describeNodeTerm(term *corev1.NodeSelectorTerm) string {
	texts := podspec.Each(slices.Concat(term.MatchExpressions, term.MatchFields), describeExpression)
	return cmp.Or(strings.Join(texts, " and "), "an empty term")
}

func describePodTerm(r podRule) string {
	var pods string
	switch selector := r.term.LabelSelector; {
	case selector == nil:
		pods = "no pods"
	case selector.Size() == 0:
		pods = "pods with any labels"
	default:
		pods = "pods with " + metav1.FormatLabelSelector(selector)
	}
	if r.field == placement.FieldPodAntiAffinity {
		return "another " + r.term.TopologyKey + " than " + pods
	}
	return "the same " + r.term.TopologyKey + " as " + pods
}

// describeToleration writes a toleration like a taint, with * for anything.
func describeToleration(t *corev1.Toleration) string {
	text := cmp.Or(t.Key, "*")
	switch podspec.TolerationOperator(t) {
	case corev1.TolerationOpEqual:
		text += "=" + t.Value
	case corev1.TolerationOpExists:
		text += "=*"
	default:
		text += fmt.Sprintf(" %s %s", t.Operator, t.Value)
	}
	text += ":" + cmp.Or(string(t.Effect), "*")
	if t.TolerationSeconds != nil {
		text += fmt.Sprintf(" for up to %d seconds", *t.TolerationSeconds)
	}
	return text
}
