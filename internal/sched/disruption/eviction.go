package disruption

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
)

// Consulted returns the budgets that the Eviction API would read for a pod, invalid
// ones included.
func (b *Budgets) Consulted(pod *corev1.Pod) []*Budget {
	if ignoresBudgets(pod) {
		return nil
	}
	return b.Selecting(pod)
}

// Refusing returns the budgets for which the Eviction API would refuse to evict a pod
// now. If there is one, it allows no disruption. If there are more, they are refusing
// whatever they allow, since the API supports one budget for a pod. Refusing mirrors
// EvictionREST.Create.
func (b *Budgets) Refusing(pod *corev1.Pod) []*Budget {
	budgets := slices.DeleteFunc(slices.Clone(b.Consulted(pod)), func(budget *Budget) bool { return budget.Invalid != nil })
	if len(budgets) == 1 && budgets[0].allowsEviction(pod) {
		return nil
	}
	return budgets
}

func (b *Budget) allowsEviction(pod *corev1.Pod) bool {
	status := b.Current()
	if !IsHealthy(pod) {
		if ptr.Deref(b.Spec.UnhealthyPodEvictionPolicy, "") == policyv1.AlwaysAllow {
			return true
		}
		if status.Desired > 0 && status.Healthy >= status.Desired {
			return true
		}
	}
	return status.Allowed() > 0
}

// ignoresBudgets mirrors canIgnorePDB.
func ignoresBudgets(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodPending || object.PodFinished(pod) || pod.DeletionTimestamp != nil
}
