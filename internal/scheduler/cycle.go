package scheduler

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
)

// rules returns every rule, in the order in which their causes are listed.
func rules() []rule {
	return slices.Concat([]rule{
		validPod,
		nodeUnschedulable,
		nodeName,
		taintToleration,
		nodeAffinity,
		nodeResources,
		interPodAffinity,
		nodePorts,
		interPodAntiAffinity,
		podTopologySpread,
	}, volumeRules(), []rule{poolLimit})
}

// volumeRules returns the rules that read the pod's volumes, and pass a pod with none.
func volumeRules() []rule {
	return []rule{volumeRestrictions, nodeVolumeLimits, volumeBinding, delayedBinding, volumeZone}
}

// A rule prepares a filter for the cycle's pod, as a plugin's PreFilter does. It
// returns nil if it has nothing against the pod on any node.
type rule func(*Cycle) filter

// A filter is one rule, prepared for one pod.
type filter interface {
	// allows is a plugin's Filter.
	allows(n *node) bool
	// explain returns causes that together have just the nodes that are not allowed.
	explain() []Cause
	// follow is a plugin's AddPod when delta is 1, and its RemovePod when delta is
	// -1. The node has changed already, and may be one that a pool has just added.
	follow(p *Pod, n *node, delta int)
}

// stateless is embedded by filters that read all they need from the node.
type stateless struct{}

func (stateless) follow(*Pod, *node, int) {}

// A fixed filter refuses the same nodes whatever pods are on them.
type fixed struct {
	stateless
	causes  []Cause
	refused NodeSet
}

func refuse(causes ...Cause) filter {
	if len(causes) == 0 {
		return nil
	}
	f := &fixed{causes: causes, refused: make(NodeSet, len(causes[0].Nodes))}
	for _, cause := range causes {
		for i, word := range cause.Nodes {
			f.refused[i] |= word
		}
	}
	return f
}

func (f *fixed) allows(n *node) bool { return !f.refused.has(n.like) }
func (f *fixed) explain() []Cause    { return f.causes }

// refusedBy returns the nodes that a filter refuses, if it is a fixed one.
func refusedBy(f filter) NodeSet {
	if f, ok := f.(*fixed); ok {
		return f.refused
	}
	return nil
}

func validPod(cy *Cycle) filter {
	if cy.pod.invalid == nil {
		return nil
	}
	return refuse(Cause{Rule: "Invalid", Text: cy.pod.invalid.Error(), Nodes: cy.except(nil)})
}

// A Cycle judges one pod on the nodes of a cluster, like a scheduling cycle. It
// stays right for as long as the cluster changes only through it.
type Cycle struct {
	*Cluster
	pod *Pod
	memo
	podClaims []claim
	prepared
	caveats sets.Set[string] // what the rules could not judge
}

// prepared is the filters of some rules.
type prepared struct {
	filters  []filter
	accepted NodeSet  // by the fixed filters
	changing []filter // the others
}

// Prepare starts a cycle for a pod.
func (c *Cluster) Prepare(p *Pod) *Cycle {
	cy := &Cycle{Cluster: c, pod: p, prepared: prepared{accepted: c.except(nil)}, caveats: sets.New[string]()}
	cy.memo = memo{selected: map[*term]bool{}, found: map[string][]podOnNode{}}
	cy.podClaims = cy.findClaims()
	cy.prepare(rules())
	return cy
}

// prepare adds the filters of more rules. It writes to no memory that those so far use.
func (cy *Cycle) prepare(rules []rule) {
	cy.prepared = prepared{slices.Clip(cy.filters), slices.Clone(cy.accepted), slices.Clip(cy.changing)}
	for _, prepare := range rules {
		switch f := prepare(cy).(type) {
		case nil:
		case *fixed:
			cy.filters = append(cy.filters, f)
			cy.accepted.remove(f.refused)
		default:
			cy.filters, cy.changing = append(cy.filters, f), append(cy.changing, f)
		}
	}
}

// Feasible returns the nodes that can take the pod, and the templates of the
// pools whose next node could.
func (cy *Cycle) Feasible() NodeSet {
	set := cy.setOf()
	for number := range cy.accepted.All {
		if allAllow(cy.changing, cy.nodes[number]) {
			set.add(number)
		}
	}
	return set
}

func (cy *Cycle) allows(n *node) bool { return cy.accepted.has(n.like) && allAllow(cy.changing, n) }

// acceptedNodes yields the nodes and templates that the fixed filters allow,
// without reading the others.
func (cy *Cycle) acceptedNodes(yield func(*node) bool) {
	for number := range cy.accepted.All {
		if !yield(cy.nodes[number]) {
			return
		}
	}
	for _, n := range cy.nodes[cy.indexed():] {
		if cy.accepted.has(n.like) && !yield(n) {
			return
		}
	}
}

func allAllow(filters []filter, n *node) bool {
	for _, f := range filters {
		if !f.allows(n) {
			return false
		}
	}
	return true
}

// Assume puts a copy of the pod on a node, and returns the node's number. A
// template stands for a new node of its pool.
func (cy *Cycle) Assume(number int) int {
	if n := cy.nodes[number]; cy.isTemplate(n) {
		n = cy.grow(n)
		number = n.number
		for _, daemon := range cy.daemons[cy.poolOf(n)] {
			cy.follow(daemon, n, 1)
		}
	}
	cy.follow(cy.pod, cy.assume(cy.pod, number), 1)
	return number
}

// Remove takes a pod off a node, if it is there. The pod is one that was
// assumed, or the result of [Cluster.ParseBound].
func (cy *Cycle) Remove(p *Pod, number int) {
	if n := cy.own(number); n.remove(p) {
		cy.follow(p, n, -1)
	}
}

func (cy *Cycle) follow(p *Pod, n *node, delta int) {
	cy.found = nil
	for _, f := range cy.changing {
		f.follow(p, n, delta)
	}
}
