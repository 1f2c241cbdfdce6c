package validate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement"
)

// An entry is one entry of a layer, or one name in its dropInherited.
type entry struct {
	content
	layer    *subject
	path     location
	describe func() string
	hard     bool // a DoNotSchedule spread constraint

	by         *entry // what defeats it
	behind     *entry // a toleration that comes first, and decides the seconds for some of its taints
	dropped    bool   // by a later layer, even if one repeats it
	holdsPlace bool   // its seconds are replaced, but its place among the tolerations still counts
}

// An identity is what an entry is merged by. Its content adds what a later one can replace.
type identity struct{ field, list, key string }
type content struct {
	identity
	value string
}

func (e *entry) rule() string { return printable.Clip(e.describe()) }

func (s *subject) entries() (out []*entry) {
	add := func(path location, c content, describe func() string) {
		out = append(out, &entry{content: c, layer: s, path: path, describe: describe})
	}
	for path, key := range keys(s.at(placement.FieldNodeSelector), s.NodeSelector) {
		value := s.NodeSelector[key]
		add(path, content{identity{placement.FieldNodeSelector, "", key}, value}, func() string { return "requires " + key + "=" + value })
	}
	for _, r := range s.nodeRules() {
		add(r.entryPath, r.content(podspec.NodeTerms.Key), func() string { return r.describe(describeNodeTerm(r.term)) })
	}
	for _, r := range s.podRules() {
		add(r.entryPath, r.content(podspec.PodTerms.Key), func() string { return r.describe(describePodTerm(r)) })
	}
	for path, t := range s.tolerations() {
		add(path, tolerationContent(t), func() string { return "tolerates " + describeToleration(t) })
	}
	for path, c := range s.spread() {
		id := identity{placement.FieldTopologySpreadConstraints, "", podspec.Constraints.Key(c)}
		add(path, content{id, podspec.SpreadKey([]corev1.TopologySpreadConstraint{*c})}, func() string {
			return "spreads over " + c.TopologyKey + ", maxSkew " + podspec.Number(&c.MaxSkew) + ", " + string(c.WhenUnsatisfiable)
		})
		out[len(out)-1].hard = c.WhenUnsatisfiable == corev1.DoNotSchedule
	}
	for _, n := range s.names(Policy{}) {
		add(s.at(n.key), content{identity{field: n.key}, *n.value}, func() string { return s.spell(n.key) + " " + *n.value })
	}
	return out
}

func (r rule[T]) content(key func(*T) string) content {
	return content{identity{r.field, strconv.FormatBool(r.required()), key(r.term)}, strconv.Itoa(int(r.weight))}
}

func tolerationContent(t *corev1.Toleration) content {
	return content{identity{placement.FieldTolerations, "", podspec.Tolerations.Key(t)}, podspec.Number(t.TolerationSeconds)}
}

func (r rule[T]) describe(term string) string {
	if r.required() {
		return "requires " + term
	}
	return "prefers, with weight " + strconv.Itoa(int(r.weight)) + ", " + term
}

func describeExpression[Operator ~string](key string, op Operator, values []string) string {
	if len(values) == 0 {
		return key + " " + string(op)
	}
	return key + " " + string(op) + " [" + strings.Join(values, " ") + "]"
}

func describeNodeTerm(term *corev1.NodeSelectorTerm) string {
	texts := podspec.Each(slices.Concat(term.MatchExpressions, term.MatchFields), func(e *corev1.NodeSelectorRequirement) string {
		return describeExpression(e.Key, e.Operator, e.Values)
	})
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
