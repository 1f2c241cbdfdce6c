package scheduler

import corev1 "k8s.io/api/core/v1"

// A memo has what a cycle's rules would otherwise work out more than once. Only
// Prepare and calls that change the cluster write it, so explanations may run concurrently.
type memo struct {
	selected map[*term]bool         // whether each term selects the cycle's pod
	found    map[string][]podOnNode // the results of searches, until a pod comes or goes

	byNodeAffinity filter // spread constraints ask for it too
}

type podOnNode struct {
	pod  *corev1.Pod
	node *node
}

// selectsPod reports whether a term selects a pod that is added or removed.
func (cy *Cycle) selectsPod(t *term, p *Pod) bool {
	if p != cy.pod {
		return cy.selects(t, p)
	}
	if !t.maySelect(p.info) { // cheaper than the map
		return false
	}
	selects, known := cy.selected[t]
	if !known {
		selects = cy.selects(t, p)
		cy.selected[t] = selects
	}
	return selects
}

// remember runs a search, unless one of that name has run, and returns one that repeats its result.
func (cy *Cycle) remember(name string, search podsOnNodes) podsOnNodes {
	if _, known := cy.found[name]; !known {
		var found []podOnNode
		for pod, n := range search {
			found = append(found, podOnNode{pod, n})
		}
		cy.found[name] = found
	}
	return func(yield func(*corev1.Pod, *node) bool) {
		if cy.found == nil {
			search(yield)
		}
		for _, f := range cy.found[name] {
			if !yield(f.pod, f.node) {
				return
			}
		}
	}
}

// selectedBy yields the pods on nodes that a term selects.
func (cy *Cycle) selectedBy(t *term) podsOnNodes { return cy.remember(t.selection, cy.matching(t)) }
