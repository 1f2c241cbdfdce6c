package validate

import (
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// A layer is a [Layer] that is being checked. Its methods walk its rules together
// with their locations, for errors, warnings and policies alike.
type layer struct {
	placement.Scheduling
	options
	path      *field.Path
	paths     map[string]*field.Path
	fixed     bool
	index     int // among the layers, from the lowest
	nodeRules []nodeRule
	podRules  []podRule
}

func newLayer(given Layer, opts []Option) *layer {
	l := &layer{
		Scheduling: ptr.Deref(given.Scheduling, placement.Scheduling{}),
		path:       given.Path,
		paths:      given.Paths,
		fixed:      given.Fixed,
	}
	for _, apply := range opts {
		if apply != nil {
			apply(&l.options)
		}
	}
	if l.ownSelector != nil {
		l.Scheduling = *placement.WithSelector(given.Scheduling, l.ownSelector)
	}
	rules := podspec.RulesOf(l.Affinity)
	l.nodeRules = l.listNodeRules(rules)
	l.podRules = append(
		l.listPodRules(placement.FieldPodAffinity, rules.Pod),
		l.listPodRules(placement.FieldPodAntiAffinity, rules.AntiPod)...)
	return l
}

// A rule is a required or preferred term of an affinity.
type rule[T any] struct {
	field     string   // the part of the affinity that it is in
	itemAt    location // of the list's item, which for a preferred term also has the weight
	termAt    location
	term      *T
	preferred bool
	weight    int32
}

type (
	nodeRule = rule[corev1.NodeSelectorTerm]
	podRule  = rule[corev1.PodAffinityTerm]
)

func requiredRule[T any](field string, at location, term *T) rule[T] {
	return rule[T]{field: field, itemAt: at, termAt: at, term: term}
}

func preferredRule[T any](field string, at location, termKey string, term *T, weight int32) rule[T] {
	return rule[T]{field: field, itemAt: at, termAt: at.Child(termKey), term: term, preferred: true, weight: weight}
}

func (l *layer) listNodeRules(rules podspec.Rules) (out []nodeRule) {
	const part = placement.FieldNodeAffinity
	for at, term := range items(l.requiredTermsAt(), rules.NodeRequired) {
		out = append(out, requiredRule(part, at, term))
	}
	for at, p := range items(l.at(part).Child(podspec.PreferredKey), rules.NodePreferred) {
		out = append(out, preferredRule(part, at, "preference", &p.Preference, p.Weight))
	}
	return out
}

func (l *layer) listPodRules(part string, rules podspec.PodRules) (out []podRule) {
	for at, term := range items(l.at(part).Child(podspec.RequiredKey), rules.Required) {
		out = append(out, requiredRule(part, at, term))
	}
	for at, p := range items(l.at(part).Child(podspec.PreferredKey), rules.Preferred) {
		out = append(out, preferredRule(part, at, "podAffinityTerm", &p.PodAffinityTerm, p.Weight))
	}
	return out
}

func (l *layer) requiredTerms() []corev1.NodeSelectorTerm {
	return podspec.RulesOf(l.Affinity).NodeRequired
}

func (l *layer) requiredTermsAt() location {
	return l.at(placement.FieldNodeAffinity).Child(podspec.RequiredKey).Child("nodeSelectorTerms")
}

func (l *layer) selectorKeys() iter.Seq2[location, string] {
	return keys(l.at(placement.FieldNodeSelector), l.NodeSelector)
}

func (l *layer) spreadConstraints() iter.Seq2[location, *corev1.TopologySpreadConstraint] {
	return items(l.at(placement.FieldTopologySpreadConstraints), l.TopologySpreadConstraints)
}

func (l *layer) tolerations() iter.Seq2[location, *corev1.Toleration] {
	return items(l.at(placement.FieldTolerations), l.Tolerations)
}

func (l *layer) droppedFields() iter.Seq2[location, *string] {
	return items(l.at(placement.FieldDropInherited), l.DropInherited)
}

// A name is a field that names an object of the cluster, or a scheduler.
type name struct{ field, value string }

// names returns the names that are set.
func (l *layer) names() []name {
	all := []name{
		{placement.FieldPriorityClassName, ptr.Deref(l.PriorityClassName, "")},
		{placement.FieldSchedulerName, ptr.Deref(l.SchedulerName, "")},
		{placement.FieldRuntimeClassName, ptr.Deref(l.RuntimeClassName, "")},
	}
	return slices.DeleteFunc(all, func(n name) bool { return n.value == "" })
}

// eachNodeLabel visits every use of the key of a node label. A use that only
// keeps pods apart gives no way to choose a node.
func (l *layer) eachNodeLabel(visit func(at location, key string, onlyKeepsApart bool)) {
	for at, key := range l.selectorKeys() {
		visit(at, key, false)
	}
	for _, r := range l.nodeRules {
		for at, e := range items(r.termAt.Child("matchExpressions"), r.term.MatchExpressions) {
			visit(at.Child("key"), e.Key, false)
		}
	}
	for _, r := range l.podRules {
		visit(r.termAt.Child("topologyKey"), r.term.TopologyKey, r.field == placement.FieldPodAntiAffinity)
	}
	for at, constraint := range l.spreadConstraints() {
		visit(at.Child("topologyKey"), constraint.TopologyKey, true)
	}
}
