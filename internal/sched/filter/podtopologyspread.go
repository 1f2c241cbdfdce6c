package filter

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// podTopologySpread mirrors calPreFilterState and Filter of the plugin PodTopologySpread.
var podTopologySpread = rule.Rule{
	Prepare: preparePodTopologySpread,
	Reads: func(to, from *corev1.Pod) {
		to.Spec.TopologySpreadConstraints = from.Spec.TopologySpreadConstraints
	},
}

func preparePodTopologySpread(s *rule.State) rule.Filter {
	if len(s.Pod.Spread) == 0 {
		return nil
	}
	// A node is eligible only if it has the labels of all the constraints.
	labelled := s.Everywhere()
	for _, c := range s.Pod.Spread {
		labelled.Keep(s.SetOf(s.ByValue(c.Key)...))
	}
	var f SpreadFilter
	for _, c := range s.Pod.Spread {
		eligible := slices.Clone(labelled)
		if c.HonorAffinity {
			unmetNodeAffinity(s).RemoveFrom(eligible)
		}
		if c.HonorTaints {
			untoleratedTaints(s).RemoveFrom(eligible)
		}
		f = append(f, countSpread(s, c, eligible))
	}
	return f
}

// A SpreadFilter has each of a pod's DoNotSchedule constraints.
type SpreadFilter []*SpreadCounts

// SpreadCounts is a constraint with the counts that it judges by.
type SpreadCounts struct {
	snapshot.Constraint
	*snapshot.DomainCounts
	// SelectsItself says that the constraint counts its own pod.
	SelectsItself bool
	// Eligible has the nodes whose domains and pods count.
	Eligible snapshot.NodeSet
	// Size is how many domains have an eligible node.
	Size int
	// Increases is how often the global minimum has increased.
	Increases int

	state     *rule.State
	included  []bool // by domain: it has an eligible node
	histogram []int  // how many of those domains have each number of pods
	fewest    int    // the pods in the emptiest of them
}

func countSpread(s *rule.State, c snapshot.Constraint, eligible snapshot.NodeSet) *SpreadCounts {
	counts := &SpreadCounts{
		Constraint:    c,
		SelectsItself: !c.Selector.Empty() && s.Selects(c.Term, s.Pod),
		Eligible:      eligible,
		state:         s,
		included:      make([]bool, len(s.Nodes)),
	}
	counts.DomainCounts = s.Topology(c.Key).Count(counts.pods())
	for number, domain := range counts.Domains[:s.Size()] {
		if eligible.Has(number) {
			counts.include(int(domain), counts.In(int(domain)))
		}
	}
	for _, n := range s.Added() {
		if eligible.Has(n.Like) {
			counts.include(counts.Domain(n), counts.Around(n))
		}
	}
	return counts
}

// pods yields the pods that count.
func (c *SpreadCounts) pods() snapshot.PodsOnNodes {
	return only(c.state.Matching(c.Term), func(pod *corev1.Pod, n *snapshot.Node) bool {
		return c.Eligible.Has(n.Like) && c.CountsPod(pod)
	})
}

// Includes reports whether a domain has an eligible node.
func (c *SpreadCounts) Includes(domain int) bool {
	return domain < len(c.included) && c.included[domain]
}

// include makes a domain with so many pods count, unless it does already.
func (c *SpreadCounts) include(domain, pods int) {
	if c.Includes(domain) {
		return
	}
	for len(c.included) <= domain {
		c.included = append(c.included, false)
	}
	c.included[domain] = true
	c.Size++
	c.record(pods)
}

// record enters one more domain with so many pods in the histogram.
func (c *SpreadCounts) record(pods int) {
	for len(c.histogram) <= pods {
		c.histogram = append(c.histogram, 0)
	}
	c.histogram[pods]++
	c.fewest = min(c.fewest, pods)
	for c.histogram[c.fewest] == 0 {
		c.fewest++
	}
}

// globalMinimum mirrors preFilterState.minMatchNum.
func (c *SpreadCounts) globalMinimum() int {
	if c.Size < c.MinDomains {
		return 0
	}
	return c.fewest
}

// skew returns the skew that the pod would cause on the node.
func (c *SpreadCounts) skew(n *snapshot.Node) int {
	skew := c.Around(n) - c.globalMinimum()
	if c.SelectsItself {
		skew++
	}
	return skew
}

// Refuses reports whether a node lacks the constraint's label, or the pod would exceed maxSkew on it.
func (c *SpreadCounts) Refuses(n *snapshot.Node) bool {
	return c.Domain(n) == snapshot.None || c.skew(n) > c.MaxSkew
}

// Allows implements [rule.Filter].
func (f SpreadFilter) Allows(n *snapshot.Node) bool {
	return !slices.ContainsFunc(f, func(c *SpreadCounts) bool { return c.Refuses(n) })
}

// Follow implements [rule.Filter].
func (f SpreadFilter) Follow(p *snapshot.Pod, n *snapshot.Node, delta int) {
	for _, c := range f {
		if !c.Eligible.Has(n.Like) {
			continue
		}
		before := c.globalMinimum()
		c.include(c.Domain(n), c.Around(n))
		if c.CountsPod(p.Pod) && c.state.Selects(c.Term, p) {
			c.histogram[c.Around(n)]--
			c.Add(n, delta)
			c.record(c.Around(n))
		}
		if c.globalMinimum() > before {
			c.Increases++
		}
	}
}

// Explain implements [rule.Filter].
func (f SpreadFilter) Explain() (causes []rule.Cause) {
	for _, c := range f {
		unlabelled := rule.Cause{
			Rule:    "Spread",
			Subject: c.Key,
			Text:    "spread needs the label " + c.Key,
			Nodes:   c.state.Where(func(n *snapshot.Node) bool { return c.Domain(n) == snapshot.None }),
			Edits:   []rule.Edit{c.relax},
		}
		causes = append(causes, unlabelled, c.skewed())
	}
	return causes
}

// skewed has the nodes on which the pod would exceed maxSkew.
func (c *SpreadCounts) skewed() rule.Cause {
	cause := rule.Cause{
		Rule:      "Spread",
		Subject:   c.Key,
		Text:      fmt.Sprintf("spread of %s would exceed maxSkew %d", c.Term, c.MaxSkew),
		Nodes:     c.state.Where(func(n *snapshot.Node) bool { return c.Domain(n) != snapshot.None && c.Refuses(n) }),
		Detail:    func(n *snapshot.Node) string { return fmt.Sprintf("skew %d in %s", c.skew(n), n.Labels[c.Key]) },
		Conflicts: &rule.Conflicts{Pods: c.pods(), Domain: c.Domain},
		Edits:     []rule.Edit{c.relax},
	}
	if c.Size < c.MinDomains {
		cause.Text += fmt.Sprintf(", with %d of minDomains %d", c.Size, c.MinDomains)
	} else if tainted := c.taintedEmptiest(); len(tainted) > 0 {
		cause.Text += ", as the emptiest domain has only tainted nodes: " + printable.List(tainted)
		cause.Edits = []rule.Edit{c.honorTaints, c.relax}
	}
	return cause
}

// taintedEmptiest names the nodes of the emptiest domains in which the pod tolerates no node.
func (c *SpreadCounts) taintedEmptiest() (names []string) {
	tolerated := slices.Clone(c.Eligible)
	untoleratedTaints(c.state).RemoveFrom(tolerated)
	isOpen := map[int]bool{}
	for _, n := range c.state.Existing() {
		if tolerated.Has(n.Number) {
			isOpen[c.Domain(n)] = true
		}
	}
	for _, n := range c.state.Existing() {
		if c.Eligible.Has(n.Number) && c.Around(n) == c.fewest && !isOpen[c.Domain(n)] {
			names = append(names, n.Name)
		}
	}
	return names
}

// honorTaints leaves the nodes whose taints a pod does not tolerate out of the constraint's domains.
func (c *SpreadCounts) honorTaints(pod *corev1.Pod, _ *snapshot.Node) string {
	list := pod.Spec.TopologySpreadConstraints
	i := slices.IndexFunc(list, c.is(corev1.DoNotSchedule))
	if i < 0 {
		return ""
	}
	list[i].NodeTaintsPolicy = ptr.To(corev1.NodeInclusionPolicyHonor)
	return "set nodeTaintsPolicy: Honor on the spread per " + c.Key
}

// relax makes the constraint a preference.
func (c *SpreadCounts) relax(pod *corev1.Pod, _ *snapshot.Node) string {
	list := pod.Spec.TopologySpreadConstraints
	i := slices.IndexFunc(list, c.is(corev1.DoNotSchedule))
	if i < 0 || slices.ContainsFunc(list, c.is(corev1.ScheduleAnyway)) { // the server allows one of each
		pod.Spec.TopologySpreadConstraints = slices.DeleteFunc(list, c.is(corev1.DoNotSchedule))
		return "remove the DoNotSchedule spread per " + c.Key
	}
	list[i].WhenUnsatisfiable = corev1.ScheduleAnyway
	list[i].MinDomains = nil // it needs DoNotSchedule
	return "make the spread per " + c.Key + " ScheduleAnyway"
}

// is returns a test for a pod's constraint with this one's key and an action.
func (c *SpreadCounts) is(action corev1.UnsatisfiableConstraintAction) func(corev1.TopologySpreadConstraint) bool {
	return func(other corev1.TopologySpreadConstraint) bool {
		return other.TopologyKey == c.Key && other.WhenUnsatisfiable == action
	}
}
