package scheduler

import (
	"container/heap"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// MaxPods is the most pods that a Kubernetes cluster supports, and so the most
// that one call places.
const MaxPods = 150_000

// Place assumes up to count copies of the pod, and returns the node of each. Like
// the default scheduler it takes the emptiest node first, and like an autoscaler
// it grows a pool only when no node will do.
func (cy *Cycle) Place(count int) []int { return cy.place(count, strategy{}) }

// A strategy chooses among the feasible nodes.
type strategy struct {
	mostAllocated bool        // take the fullest node first
	lastFirst     bool        // of nodes that are as good
	within        NodeSet     // nil, or the only nodes and templates to use
	peers         map[int]int // nil, or by node, the pods to keep away from; see [Cycle.Placer]
}

// A packer finds a node for each copy of a pod without judging every node anew.
// More copies can only make a node less feasible, except under a spread
// constraint. So it keeps a queue of nodes for each domain of the constraint with
// the fewest domains, and passes over a domain that has too many pods as a whole.
type packer struct {
	*Cycle
	strategy
	spread        spreadFilter
	others        []filter
	fewestDomains *spreadCounts // nil if there is one queue
	queues        []*queue
	byDomain      map[int]*queue
	placed        []int
	scored        [2]int64 // the pod's requests, by slot
}

// A queue is a heap with the best node first.
type queue struct {
	first      *node // the first that was added, which tells the domain
	candidates []candidate
	skewed     []candidate // refused by one of the other constraints
	skewedAt   int         // packer.increases when the first of those was refused
}

type candidate struct {
	number int32
	score  float32
}

func (cy *Cycle) place(count int, how strategy) []int {
	if count <= 0 {
		return nil
	}
	p := cy.newPacker(how)
	count = min(count, MaxPods)
	p.placed = make([]int, 0, min(count, len(cy.nodes)))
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

func (cy *Cycle) newPacker(how strategy) *packer {
	p := &packer{Cycle: cy, strategy: how, byDomain: map[int]*queue{}}
	p.scored = [2]int64{cpuSlot: cy.pod.request(corev1.ResourceCPU), memorySlot: cy.pod.request(corev1.ResourceMemory)}
	for _, f := range cy.changing {
		if spread, ok := f.(*spreadFilter); ok {
			p.spread = *spread
		} else {
			p.others = append(p.others, f)
		}
	}
	for _, s := range p.spread.constraints {
		if s.self && !s.byHost && (p.fewestDomains == nil || s.size < p.fewestDomains.size) {
			p.fewestDomains = s
		}
	}
	for n := range cy.acceptedNodes {
		if !cy.isTemplate(n) && p.mayUse(n) && allAllow(p.others, n) {
			q := p.queueFor(n)
			q.candidates = append(q.candidates, p.candidate(n))
		}
	}
	for _, q := range p.queues {
		heap.Init(q)
	}
	return p
}

func (p *packer) mayUse(n *node) bool { return p.within == nil || p.within.has(n.like) }

func (p *packer) queueFor(n *node) *queue {
	if p.fewestDomains == nil && len(p.queues) > 0 {
		return p.queues[0]
	}
	domain := none
	if p.fewestDomains != nil {
		domain = p.fewestDomains.domain(n)
	}
	q := p.byDomain[domain]
	if q == nil {
		q = &queue{first: n}
		if p.fewestDomains == nil {
			q.candidates = make([]candidate, 0, p.accepted.Len())
		}
		p.byDomain[domain], p.queues = q, append(p.queues, q)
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
		if (p.fewestDomains == nil || !p.fewestDomains.refuses(q.first)) && p.findFeasible(q) {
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
		if n := p.nodes[q.candidates[0].number]; allAllow(p.others, n) {
			if p.spread.allows(n) {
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
	for _, s := range p.spread.constraints {
		if s != p.fewestDomains {
			sum += s.increases
		}
	}
	return sum
}

// scaleUp puts one pod on a new node of the first pool that can take it.
func (p *packer) scaleUp() bool {
	templates := p.nodes[p.existing:p.indexed()]
	i := slices.IndexFunc(templates, func(n *node) bool { return p.mayUse(n) && p.allows(n) })
	if i >= 0 {
		c := p.assume(templates[i].number)
		heap.Push(p.queueFor(p.nodes[c.number]), c)
	}
	return i >= 0
}

// assume places a copy, and returns its node as a candidate for the next.
func (p *packer) assume(number int) candidate {
	number = p.Assume(number)
	p.placed = append(p.placed, number)
	if p.peers != nil {
		p.peers[number]++
	}
	return p.candidate(p.nodes[number])
}

// candidate scores a node by the share of its CPU and memory that the pod would
// leave free, as leastResourceScorer does. That counts a pod with no request as
// a small one, and so does this.
func (p *packer) candidate(n *node) candidate {
	c := candidate{number: int32(n.number)}
	for slot, request := range p.scored {
		if u := n.common[slot]; u.allocatable > 0 {
			c.score += float32(u.free()-request) / float32(u.allocatable)
		}
	}
	const smallPod = 0.0001
	c.score -= smallPod * float32(n.common[podsSlot].requested)
	if p.peers != nil {
		const peer = 2 // as much as all of a node's CPU and memory
		c.score -= peer * float32(p.peers[n.number])
	}
	if p.mostAllocated {
		c.score = -c.score
	}
	if p.lastFirst {
		c.score += smallPod * float32(n.number) / float32(len(p.nodes))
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
