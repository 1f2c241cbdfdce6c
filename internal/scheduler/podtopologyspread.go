package scheduler

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// A constraint is a parsed DoNotSchedule spread constraint.
type constraint struct {
	*term
	maxSkew, minDomains        int
	honorAffinity, honorTaints bool
}

// parseSpread mirrors filterTopologySpreadConstraints.
func (p *Pod) parseSpread() error {
	const honor, ignore = corev1.NodeInclusionPolicyHonor, corev1.NodeInclusionPolicyIgnore
	for i, c := range p.Spec.TopologySpreadConstraints {
		if c.WhenUnsatisfiable == corev1.ScheduleAnyway {
			continue
		}
		t, err := parseTerm(&corev1.PodAffinityTerm{TopologyKey: c.TopologyKey, LabelSelector: c.LabelSelector, MatchLabelKeys: c.MatchLabelKeys}, p.Namespace, p.Labels)
		if err != nil {
			return fmt.Errorf("topologySpreadConstraints[%d]: %w", i, err)
		}
		p.spread = append(p.spread, constraint{
			term: t, maxSkew: int(c.MaxSkew), minDomains: int(ptr.Deref(c.MinDomains, 1)),
			honorAffinity: ptr.Deref(c.NodeAffinityPolicy, honor) == honor, honorTaints: ptr.Deref(c.NodeTaintsPolicy, ignore) == honor,
		})
	}
	return nil
}

// countsPod mirrors countPodsMatchSelector, for a pod that the term selects.
func (c *constraint) countsPod(pod *corev1.Pod) bool {
	return !c.selector.Empty() && pod.DeletionTimestamp == nil
}

// podTopologySpread mirrors calPreFilterState and Filter of the plugin PodTopologySpread.
func podTopologySpread(cy *Cycle) filter {
	if len(cy.pod.spread) == 0 {
		return nil
	}
	f := &spreadFilter{cy: cy}
	// A node is eligible only if it has the labels of all the constraints.
	labelled := cy.except(nil)
	for _, c := range cy.pod.spread {
		labelled.remove(cy.except(cy.setOf(cy.byValue(c.key)...)))
	}
	for _, c := range cy.pod.spread {
		s := &spreadCounts{constraint: c, eligible: slices.Clone(labelled), self: !c.selector.Empty() && cy.selects(c.term, cy.pod)}
		s.included = make([]bool, len(cy.nodes))
		if c.honorAffinity {
			s.eligible.remove(refusedBy(nodeAffinity(cy)))
		}
		if c.honorTaints {
			s.eligible.remove(refusedBy(taintToleration(cy)))
		}
		selected := cy.selectedBy(c.term)
		s.domainCounts = countByDomain(cy.topology(c.key), func(yield func(*corev1.Pod, *node) bool) {
			for pod, n := range selected {
				if s.eligible.has(n.like) && c.countsPod(pod) && !yield(pod, n) {
					return
				}
			}
		})
		for number, domain := range s.domains[:cy.existing] {
			if s.eligible.has(number) && !s.included[domain] {
				s.include(cy.nodes[number])
			}
		}
		for _, n := range cy.nodes[cy.indexed():] {
			if s.eligible.has(n.like) {
				s.include(n)
			}
		}
		f.constraints = append(f.constraints, s)
	}
	return f
}

type spreadFilter struct {
	cy          *Cycle
	constraints []*spreadCounts
}

// spreadCounts is a constraint with the counts that it judges by.
type spreadCounts struct {
	constraint
	*domainCounts
	self      bool    // the constraint selects its own pod
	eligible  NodeSet // the nodes whose domains and pods count
	included  []bool  // by domain: it has an eligible node
	size      int     // how many domains are included
	histogram []int   // how many of those have each number of pods
	fewest    int     // the pods in the emptiest of them
	increases int     // how often the global minimum has increased
}

func (s *spreadCounts) include(n *node) {
	domain := s.domain(n)
	for len(s.included) <= domain {
		s.included = append(s.included, false)
	}
	if !s.included[domain] {
		s.included[domain] = true
		s.size++
		s.record(s.around(n))
	}
}

// record enters one more domain with so many pods in the histogram.
func (s *spreadCounts) record(pods int) {
	for len(s.histogram) <= pods {
		s.histogram = append(s.histogram, 0)
	}
	s.histogram[pods]++
	s.fewest = min(s.fewest, pods)
	for s.histogram[s.fewest] == 0 {
		s.fewest++
	}
}

// globalMinimum mirrors preFilterState.minMatchNum.
func (s *spreadCounts) globalMinimum() int {
	if s.size < s.minDomains {
		return 0
	}
	return s.fewest
}

// skew returns the skew that the pod would cause on the node.
func (s *spreadCounts) skew(n *node) int {
	skew := s.around(n) - s.globalMinimum()
	if s.self {
		skew++
	}
	return skew
}

func (s *spreadCounts) refuses(n *node) bool { return s.domain(n) == none || s.skew(n) > s.maxSkew }

func (f *spreadFilter) allows(n *node) bool {
	return !slices.ContainsFunc(f.constraints, func(s *spreadCounts) bool { return s.refuses(n) })
}

func (f *spreadFilter) follow(p *Pod, n *node, delta int) {
	for _, s := range f.constraints {
		if !s.eligible.has(n.like) {
			continue
		}
		before := s.globalMinimum()
		s.include(n)
		if s.countsPod(p.Pod) && f.cy.selectsPod(s.term, p) {
			s.histogram[s.around(n)]--
			s.add(n, delta)
			s.record(s.around(n))
		}
		if s.globalMinimum() > before {
			s.increases++
		}
	}
}

func (f *spreadFilter) explain() (causes []Cause) {
	for _, s := range f.constraints {
		unlabelled := Cause{Rule: "Spread", Subject: s.key, Text: "spread needs the label " + s.key, edit: s.relax}
		unlabelled.Nodes = f.cy.where(func(n *node) bool { return s.domain(n) == none })

		skewed := Cause{Rule: "Spread", Subject: s.key, inTheWay: s.inTheWay(), edit: s.relax}
		skewed.Nodes = f.cy.where(func(n *node) bool { return s.domain(n) != none && s.refuses(n) })
		skewed.Text = fmt.Sprintf("spread of %s would exceed maxSkew %d", s.term, s.maxSkew)
		if s.size < s.minDomains {
			skewed.Text += fmt.Sprintf(", with %d of minDomains %d", s.size, s.minDomains)
		}
		skewed.detail = func(n *node) string { return fmt.Sprintf("skew %d in %s", s.skew(n), n.Labels[s.key]) }
		causes = append(causes, unlabelled, skewed)
	}
	return causes
}

// relax makes the constraint a preference in a pod.
func (c *constraint) relax(pod *corev1.Pod, _ *node) string {
	is := func(when corev1.UnsatisfiableConstraintAction) func(corev1.TopologySpreadConstraint) bool {
		return func(other corev1.TopologySpreadConstraint) bool {
			return other.TopologyKey == c.key && other.WhenUnsatisfiable == when
		}
	}
	list := pod.Spec.TopologySpreadConstraints
	i := slices.IndexFunc(list, is(corev1.DoNotSchedule))
	if i < 0 || slices.ContainsFunc(list, is(corev1.ScheduleAnyway)) { // the server allows one of each
		pod.Spec.TopologySpreadConstraints = slices.DeleteFunc(list, is(corev1.DoNotSchedule))
		return "remove the DoNotSchedule spread per " + c.key
	}
	list[i].WhenUnsatisfiable, list[i].MinDomains = corev1.ScheduleAnyway, nil // minDomains needs DoNotSchedule
	return "make the spread per " + c.key + " ScheduleAnyway"
}
