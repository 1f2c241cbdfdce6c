package workload

import (
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// This file allows for what the server and its admission plugins do to a Pod.

func mergeTolerations(f listField[toleration], m *merger, v versions[toleration]) (next, others []toleration) {
	live, applied, desired := setOf(v.live, f.key), setOf(v.applied, f.key), setOf(v.desired, f.key)
	v.desired = slices.Clone(v.desired)
	// DefaultTolerationSeconds gives every Pod these two. Where the user no longer
	// replaces one, it goes back to the default, which a Pod allows.
	for _, taint := range []string{corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable} {
		t := toleration{Key: taint, Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoExecute, TolerationSeconds: ptr.To[int64](300)}
		key := f.key(&t)
		if m.state.isPod() && live.Has(key) && applied.Has(key) && !desired.Has(key) && !podspec.Has(v.others, &t, podspec.SameToleration) {
			v.desired = append(v.desired, t)
		}
	}
	// PodTolerationRestriction drops a toleration that a broader one covers.
	if m.state != template {
		staying := slices.Concat(
			slices.DeleteFunc(slices.Clone(v.live), func(t toleration) bool { return applied.Has(f.key(&t)) || desired.Has(f.key(&t)) }),
			slices.DeleteFunc(slices.Clone(v.desired), func(t toleration) bool { return !live.Has(f.key(&t)) }))
		v.desired = slices.DeleteFunc(v.desired, func(t toleration) bool {
			return applied.Has(f.key(&t)) && !live.Has(f.key(&t)) && podspec.Has(staying, &t, isSuperset)
		})
	}
	next, others = mergeByKey(f, m, v)
	return keepSpelling(v.live, next), others
}

// isSuperset mirrors the function of that name behind MergeTolerations.
func isSuperset(wide, narrow *toleration) bool {
	return podspec.Covers(wide, narrow) && ptr.Deref(wide.TolerationSeconds, math.MaxInt64) >= ptr.Deref(narrow.TolerationSeconds, math.MaxInt64)
}

// keepSpelling spells the tolerations that stay as the live ones are spelt. A Pod has
// to keep each of them, but for its seconds.
func keepSpelling(live, next []toleration) []toleration {
	next = slices.Clone(next)
	before, after, spelt := podspec.Tolerations.Index(live), podspec.Tolerations.Index(next), setOf(live, withoutSeconds)
	for i := range next {
		if j := before.Find(&next[i]); j >= 0 && !spelt.Has(withoutSeconds(&next[i])) {
			next[i].Operator = live[j].Operator
		}
	}
	spelt = setOf(next, withoutSeconds)
	for i := range live {
		if after.Has(&live[i]) && !spelt.Has(withoutSeconds(&live[i])) {
			next = append(next, live[i])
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
