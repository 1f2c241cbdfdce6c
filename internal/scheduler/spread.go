package scheduler

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// A constraint is a parsed DoNotSchedule spread constraint.
type constraint struct {
	term
	position            int // among all the pod's constraints
	maxSkew, minDomains int32
	ignores             flags // nodes with any of these do not count
}

func (p *Pod) parseSpread() error {
	for i, c := range p.Spec.TopologySpreadConstraints {
		if c.WhenUnsatisfiable == corev1.ScheduleAnyway {
			continue
		}
		term, err := parseOwnTerm(&corev1.PodAffinityTerm{TopologyKey: c.TopologyKey, LabelSelector: c.LabelSelector, MatchLabelKeys: c.MatchLabelKeys}, p.Pod)
		if err != nil {
			return fmt.Errorf("topologySpreadConstraints[%d]: %w", i, err)
		}
		parsed := constraint{term: term, position: i, maxSkew: c.MaxSkew, minDomains: ptr.Deref(c.MinDomains, 1)}
		if ptr.Deref(c.NodeAffinityPolicy, corev1.NodeInclusionPolicyHonor) == corev1.NodeInclusionPolicyHonor {
			parsed.ignores |= unselected
		}
		if ptr.Deref(c.NodeTaintsPolicy, corev1.NodeInclusionPolicyIgnore) == corev1.NodeInclusionPolicyHonor {
			parsed.ignores |= untolerated
		}
		p.spread = append(p.spread, parsed)
	}
	return nil
}

// A balance is a constraint with the counts that it judges by.
type balance struct {
	*constraint
	tally
	counted   []bool  // by domain: it has a node that counts
	domains   int32   // how many are counted
	histogram []int32 // how many counted domains have each number of pods
	fewest    int32   // the pods in the emptiest counted domain
}

func (t *Trial) countSpread() {
	s, p := t.state, t.pod
	topologies := make([]topology, len(p.spread))
	for i := range p.spread {
		topologies[i] = s.domains(p.spread[i].key)
	}
	for i := range p.spread {
		c := &p.spread[i]
		// A node counts only if it has the labels of all the constraints.
		counts := func(node int32) bool {
			return p.flags[s.nodes[node].like]&c.ignores == 0 && !s.isTemplate(node) &&
				!slices.ContainsFunc(topologies, func(t topology) bool { return t.domain[node] == none })
		}
		// To the scheduler, an empty selector counts no pod here.
		pods := func(yield func(*corev1.Pod, int32) bool) {
			if c.selector.Empty() {
				return
			}
			for pod, node := range s.matching(&c.term, false) {
				if counts(node) && !yield(pod, node) {
					return
				}
			}
		}
		self := !c.selector.Empty() && s.ix.selects(&c.term, p)
		b := balance{constraint: c, tally: newTally(topologies[i], pods, self), counted: make([]bool, len(s.nodes))}
		for node := range int32(len(s.nodes)) {
			if counts(node) {
				b.include(node)
			}
		}
		t.balances = append(t.balances, b)
	}
}

// include makes the node's domain one of those that are balanced.
func (b *balance) include(node int32) {
	domain := b.domain[node]
	if b.counted[domain] {
		return
	}
	n := b.count[domain]
	if b.domains == 0 || n < b.fewest {
		b.fewest = n
	}
	b.counted[domain] = true
	b.domains++
	b.record(n)
}

func (b *balance) record(pods int32) {
	for len(b.histogram) <= int(pods) {
		b.histogram = append(b.histogram, 0)
	}
	b.histogram[pods]++
}

func (b *balance) addNode(template int32) {
	b.tally.addNode(template)
	b.counted = append(b.counted, false)
	b.include(int32(len(b.domain) - 1))
}

func (b *balance) addPod(node int32) {
	if !b.self {
		return
	}
	b.histogram[b.around(node)]--
	b.tally.addPod(node)
	b.record(b.around(node))
	if b.histogram[b.fewest] == 0 {
		b.fewest++
	}
}

// floor returns the count against which skew is measured.
func (b *balance) floor() int32 {
	if b.domains < b.minDomains {
		return 0
	}
	return b.fewest
}

// skew returns the skew that the pod would cause on the node.
func (b *balance) skew(node int32) int32 {
	skew := b.around(node) - b.floor()
	if b.self {
		skew++
	}
	return skew
}

func (b *balance) rejects(node int32) bool {
	return b.domain[node] == none || b.skew(node) > b.maxSkew
}

func (t *Trial) spreadObstacles() []Obstacle {
	var obstacles []Obstacle
	ix := t.state.ix
	for i := range t.balances {
		b := &t.balances[i]
		unlabelled := Obstacle{Rule: Spread, Subject: b.key, Term: b.position, Text: "spread needs the label " + b.key}
		unlabelled.Nodes = ix.where(func(node int32) bool { return b.domain[node] == none })

		skewed := Obstacle{Rule: Spread, Subject: b.key, Term: b.position, tally: &b.tally}
		skewed.Nodes = ix.where(func(node int32) bool { return b.domain[node] != none && b.rejects(node) })
		skewed.Text = fmt.Sprintf("spread of %s would exceed maxSkew %d", &b.term, b.maxSkew)
		if b.domains < b.minDomains {
			skewed.Text += fmt.Sprintf(", with %d of minDomains %d", b.domains, b.minDomains)
		}
		skewed.detail = func(node int32) string {
			return fmt.Sprintf("skew %d in %s", b.skew(node), ix.nodes[node].Labels[b.key])
		}
		obstacles = append(obstacles, unlabelled, skewed)
	}
	return obstacles
}
