package workload

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// FillSelectors gives the layer's spread constraints and pod (anti-)affinity
// terms that have no labelSelector one that selects the workload's own pods, as
// [placement.WithSelector] does. It is opt-in because rules that did
// nothing then take effect.
//
// The selector is the workload's. For a Pod, PodTemplate, Job or CronJob it is
// the pod's labels, less those that Kubernetes adds. With [At] it is the selector
// beside the pod template, or else the template's labels. It is an error if a
// selector is missing and there is nothing to fill it from.
func FillSelectors() Option {
	return func(o *options) { o.fillSelectors = true }
}

func fill(s *placement.Scheduling, own *metav1.LabelSelector) (*placement.Scheduling, error) {
	lacksSelector := func(rule *podTerm) bool { return rule.LabelSelector == nil }
	switch {
	case s == nil || !slices.ContainsFunc(podRules(s), lacksSelector):
		return s, nil
	case own == nil || len(own.MatchLabels)+len(own.MatchExpressions) == 0:
		return nil, errors.New("labelSelector: cannot be filled in, as the workload has no selector or pod labels of its own")
	default:
		return placement.WithSelector(s, own), nil
	}
}

// podRules lists, as terms, the rules of s that select pods. They share its selectors.
func podRules(s *placement.Scheduling) []*podTerm {
	rules := podspec.RulesOf(s.Affinity).PodTerms()
	for _, c := range s.TopologySpreadConstraints {
		rules = append(rules, &podTerm{LabelSelector: c.LabelSelector, MatchLabelKeys: c.MatchLabelKeys})
	}
	return rules
}

// selectorForSync returns the selector to fill from. A Pod or Job can gain labels
// later, from admission for example, and following them would have it recreated
// without end. So it keeps to the labels that its selectors were first filled from.
func (w *workload) selectorForSync(s state, desired *placement.Scheduling) *metav1.LabelSelector {
	filled := labels.Set{}
	if s != template {
		earlier := cmp.Or(decode[placement.Scheduling](w.record.applied), placement.From(w.Spec))
		explicit := setOf(podRules(desired), func(rule **podTerm) string { return podspec.LabelsKey(matchLabels(*rule)) })
		for _, rule := range podRules(earlier) {
			set := matchLabels(rule)
			selectsOwnPods := set.AsSelectorPreValidated().Matches(labels.Set(w.Meta.Labels))
			if selectsOwnPods && !explicit.Has(podspec.LabelsKey(set)) {
				maps.Copy(filled, set)
			}
		}
	}
	if len(filled) == 0 {
		return object.OwnSelector(w.typed, w.Template)
	}
	return &metav1.LabelSelector{MatchLabels: filled}
}

func matchLabels(rule *podTerm) labels.Set {
	return ptr.Deref(rule.LabelSelector, metav1.LabelSelector{}).MatchLabels
}
