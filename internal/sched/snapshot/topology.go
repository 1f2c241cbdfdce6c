package snapshot

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// A Topology divides the nodes into domains by a label. A domain goes by the
// number of its first node.
type Topology struct {
	// ByHost says that each node that a pool adds is a domain of its own.
	ByHost bool
	// Domains has the domain of each node and template, or None if it lacks the label.
	Domains []int32

	existing int // how many of those are no templates
}

// Topology returns the domains of a label.
func (x *nodeIndex) Topology(key string) Topology {
	if index := x.byLabel[key]; index != nil {
		return index.topology()
	}
	return x.newTopology(key)
}

func (x *nodeIndex) newTopology(key string) Topology {
	domains := slices.Repeat([]int32{None}, x.Indexed())
	for _, nodes := range x.ByValue(key) {
		for _, number := range nodes {
			domains[number] = int32(nodes[0])
		}
	}
	return Topology{ByHost: key == corev1.LabelHostname, Domains: domains, existing: x.Size()}
}

// Domain returns the domain of a node, or None if it lacks the label.
func (t *Topology) Domain(n *Node) int {
	if t.ByHost && n.Number != n.Like {
		return n.Number
	}
	return int(t.Domains[n.Like])
}

// DomainCounts counts some pods in each domain, like upstream's topologyToMatchedTermCount.
type DomainCounts struct {
	Topology
	// Total is the number of pods in all the domains.
	Total int

	counts []int32 // by domain
	// onTemplates counts the pods that a pool's next node brings, which are in no domain yet.
	onTemplates map[int]int
}

// Count counts the pods, which may be nil.
func (t Topology) Count(pods PodsOnNodes) *DomainCounts {
	d := &DomainCounts{Topology: t, counts: make([]int32, len(t.Domains)), onTemplates: map[int]int{}}
	if pods != nil {
		for _, n := range pods {
			d.Add(n, 1)
		}
	}
	return d
}

// Add counts pods that come to a node, or that leave it if delta is negative.
func (d *DomainCounts) Add(n *Node, delta int) {
	domain := d.Domain(n)
	if domain == None {
		return
	}
	if n.Number >= d.existing && n.Number == n.Like {
		d.onTemplates[n.Number] += delta
		return
	}
	for len(d.counts) <= domain {
		d.counts = append(d.counts, 0)
	}
	d.counts[domain] += int32(delta)
	d.Total += delta
}

// In returns the count in a domain.
func (d *DomainCounts) In(domain int) int {
	if domain == None || domain >= len(d.counts) {
		return 0
	}
	return int(d.counts[domain])
}

// Around returns the count in a node's domain. For a template, that includes the template's own pods.
func (d *DomainCounts) Around(n *Node) int {
	count := d.In(d.Domain(n))
	if n.Number >= d.existing {
		count += d.onTemplates[n.Number]
	}
	return count
}
