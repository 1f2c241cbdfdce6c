package scheduler

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// A room says how many copies of a pod each node could take, were it not for the
// pods on other nodes. From that come upper bounds, which prove that a group
// cannot be placed without trying it.
type room struct {
	*Cycle
	monotone   []filter // those that no added pod makes allow a node
	onePerHost bool
	affinity   *affinityFilter // nil if the pod has none
	spread     []*spreadCounts
}

func (cy *Cycle) room() *room {
	r := &room{Cycle: cy}
	for _, f := range cy.changing {
		switch f := f.(type) {
		case *affinityFilter:
			r.affinity = f
		case *spreadFilter:
			r.spread = f.constraints
		default:
			r.monotone = append(r.monotone, f)
		}
	}
	r.onePerHost = slices.ContainsFunc(cy.pod.antiAffinity, func(t *term) bool { return t.key == corev1.LabelHostname && cy.selects(t, cy.pod) })
	return r
}

// on returns how many copies one node could take, beside a pod that may be nil.
func (r *room) on(n *node, beside *Pod) int64 {
	if beside != nil {
		n = n.copyFor(nil)
		n.add(&n.assumed, beside)
	}
	if !r.accepted.has(n.like) || !allAllow(r.monotone, n) {
		return 0
	}
	if len(r.pod.ports) > 0 || r.onePerHost && n.Labels[corev1.LabelHostname] != "" {
		return 1
	}
	copies := int64(MaxPods)
	for _, request := range r.pod.requests {
		copies = min(copies, n.amounts(request.resourceKey).free()/request.value)
	}
	return copies
}

// nodesLike returns how many nodes one stands for: itself, or all that its pool can add.
func (c *Cluster) nodesLike(n *node) int64 {
	if c.isTemplate(n) {
		return int64(c.nodesLeft(n))
	}
	return 1
}

// holds reports whether the nodes have room for so many copies between them.
func (r *room) holds(count int) bool {
	left := int64(count)
	for n := range r.acceptedNodes {
		left -= r.on(n, nil) * r.nodesLike(n)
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
func (r *room) byDomain(counts *domainCounts) (domains []domainRoom, unlabelled int64) {
	domains = make([]domainRoom, len(r.nodes))
	for _, n := range r.nodes {
		switch domain := counts.domain(n); {
		case domain == none:
			unlabelled += r.on(n, nil) * r.nodesLike(n)
		case counts.byHost && r.isTemplate(n):
			domains[n.number] = domainRoom{r.on(n, nil), r.nodesLike(n), counts.around(n)}
		default:
			d := &domains[domain]
			*d = domainRoom{d.copies + r.on(n, nil)*r.nodesLike(n), 1, max(d.counted, counts.around(n))}
		}
	}
	return domains, unlabelled
}

// roomiest returns the few domains that could hold the most copies.
func (r *room) roomiest(in topology) []int {
	domains, _ := r.byDomain(newDomainCounts(in, nil))
	numbers := slices.Collect(r.where(func(n *node) bool { return domains[n.number].copies > 0 }).All)
	slices.SortStableFunc(numbers, func(a, b int) int { return cmp.Compare(domains[b].copies, domains[a].copies) })
	return numbers[:min(len(numbers), maxDomains)]
}
