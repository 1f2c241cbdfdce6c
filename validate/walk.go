package validate

import (
	"iter"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// A subject is a layer under examination. Its methods walk the rules together
// with their paths, for errors, warnings and policies alike.
type subject struct {
	placement.Scheduling
	options
	path      *field.Path
	paths     map[string]*field.Path
	fixed     bool
	index     int               // among the layers
	parts     []*part           // its required node terms, once joinTerms has run
	nodeRules func() []nodeRule // walked once, on first use
	podRules  func() []podRule
}

func newSubject(s *placement.Scheduling, path *field.Path, opts []Option) *subject {
	out := &subject{Scheduling: ptr.Deref(s, placement.Scheduling{}), path: path}
	for _, apply := range opts {
		if apply != nil {
			apply(&out.options)
		}
	}
	out.nodeRules, out.podRules = sync.OnceValue(out.walkNodeRules), sync.OnceValue(out.walkPodRules)
	if out.own != nil {
		out.Scheduling = *placement.WithSelector(s, out.own)
	}
	return out
}

func (s *subject) requiredPath() location {
	return s.at(placement.FieldNodeAffinity).Child(podspec.RequiredKey).Child("nodeSelectorTerms")
}

// A rule is a term of an affinity. Only a preferred one has a weight.
type rule[T any] struct {
	field           string   // the part of the affinity
	entryPath, path location // of the list's entry, and of the term within it
	term            *T
	preferred       bool
	weight          int32
}

func (r rule[T]) required() bool { return !r.preferred }

type nodeRule = rule[corev1.NodeSelectorTerm]
type podRule = rule[corev1.PodAffinityTerm]

func (s *subject) walkNodeRules() (out []nodeRule) {
	rules := podspec.RulesOf(s.Affinity)
	for path, term := range items(s.requiredPath(), rules.NodeRequired) {
		out = append(out, nodeRule{placement.FieldNodeAffinity, path, path, term, false, 0})
	}
	for path, p := range items(s.at(placement.FieldNodeAffinity).Child(podspec.PreferredKey), rules.NodePreferred) {
		out = append(out, nodeRule{placement.FieldNodeAffinity, path, path.Child("preference"), &p.Preference, true, p.Weight})
	}
	return out
}

func (s *subject) walkPodRules() []podRule {
	rules := podspec.RulesOf(s.Affinity)
	return append(s.podRulesAt(placement.FieldPodAffinity, rules.Pod), s.podRulesAt(placement.FieldPodAntiAffinity, rules.AntiPod)...)
}

func (s *subject) podRulesAt(part string, rules podspec.PodRules) (out []podRule) {
	for path, term := range items(s.at(part).Child(podspec.RequiredKey), rules.Required) {
		out = append(out, podRule{part, path, path, term, false, 0})
	}
	for path, p := range items(s.at(part).Child(podspec.PreferredKey), rules.Preferred) {
		out = append(out, podRule{part, path, path.Child("podAffinityTerm"), &p.PodAffinityTerm, true, p.Weight})
	}
	return out
}

func (s *subject) spread() iter.Seq2[location, *corev1.TopologySpreadConstraint] {
	return items(s.at(placement.FieldTopologySpreadConstraints), s.TopologySpreadConstraints)
}

func (s *subject) tolerations() iter.Seq2[location, *corev1.Toleration] {
	return items(s.at(placement.FieldTolerations), s.Tolerations)
}

// A name is a field that names an object of the cluster.
type name struct {
	key     string
	value   *string
	faults  func(string) []string
	allowed []string
}

// names returns the names that are set, each with what p allows there.
func (s *subject) names(p Policy) []name {
	return slices.DeleteFunc([]name{
		{placement.FieldPriorityClassName, s.PriorityClassName, validation.IsDNS1123Subdomain, p.PriorityClassNames},
		{placement.FieldSchedulerName, s.SchedulerName, func(string) []string { return nil }, p.SchedulerNames},
		{placement.FieldRuntimeClassName, s.RuntimeClassName, validation.IsDNS1123Subdomain, p.RuntimeClassNames},
	}, func(n name) bool { return ptr.Deref(n.value, "") == "" })
}

// eachNodeLabel visits every use of the key of a node label. Some only keep pods apart.
func (s *subject) eachNodeLabel(visit func(path location, key string, apart bool)) {
	for path, key := range keys(s.at(placement.FieldNodeSelector), s.NodeSelector) {
		visit(path, key, false)
	}
	for _, r := range s.nodeRules() {
		for path, e := range items(r.path.Child("matchExpressions"), r.term.MatchExpressions) {
			visit(path.Child("key"), e.Key, false)
		}
	}
	for _, r := range s.podRules() {
		visit(r.path.Child("topologyKey"), r.term.TopologyKey, r.field == placement.FieldPodAntiAffinity)
	}
	for path, c := range s.spread() {
		visit(path.Child("topologyKey"), c.TopologyKey, true)
	}
}
