package workload

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// A listField is a field of a placement, seen as a list of entries.
type listField[T any] struct {
	get func(*placement.Scheduling) []T
	set func(*placement.Scheduling, []T) // never writes through what the placement holds
	// key is the same for an entry and for an edit of it.
	key func(*T) string
	// merge, if set, takes the place of mergeByKey.
	merge func(listField[T], *merger, versions[T]) (next, others []T)
	// mutable reports whether the API server lets a Pod or Job have the change. If it is nil, none does.
	mutable func(s state, live, next []T) bool
}

// anyField is a listField of any type of entry.
type anyField interface {
	sync(*merger)
	digests(*placement.Scheduling) []string
	copyIfLive(live, desired, to *placement.Scheduling)
}

// keyedFields and requiredField have all that Sync knows of each field of a placement.
var keyedFields = []anyField{
	listField[label]{
		get:     nodeSelector,
		set:     setNodeSelector,
		key:     func(l *label) string { return l.key },
		mutable: nodeSelectorMutable,
	},
	inAffinity(func(r *podspec.Rules) *[]preference { return &r.NodePreferred },
		listField[preference]{key: podspec.Preferences.Key, mutable: preferredMutable}),
	inAffinity(func(r *podspec.Rules) *[]podTerm { return &r.Pod.Required }, podTerms),
	inAffinity(func(r *podspec.Rules) *[]weightedTerm { return &r.Pod.Preferred }, weightedTerms),
	inAffinity(func(r *podspec.Rules) *[]podTerm { return &r.AntiPod.Required }, podTerms),
	inAffinity(func(r *podspec.Rules) *[]weightedTerm { return &r.AntiPod.Preferred }, weightedTerms),
	listField[toleration]{
		get:     func(s *placement.Scheduling) []toleration { return s.Tolerations },
		set:     func(s *placement.Scheduling, list []toleration) { s.Tolerations = list },
		key:     podspec.Tolerations.Key,
		merge:   mergeTolerations,
		mutable: tolerationsMutable,
	},
	listField[constraint]{
		get:   func(s *placement.Scheduling) []constraint { return s.TopologySpreadConstraints },
		set:   func(s *placement.Scheduling, list []constraint) { s.TopologySpreadConstraints = list },
		key:   func(c *constraint) string { return podspec.Record(c.TopologyKey, string(c.WhenUnsatisfiable)) },
		merge: mergeSpread,
	},
	nameField(func(s *placement.Scheduling) **string { return &s.PriorityClassName }),
	nameField(func(s *placement.Scheduling) **string { return &s.SchedulerName }),
	nameField(func(s *placement.Scheduling) **string { return &s.RuntimeClassName }),
}

var (
	requiredField = inAffinity(func(r *podspec.Rules) *[]term { return &r.NodeRequired },
		listField[term]{merge: mergeRequired, mutable: requiredMutable})
	podTerms      = listField[podTerm]{key: podspec.PodTerms.Key}
	weightedTerms = listField[weightedTerm]{key: podspec.WeightedPodTerms.Key}
)

type (
	label        struct{ key, value string }
	preference   = corev1.PreferredSchedulingTerm
	podTerm      = corev1.PodAffinityTerm
	weightedTerm = corev1.WeightedPodAffinityTerm
	toleration   = corev1.Toleration
	constraint   = corev1.TopologySpreadConstraint
)

func nodeSelector(s *placement.Scheduling) (list []label) {
	for _, key := range slices.Sorted(maps.Keys(s.NodeSelector)) {
		list = append(list, label{key, s.NodeSelector[key]})
	}
	return list
}

func setNodeSelector(s *placement.Scheduling, list []label) {
	s.NodeSelector = make(map[string]string, len(list))
	for _, l := range list {
		s.NodeSelector[l.key] = l.value
	}
}

// inAffinity completes f as the given list of an affinity.
func inAffinity[T any](list func(*podspec.Rules) *[]T, f listField[T]) listField[T] {
	f.get = func(s *placement.Scheduling) []T { return *list(ptr.To(podspec.RulesOf(s.Affinity))) }
	f.set = func(s *placement.Scheduling, entries []T) {
		before := podspec.RulesOf(s.Affinity)
		after := before
		*list(&after) = entries
		a := ptr.Deref(s.Affinity, corev1.Affinity{})
		a.NodeAffinity = podspec.NodeAffinity(after.NodeRequired, after.NodePreferred)
		// A Pod or Job has to keep even a `podAffinity: {}`.
		if !before.Pod.Empty() || !after.Pod.Empty() {
			a.PodAffinity = podspec.PodAffinity(after.Pod)
		}
		if !before.AntiPod.Empty() || !after.AntiPod.Empty() {
			a.PodAntiAffinity = (*corev1.PodAntiAffinity)(podspec.PodAffinity(after.AntiPod))
		}
		s.Affinity = &a
		if a == (corev1.Affinity{}) {
			s.Affinity = nil
		}
	}
	return f
}

// nameField returns a field that has one entry at most.
func nameField(name func(*placement.Scheduling) **string) listField[string] {
	return listField[string]{
		get: func(s *placement.Scheduling) []string {
			if value := ptr.Deref(*name(s), ""); value != "" {
				return []string{value}
			}
			return nil
		},
		set: func(s *placement.Scheduling, list []string) {
			*name(s) = nil
			if len(list) > 0 {
				*name(s) = &list[0]
			}
		},
		key: func(*string) string { return "" },
	}
}
