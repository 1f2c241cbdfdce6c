package podspec

import (
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// This file defines when two values are the same: when their keys are equal.
//
// Users store the hash of these keys, so they must never change. A field that
// Kubernetes adds goes last in its Record, and leaves no trace while it is unset.

// AffinityKey returns the key of an affinity. It leaves out each required node
// term that another one makes redundant.
func AffinityKey(a *corev1.Affinity) string {
	r := RulesOf(a)
	required := IndexTerms(r.NodeRequired)
	var needed []string
	for i := range r.NodeRequired {
		if term := &r.NodeRequired[i]; !required.Subsumes(term) {
			needed = append(needed, nodeTermKey(term))
		}
	}
	preferred := weightedKey(r.NodePreferred, Preferences.Key, func(p *corev1.PreferredSchedulingTerm) int32 { return p.Weight })
	return Record(setKey(needed), preferred, podRulesKey(r.Pod), podRulesKey(r.AntiPod))
}

func nodeTermKey(t *corev1.NodeSelectorTerm) string {
	return Record(setKey(Each(t.MatchExpressions, expressionKey)), setKey(Each(t.MatchFields, expressionKey)))
}

func expressionKey(e *corev1.NodeSelectorRequirement) string {
	return Record(e.Key, string(e.Operator), stringsKey(e.Values))
}

func podRulesKey(r PodRules) string {
	preferred := weightedKey(r.Preferred, WeightedPodTerms.Key, func(p *corev1.WeightedPodAffinityTerm) int32 { return p.Weight })
	return Record(setKey(Each(r.Required, podTermKey)), preferred)
}

func podTermKey(t *corev1.PodAffinityTerm) string {
	return Record(t.TopologyKey, selectorKey(t.LabelSelector), stringsKey(t.Namespaces),
		selectorKey(t.NamespaceSelector), stringsKey(t.MatchLabelKeys), stringsKey(t.MismatchLabelKeys))
}

// TolerationsKey returns the key of a list of tolerations. It leaves out one that
// is the same as an earlier one, since Kubernetes never reaches it.
//
// Order matters only between tolerations that [Compete], so each gets a rank in
// place of its position: one more than the highest rank among the earlier ones
// that compete with it, or zero if none does.
func TolerationsKey(list []corev1.Toleration) string {
	out := make([]string, 0, len(list))
	ranks := make([]int64, len(list))
	index := Tolerations.Index(list)
	Overlapping(list, func(i int, earlier []int) {
		t := &list[i]
		if index.Find(t) < i {
			ranks[i] = -1 // so that it raises no later rank
			return
		}
		for _, j := range slices.Backward(earlier) {
			if ranks[j] >= ranks[i] && Compete(&list[j], t) {
				ranks[i] = ranks[j] + 1
			}
		}
		out = append(out, tolerationKey(t, Number(t.TolerationSeconds), Number(&ranks[i])))
	})
	return setKey(out)
}

func tolerationKey(t *corev1.Toleration, seconds, rank string) string {
	return Record(t.Key, string(TolerationOperator(t)), t.Value, string(t.Effect), seconds, rank)
}

// SpreadKey returns the key of a list of spread constraints. It ignores their
// order, but not repeats.
func SpreadKey(list []corev1.TopologySpreadConstraint) string {
	return multisetKey(Each(list, func(c *corev1.TopologySpreadConstraint) string {
		return Record(c.TopologyKey, string(c.WhenUnsatisfiable), Number(&c.MaxSkew), selectorKey(c.LabelSelector),
			Number(c.MinDomains), policyKey(c.NodeAffinityPolicy), policyKey(c.NodeTaintsPolicy), stringsKey(c.MatchLabelKeys))
	}))
}

// selectorKey keeps nil, which selects nothing, apart from empty, which selects everything.
func selectorKey(s *metav1.LabelSelector) string {
	if s == nil {
		return ""
	}
	expressions := Each(s.MatchExpressions, func(e *metav1.LabelSelectorRequirement) string {
		return Record(e.Key, string(e.Operator), stringsKey(e.Values))
	})
	return present + Record(LabelsKey(s.MatchLabels), setKey(expressions))
}

// LabelsKey is the key of a nodeSelector or of matchLabels.
func LabelsKey(labels map[string]string) string {
	pairs := make([]string, 0, len(labels))
	for key, value := range labels {
		pairs = append(pairs, Record(key, value))
	}
	return multisetKey(pairs)
}

// weightedKey adds up the weights of each distinct term, as the scheduler does.
func weightedKey[T any](list []T, key func(*T) string, weight func(*T) int32) string {
	sums := make(map[string]int64, len(list))
	for i := range list {
		sums[key(&list[i])] += int64(weight(&list[i]))
	}
	var out []string
	for term, sum := range sums {
		out = append(out, Record(term, Number(&sum)))
	}
	return multisetKey(out)
}

// present tells a value that is set but empty from one that is absent.
const present = "+"

func policyKey(p *corev1.NodeInclusionPolicy) string {
	if p == nil {
		return ""
	}
	return present + string(*p)
}

// Number is the key of a number that may be absent.
func Number[N int32 | int64](n *N) string {
	if n == nil {
		return ""
	}
	return strconv.FormatInt(int64(*n), 10)
}

// Each returns the text of each entry.
func Each[T any](list []T, text func(*T) string) []string {
	out := make([]string, len(list))
	for i := range list {
		out[i] = text(&list[i])
	}
	return out
}

// Record joins fields into one key, in order, without the empty ones at the end.
func Record(fields ...string) string {
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return sequenceKey(fields)
}

// stringsKey is setKey on a copy, which stays on the stack if it is short.
func stringsKey(items []string) string { return setKey(append(make([]string, 0, 8), items...)) }

// setKey ignores order and repeats. It sorts items in place.
func setKey(items []string) string {
	slices.Sort(items)
	return sequenceKey(slices.Compact(items))
}

// multisetKey ignores order, but not repeats. It sorts items in place.
func multisetKey(items []string) string {
	slices.Sort(items)
	return sequenceKey(items)
}

// sequenceKey puts its length before each item, so that no text can pass for two.
func sequenceKey(items []string) string {
	text := make([]byte, 0, 512)
	for _, item := range items {
		text = append(strconv.AppendInt(text, int64(len(item)), 10), ':')
		text = append(text, item...)
	}
	return string(text)
}
