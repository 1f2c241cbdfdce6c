package placement

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/podspec"
)

// WithSelector returns a copy of s in which the spread constraints and pod
// (anti-)affinity terms that have no labelSelector get own, the selector of the
// workload's own pods. Without one they select no pod. A selector that is
// present stays, even if it is empty. The result is never nil, and shares no
// memory with s or own.
//
// Keys that a rule lists in matchLabelKeys or mismatchLabelKeys are left out of
// its selector, since the API server adds them there from each pod's labels.
func WithSelector(s *Scheduling, own *metav1.LabelSelector) *Scheduling {
	out := cmp.Or(s.DeepCopy(), &Scheduling{})
	if own == nil {
		return out
	}
	for i := range out.TopologySpreadConstraints {
		if c := &out.TopologySpreadConstraints[i]; c.LabelSelector == nil {
			c.LabelSelector = without(own, c.MatchLabelKeys)
		}
	}
	for _, term := range podspec.RulesOf(out.Affinity).PodTerms() {
		if term.LabelSelector == nil {
			term.LabelSelector = without(own, slices.Concat(term.MatchLabelKeys, term.MismatchLabelKeys))
		}
	}
	return out
}

func without(selector *metav1.LabelSelector, keys []string) *metav1.LabelSelector {
	out := selector.DeepCopy()
	for _, key := range keys {
		delete(out.MatchLabels, key)
	}
	out.MatchExpressions = slices.DeleteFunc(out.MatchExpressions, func(e metav1.LabelSelectorRequirement) bool {
		return slices.Contains(keys, e.Key)
	})
	return out
}
