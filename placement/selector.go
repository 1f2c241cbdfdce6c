package placement

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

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
	return editSelectors(s, func(selector **metav1.LabelSelector, match *[]string, mismatch []string) {
		if *selector == nil && own != nil {
			*selector = withoutKeys(own, slices.Concat(*match, mismatch))
		}
	})
}

// WithMatchLabelKeys returns a copy of s whose spread constraints and pod
// (anti-)affinity terms also match on the pod's own values of those label keys.
// With pod-template-hash, each revision of a Deployment is placed by itself.
// The result is never nil, and shares no memory with s.
//
// It leaves out what the API server would refuse: an invalid label key, and a key
// that the rule already has in its selector or its mismatchLabelKeys. A rule with
// no labelSelector gets no key at all, so call [WithSelector] first.
func WithMatchLabelKeys(s *Scheduling, keys ...string) *Scheduling {
	return editSelectors(s, func(selector **metav1.LabelSelector, match *[]string, mismatch []string) {
		for _, key := range keys {
			listed := slices.Contains(*match, key) || slices.Contains(mismatch, key)
			if *selector != nil && !listed && !usesKey(*selector, key) && len(validation.IsQualifiedName(key)) == 0 {
				*match = append(*match, key)
			}
		}
	})
}

// editSelectors returns a copy of s in which each rule that selects pods is edited.
func editSelectors(s *Scheduling, edit func(selector **metav1.LabelSelector, match *[]string, mismatch []string)) *Scheduling {
	out := cmp.Or(s.DeepCopy(), &Scheduling{})
	for i := range out.TopologySpreadConstraints {
		constraint := &out.TopologySpreadConstraints[i]
		edit(&constraint.LabelSelector, &constraint.MatchLabelKeys, nil)
	}
	for _, term := range podspec.RulesOf(out.Affinity).PodTerms() {
		edit(&term.LabelSelector, &term.MatchLabelKeys, term.MismatchLabelKeys)
	}
	return out
}

func usesKey(selector *metav1.LabelSelector, key string) bool {
	_, used := selector.MatchLabels[key]
	return used || slices.ContainsFunc(selector.MatchExpressions, func(e metav1.LabelSelectorRequirement) bool {
		return e.Key == key
	})
}

func withoutKeys(selector *metav1.LabelSelector, keys []string) *metav1.LabelSelector {
	out := selector.DeepCopy()
	for _, key := range keys {
		delete(out.MatchLabels, key)
	}
	out.MatchExpressions = slices.DeleteFunc(out.MatchExpressions, func(e metav1.LabelSelectorRequirement) bool {
		return slices.Contains(keys, e.Key)
	})
	return out
}
