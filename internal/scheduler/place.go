package scheduler

import (
	"container/heap"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// MaxPods is the most pods that a Kubernetes cluster supports, and so the most
// that one call places.
const MaxPods = 150_000

// Place puts up to n copies of the pod on nodes, and returns how many it did.
// Like the default scheduler it takes the emptiest node first, and like an
// autoscaler it grows a pool only when no node will do.
func (s *State) Place(p *Pod, n int) int {
	if n <= 0 {
		return 0
	}
	return s.Try(p).place(n, strategy{})
}

// A strategy chooses among the nodes that fit.
type strategy struct {
	pack   bool             // take the fullest node first
	within func(int32) bool // nil, or the only nodes and templates to use
}

// A placer finds a node for each copy of a pod without judging every node anew.
// The open nodes wait in lanes, one for each domain of the broadest spread
// constraint, so that a domain which is ahead is passed over as a whole.
type placer struct {
	*Trial
	strategy
	batch  *batch
	broad  *balance // nil if there is one lane
	lanes  []*lane
	laneOf map[int32]*lane
	rises  int // how often the floor of another constraint has risen
	floors []int32
}

type lane struct {
	domain int32
	queue  queue
	parked []candidate // open, but skewed by another constraint
	rises  int         // placer.rises when the first of them was parked
}

func (t *Trial) place(n int, how strategy) int {
	s := t.state
	if s.shared {
		s.used, s.shared = slices.Clone(s.used), false
	}
	p := &placer{Trial: t, strategy: how, batch: &batch{pod: t.pod}, laneOf: map[int32]*lane{}}
	for i := range t.balances {
		b := &t.balances[i]
		if b.self && !b.byHost && (p.broad == nil || b.domains < p.broad.domains) {
			p.broad = b
		}
		p.floors = append(p.floors, b.floor())
	}
	for node := range int32(len(s.nodes)) {
		if !s.isTemplate(node) && p.allows(node) && t.isOpen(node) {
			l := p.laneFor(node)
			l.queue = append(l.queue, p.candidate(node))
		}
	}
	for _, l := range p.lanes {
		heap.Init(&l.queue)
	}

	for n = min(n, MaxPods); len(p.batch.nodes) < n; {
		if !p.round(n) && !p.grow() {
			break
		}
	}
	if len(p.batch.nodes) > 0 {
		s.batches = append(s.batches, p.batch)
	}
	return len(p.batch.nodes)
}

func (p *placer) allows(node int32) bool {
	return p.within == nil || p.within(p.state.nodes[node].like)
}

func (p *placer) laneFor(node int32) *lane {
	if p.broad == nil && len(p.lanes) > 0 {
		return p.lanes[0]
	}
	domain := int32(none)
	if p.broad != nil {
		domain = p.broad.domain[node]
	}
	l := p.laneOf[domain]
	if l == nil {
		l = &lane{domain: domain}
		p.laneOf[domain], p.lanes = l, append(p.lanes, l)
	}
	return l
}

// round gives each lane one pod, up to n in all, and reports whether any took one.
func (p *placer) round(n int) bool {
	before := len(p.batch.nodes)
	for _, l := range p.lanes {
		if len(p.batch.nodes) == n {
			break
		}
		if p.broad != nil && (l.domain == none || p.broad.rejects(l.domain)) {
			continue
		}
		if p.advance(l) {
			node := l.queue[0].node
			p.put(node)
			l.queue[0] = p.candidate(node)
			heap.Fix(&l.queue, 0)
		}
	}
	return len(p.batch.nodes) > before
}

// advance brings a node that fits to the head of the lane, if it has one.
func (p *placer) advance(l *lane) bool {
	for {
		if len(l.queue) == 0 {
			if len(l.parked) == 0 || l.rises == p.rises {
				return false
			}
			l.queue, l.parked = l.parked, l.queue
			heap.Init(&l.queue)
		}
		if head := l.queue[0]; p.isOpen(head.node) {
			if p.isBalanced(head.node) {
				return true
			}
			if len(l.parked) == 0 {
				l.rises = p.rises
			}
			l.parked = append(l.parked, head)
		}
		heap.Pop(&l.queue)
	}
}

// grow puts one pod on a new node of the first pool that can take it.
func (p *placer) grow() bool {
	ix := p.state.ix
	for template := int32(ix.real); template < ix.numbers(); template++ {
		if p.allows(template) && p.fits(template) {
			node := p.addNode(template)
			p.put(node)
			heap.Push(&p.laneFor(node).queue, p.candidate(node))
			return true
		}
	}
	return false
}

func (p *placer) put(node int32) {
	p.addPod(node)
	p.batch.nodes = append(p.batch.nodes, node)
	for i := range p.balances {
		b := &p.balances[i]
		if b != p.broad && b.floor() > p.floors[i] {
			p.rises++
		}
		p.floors[i] = b.floor()
	}
}

// candidate scores a node by the share of its CPU and memory that the pod would
// leave free, as the scheduler's LeastAllocated strategy does. That counts a
// pod with no request as a small one, and so does this.
func (p *placer) candidate(node int32) candidate {
	c := candidate{node: node}
	for _, name := range [...]corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory} {
		if free, allocatable := p.amounts(node, name); allocatable > 0 {
			c.score += float32(free-p.pod.Request(name)) / float32(allocatable)
		}
	}
	const smallPod = 0.0001
	free, allocatable := p.amounts(node, corev1.ResourcePods)
	c.score -= smallPod * float32(allocatable-free)
	if p.pack {
		c.score = -c.score
	}
	return c
}

type candidate struct {
	node  int32
	score float32
}

// A queue is a heap with the best candidate first.
type queue []candidate

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q queue) Less(i, j int) bool {
	return q[i].score > q[j].score || q[i].score == q[j].score && q[i].node < q[j].node
}
func (q *queue) Push(c any) { *q = append(*q, c.(candidate)) }

// Pop drops the last candidate without returning it, which would allocate.
func (q *queue) Pop() any {
	*q = (*q)[:len(*q)-1]
	return nil
}
