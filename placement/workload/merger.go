package workload

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// A merger takes a live placement from what was applied to what is desired, and
// keeps what other writers added.
type merger struct {
	state                        state
	live, applied, desired, next *placement.Scheduling
	changed, refused             bool
}

// versions are the entries of one field.
type versions[T any] struct{ live, applied, desired []T }

// sync sets the field only if it differs, as the server compares a Pod or Job literally.
func (f field[T]) sync(m *merger) {
	v := versions[T]{f.get(m.live), f.get(m.applied), f.get(m.desired)}
	if len(v.applied)+len(v.desired) == 0 {
		return
	}
	if f.merge == nil {
		f.merge = mergeByKey
	}
	switch next := f.merge(f, m, v); {
	case f.equal(next, v.live):
	case m.state == template || f.mutable != nil && f.mutable(m.state, v.live, next):
		f.set(m.next, next)
		m.changed = true
	default:
		m.refused = true
	}
}

func (f field[T]) equal(a, b []T) bool {
	var x, y placement.Scheduling
	f.set(&x, a)
	f.set(&y, b)
	return placement.Equal(&x, &y)
}

// mergeByKey returns the desired entries followed by the live ones of other
// writers, or the live ones if ours are already as desired.
func mergeByKey[T any](f field[T], _ *merger, v versions[T]) []T {
	owned := setOf(slices.Concat(v.applied, v.desired), f.key)
	var ours, theirs []T
	for i, entry := range v.live {
		if owned.Has(f.key(&v.live[i])) {
			ours = append(ours, entry)
		} else {
			theirs = append(theirs, entry)
		}
	}
	if f.equal(ours, v.desired) {
		return v.live
	}
	return slices.Concat(v.desired, theirs)
}

func setOf[T any, K comparable](list []T, key func(*T) K) sets.Set[K] {
	set := make(sets.Set[K], len(list))
	for i := range list {
		set.Insert(key(&list[i]))
	}
	return set
}

// mergeSpread takes a constraint as ours even if its whenUnsatisfiable was edited.
func mergeSpread(f field[constraint], m *merger, v versions[constraint]) []constraint {
	live, byTopology := setOf(v.live, f.key), podspec.Constraints.Index(v.live)
	v.applied = slices.Clone(v.applied)
	for i := range v.applied {
		if edited := byTopology.Find(&v.applied[i]); edited >= 0 && !live.Has(f.key(&v.applied[i])) {
			v.applied[i] = v.live[edited]
		}
	}
	return mergeByKey(f, m, v)
}

func mergeTolerations(f field[toleration], m *merger, v versions[toleration]) []toleration {
	live, applied, desired := podspec.Tolerations.Index(v.live), podspec.Tolerations.Index(v.applied), podspec.Tolerations.Index(v.desired)
	// Where the user no longer replaces a toleration that DefaultTolerationSeconds
	// admission gives every Pod, it goes back to the default, which a Pod allows.
	for _, key := range []string{corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable} {
		t := toleration{Key: key, Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoExecute, TolerationSeconds: ptr.To[int64](300)}
		if m.state.isPod() && live.Has(&t) && applied.Has(&t) && !desired.Has(&t) {
			desired.List = append(slices.Clip(desired.List), t)
		}
	}
	v.desired = desired.List
	next := slices.Clone(mergeByKey(f, m, v))

	// A Pod has to keep each toleration as it is spelt, but for its seconds.
	for i := range next {
		if j := live.Find(&next[i]); j >= 0 && desired.Has(&next[i]) {
			next[i].Operator = v.live[j].Operator
		}
	}
	spelt := setOf(next, withoutSeconds)
	for i, t := range v.live {
		if desired.Has(&v.live[i]) && !spelt.Has(withoutSeconds(&t)) {
			next = append(next, t)
		}
	}
	return next
}

// withoutLabelKeys returns the placement of a Pod without the expressions that the
// server appended for matchLabelKeys and mismatchLabelKeys: it undoes
// applyLabelKeysToLabelSelector. A selector that is one of ours stays as it is.
func withoutLabelKeys(pod *corev1.Pod, ours ...*placement.Scheduling) *placement.Scheduling {
	written := sets.New[string]()
	selectorKey := func(s *metav1.LabelSelector) string { return podspec.PodTerms.Key(&podTerm{LabelSelector: s}) }
	for _, s := range ours {
		for _, rule := range podRules(s) {
			written.Insert(selectorKey(rule.LabelSelector))
		}
	}
	live := placement.From(&pod.Spec)
	for _, rule := range podRules(live) {
		s := rule.LabelSelector
		if s == nil || len(s.MatchExpressions) == 0 || written.Has(selectorKey(s)) {
			continue
		}
		remove := func(keys []string, operator metav1.LabelSelectorOperator) {
			for _, key := range slices.Backward(keys) {
				_, labelled := pod.Labels[key]
				last := len(s.MatchExpressions) - 1
				if labelled && last >= 0 && s.MatchExpressions[last].Key == key && s.MatchExpressions[last].Operator == operator && len(s.MatchExpressions[last].Values) == 1 {
					s.MatchExpressions = s.MatchExpressions[:last]
				}
			}
		}
		remove(rule.MismatchLabelKeys, metav1.LabelSelectorOpNotIn)
		remove(rule.MatchLabelKeys, metav1.LabelSelectorOpIn)
	}
	return live
}
