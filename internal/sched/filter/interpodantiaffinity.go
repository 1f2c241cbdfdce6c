package filter

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// interPodAntiAffinity mirrors satisfyPodAntiAffinity and
// satisfyExistingPodsAntiAffinity of the plugin InterPodAffinity.
var interPodAntiAffinity = rule.Rule{Prepare: prepareInterPodAntiAffinity, Reads: readAffinity}

func prepareInterPodAntiAffinity(s *rule.State) rule.Filter {
	p := s.Pod
	if s.LacksNamespaces(p, p.AntiAffinity) {
		s.Note(rule.CaveatNamespaceLabels)
	}
	f := &antiAffinityFilter{state: s, others: map[string]*snapshot.DomainCounts{}}
	for _, t := range p.AntiAffinity {
		f.all = append(f.all, s.Topology(t.Key).Count(s.Matching(t)))
	}
	for t := range s.AntiAffinityTerms {
		if s.Selects(t, p) && f.others[t.Key] == nil {
			f.track(t.Key, f.avoiding(t.Key))
		}
		if t.ReadsNamespaceLabels() && s.Namespaces[p.Namespace] == nil {
			s.Note(rule.CaveatNamespaceLabels)
		}
	}
	return f
}

type antiAffinityFilter struct {
	state *rule.State
	// others counts the pods whose terms select this one, by topology key.
	others map[string]*snapshot.DomainCounts
	// all counts the pods that each of this one's terms selects. After those come the counts in others.
	all []*snapshot.DomainCounts
}

// track starts to count other pods' terms with a topology key.
func (f *antiAffinityFilter) track(key string, pods snapshot.PodsOnNodes) {
	f.others[key] = f.state.Topology(key).Count(pods)
	f.all = append(f.all, f.others[key])
}

// avoiding yields a pod for each of its terms with a topology key that selects this one.
func (f *antiAffinityFilter) avoiding(key string) snapshot.PodsOnNodes {
	s := f.state
	return func(yield func(*corev1.Pod, *snapshot.Node) bool) {
		for _, n := range s.Nodes {
			for _, held := range n.AntiAffinity {
				if s.Selects(held.Term, s.Pod) && held.Key == key && !yield(held.Pod, n) {
					return
				}
			}
		}
	}
}

func (f *antiAffinityFilter) Allows(n *snapshot.Node) bool {
	return !slices.ContainsFunc(f.all, func(counts *snapshot.DomainCounts) bool { return counts.Around(n) > 0 })
}

func (f *antiAffinityFilter) Follow(p *snapshot.Pod, n *snapshot.Node, delta int) {
	s := f.state
	for i, t := range s.Pod.AntiAffinity {
		if s.Selects(t, p) {
			f.all[i].Add(n, delta)
		}
	}
	for _, t := range p.AntiAffinity {
		if !s.Selects(t, s.Pod) {
			continue
		}
		if f.others[t.Key] == nil {
			f.track(t.Key, nil)
		}
		f.others[t.Key].Add(n, delta)
	}
}

func (f *antiAffinityFilter) Explain() (causes []rule.Cause) {
	s := f.state
	add := func(cause rule.Cause, counts *snapshot.DomainCounts, pods snapshot.PodsOnNodes) {
		cause.Nodes = s.Where(func(n *snapshot.Node) bool { return counts.Around(n) > 0 })
		cause.Conflicts = &rule.Conflicts{Pods: pods, Domain: counts.Domain}
		causes = append(causes, cause)
	}
	for i, t := range s.Pod.AntiAffinity {
		prefer := func(pod *corev1.Pod, _ *snapshot.Node) string {
			term := s.Pod.Spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution[i]
			makePreferred((*corev1.PodAffinity)(pod.Spec.Affinity.PodAntiAffinity), term)
			return "make the anti-affinity per " + t.Key + " preferred"
		}
		cause := rule.Cause{Rule: "PodAntiAffinity", Subject: t.Key, Text: "anti-affinity to " + t.String(), Edits: []rule.Edit{prefer}}
		add(cause, f.all[i], s.Matching(t))
	}
	for _, key := range slices.Sorted(maps.Keys(f.others)) {
		pods := only(f.avoiding(key), func(pod *corev1.Pod, _ *snapshot.Node) bool { return !f.isPeer(pod, key) })
		cause := rule.Cause{Rule: "OthersAntiAffinity", Subject: key, Text: "other pods' anti-affinity per " + key}
		add(cause, s.Topology(key).Count(pods), pods)
	}
	return causes
}

// isPeer reports whether one of this pod's terms with a key selects both pods. That term is cause enough.
func (f *antiAffinityFilter) isPeer(pod *corev1.Pod, key string) bool {
	s := f.state
	return slices.ContainsFunc(s.Pod.AntiAffinity, func(t *snapshot.Term) bool {
		return t.Key == key && s.Selects(t, s.Pod) && s.Matches(t, pod)
	})
}
