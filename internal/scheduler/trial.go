package scheduler

import "slices"

// A Trial judges one pod on the nodes of a State. It is good until something
// other than the Trial itself changes the State.
type Trial struct {
	state *State
	pod   *Pod

	exclusions []exclusion
	partners   []tally // one for each affinity term
	first      bool    // the pod is the first of a group that is drawn to itself
	balances   []balance
	kept       map[int]int64 // used by partners that stay in a vacated State; see node.at
}

// Try counts the pods that bear on where p can go.
func (s *State) Try(p *Pod) *Trial {
	t := &Trial{state: s, pod: p}
	for _, port := range p.ports {
		t.exclusions = append(t.exclusions, s.portExclusion(port))
	}
	for i := range p.antiAffinity {
		t.exclusions = append(t.exclusions, s.ownExclusion(p, i))
	}
	t.exclusions = append(t.exclusions, s.othersExclusions(p)...)
	t.countPartners()
	t.countSpread()
	return t
}

// Fitting returns the names of the nodes that can take the pod, and of the
// pools whose next node could. Both are sorted.
func (t *Trial) Fitting() (nodes, pools []string) {
	ix := t.state.ix
	fitting := ix.where(t.fits)
	split, _ := slices.BinarySearch(fitting, int32(ix.real))
	names := func(numbers []int32) []string {
		names := slices.Grow([]string(nil), len(numbers))
		for _, node := range numbers {
			names = append(names, ix.Name(node))
		}
		return names
	}
	nodes, pools = names(fitting[:split]), names(fitting[split:])
	slices.Sort(pools)
	return nodes, pools
}

// FitsAnywhere reports whether a node or a pool can take the pod.
func (t *Trial) FitsAnywhere() bool {
	for node := range t.state.ix.numbers() {
		if t.fits(node) {
			return true
		}
	}
	return false
}

func (t *Trial) fits(node int32) bool {
	return t.isOpen(node) && t.isBalanced(node) && (!t.state.isTemplate(node) || t.state.roomIn(node) > 0)
}

// isOpen judges the rules that more copies of the pod can never lift.
func (t *Trial) isOpen(node int32) bool {
	if t.pod.flags[t.state.nodes[node].like] != 0 {
		return false
	}
	for i := range t.exclusions {
		if t.exclusions[i].around(node) > 0 {
			return false
		}
	}
	for i := range t.partners {
		if t.lacksPartner(&t.partners[i], node) {
			return false
		}
	}
	return t.hasRoom(node)
}

// isBalanced judges spread, which copies of the pod elsewhere can even out.
func (t *Trial) isBalanced(node int32) bool {
	for i := range t.balances {
		if t.balances[i].rejects(node) {
			return false
		}
	}
	return true
}

// addNode grows the pool of a template that fits.
func (t *Trial) addNode(template int32) int32 {
	for i := range t.exclusions {
		t.exclusions[i].addNode(template)
	}
	for i := range t.partners {
		t.partners[i].addNode(template)
	}
	for i := range t.balances {
		t.balances[i].addNode(template)
	}
	return t.state.addNode(template)
}

// addPod puts a copy of the pod on a node that fits.
func (t *Trial) addPod(node int32) {
	for i := range t.exclusions {
		t.exclusions[i].addPod(node)
	}
	for i := range t.partners {
		t.partners[i].addPod(node)
	}
	for i := range t.balances {
		t.balances[i].addPod(node)
	}
	t.first = false
	t.state.book(node, t.pod, 1)
}
