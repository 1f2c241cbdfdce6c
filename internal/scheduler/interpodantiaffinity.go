package scheduler

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// interPodAntiAffinity mirrors satisfyPodAntiAffinity and
// satisfyExistingPodsAntiAffinity of the plugin InterPodAffinity.
func interPodAntiAffinity(cy *Cycle) filter {
	p := cy.pod
	cy.noteUnknownNamespaces(p.antiAffinity)
	f := &antiAffinityFilter{cy: cy, others: map[string]*domainCounts{}}
	for _, t := range p.antiAffinity {
		f.all = append(f.all, countByDomain(cy.topology(t.key), cy.selectedBy(t)))
	}
	for _, t := range cy.boundTerms {
		f.trackIfSelects(t.term)
		if t.readsNamespaceLabels() && cy.Namespaces[p.Namespace] == nil {
			cy.caveats.Insert("NamespaceLabels")
		}
	}
	for _, t := range cy.assumedTerms {
		f.trackIfSelects(t)
	}
	for key, counts := range f.others {
		counts.pods = cy.remember("avoiding "+key, counts.pods)
		counts.count()
	}
	return f
}

type antiAffinityFilter struct {
	cy *Cycle
	// all counts the pods that each of the pod's terms selects. After those come the counts in others.
	all []*domainCounts
	// others counts the pods whose terms select the pod, by topology key.
	others map[string]*domainCounts
	hashes []hash // of those terms
}

// trackIfSelects reports whether another pod's term selects the pod, and prepares to count it.
func (f *antiAffinityFilter) trackIfSelects(t *term) bool {
	if !f.cy.selectsPod(t, f.cy.pod) {
		return false
	}
	if !slices.Contains(f.hashes, t.hash) {
		f.hashes = append(f.hashes, t.hash)
	}
	if f.others[t.key] == nil {
		f.others[t.key] = newDomainCounts(f.cy.topology(t.key), f.avoiding(t.key))
		f.all = append(f.all, f.others[t.key])
	}
	return true
}

// avoiding yields a pod for each of its terms with a topology key that selects this one.
func (f *antiAffinityFilter) avoiding(key string) podsOnNodes {
	return func(yield func(*corev1.Pod, *node) bool) {
		for n := range f.cy.nodesWith(neededLabels{f.hashes}) {
			for _, held := range n.antiAffinity {
				if held.key == key && f.cy.selectsPod(held.term, f.cy.pod) && !yield(held.pod, n) {
					return
				}
			}
		}
	}
}

func (f *antiAffinityFilter) allows(n *node) bool {
	return !slices.ContainsFunc(f.all, func(counts *domainCounts) bool { return counts.around(n) > 0 })
}

func (f *antiAffinityFilter) follow(p *Pod, n *node, delta int) {
	for i, t := range f.cy.pod.antiAffinity {
		if f.cy.selectsPod(t, p) {
			f.all[i].add(n, delta)
		}
	}
	for _, t := range p.antiAffinity {
		if f.trackIfSelects(t) {
			f.others[t.key].add(n, delta)
		}
	}
}

func (f *antiAffinityFilter) explain() (causes []Cause) {
	add := func(cause Cause, counts *domainCounts) {
		cause.Nodes, cause.inTheWay = counts.occupied(), counts.inTheWay()
		causes = append(causes, cause)
	}
	for i, t := range f.cy.pod.antiAffinity {
		add(Cause{
			Rule: "PodAntiAffinity", Subject: t.key, Text: "anti-affinity to " + t.String(),
			edit: func(pod *corev1.Pod, _ *node) string {
				own := f.cy.pod.Spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution[i]
				makePreferred((*corev1.PodAffinity)(pod.Spec.Affinity.PodAntiAffinity), own)
				return "make the anti-affinity per " + t.key + " preferred"
			},
		}, f.all[i])
	}
	for _, key := range slices.Sorted(maps.Keys(f.others)) {
		add(Cause{Rule: "OthersAntiAffinity", Subject: key, Text: "other pods' anti-affinity per " + key}, f.ofOtherKinds(key))
	}
	return causes
}

// ofOtherKinds leaves out of f.others the pods of this one's own kind: one of its
// terms with that key selects both, and is cause enough.
func (f *antiAffinityFilter) ofOtherKinds(key string) *domainCounts {
	cy, all := f.cy, f.others[key]
	own := slices.DeleteFunc(slices.Clone(cy.pod.antiAffinity), func(t *term) bool { return t.key != key || !cy.selects(t, cy.pod) })
	if len(own) == 0 {
		return all
	}
	return countByDomain(all.topology, func(yield func(*corev1.Pod, *node) bool) {
		for pod, n := range all.pods {
			if !slices.ContainsFunc(own, func(t *term) bool { return cy.matches(t, pod) }) && !yield(pod, n) {
				return
			}
		}
	})
}
