package plan

import (
	"cmp"
	"math"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/disruption"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// The scheduler compares at least 100 nodes that could take a pod by preemption, so up
// to there its choice is reproduced. Beyond that it samples from a random offset.
const mostCandidates = 100

// A Preemption is a node, and the pods that have to leave it to make room for another.
type Preemption struct {
	Node       int
	Victims    []*snapshot.Pod // the most important first
	violations int             // how many victims a budget should have protected
}

// A preemptor is what a placer remembers from one preemption to the next in a large cluster.
type preemptor struct {
	unvisited []*snapshot.Node // the potential nodes that are next in turn
	// mustViolate says that a whole sample had no node on which to keep to the budgets.
	mustViolate bool
}

// Preempt returns the preemption that the default scheduler would choose for the pod,
// which no node can take as it is. It leaves the fork with the pods that it had. It
// mirrors Evaluator.Preempt, with the plugin DefaultPreemption.
//
// Of more than 100 nodes it takes, in turn, the first that keeps to the budgets, from
// those with the lowest priorities. That is one of the scheduler's likely choices.
func (p *Placer) Preempt(budgets *disruption.Budgets) (best Preemption, found bool) {
	if !p.MayPreempt() || p.HasUnknownPriority() {
		return Preemption{}, false
	}
	if len(p.unvisited) > mostCandidates {
		if best, found = p.visit(budgets, true); found {
			return best, true
		}
	}
	p.unvisited = potentialNodes(p.Trial)
	return p.visit(budgets, len(p.unvisited) > mostCandidates)
}

// visit returns the best preemption on the next few unvisited nodes.
func (p *Placer) visit(budgets *disruption.Budgets, isSample bool) (best Preemption, found bool) {
	for candidates := 0; len(p.unvisited) > 0 && candidates < mostCandidates; {
		candidate, works := selectVictims(p.Trial, p.unvisited[0].Number, budgets)
		p.unvisited = p.unvisited[1:]
		if !works {
			continue
		}
		candidates++
		if !found || compareHarm(candidate, best) < 0 {
			best = candidate
			found = true
		}
		if isSample && (best.violations == 0 || p.mustViolate) {
			return best, true
		}
	}
	p.mustViolate = found && isSample
	return best, found
}

// PreemptOn is [Placer.Preempt] for a pod that can only run on one node.
func (p *Placer) PreemptOn(budgets *disruption.Budgets, node int) (Preemption, bool) {
	if !p.MayPreempt() || p.HasUnknownPriority() || !mayHelp(p.Trial, p.Nodes[node]) {
		return Preemption{}, false
	}
	return selectVictims(p.Trial, node, budgets)
}

// potentialNodes returns the nodes on which removing pods of a lower priority might
// help, those with the lowest priorities first.
func potentialNodes(trial *filter.Trial) []*snapshot.Node {
	var nodes []*snapshot.Node
	for n := range trial.AcceptedNodes {
		if mayHelp(trial, n) {
			nodes = append(nodes, n)
		}
	}
	slices.SortStableFunc(nodes, func(a, b *snapshot.Node) int { return cmp.Compare(a.LowestPriority, b.LowestPriority) })
	return nodes
}

// mayHelp reports whether a node has a pod of a lower priority, and is large enough.
func mayHelp(trial *filter.Trial, n *snapshot.Node) bool {
	if n.LowestPriority >= snapshot.Priority(trial.Pod.Pod) || trial.IsTemplate(n) {
		return false
	}
	for _, request := range trial.Pod.Requests {
		if request.Value > n.Usage(request.Resource).Allocatable {
			return false
		}
	}
	return true
}

// selectVictims removes every pod of a lower priority from a node, and then puts back
// each that leaves room for the trial's pod. It mirrors SelectVictimsOnNode.
func selectVictims(trial *filter.Trial, node int, budgets *disruption.Budgets) (p Preemption, works bool) {
	lower := slices.DeleteFunc(trial.PodsOn(node), func(pod *snapshot.Pod) bool {
		return snapshot.Priority(pod.Pod) >= snapshot.Priority(trial.Pod.Pod)
	})
	for _, pod := range lower {
		trial.Remove(pod, node)
	}
	if !trial.Allows(trial.Nodes[node]) {
		for _, pod := range lower {
			trial.Add(pod, node)
		}
		return Preemption{}, false
	}

	p.Node = node
	slices.SortFunc(lower, moreImportantFirst)
	protected, others := splitByViolation(lower, budgets)
	for i, pod := range slices.Concat(protected, others) {
		trial.Add(pod, node)
		if trial.Allows(trial.Nodes[node]) {
			continue
		}
		trial.Remove(pod, node)
		p.Victims = append(p.Victims, pod)
		if i < len(protected) {
			p.violations++
		}
	}
	for _, victim := range p.Victims {
		trial.Add(victim, node)
	}
	slices.SortFunc(p.Victims, moreImportantFirst)
	return p, len(p.Victims) > 0
}

// splitByViolation separates the pods whose preemption would violate a budget, in order.
func splitByViolation(pods []*snapshot.Pod, budgets *disruption.Budgets) (protected, others []*snapshot.Pod) {
	tally := budgets.NewTally()
	for _, pod := range pods {
		if tally.Violates(pod.Pod) {
			protected = append(protected, pod)
		} else {
			others = append(others, pod)
		}
	}
	return protected, others
}

// compareHarm orders preemptions as pickOneNodeForPreemption does, the best first.
func compareHarm(a, b Preemption) int {
	return cmp.Or(
		cmp.Compare(a.violations, b.violations),
		cmp.Compare(snapshot.Priority(a.Victims[0].Pod), snapshot.Priority(b.Victims[0].Pod)),
		cmp.Compare(a.sumOfPriorities(), b.sumOfPriorities()),
		cmp.Compare(len(a.Victims), len(b.Victims)),
		startTime(b.Victims[0].Pod).Compare(startTime(a.Victims[0].Pod)),
	)
}

// sumOfPriorities shifts each priority to be at least 0, so that one more victim never
// lowers the sum.
func (p Preemption) sumOfPriorities() (sum int64) {
	for _, victim := range p.Victims {
		sum += int64(snapshot.Priority(victim.Pod)) - math.MinInt32
	}
	return sum
}

// moreImportantFirst mirrors MoreImportantPod. Names decide what that leaves to chance.
func moreImportantFirst(a, b *snapshot.Pod) int {
	return cmp.Or(
		cmp.Compare(snapshot.Priority(b.Pod), snapshot.Priority(a.Pod)),
		startTime(a.Pod).Compare(startTime(b.Pod)),
		snapshot.ComparePods(a.Pod, b.Pod),
	)
}

// startTime mirrors GetPodStartTime, for which a pod that has not started is the youngest.
func startTime(pod *corev1.Pod) time.Time {
	if pod.Status.StartTime == nil {
		return time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	return pod.Status.StartTime.Time
}
