package scheduler

// A Placer is the packer for a caller that places copies of a pod one at a time,
// and removes pods in between.
type Placer struct {
	*Cycle
	how     strategy
	packer  *packer // nil until it is needed
	removed int     // pods, since the packer ranked the nodes
}

// Placer returns a placer that takes the node with the fewest peers, as the
// default constraints of PodTopologySpread prefer, and then the emptiest. It adds
// its own copies to peers, which is a count by node. If tight is set it takes the
// fullest node instead.
func (cy *Cycle) Placer(peers map[int]int, tight bool) *Placer {
	return &Placer{Cycle: cy, how: strategy{mostAllocated: tight, peers: peers}}
}

// PlaceOne assumes a copy of the pod and returns its node, which is a new one of
// a pool only if mayGrow is set.
func (p *Placer) PlaceOne(mayGrow bool) (number int, ok bool) {
	// To rank all nodes for each pod would cost too much in a large cluster, where
	// the scheduler too looks at only some of them.
	const nodesPerRemoval = 32
	if p.packer == nil || p.removed > len(p.nodes)/nodesPerRemoval {
		p.rank()
	}
	p.packer.placed = p.packer.placed[:0]
	ok = p.packer.round(1)
	if !ok && p.removed > 0 {
		p.rank()
		ok = p.packer.round(1)
	}
	if !ok && (!mayGrow || !p.packer.scaleUp()) {
		return none, false
	}
	return p.packer.placed[0], true
}

func (p *Placer) rank() { p.packer, p.removed = p.newPacker(p.how), 0 }

// PlaceOn assumes a copy of the pod on one node, if that can take it.
func (p *Placer) PlaceOn(number int) bool {
	if !p.allows(p.nodes[number]) {
		return false
	}
	p.Assume(number)
	p.how.peers[number]++
	return true
}

// Remove is [Cycle.Remove].
func (p *Placer) Remove(pod *Pod, number int) {
	p.Cycle.Remove(pod, number)
	p.removed++
}
