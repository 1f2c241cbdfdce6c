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

// AffinityKey ignores the required node terms that another makes redundant.
func AffinityKey(a *corev1.Affinity) string {
	r := RulesOf(a)
	required := IndexTerms(r.NodeRequired)
	var needed []string
	for i := range r.NodeRequired {
		if term := &r.NodeRequired[i]; !required.Subsumes(term) {
			needed = append(needed, nodeTermKey(term))
		}
	}
	preferred := weighted(r.NodePreferred, Preferences.Key, func(p *corev1.PreferredSchedulingTerm) int32 { return p.Weight })
	return Record(set(needed), preferred, podRulesKey(r.Pod), podRulesKey(r.AntiPod))
}

func nodeTermKey(t *corev1.NodeSelectorTerm) string {
	return Record(set(Each(t.MatchExpressions, expressionKey)), set(Each(t.MatchFields, expressionKey)))
}

func expressionKey(e *corev1.NodeSelectorRequirement) string {
	return Record(e.Key, string(e.Operator), stringsKey(e.Values))
}

func podRulesKey(r PodRules) string {
	preferred := weighted(r.Preferred, WeightedPodTerms.Key, func(p *corev1.WeightedPodAffinityTerm) int32 { return p.Weight })
	return Record(set(Each(r.Required, podTermKey)), preferred)
}

func podTermKey(t *corev1.PodAffinityTerm) string {
	return Record(t.TopologyKey, selectorKey(t.LabelSelector), stringsKey(t.Namespaces),
		selectorKey(t.NamespaceSelector), stringsKey(t.MatchLabelKeys), stringsKey(t.MismatchLabelKeys))
}

// TolerationsKey keeps the first of tolerations that are the same, as no later
// one is ever consulted. Its rank, the length of the longest chain of competitors
// before it, records all of the order that matters and none of the rest.
func TolerationsKey(list []corev1.Toleration) string {
	out := make([]string, 0, len(list))
	ranks := make([]int64, len(list))
	index := Tolerations.Index(list)
	Overlapping(list, func(i int, earlier []int) {
		t := &list[i]
		if index.Find(t) < i {
			ranks[i] = -1
			return
		}
		for _, j := range slices.Backward(earlier) {
			if ranks[j] >= ranks[i] && Compete(&list[j], t) {
				ranks[i] = ranks[j] + 1
			}
		}
		out = append(out, tolerationKey(t, Number(t.TolerationSeconds), Number(&ranks[i])))
	})
	return set(out)
}

func tolerationKey(t *corev1.Toleration, seconds, rank string) string {
	return Record(t.Key, string(TolerationOperator(t)), t.Value, string(t.Effect), seconds, rank)
}

// SpreadKey ignores the order of the constraints, but not repeats.
func SpreadKey(list []corev1.TopologySpreadConstraint) string {
	return sorted(Each(list, func(c *corev1.TopologySpreadConstraint) string {
		return Record(c.TopologyKey, string(c.WhenUnsatisfiable), Number(&c.MaxSkew), selectorKey(c.LabelSelector),
			Number(c.MinDomains), policy(c.NodeAffinityPolicy), policy(c.NodeTaintsPolicy), stringsKey(c.MatchLabelKeys))
	}))
}

// selectorKey keeps nil, which selects nothing, apart from empty, which selects everything.
func selectorKey(s *metav1.LabelSelector) string {
	if s == nil {
		return ""
	}
	return present + Record(LabelsKey(s.MatchLabels), set(Each(s.MatchExpressions, func(e *metav1.LabelSelectorRequirement) string {
		return Record(e.Key, string(e.Operator), stringsKey(e.Values))
	})))
}

// LabelsKey is the key of a nodeSelector or of matchLabels.
func LabelsKey(labels map[string]string) string {
	pairs := make([]string, 0, len(labels))
	for key, value := range labels {
		pairs = append(pairs, Record(key, value))
	}
	return sorted(pairs)
}

// weighted adds up the weights of each distinct term, as the scheduler does.
func weighted[T any](list []T, key func(*T) string, weight func(*T) int32) string {
	sums := make(map[string]int64, len(list))
	for i := range list {
		sums[key(&list[i])] += int64(weight(&list[i]))
	}
	var out []string
	for term, sum := range sums {
		out = append(out, Record(term, Number(&sum)))
	}
	return sorted(out)
}

// present tells a value that is set but empty from one that is absent.
const present = "+"

func policy(p *corev1.NodeInclusionPolicy) string {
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
	return sequence(fields)
}

func stringsKey(items []string) string { return set(append(make([]string, 0, 8), items...)) }

// set encodes items, which it sorts, without regard to order or repeats.
func set(items []string) string {
	slices.Sort(items)
	return sequence(slices.Compact(items))
}

// sorted is set, but repeats count.
func sorted(items []string) string {
	slices.Sort(items)
	return sequence(items)
}

// sequence puts its length before each item, so that no text can pass for two.
func sequence(items []string) string {
	text := make([]byte, 0, 512)
	for _, item := range items {
		text = append(strconv.AppendInt(text, int64(len(item)), 10), ':')
		text = append(text, item...)
	}
	return string(text)
}
