package scheduler

import corev1 "k8s.io/api/core/v1"

// A topology divides the nodes into domains by a label. A domain goes by the
// number of its first node.
type topology struct {
	domains  []int32 // by the number of a node or template; none if it lacks the label
	existing int     // how many of those are no templates
	byHost   bool    // each node that a pool adds is a domain of its own
}

func (x *nodeIndex) topology(key string) topology {
	if shared := x.topologies[key]; shared != nil {
		return shared()
	}
	return x.newTopology(key)
}

func (x *nodeIndex) newTopology(key string) topology {
	t := topology{make([]int32, x.indexed()), x.existing, key == corev1.LabelHostname}
	for i := range t.domains {
		t.domains[i] = none
	}
	for _, nodes := range x.byValue(key) {
		for _, number := range nodes {
			t.domains[number] = int32(nodes[0])
		}
	}
	return t
}

func (t *topology) domain(n *node) int {
	if t.byHost && n.number != n.like {
		return n.number
	}
	return int(t.domains[n.like])
}

// domainCounts counts some pods in each domain, like upstream's
// topologyToMatchedTermCount.
type domainCounts struct {
	topology
	pods   podsOnNodes
	counts []int32 // by domain
	total  int
	// onTemplates counts the pods that a pool's next node brings, which are in no domain yet.
	onTemplates map[int]int
}

// newDomainCounts leaves the counting to its caller.
func newDomainCounts(t topology, pods podsOnNodes) *domainCounts {
	return &domainCounts{topology: t, pods: pods, counts: make([]int32, len(t.domains)), onTemplates: map[int]int{}}
}

func countByDomain(t topology, pods podsOnNodes) *domainCounts {
	return newDomainCounts(t, pods).count()
}

func (d *domainCounts) count() *domainCounts {
	for _, n := range d.pods {
		d.add(n, 1)
	}
	return d
}

func (d *domainCounts) add(n *node, delta int) {
	domain := d.domain(n)
	if domain == none {
		return
	}
	if n.number >= d.existing && n.number == n.like {
		d.onTemplates[n.number] += delta
		return
	}
	for len(d.counts) <= domain {
		d.counts = append(d.counts, 0)
	}
	d.counts[domain] += int32(delta)
	d.total += delta
}

// around returns the count in the node's domain.
func (d *domainCounts) around(n *node) int {
	domain := d.domain(n)
	switch {
	case domain == none || domain >= len(d.counts):
		return 0
	case n.number < d.existing:
		return int(d.counts[domain])
	default:
		return int(d.counts[domain]) + d.onTemplates[n.number]
	}
}

// occupied returns the nodes and templates in whose domains there is a pod.
func (d *domainCounts) occupied() NodeSet {
	set := make(NodeSet, (len(d.domains)+63)/64)
	for number, domain := range d.domains {
		if domain != none && d.counts[domain] > 0 {
			set.add(number)
		}
	}
	for number := range d.onTemplates {
		set.add(number)
	}
	return set
}

// inTheWay returns the counted pods, for a cause.
func (d *domainCounts) inTheWay() *podsInTheWay { return &podsInTheWay{d.pods, d.domain} }
