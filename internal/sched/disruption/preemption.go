package disruption

import corev1 "k8s.io/api/core/v1"

// A Tally counts the potential victims on one node against their budgets.
type Tally struct {
	budgets *Budgets
	spent   map[*Budget]int
}

// NewTally returns a tally of no pods.
func (b *Budgets) NewTally() Tally { return Tally{budgets: b, spent: map[*Budget]int{}} }

// Violates counts a pod, and reports whether preempting it with the pods before it
// would violate a budget. It mirrors filterPodsWithPDBViolation.
func (t Tally) Violates(pod *corev1.Pod) (violates bool) {
	if len(pod.Labels) == 0 {
		return false
	}
	for _, budget := range t.budgets.Selecting(pod) {
		_, isDisrupted := budget.Status.DisruptedPods[pod.Name]
		// Unlike the Eviction API, the scheduler takes an empty selector to match nothing.
		if budget.Invalid != nil || budget.selector.Empty() || isDisrupted {
			continue
		}
		t.spent[budget]++
		if t.spent[budget] > budget.allowedForPreemption() {
			violates = true
		}
	}
	return violates
}

// allowedForPreemption starts from the stored status if that is current. It is what
// the scheduler reads, and one preemption looks at too many budgets to count their pods.
func (b *Budget) allowedForPreemption() int {
	if !b.hasCurrentStatus() {
		return b.Current().Allowed()
	}
	return max(0, int(b.Status.CurrentHealthy-b.Status.DesiredHealthy)+b.gained)
}
