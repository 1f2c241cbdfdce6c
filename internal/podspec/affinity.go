package podspec

import corev1 "k8s.io/api/core/v1"

// The JSON keys of the two strengths of rule.
const (
	RequiredKey  = "requiredDuringSchedulingIgnoredDuringExecution"
	PreferredKey = "preferredDuringSchedulingIgnoredDuringExecution"
)

// Rules are the lists of an affinity. They share its memory.
type Rules struct {
	NodeRequired  []corev1.NodeSelectorTerm
	NodePreferred []corev1.PreferredSchedulingTerm
	Pod, AntiPod  PodRules
}

// PodRules are the lists of a pod affinity or anti-affinity.
type PodRules struct {
	Required  []corev1.PodAffinityTerm
	Preferred []corev1.WeightedPodAffinityTerm
}

// RulesOf returns the rules of a, which may be nil.
func RulesOf(a *corev1.Affinity) Rules {
	if a == nil {
		return Rules{}
	}
	required, preferred := NodeRulesOf(a.NodeAffinity)
	return Rules{
		NodeRequired:  required,
		NodePreferred: preferred,
		Pod:           PodRulesOf(a.PodAffinity),
		AntiPod:       PodRulesOf((*corev1.PodAffinity)(a.PodAntiAffinity)),
	}
}

// NodeRulesOf returns the rules of a, which may be nil.
func NodeRulesOf(a *corev1.NodeAffinity) (required []corev1.NodeSelectorTerm, preferred []corev1.PreferredSchedulingTerm) {
	if a == nil {
		return nil, nil
	}
	if selector := a.RequiredDuringSchedulingIgnoredDuringExecution; selector != nil {
		required = selector.NodeSelectorTerms
	}
	return required, a.PreferredDuringSchedulingIgnoredDuringExecution
}

// PodRulesOf returns the rules of a, which may be nil.
func PodRulesOf(a *corev1.PodAffinity) PodRules {
	if a == nil {
		return PodRules{}
	}
	return PodRules{
		Required:  a.RequiredDuringSchedulingIgnoredDuringExecution,
		Preferred: a.PreferredDuringSchedulingIgnoredDuringExecution,
	}
}

// NodeAffinity is the inverse of NodeRulesOf. It returns nil rather than a struct with no rules.
func NodeAffinity(required []corev1.NodeSelectorTerm, preferred []corev1.PreferredSchedulingTerm) *corev1.NodeAffinity {
	if len(required) == 0 && len(preferred) == 0 {
		return nil
	}
	a := &corev1.NodeAffinity{PreferredDuringSchedulingIgnoredDuringExecution: preferred}
	if len(required) > 0 {
		a.RequiredDuringSchedulingIgnoredDuringExecution = &corev1.NodeSelector{NodeSelectorTerms: required}
	}
	return a
}

// PodAffinity is the inverse of PodRulesOf. It returns nil rather than a struct with no rules.
func PodAffinity(r PodRules) *corev1.PodAffinity {
	if r.Empty() {
		return nil
	}
	return &corev1.PodAffinity{
		RequiredDuringSchedulingIgnoredDuringExecution:  r.Required,
		PreferredDuringSchedulingIgnoredDuringExecution: r.Preferred,
	}
}

// Empty reports whether there is no rule at all.
func (r Rules) Empty() bool {
	return len(r.NodeRequired) == 0 && len(r.NodePreferred) == 0 && r.Pod.Empty() && r.AntiPod.Empty()
}

// Empty reports whether there is no rule at all.
func (r PodRules) Empty() bool { return len(r.Required) == 0 && len(r.Preferred) == 0 }

// PodTerms returns pointers to all the terms of pod affinity and anti-affinity.
func (r Rules) PodTerms() (terms []*corev1.PodAffinityTerm) {
	for _, rules := range []PodRules{r.Pod, r.AntiPod} {
		for i := range rules.Required {
			terms = append(terms, &rules.Required[i])
		}
		for i := range rules.Preferred {
			terms = append(terms, &rules.Preferred[i].PodAffinityTerm)
		}
	}
	return terms
}
