package scheduler

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// interPodAffinity mirrors satisfyPodAffinity of the plugin InterPodAffinity.
func interPodAffinity(cy *Cycle) filter {
	p := cy.pod
	cy.noteUnknownNamespaces(p.affinity)
	if len(p.affinity) == 0 {
		return nil
	}
	f := &affinityFilter{cy: cy, self: cy.meetsAffinity(p, p.Pod)}
	for _, t := range p.affinity {
		f.terms = append(f.terms, countByDomain(cy.topology(t.key), cy.affinityTargets(p)))
	}
	return f
}

type affinityFilter struct {
	cy    *Cycle
	self  bool            // the pod meets its own affinity
	terms []*domainCounts // of the pods that meet it
}

// meetsAffinity mirrors podMatchesAllAffinityTerms.
func (c *Cluster) meetsAffinity(p *Pod, other *corev1.Pod) bool {
	return len(p.affinity) > 0 && !slices.ContainsFunc(p.affinity, func(t *term) bool { return !c.matches(t, other) })
}

// affinityTargets yields the pods on nodes that meet p's affinity.
func (c *Cluster) affinityTargets(p *Pod) podsOnNodes {
	return func(yield func(*corev1.Pod, *node) bool) {
		for pod, n := range c.matching(p.affinity[0]) {
			if c.meetsAffinity(p, pod) && !yield(pod, n) {
				return
			}
		}
	}
}

func (f *affinityFilter) allows(n *node) bool {
	return !slices.ContainsFunc(f.terms, func(counts *domainCounts) bool { return f.fails(counts, n) })
}

// fails asks only for the label if the pod is the first that meets its affinity.
func (f *affinityFilter) fails(counts *domainCounts, n *node) bool {
	return counts.around(n) == 0 && (counts.domain(n) == none || !f.isFirst())
}

// isFirst is the exception in satisfyPodAffinity for a pod that only its own kind would meet.
func (f *affinityFilter) isFirst() bool {
	return f.self && !slices.ContainsFunc(f.terms, func(counts *domainCounts) bool { return counts.total > 0 })
}

func (f *affinityFilter) follow(p *Pod, n *node, delta int) {
	if f.cy.meetsAffinity(f.cy.pod, p.Pod) {
		for _, counts := range f.terms {
			counts.add(n, delta)
		}
	}
}

func (f *affinityFilter) explain() (causes []Cause) {
	for i, t := range f.cy.pod.affinity {
		text := "affinity to " + t.String() + " is not met"
		if len(f.terms) > 1 {
			text += " by a pod that matches every term"
		}
		causes = append(causes, Cause{
			Rule: "PodAffinity", Subject: t.key, Text: text, detail: showLabel(t.key),
			Nodes: f.cy.where(func(n *node) bool { return f.fails(f.terms[i], n) }),
			edit: func(pod *corev1.Pod, _ *node) string {
				makePreferred(pod.Spec.Affinity.PodAffinity, f.cy.pod.Spec.Affinity.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution[i])
				return "make the pod affinity per " + t.key + " preferred"
			},
		})
	}
	return causes
}

// makePreferred turns a required term into a preferred one of the highest weight.
func makePreferred(a *corev1.PodAffinity, term corev1.PodAffinityTerm) {
	a.RequiredDuringSchedulingIgnoredDuringExecution = without(a.RequiredDuringSchedulingIgnoredDuringExecution, term)
	a.PreferredDuringSchedulingIgnoredDuringExecution = append(a.PreferredDuringSchedulingIgnoredDuringExecution,
		corev1.WeightedPodAffinityTerm{Weight: 100, PodAffinityTerm: *term.DeepCopy()})
}

// noteUnknownNamespaces adds a caveat if the cluster lacks namespaces for the pod's terms.
func (cy *Cycle) noteUnknownNamespaces(terms []*term) {
	if cy.lacksNamespaces(cy.pod, terms) {
		cy.caveats.Insert("NamespaceLabels")
	}
}

// lacksNamespaces reports whether one of a pod's terms reads the labels of a namespace that is not known.
func (c *Cluster) lacksNamespaces(p *Pod, terms []*term) bool {
	return slices.ContainsFunc(terms, (*term).readsNamespaceLabels) &&
		slices.ContainsFunc(append(slices.Collect(maps.Keys(c.podsIn)), p.Namespace), func(name string) bool { return c.Namespaces[name] == nil })
}
