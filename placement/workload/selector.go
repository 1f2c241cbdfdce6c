package workload

import (
	"errors"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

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
	switch {
	case s == nil || !slices.ContainsFunc(podRules(s), func(rule *podTerm) bool { return rule.LabelSelector == nil }):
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

// previousSelector returns the pod labels that earlier selectors were filled from,
// or nil. A Pod or Job can gain labels later, from admission for example, and
// following them would have it recreated without end.
func (w *workload) previousSelector(earlier, desired *placement.Scheduling) *metav1.LabelSelector {
	explicit := setOf(podRules(desired), func(rule **podTerm) string { return podspec.LabelsKey(matchLabels(*rule)) })
	own := labels.Set{}
	for _, rule := range podRules(earlier) {
		if set := matchLabels(rule); !explicit.Has(podspec.LabelsKey(set)) && set.AsSelectorPreValidated().Matches(labels.Set(w.Meta.Labels)) {
			maps.Copy(own, set)
		}
	}
	if len(own) == 0 {
		return nil
	}
	return &metav1.LabelSelector{MatchLabels: own}
}

func matchLabels(rule *podTerm) labels.Set {
	return ptr.Deref(rule.LabelSelector, metav1.LabelSelector{}).MatchLabels
}
