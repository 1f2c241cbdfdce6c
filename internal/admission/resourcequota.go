package admission

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	helpers "k8s.io/component-helpers/resource"
)

// A quota is a ResourceQuota as it stands in the cluster. It never changes.
type quota struct {
	Object
	scopes []scope
	hard   corev1.ResourceList
	// recorded is the use in the quota's status, which may lack any resource.
	recorded corev1.ResourceList
	// used is the use now, and usedAfterTermination that once terminating pods are gone.
	used, usedAfterTermination corev1.ResourceList
}

// quotasIn returns the quotas of a namespace.
func (s *Server) quotasIn(namespace string) []*quota {
	objects := s.objects.Quotas(namespace)
	if len(objects) == 0 {
		return nil
	}
	if quotas, known := s.quotasByNamespace.Load(namespace); known {
		return quotas.([]*quota)
	}
	quotas := make([]*quota, len(objects))
	for i, o := range objects {
		quotas[i] = newQuota(o)
	}
	s.countUse(namespace, quotas)
	first, _ := s.quotasByNamespace.LoadOrStore(namespace, quotas)
	return first.([]*quota)
}

func newQuota(o *corev1.ResourceQuota) *quota {
	// The server enforces the status, which the controller copies from the spec within
	// moments. Where the two differ, the spec is what a later pod meets.
	hard := o.Spec.Hard
	if len(hard) == 0 {
		hard = o.Status.Hard
	}
	return &quota{
		Object:               Object{Kind: KindResourceQuota, Namespace: orDefault(o.Namespace), Name: o.Name},
		scopes:               scopesOf(o),
		hard:                 clamped(hard),
		recorded:             clamped(o.Status.Used),
		used:                 corev1.ResourceList{},
		usedAfterTermination: corev1.ResourceList{},
	}
}

// countUse takes the larger of the recorded use and that of the cluster's pods, since
// a status may be missing or older than the pods, and the list of pods may be partial.
//
// A terminating pod is charged only until its grace period ends, and only the status
// shows whether it has. So the pods that are counted here are the others.
func (s *Server) countUse(namespace string, quotas []*quota) {
	for _, q := range quotas {
		addTo(q.usedAfterTermination, q.recorded, 1)
	}
	for pod := range s.objects.Pods(namespace) {
		for _, it := range s.itemsOf(pod) {
			for _, q := range quotas {
				switch covers, _ := q.covers(it); {
				case !covers:
				case pod.DeletionTimestamp == nil:
					addTo(q.used, q.limited(it.usage), 1)
				default:
					addTo(q.usedAfterTermination, q.limited(it.usage), -1)
				}
			}
		}
	}
	for _, q := range quotas {
		for name := range q.hard {
			if amount := q.usedAfterTermination[name]; amount.Sign() < 0 {
				delete(q.usedAfterTermination, name)
			}
		}
		raiseTo(q.usedAfterTermination, q.used)
		raiseTo(q.used, q.recorded)
	}
}

// covers reports whether the item is in all of the quota's scopes. If that depends
// on a scope that it does not know, it returns that scope too.
func (q *quota) covers(it item) (covers bool, unknown *scope) {
	for i, s := range q.scopes {
		matches, known := it.inScope(s)
		if !known {
			unknown = &q.scopes[i]
		} else if !matches {
			return false, nil
		}
	}
	return unknown == nil, unknown
}

// limited returns the amounts that count against the quota. Like the API server it
// leaves out zeros, so a quota that is overdrawn admits what takes none of it.
func (q *quota) limited(usage corev1.ResourceList) corev1.ResourceList {
	limited := corev1.ResourceList{}
	for name := range q.hard {
		if amount := usage[name]; amount.Sign() > 0 {
			limited[name] = amount
		}
	}
	return limited
}

// checkStated applies the rule that under a quota on CPU or memory, every container
// has to state its own. It mirrors podEvaluator.Constraints.
func (q *quota) checkStated(pod *corev1.Pod) *Refusal {
	if helpers.IsPodLevelResourcesSet(pod) {
		return nil
	}
	for c := range Containers(pod) {
		stated := byQuotaName(c.Resources.Requests, c.Resources.Limits)
		for _, name := range []corev1.ResourceName{
			corev1.ResourceRequestsCPU, corev1.ResourceCPU, corev1.ResourceLimitsCPU,
			corev1.ResourceRequestsMemory, corev1.ResourceMemory, corev1.ResourceLimitsMemory,
		} {
			if has(q.hard, name) && !has(stated, name) {
				return q.refusesResource(QuotaNeedsResource, name, "quota %s covers %s, so container %s must state it", q.Name, name, c.Name)
			}
		}
	}
	return nil
}

// checkWhole refuses a cost that exceeds the whole quota.
func (q *quota) checkWhole(cost corev1.ResourceList) *Refusal {
	for _, name := range sortedNames(cost) {
		need := cost[name]
		if hard := q.hard[name]; need.Cmp(hard) > 0 {
			return q.refusesResource(QuotaTooSmall, name, "needs %s %s, and quota %s allows only %s in all", &need, name, q.Name, &hard)
		}
	}
	return nil
}

// checkLeft refuses a cost that exceeds what is left of the quota.
func (q *quota) checkLeft(cost, used corev1.ResourceList) *Refusal {
	for _, name := range sortedNames(cost) {
		need := cost[name]
		taken := used[name]
		after := taken.DeepCopy()
		after.Add(need)
		if hard := q.hard[name]; after.Cmp(hard) > 0 {
			return q.refusesResource(QuotaExceeded, name, "needs %s %s, and quota %s has %s of %s taken", &need, name, q.Name, &taken, &hard)
		}
	}
	return nil
}

func (q *quota) refusesResource(cause Cause, name corev1.ResourceName, format string, args ...any) *Refusal {
	refusal := q.refuses(cause, format, args...)
	refusal.Resource = name
	return refusal
}

// gkeCriticalPodsQuota is the quota that GKE gives kube-system. It shows that the
// server is configured to limit the system priority classes.
const gkeCriticalPodsQuota = "gcp-critical-pods"

// checkLimitedScope refuses a system priority class on GKE, in a namespace that has
// no quota with a scope for it. It mirrors podEvaluator.UncoveredQuotaScopes.
func (s *Server) checkLimitedScope(pod *corev1.Pod) *Refusal {
	class := pod.Spec.PriorityClassName
	isSign := func(q *corev1.ResourceQuota) bool { return q.Name == gkeCriticalPodsQuota }
	if systemPriority(class) == 0 || !slices.ContainsFunc(s.objects.Quotas("kube-system"), isSign) {
		return nil
	}
	namespace := orDefault(pod.Namespace)
	for _, q := range s.objects.Quotas(namespace) {
		for _, scope := range scopesOf(q) {
			if matches, _ := matchesClass(scope, class); matches && scope.ScopeName == corev1.ResourceQuotaScopePriorityClass {
				return nil
			}
		}
	}
	missing := Object{Kind: KindResourceQuota, Namespace: namespace, Name: gkeCriticalPodsQuota}
	return missing.refuses(QuotaMissing, "PriorityClass %s needs a quota with that scope in namespace %s, like %s", class, namespace, gkeCriticalPodsQuota)
}
