package validate

import (
	"iter"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement"
)

// A subject is a layer under examination. Its methods walk the rules together
// with their paths, for errors, warnings and policies alike.
type subject struct {
	placement.Scheduling
	options
	path *field.Path
}

func newSubject(s *placement.Scheduling, path *field.Path, opts []Option) *subject {
	out := &subject{Scheduling: ptr.Deref(s, placement.Scheduling{}), path: path}
	for _, apply := range opts {
		if apply != nil {
			apply(&out.options)
		}
	}
	return out
}

// at returns the path of a top-level field.
func (s *subject) at(name string) *field.Path {
	return s.path.Child(s.spell(name))
}

func (s *subject) affinityAt(part, strength string) *field.Path {
	return s.at(placement.FieldAffinity).Child(part, strength)
}

func (s *subject) requiredPath() *field.Path {
	return s.affinityAt(placement.FieldNodeAffinity, podspec.RequiredKey).Child("nodeSelectorTerms")
}

// A rule is a term of an affinity. Only a preferred one has a weight.
type rule[T any] struct {
	term       *T
	weight     int32
	weightPath *field.Path
}

func (r rule[T]) required() bool { return r.weightPath == nil }

func (s *subject) nodeRules() iter.Seq2[*field.Path, rule[corev1.NodeSelectorTerm]] {
	type nodeRule = rule[corev1.NodeSelectorTerm]
	return func(yield func(*field.Path, nodeRule) bool) {
		rules := podspec.RulesOf(s.Affinity)
		for path, term := range entries(s.requiredPath(), rules.NodeRequired) {
			if !yield(path, nodeRule{term: term}) {
				return
			}
		}
		for path, p := range entries(s.affinityAt(placement.FieldNodeAffinity, podspec.PreferredKey), rules.NodePreferred) {
			if !yield(path.Child("preference"), nodeRule{&p.Preference, p.Weight, path.Child("weight")}) {
				return
			}
		}
	}
}

func (s *subject) podRules() iter.Seq2[*field.Path, rule[corev1.PodAffinityTerm]] {
	type podRule = rule[corev1.PodAffinityTerm]
	return func(yield func(*field.Path, podRule) bool) {
		walk := func(part string, rules podspec.PodRules) bool {
			for path, term := range entries(s.affinityAt(part, podspec.RequiredKey), rules.Required) {
				if !yield(path, podRule{term: term}) {
					return false
				}
			}
			for path, p := range entries(s.affinityAt(part, podspec.PreferredKey), rules.Preferred) {
				if !yield(path.Child("podAffinityTerm"), podRule{&p.PodAffinityTerm, p.Weight, path.Child("weight")}) {
					return false
				}
			}
			return true
		}
		if rules := podspec.RulesOf(s.Affinity); walk(placement.FieldPodAffinity, rules.Pod) {
			walk(placement.FieldPodAntiAffinity, rules.AntiPod)
		}
	}
}

func (s *subject) spread() iter.Seq2[*field.Path, *corev1.TopologySpreadConstraint] {
	return entries(s.at(placement.FieldTopologySpreadConstraints), s.TopologySpreadConstraints)
}

func (s *subject) tolerations() iter.Seq2[*field.Path, *corev1.Toleration] {
	return entries(s.at(placement.FieldTolerations), s.Tolerations)
}

// eachNodeLabel visits every use of the key of a node label.
func (s *subject) eachNodeLabel(visit func(path *field.Path, key string)) {
	for path, key := range keys(s.at(placement.FieldNodeSelector), s.NodeSelector) {
		visit(path, key)
	}
	for path, r := range s.nodeRules() {
		for path, e := range entries(path.Child("matchExpressions"), r.term.MatchExpressions) {
			visit(path.Child("key"), e.Key)
		}
	}
	for path, r := range s.podRules() {
		visit(path.Child("topologyKey"), r.term.TopologyKey)
	}
	for path, c := range s.spread() {
		visit(path.Child("topologyKey"), c.TopologyKey)
	}
}

func entries[T any](path *field.Path, list []T) iter.Seq2[*field.Path, *T] {
	return func(yield func(*field.Path, *T) bool) {
		for i := range list {
			if !yield(path.Index(i), &list[i]) {
				return
			}
		}
	}
}

// keys walks a map in order, so that a status message does not change by chance.
func keys(path *field.Path, labels map[string]string) iter.Seq2[*field.Path, string] {
	return func(yield func(*field.Path, string) bool) {
		for _, key := range slices.Sorted(maps.Keys(labels)) {
			if !yield(path.Key(printable.String(key)), key) {
				return
			}
		}
	}
}
