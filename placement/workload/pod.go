package workload

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// unfold takes back the expressions that the server appends to a Pod's selectors
// for matchLabelKeys and mismatchLabelKeys, until each rule is one of ours again.
func unfold(live, applied, desired *placement.Scheduling) {
	terms := slices.Concat(podspec.RulesOf(applied.Affinity).PodTerms(), podspec.RulesOf(desired.Affinity).PodTerms())
	for _, t := range podspec.RulesOf(live.Affinity).PodTerms() {
		peel(t.LabelSelector, t.MatchLabelKeys, t.MismatchLabelKeys, func() bool {
			return slices.ContainsFunc(terms, func(ours *corev1.PodAffinityTerm) bool { return podspec.SamePodTerm(ours, t) })
		})
	}
	constraints := slices.Concat(applied.TopologySpreadConstraints, desired.TopologySpreadConstraints)
	for i, c := range live.TopologySpreadConstraints {
		peel(c.LabelSelector, c.MatchLabelKeys, nil, func() bool {
			return slices.ContainsFunc(constraints, func(ours corev1.TopologySpreadConstraint) bool {
				return placement.Equal(spreadOnly([]corev1.TopologySpreadConstraint{ours}), spreadOnly(live.TopologySpreadConstraints[i:i+1]))
			})
		})
	}
}

func peel(s *metav1.LabelSelector, match, mismatch []string, recognised func() bool) {
	for s != nil && len(s.MatchExpressions) > 0 {
		last := len(s.MatchExpressions) - 1
		e := s.MatchExpressions[last]
		folded := len(e.Values) == 1 && (e.Operator == metav1.LabelSelectorOpIn && slices.Contains(match, e.Key) ||
			e.Operator == metav1.LabelSelectorOpNotIn && slices.Contains(mismatch, e.Key))
		if !folded || recognised() {
			return
		}
		s.MatchExpressions = s.MatchExpressions[:last]
	}
}

// withPodDefaults adds to desired the two tolerations that admission gives every
// Pod, where the user had replaced one and no longer does. Going back to the
// default changes only its seconds, which a live Pod allows.
func withPodDefaults(live, applied, desired []corev1.Toleration) []corev1.Toleration {
	for _, key := range []string{corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable} {
		t := corev1.Toleration{Key: key, Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoExecute, TolerationSeconds: ptr.To[int64](300)}
		if podspec.Has(live, &t, podspec.SameToleration) && podspec.Has(applied, &t, podspec.SameToleration) && !podspec.Has(desired, &t, podspec.SameToleration) {
			desired = append(slices.Clip(desired), t)
		}
	}
	return desired
}
