package filter

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// interPodAffinity mirrors satisfyPodAffinity of the plugin InterPodAffinity.
var interPodAffinity = rule.Rule{Prepare: prepareInterPodAffinity, Reads: readAffinity}

func prepareInterPodAffinity(s *rule.State) rule.Filter {
	p := s.Pod
	if len(p.Affinity) == 0 {
		return nil
	}
	if s.LacksNamespaces(p, p.Affinity) {
		s.Note(rule.CaveatNamespaceLabels)
	}
	f := &AffinityFilter{state: s, meetsItself: MeetsAffinity(s.View, p, p.Pod)}
	for _, t := range p.Affinity {
		f.Counts = append(f.Counts, s.Topology(t.Key).Count(AffinityTargets(s.View, p)))
	}
	return f
}

// An AffinityFilter is the filter of a pod's required pod affinity.
type AffinityFilter struct {
	// Counts has the pods that meet the affinity, in the domains of each term.
	Counts []*snapshot.DomainCounts

	state       *rule.State
	meetsItself bool
}

// MeetsAffinity mirrors podMatchesAllAffinityTerms.
func MeetsAffinity(v *snapshot.View, p *snapshot.Pod, other *corev1.Pod) bool {
	for _, t := range p.Affinity {
		if !v.Matches(t, other) {
			return false
		}
	}
	return len(p.Affinity) > 0
}

// AffinityTargets yields the pods on nodes that meet the affinity of a pod that has one.
func AffinityTargets(v *snapshot.View, p *snapshot.Pod) snapshot.PodsOnNodes {
	return only(v.Matching(p.Affinity[0]), func(pod *corev1.Pod, _ *snapshot.Node) bool { return MeetsAffinity(v, p, pod) })
}

// only yields those of some pods that meet a condition.
func only(pods snapshot.PodsOnNodes, keep func(*corev1.Pod, *snapshot.Node) bool) snapshot.PodsOnNodes {
	return func(yield func(*corev1.Pod, *snapshot.Node) bool) {
		for pod, n := range pods {
			if keep(pod, n) && !yield(pod, n) {
				return
			}
		}
	}
}

// Allows implements [rule.Filter].
func (f *AffinityFilter) Allows(n *snapshot.Node) bool {
	return !slices.ContainsFunc(f.Counts, func(counts *snapshot.DomainCounts) bool { return f.fails(counts, n) })
}

func (f *AffinityFilter) fails(counts *snapshot.DomainCounts, n *snapshot.Node) bool {
	if counts.Domain(n) == snapshot.None {
		return true
	}
	return counts.Around(n) == 0 && !f.IsFirst()
}

// IsFirst reports whether the pod meets its own affinity, and no other pod does.
// The scheduler lets such a pod go to any node that has the terms' labels.
func (f *AffinityFilter) IsFirst() bool {
	return f.meetsItself && !slices.ContainsFunc(f.Counts, func(counts *snapshot.DomainCounts) bool { return counts.Total > 0 })
}

// Follow implements [rule.Filter].
func (f *AffinityFilter) Follow(p *snapshot.Pod, n *snapshot.Node, delta int) {
	if MeetsAffinity(f.state.View, f.state.Pod, p.Pod) {
		for _, counts := range f.Counts {
			counts.Add(n, delta)
		}
	}
}

// Explain implements [rule.Filter].
func (f *AffinityFilter) Explain() (causes []rule.Cause) {
	p := f.state.Pod
	for i, t := range p.Affinity {
		text := "affinity to " + t.String() + " is not met"
		if len(p.Affinity) > 1 {
			text += " by a pod that matches every term"
		}
		prefer := func(pod *corev1.Pod, _ *snapshot.Node) string {
			makePreferred(pod.Spec.Affinity.PodAffinity, p.Spec.Affinity.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution[i])
			return "make the pod affinity per " + t.Key + " preferred"
		}
		causes = append(causes, rule.Cause{
			Rule:    "PodAffinity",
			Subject: t.Key,
			Text:    text,
			Nodes:   f.state.Where(func(n *snapshot.Node) bool { return f.fails(f.Counts[i], n) }),
			Detail:  rule.ShowLabel(t.Key),
			Edits:   []rule.Edit{prefer},
		})
	}
	return causes
}

// makePreferred turns a required term into a preferred one of the highest weight.
func makePreferred(a *corev1.PodAffinity, term corev1.PodAffinityTerm) {
	preferred := corev1.WeightedPodAffinityTerm{Weight: 100, PodAffinityTerm: *term.DeepCopy()}
	a.RequiredDuringSchedulingIgnoredDuringExecution = without(a.RequiredDuringSchedulingIgnoredDuringExecution, term)
	a.PreferredDuringSchedulingIgnoredDuringExecution = append(a.PreferredDuringSchedulingIgnoredDuringExecution, preferred)
}
