package admit

import (
	"fmt"
	"maps"
	"slices"
	"sort"

	corev1 "k8s.io/api/core/v1"
	helpers "k8s.io/component-helpers/resource"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/printable"
)

// A quota is a ResourceQuota with what this pass has reserved of it. Like the API server, it
// reads the limits from the status, not the spec.
type quota struct {
	*corev1.ResourceQuota
	used, reserved corev1.ResourceList
}

func newQuota(q *corev1.ResourceQuota) *quota {
	return &quota{ResourceQuota: q, used: q.Status.Used.DeepCopy()}
}

// checkSpecified applies the rule that under a quota on CPU or memory, every
// container has to state its own. It mirrors podEvaluator.Constraints.
func (q *quota) checkSpecified(pod *corev1.Pod) error {
	if helpers.IsPodLevelResourcesSet(pod) {
		return nil
	}
	for c := range admission.Containers(pod) {
		stated := quotaNames(c.Resources.Requests, c.Resources.Limits)
		for _, name := range []corev1.ResourceName{
			corev1.ResourceRequestsCPU, corev1.ResourceCPU, corev1.ResourceLimitsCPU,
			corev1.ResourceRequestsMemory, corev1.ResourceMemory, corev1.ResourceLimitsMemory,
		} {
			if has(q.Status.Hard, name) && !has(stated, name) {
				return fmt.Errorf("quota %s covers %s, so container %s must state it", q.Name, name, c.Name)
			}
		}
	}
	return nil
}

// checkHard returns an error if a cost exceeds the whole quota.
func (q *quota) checkHard(cost corev1.ResourceList) error {
	for _, name := range names(cost) {
		need := cost[name]
		if hard, limited := q.Status.Hard[name]; limited && need.Cmp(hard) > 0 {
			return fmt.Errorf("needs %s %s, and quota %s allows only %s in all", &need, name, q.Name, &hard)
		}
	}
	return nil
}

// checkLeft returns an error if a cost exceeds what is left of the quota.
func (q *quota) checkLeft(cost corev1.ResourceList) error {
	if len(cost) == 0 {
		return nil
	}
	for _, name := range names(q.Status.Hard) {
		if isPodResource(name) && !has(q.used, name) {
			return fmt.Errorf("quota %s has not counted its use of %s yet", q.Name, name)
		}
		need, hard, taken := cost[name], q.Status.Hard[name], q.used[name].DeepCopy()
		taken.Add(q.reserved[name])
		after := taken.DeepCopy()
		after.Add(need)
		if need.Sign() > 0 && after.Cmp(hard) > 0 {
			return fmt.Errorf("needs %s %s, and quota %s has %s of %s taken", &need, name, q.Name, &taken, &hard)
		}
	}
	return nil
}

// cost returns what a quota would be charged for some pods of each set.
func (g *group) cost(q *quota, counts []int) (cost corev1.ResourceList) {
	for i, s := range g.sets {
		if slices.Contains(s.quotas, q) {
			cost = add(cost, s.usage, counts[i])
		}
	}
	return cost
}

// quotaShortage says which quota has too little left for the pods, if one has.
func (g *group) quotaShortage(counts []int) string {
	for _, q := range g.namespace.quotas {
		if err := q.checkLeft(g.cost(q, counts)); err != nil {
			return printable.Clip(err.Error())
		}
	}
	return ""
}

// affordable returns how many more pods the set's quotas allow, up to limit.
func (s *set) affordable(limit int) int {
	return sort.Search(limit, func(n int) bool {
		cost := add(nil, s.usage, n+1)
		return slices.ContainsFunc(s.quotas, func(q *quota) bool { return q.checkLeft(cost) != nil })
	})
}

func (s *set) charge(pods int) {
	for _, q := range s.quotas {
		q.reserved = add(q.reserved, s.usage, pods)
	}
}

// add adds a multiple of amounts to total, and returns it.
func add(total, amounts corev1.ResourceList, times int) corev1.ResourceList {
	if times == 0 {
		return total
	}
	if total == nil {
		total = corev1.ResourceList{}
	}
	for name, amount := range amounts {
		amount = amount.DeepCopy()
		amount.Mul(int64(times))
		amount.Add(total[name])
		total[name] = amount
	}
	return total
}

func has(list corev1.ResourceList, name corev1.ResourceName) bool {
	_, ok := list[name]
	return ok
}

func names(list corev1.ResourceList) []corev1.ResourceName {
	return slices.Sorted(maps.Keys(list))
}
