package plan

import (
	"container/heap"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// Place assumes up to count copies of the pod, and returns the node of each. Like
// the default scheduler it takes the emptiest node first, and like an autoscaler
// it grows a pool only when no node will do.
func Place(t *filter.Trial, count int) []int { return place(t, count, Preference{}) }

// A Preference chooses among the nodes that fit. The zero value takes the emptiest, and
// of those the first.
type Preference struct {
	// Fullest takes the fullest node instead.
	Fullest bool
	// Shift is nonzero to go through nodes that are as good backwards, from another place.
	Shift int
	// Peers is nil, or counts by node the pods to keep away from, as the default constraints
	// of PodTopologySpread prefer. That comes first, and the pod's own copies are added to it.
	Peers map[int]int
	// Attraction is nil, or says from 0 to 1 how much other pods' affinity draws the pod to a node.
	Attraction func(*snapshot.Node) float32

	within snapshot.NodeSet // nil, or the only nodes and templates to use
}

// A packer finds a node for each copy of a pod without judging every node anew.
// More copies can only make a node less feasible, except under a spread
// constraint. So it keeps a queue of nodes for each domain of the constraint with
// the fewest domains, and passes over a domain that has too many pods as a whole.
type packer struct {
	*filter.Trial
	Preference
	fewestDomains *filter.SpreadCounts // nil if there is one queue
	queues        []*queue
	byDomain      map[int]*queue
	placed        []int
	scored        [2]snapshot.Amount // the pod's CPU and memory
	pods          snapshot.Resource
}

// A queue is a heap with the best node first.
type queue struct {
	first      *snapshot.Node // the first that was added, which tells the domain
	candidates []candidate
	skewed     []candidate // refused by one of the other constraints
	skewedAt   int         // packer.increases when the first of those was refused
}

type candidate struct {
	number int32
	score  float32
}

func place(cy *filter.Trial, count int, how Preference) []int {
	if count <= 0 {
		return nil
	}
	p := newPacker(cy, how)
	count = min(count, snapshot.MaxPods)
	p.placed = make([]int, 0, min(count, len(cy.Nodes)))
	for len(p.placed) < count {
		if p.round(count) {
			continue
		}
		if !p.scaleUp() {
			break
		}
	}
	return p.placed
}

func newPacker(cy *filter.Trial, how Preference) *packer {
	p := &packer{Trial: cy, pods: snapshot.ResourceNamed(corev1.ResourcePods), Preference: how, byDomain: map[int]*queue{}}
	for i, name := range [...]corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory} {
		p.scored[i] = snapshot.Amount{Resource: snapshot.ResourceNamed(name), Value: cy.Pod.Request(name)}
	}
	for _, s := range p.Spread {
		if s.SelectsItself && !s.ByHost && (p.fewestDomains == nil || s.Size < p.fewestDomains.Size) {
			p.fewestDomains = s
		}
	}
	for n := range cy.AcceptedNodes {
		if !cy.IsTemplate(n) && p.mayUse(n) && p.AllowsButForSpread(n) {
			q := p.queueFor(n)
			q.candidates = append(q.candidates, p.candidate(n))
		}
	}
	for _, q := range p.queues {
		heap.Init(q)
	}
	return p
}

func (p *packer) mayUse(n *snapshot.Node) bool { return p.within == nil || p.within.Has(n.Like) }

func (p *packer) queueFor(n *snapshot.Node) *queue {
	if p.fewestDomains == nil && len(p.queues) > 0 {
		return p.queues[0]
	}
	domain := snapshot.None
	if p.fewestDomains != nil {
		domain = p.fewestDomains.Domain(n)
	}
	q := p.byDomain[domain]
	if q == nil {
		q = &queue{first: n}
		if p.fewestDomains == nil {
			q.candidates = make([]candidate, 0, p.Accepted.Len())
		}
		p.byDomain[domain] = q
		p.queues = append(p.queues, q)
	}
	return q
}

// round gives each queue one pod, up to count in all, and reports whether any took one.
func (p *packer) round(count int) bool {
	before := len(p.placed)
	for _, q := range p.queues {
		if len(p.placed) == count {
			break
		}
		if (p.fewestDomains == nil || !p.fewestDomains.Refuses(q.first)) && p.findFeasible(q) {
			q.candidates[0] = p.assume(int(q.candidates[0].number))
			heap.Fix(q, 0)
		}
	}
	return len(p.placed) > before
}

// findFeasible brings a feasible node to the head of the queue, if it has one.
func (p *packer) findFeasible(q *queue) bool {
	for {
		if len(q.candidates) == 0 {
			if len(q.skewed) == 0 || q.skewedAt == p.increases() {
				return false
			}
			q.candidates, q.skewed = q.skewed, q.candidates
			heap.Init(q)
		}
		if n := p.Nodes[q.candidates[0].number]; p.AllowsButForSpread(n) {
			if p.Spread.Allows(n) {
				return true
			}
			if len(q.skewed) == 0 {
				q.skewedAt = p.increases()
			}
			q.skewed = append(q.skewed, q.candidates[0])
		}
		heap.Pop(q)
	}
}

// increases counts how often the global minimum of one of the other constraints
// has increased, after which that may allow a node again.
func (p *packer) increases() (sum int) {
	for _, s := range p.Spread {
		if s != p.fewestDomains {
			sum += s.Increases
		}
	}
	return sum
}

// scaleUp puts one pod on a new node of the first pool that can take it.
func (p *packer) scaleUp() bool {
	templates := p.Templates()
	i := slices.IndexFunc(templates, func(n *snapshot.Node) bool { return p.mayUse(n) && p.Allows(n) })
	if i >= 0 {
		c := p.assume(templates[i].Number)
		heap.Push(p.queueFor(p.Nodes[c.number]), c)
	}
	return i >= 0
}

// assume places a copy, and returns its node as a candidate for the next.
func (p *packer) assume(number int) candidate {
	number = p.Assume(number)
	p.placed = append(p.placed, number)
	if p.Peers != nil {
		p.Peers[number]++
	}
	return p.candidate(p.Nodes[number])
}

// candidate scores a node by the share of its CPU and memory that the pod would
// leave free, as leastResourceScorer does. That counts a pod with no request as
// a small one, and so does this.
func (p *packer) candidate(n *snapshot.Node) candidate {
	c := candidate{number: int32(n.Number)}
	for _, request := range p.scored {
		if u := n.Usage(request.Resource); u.Allocatable > 0 {
			c.score += float32(u.Free()-request.Value) / float32(u.Allocatable)
		}
	}
	const smallPod = 0.0001
	c.score -= smallPod * float32(n.Usage(p.pods).Requested)
	if p.Peers != nil {
		const peer = 2 // as much as all of a node's CPU and memory
		c.score -= peer * float32(p.Peers[n.Number])
	}
	if p.Attraction != nil {
		const weight = 4 // the scheduler's is twice that of free CPU and memory
		c.score += weight * p.Attraction(n)
	}
	if p.Fullest {
		c.score = -c.score
	}
	if p.Shift != 0 {
		c.score += smallPod * float32((n.Number+p.Shift)%len(p.Nodes)) / float32(len(p.Nodes))
	}
	return c
}

func (q *queue) Len() int      { return len(q.candidates) }
func (q *queue) Swap(i, j int) { q.candidates[i], q.candidates[j] = q.candidates[j], q.candidates[i] }
func (q *queue) Push(c any)    { q.candidates = append(q.candidates, c.(candidate)) }

func (q *queue) Less(i, j int) bool {
	a, b := q.candidates[i], q.candidates[j]
	return a.score > b.score || a.score == b.score && a.number < b.number
}

// Pop drops the last candidate without returning it, which would allocate.
func (q *queue) Pop() any {
	q.candidates = q.candidates[:len(q.candidates)-1]
	return nil
}
