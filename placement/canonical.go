package placement

import (
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/podspec"
)

// canonical returns text that two placements share exactly when they are Equal.
//
// Users store its hash, so it must never change. A field that Kubernetes adds
// goes at the end of its record, where it leaves no trace while it is unset.
func canonical(s Scheduling) string {
	return record(
		canonicalLabels(s.NodeSelector),
		canonicalAffinity(podspec.RulesOf(s.Affinity)),
		canonicalTolerations(s.Tolerations),
		canonicalSpread(s.TopologySpreadConstraints),
		text(s.PriorityClassName),
		scheduler(s.SchedulerName),
		text(s.RuntimeClassName),
	)
}

func canonicalAffinity(r podspec.Rules) string {
	preference := func(p *corev1.PreferredSchedulingTerm) (string, int32) {
		return canonicalNodeTerm(&p.Preference), p.Weight
	}
	return record(
		canonicalRequired(r.NodeRequired),
		weighted(r.NodePreferred, preference),
		canonicalPodRules(r.Pod),
		canonicalPodRules(r.AntiPod),
	)
}

// canonicalRequired leaves out the terms that admit no node beyond those that
// another term admits.
func canonicalRequired(terms []corev1.NodeSelectorTerm) string {
	var needed []string
	for i := range terms {
		if !podspec.Has(terms, &terms[i], podspec.Subsumes) {
			needed = append(needed, canonicalNodeTerm(&terms[i]))
		}
	}
	return set(needed)
}

func canonicalNodeTerm(t *corev1.NodeSelectorTerm) string {
	expression := func(e *corev1.NodeSelectorRequirement) string {
		return record(e.Key, string(e.Operator), set(e.Values))
	}
	return record(set(each(t.MatchExpressions, expression)), set(each(t.MatchFields, expression)))
}

func canonicalPodRules(r podspec.PodRules) string {
	preference := func(p *corev1.WeightedPodAffinityTerm) (string, int32) {
		return canonicalPodTerm(&p.PodAffinityTerm), p.Weight
	}
	return record(set(each(r.Required, canonicalPodTerm)), weighted(r.Preferred, preference))
}

func canonicalPodTerm(t *corev1.PodAffinityTerm) string {
	return record(t.TopologyKey, canonicalSelector(t.LabelSelector), set(t.Namespaces),
		canonicalSelector(t.NamespaceSelector), set(t.MatchLabelKeys), set(t.MismatchLabelKeys))
}

// canonicalTolerations keeps the first toleration of each key, as no later one
// is ever consulted. Its rank, the length of the longest chain of competitors
// before it, records all of the order that matters and none of the rest.
func canonicalTolerations(list []corev1.Toleration) string {
	var out []string
	var first []*corev1.Toleration
	var ranks []int64
	seen := make(map[podspec.TolerationKey]bool, len(list))
	for i := range list {
		t, key := &list[i], podspec.TolerationKeyOf(&list[i])
		if seen[key] {
			continue
		}
		var rank int64
		if podspec.Evicts(t) {
			for j, earlier := range first {
				if podspec.Compete(earlier, t) {
					rank = max(rank, ranks[j]+1)
				}
			}
			first, ranks = append(first, t), append(ranks, rank)
		}
		seen[key] = true
		out = append(out, record(key.Key, string(key.Operator), key.Value, string(key.Effect),
			number(t.TolerationSeconds), number(&rank)))
	}
	return set(out)
}

func canonicalSpread(list []corev1.TopologySpreadConstraint) string {
	return bag(each(list, func(c *corev1.TopologySpreadConstraint) string {
		return record(c.TopologyKey, string(c.WhenUnsatisfiable), number(&c.MaxSkew), canonicalSelector(c.LabelSelector),
			number(c.MinDomains), policy(c.NodeAffinityPolicy), policy(c.NodeTaintsPolicy), set(c.MatchLabelKeys))
	}))
}

func canonicalSelector(s *metav1.LabelSelector) string {
	if s == nil {
		return ""
	}
	expression := func(e *metav1.LabelSelectorRequirement) string {
		return record(e.Key, string(e.Operator), set(e.Values))
	}
	return present + record(canonicalLabels(s.MatchLabels), set(each(s.MatchExpressions, expression)))
}

func canonicalLabels(labels map[string]string) string {
	pairs := make([]string, 0, len(labels))
	for key, value := range labels {
		pairs = append(pairs, record(key, value))
	}
	return bag(pairs)
}

// weighted adds up the weights of each distinct term, as the scheduler does.
func weighted[T any](list []T, split func(*T) (term string, weight int32)) string {
	sums := make(map[string]int64, len(list))
	for i := range list {
		term, weight := split(&list[i])
		sums[term] += int64(weight)
	}
	var out []string
	for term, sum := range sums {
		out = append(out, record(term, number(&sum)))
	}
	return bag(out)
}

// present tells a value that is set but empty from one that is absent.
const present = "+"

func policy(p *corev1.NodeInclusionPolicy) string {
	if p == nil {
		return ""
	}
	return present + string(*p)
}

func number[N int32 | int64](n *N) string {
	if n == nil {
		return ""
	}
	return strconv.FormatInt(int64(*n), 10)
}

func each[T any](list []T, encode func(*T) string) []string {
	out := make([]string, len(list))
	for i := range list {
		out[i] = encode(&list[i])
	}
	return out
}

// record encodes fields in order, less the empty ones at the end.
func record(fields ...string) string {
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return sequence(fields)
}

// set encodes items without regard to order or repeats.
func set(items []string) string {
	items = slices.Clone(items)
	slices.Sort(items)
	return sequence(slices.Compact(items))
}

// bag encodes items, which it sorts, without regard to order.
func bag(items []string) string {
	slices.Sort(items)
	return sequence(items)
}

// sequence puts its length before each item, so that no text can pass for two.
func sequence(items []string) string {
	var b strings.Builder
	size := 0
	for _, item := range items {
		size += len(item) + len("999:")
	}
	b.Grow(size)
	for _, item := range items {
		b.WriteString(strconv.Itoa(len(item)))
		b.WriteByte(':')
		b.WriteString(item)
	}
	return b.String()
}
