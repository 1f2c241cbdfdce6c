package plan

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A room says how many copies of a pod each node could take, were it not for the
// pods on other nodes. From that come upper bounds, which prove that a group
// cannot be placed without trying it.
type room struct {
	*filter.Cycle
	onePerHost bool
}

func roomFor(c *snapshot.View, p *snapshot.Pod) *room { return newRoom(filter.Prepare(c, p)) }

func newRoom(cy *filter.Cycle) *room {
	r := &room{Cycle: cy}
	avoidsItselfPerHost := func(t *snapshot.Term) bool { return t.Key == corev1.LabelHostname && cy.Selects(t, cy.Pod) }
	r.onePerHost = slices.ContainsFunc(cy.Pod.AntiAffinity, avoidsItselfPerHost)
	return r
}

// on returns how many copies one node could take, beside a pod that may be nil.
func (r *room) on(n *snapshot.Node, beside *snapshot.Pod) int64 {
	if beside != nil {
		n = n.With(beside)
	}
	if !r.HasRoom(n) {
		return 0
	}
	if len(r.Pod.Ports) > 0 || r.onePerHost && n.Labels[corev1.LabelHostname] != "" {
		return 1
	}
	copies := int64(snapshot.MaxPods)
	for _, request := range r.Pod.Requests {
		copies = min(copies, n.Usage(request.Resource).Free()/request.Value)
	}
	return copies
}

// nodesLike returns how many nodes one stands for: itself, or all that its pool can add.
func nodesLike(c *snapshot.View, n *snapshot.Node) int64 {
	if c.IsTemplate(n) {
		return int64(c.NodesLeft(n))
	}
	return 1
}

// holds reports whether the nodes have room for so many copies between them.
func (r *room) holds(count int) bool {
	left := int64(count)
	for n := range r.AcceptedNodes {
		left -= r.on(n, nil) * nodesLike(r.View, n)
		if left <= 0 {
			return true
		}
	}
	return false
}

// A domainRoom is the room in one domain, or in each of a pool's new hosts.
type domainRoom struct {
	copies, times int64
	counted       int // the most pods that the counts have around one of its nodes
}

// byDomain adds up the room by the number of each domain, and outside them all.
func (r *room) byDomain(counts *snapshot.DomainCounts) (domains []domainRoom, unlabelled int64) {
	domains = make([]domainRoom, len(r.Nodes))
	for _, n := range r.Nodes {
		switch domain := counts.Domain(n); {
		case domain == snapshot.None:
			unlabelled += r.on(n, nil) * nodesLike(r.View, n)
		case counts.ByHost && r.IsTemplate(n):
			domains[n.Number] = domainRoom{r.on(n, nil), nodesLike(r.View, n), counts.Around(n)}
		default:
			d := &domains[domain]
			*d = domainRoom{d.copies + r.on(n, nil)*nodesLike(r.View, n), 1, max(d.counted, counts.Around(n))}
		}
	}
	return domains, unlabelled
}

// roomiest returns the few domains that could hold the most copies.
func (r *room) roomiest(in snapshot.Topology) []int {
	domains, _ := r.byDomain(in.Count(nil))
	numbers := slices.Collect(r.Where(func(n *snapshot.Node) bool { return domains[n.Number].copies > 0 }).All)
	slices.SortStableFunc(numbers, func(a, b int) int { return cmp.Compare(domains[b].copies, domains[a].copies) })
	return numbers[:min(len(numbers), maxDomains)]
}
