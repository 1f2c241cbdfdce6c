package plan

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A Placer is the packer for a caller that places copies of a pod one at a time,
// and removes pods in between.
type Placer struct {
	*filter.Trial
	how Preference

	// rankings has one for each set of accepted nodes, so that the pods whose volumes
	// are in one zone share a ranking.
	rankings map[string]*ranking
	current  *ranking
	// changes has an entry for each thing that a ranking does not follow: the node
	// from which a pod was removed, or None for what may bear on any node.
	changes []int

	preemptor
}

// A ranking is a packer, and how many of the placer's changes it knows of.
type ranking struct {
	*packer // nil until it is needed
	changes int
}

// NewPlacer returns a placer of a pod.
func NewPlacer(fork *snapshot.Fork, pod *snapshot.Pod, how Preference) *Placer {
	p := &Placer{Trial: filter.Try(fork, pod), how: how, rankings: map[string]*ranking{}}
	p.findRanking()
	return p
}

func (p *Placer) findRanking() {
	key, _ := binary.Append(nil, binary.LittleEndian, []uint64(p.Accepted)) // cannot fail for these numbers
	if p.rankings[string(key)] == nil {
		p.rankings[string(key)] = &ranking{}
	}
	p.current = p.rankings[string(key)]
}

// PlaceOne assumes a copy of the pod and returns its node, which is a new one of
// a pool only if mayGrow is set.
func (p *Placer) PlaceOne(mayGrow bool) (number int, ok bool) {
	// To rank all nodes for each pod would cost too much in a large cluster, where
	// the scheduler too looks at only some of them.
	const nodesPerChange = 16
	r := p.current
	if r.packer == nil || len(p.changes)-r.changes > len(p.Nodes)/nodesPerChange {
		p.rank()
	}
	ok = r.placeOnBest()
	if !ok {
		// In a full cluster, the room is most likely where a pod has just left.
		for _, freed := range slices.Backward(p.changes[r.changes:]) {
			if freed != snapshot.None && p.PlaceOn(freed) {
				return freed, true
			}
		}
	}
	if !ok && slices.Contains(p.changes[r.changes:], snapshot.None) {
		p.rank()
		ok = r.placeOnBest()
	}
	if !ok && mayGrow {
		ok = r.scaleUp()
	}
	if !ok {
		return snapshot.None, false
	}
	return r.placed[0], true
}

func (p *Placer) rank() {
	*p.current = ranking{packer: newPacker(p.Trial, p.how), changes: len(p.changes)}
}

// placeOnBest starts with the domain that has the best node, where a round takes them in turn.
func (p *packer) placeOnBest() bool {
	best := func(q *queue) float32 {
		if len(q.candidates) == 0 {
			return -math.MaxFloat32
		}
		return q.candidates[0].score
	}
	slices.SortStableFunc(p.queues, func(a, b *queue) int { return cmp.Compare(best(b), best(a)) })
	p.placed = p.placed[:0]
	return p.round(1)
}

// PlaceOn assumes a copy of the pod on one node, if that can take it.
func (p *Placer) PlaceOn(number int) bool {
	if !p.Allows(p.Nodes[number]) {
		return false
	}
	p.Assume(number)
	if p.how.Peers != nil {
		p.how.Peers[number]++
	}
	return true
}

// Switch is [filter.Trial.Switch].
func (p *Placer) Switch(pod *snapshot.Pod) {
	p.Trial.Switch(pod)
	p.changes = append(p.changes, snapshot.None)
	p.findRanking()
}

// Add is [filter.Trial.Add].
func (p *Placer) Add(pod *snapshot.Pod, number int) {
	p.Trial.Add(pod, number)
	if hasPartners(p.Pod) { // another pod can meet its affinity, or even out its spread
		p.changes = append(p.changes, snapshot.None)
	}
}

// Remove is [filter.Trial.Remove].
func (p *Placer) Remove(pod *snapshot.Pod, number int) {
	p.Trial.Remove(pod, number)
	p.changes = append(p.changes, number)
	if p.reachesOtherNodes(pod) {
		p.changes = append(p.changes, snapshot.None)
	}
}

// reachesOtherNodes reports whether a pod may keep the placer's off a node other than its own.
func (p *Placer) reachesOtherNodes(other *snapshot.Pod) bool {
	selectsOther := func(t *snapshot.Term) bool { return p.Selects(t, other) }
	selectsOwn := func(t *snapshot.Term) bool { return p.Selects(t, p.Pod) }
	return hasPartners(p.Pod) || len(p.Pod.Volumes) > 0 ||
		slices.ContainsFunc(p.Pod.AntiAffinity, selectsOther) || slices.ContainsFunc(other.AntiAffinity, selectsOwn)
}
