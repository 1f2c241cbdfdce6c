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
	if m.state != template {
		v.desired = asAdmitted(m.state, v)
	}
	next, others = mergeByKey(f, m, v)
	return keepSpelling(v.live, next), others
}

// asAdmitted returns the desired tolerations as admission would leave them.
func asAdmitted(s state, v versions[toleration]) []toleration {
	isLive := among(v.live)
	isApplied := among(v.applied)
	isDesired := among(v.desired)
	desired := slices.Clone(v.desired)

	// DefaultTolerationSeconds gives every Pod these two. Where the user no longer
	// replaces one, it goes back to the default, which a Pod allows.
	for _, taint := range []string{corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable} {
		t := toleration{
			Key:               taint,
			Operator:          corev1.TolerationOpExists,
			Effect:            corev1.TaintEffectNoExecute,
			TolerationSeconds: ptr.To[int64](300),
		}
		if s.isPod() && isLive(t) && isApplied(t) && !isDesired(t) && !among(v.others)(t) {
			desired = append(desired, t)
		}
	}

	// PodTolerationRestriction drops a toleration that a broader one covers.
	theirs := slices.DeleteFunc(slices.Clone(v.live), func(t toleration) bool { return isApplied(t) || isDesired(t) })
	ours := slices.DeleteFunc(slices.Clone(desired), func(t toleration) bool { return !isLive(t) })
	staying := slices.Concat(theirs, ours)
	return slices.DeleteFunc(desired, func(t toleration) bool {
		covers := func(wide toleration) bool { return isSuperset(&wide, &t) }
		return isApplied(t) && !isLive(t) && slices.ContainsFunc(staying, covers)
	})
}

// among returns a test of whether the list has a toleration, whatever its seconds.
func among(list []toleration) func(toleration) bool {
	index := podspec.Tolerations.Index(list)
	return func(t toleration) bool { return index.Has(&t) }
}

// isSuperset mirrors the function of that name behind MergeTolerations.
func isSuperset(wide, narrow *toleration) bool {
	seconds := func(t *toleration) int64 { return ptr.Deref(t.TolerationSeconds, math.MaxInt64) }
	return podspec.Covers(wide, narrow) && seconds(wide) >= seconds(narrow)
}

// keepSpelling spells the tolerations that stay as the live ones are spelt. A Pod has
// to keep each of them, but for its seconds.
func keepSpelling(live, next []toleration) []toleration {
	next = slices.Clone(next)
	before := podspec.Tolerations.Index(live)
	spelt := setOf(live, withoutSeconds)
	for i := range next {
		if j := before.Find(&next[i]); j >= 0 && !spelt.Has(withoutSeconds(&next[i])) {
			next[i].Operator = live[j].Operator
		}
	}
	// A live toleration that is repeated in another spelling has to stay in both.
	stays := among(next)
	spelt = setOf(next, withoutSeconds)
	for i := range live {
		if stays(live[i]) && !spelt.Has(withoutSeconds(&live[i])) {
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
		if s := rule.LabelSelector; s != nil && !written.Has(selectorKey(s)) {
			removeAppended(s, pod, rule.MismatchLabelKeys, metav1.LabelSelectorOpNotIn)
			removeAppended(s, pod, rule.MatchLabelKeys, metav1.LabelSelectorOpIn)
		}
	}
	return live
}

// removeAppended removes, from the end of s, an expression for each key that the pod has.
func removeAppended(s *metav1.LabelSelector, pod *corev1.Pod, keys []string, operator metav1.LabelSelectorOperator) {
	for _, key := range slices.Backward(keys) {
		last := len(s.MatchExpressions) - 1
		if _, labelled := pod.Labels[key]; !labelled || last < 0 {
			continue
		}
		if e := s.MatchExpressions[last]; e.Key == key && e.Operator == operator && len(e.Values) == 1 {
			s.MatchExpressions = s.MatchExpressions[:last]
		}
	}
}
