package scheduler

import (
	"cmp"
	"math"
	"slices"

	"k8s.io/utils/ptr"
)

// A Placer is the packer for a caller that places copies of a pod one at a time,
// and removes pods in between.
type Placer struct {
	*Cycle
	how     strategy
	packer  *packer   // nil until it is needed
	removed int       // pods, since the packer ranked the nodes
	kept    *prepared // all but those of the volume rules, once the pod has been switched
}

// Placer returns a placer that takes the node with the fewest peers, as the
// default constraints of PodTopologySpread prefer, and then the emptiest. It adds
// its own copies to peers, which is a count by node. If contrary is set it
// makes the opposite choices.
func (cy *Cycle) Placer(peers map[int]int, contrary bool) *Placer {
	return &Placer{Cycle: cy, how: strategy{mostAllocated: contrary, lastFirst: contrary, peers: peers}}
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
	ok = p.placeOnBest()
	if !ok && p.removed > 0 {
		p.rank()
		ok = p.placeOnBest()
	}
	if !ok && mayGrow {
		ok = p.packer.scaleUp()
	}
	if !ok {
		return none, false
	}
	return p.packer.placed[0], true
}

// placeOnBest starts with the domain that has the best node, where a round takes them in turn.
func (p *Placer) placeOnBest() bool {
	best := func(q *queue) float32 {
		if len(q.candidates) == 0 {
			return -math.MaxFloat32
		}
		return q.candidates[0].score
	}
	slices.SortStableFunc(p.packer.queues, func(a, b *queue) int { return cmp.Compare(best(b), best(a)) })
	p.packer.placed = p.packer.placed[:0]
	return p.packer.round(1)
}

func (p *Placer) rank() { p.packer, p.removed = p.newPacker(p.how), 0 }

// Switch makes the placer place another pod, which the rules tell from its last one
// only by its volumes. Unlike a new cycle, that counts no pods again.
func (p *Placer) Switch(pod *Pod) {
	if p.kept == nil {
		bare := *pod
		bare.volumes = nil
		p.Cycle = p.Prepare(&bare)
		p.kept = ptr.To(p.prepared)
	}
	p.pod, p.prepared, p.packer = pod, *p.kept, nil
	p.podClaims = p.findClaims()
	p.prepare(volumeRules())
}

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
