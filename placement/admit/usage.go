package admit

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/podspec"
)

// podObjects counts finished pods too, unlike "pods".
const podObjects corev1.ResourceName = "count/pods"

const (
	requestsPrefix = corev1.DefaultResourceRequestsPrefix
	limitsPrefix   = "limits."
)

func one() resource.Quantity { return *resource.NewQuantity(1, resource.DecimalSI) }

// usageOf returns what quotas are charged for a pod that has not finished, as PodUsageFunc does.
func usageOf(pod *corev1.Pod) corev1.ResourceList {
	limits := limitsOf(pod)
	for name, overhead := range pod.Spec.Overhead {
		if limit := limits[name].DeepCopy(); !limit.IsZero() {
			limit.Add(overhead)
			limits[name] = limit
		}
	}
	usage := quotaNames(admission.Requests(pod, nil), limits)
	usage[corev1.ResourcePods], usage[podObjects] = one(), one()
	return usage
}

// limitsOf returns the pod's limits, without overhead, summed as requests are.
// From v0.38, helpers.PodLimits leaves out a limit that only some containers
// have, which the supported API servers count.
func limitsOf(pod *corev1.Pod) corev1.ResourceList {
	swapped := &corev1.Pod{Spec: corev1.PodSpec{InitContainers: slices.Clone(pod.Spec.InitContainers), Containers: slices.Clone(pod.Spec.Containers)}}
	for c := range admission.Containers(swapped) {
		c.Resources.Requests = c.Resources.Limits
	}
	if whole := pod.Spec.Resources; whole != nil {
		swapped.Spec.Resources = &corev1.ResourceRequirements{Requests: whole.Limits}
	}
	return admission.Requests(swapped, nil)
}

// quotaNames files requests and limits under each name that a quota knows them by, as
// podComputeUsageHelper does.
func quotaNames(requests, limits corev1.ResourceList) corev1.ResourceList {
	usage := corev1.ResourceList{}
	for name, amount := range requests {
		if isCompute(name) || admission.IsHugePages(name) {
			usage[name] = amount
		}
		if isPodResource(requestsPrefix + name) {
			usage[requestsPrefix+name] = amount
		}
	}
	for name, amount := range limits {
		if isCompute(name) {
			usage[limitsPrefix+name] = amount
		}
	}
	return usage
}

// isPodResource reports whether a name in a quota is one that pods use up.
func isPodResource(name corev1.ResourceName) bool {
	if rest, ok := strings.CutPrefix(string(name), limitsPrefix); ok {
		return isCompute(corev1.ResourceName(rest))
	}
	rest, isRequest := strings.CutPrefix(string(name), requestsPrefix)
	return name == corev1.ResourcePods || name == podObjects || isRequest && admission.IsExtended(corev1.ResourceName(rest)) ||
		isCompute(corev1.ResourceName(rest)) || admission.IsHugePages(corev1.ResourceName(rest))
}

func isCompute(name corev1.ResourceName) bool {
	return name == corev1.ResourceCPU || name == corev1.ResourceMemory || name == corev1.ResourceEphemeralStorage
}

// covers reports whether the pod is in all of the quota's scopes.
func (q *quota) covers(pod *corev1.Pod) bool {
	for _, scope := range q.Spec.Scopes {
		if !inScope(pod, corev1.ScopedResourceSelectorRequirement{ScopeName: scope, Operator: corev1.ScopeSelectorOpExists}) {
			return false
		}
	}
	return q.Spec.ScopeSelector == nil || !slices.ContainsFunc(q.Spec.ScopeSelector.MatchExpressions,
		func(r corev1.ScopedResourceSelectorRequirement) bool { return !inScope(pod, r) })
}

// inScope mirrors podMatchesScopeFunc.
func inScope(pod *corev1.Pod, r corev1.ScopedResourceSelectorRequirement) bool {
	switch r.ScopeName {
	case corev1.ResourceQuotaScopeTerminating:
		return pod.Spec.ActiveDeadlineSeconds != nil
	case corev1.ResourceQuotaScopeNotTerminating:
		return pod.Spec.ActiveDeadlineSeconds == nil
	case corev1.ResourceQuotaScopeBestEffort:
		return isBestEffort(pod)
	case corev1.ResourceQuotaScopeNotBestEffort:
		return !isBestEffort(pod)
	case corev1.ResourceQuotaScopeCrossNamespacePodAffinity:
		return slices.ContainsFunc(podspec.RulesOf(pod.Spec.Affinity).PodTerms(), func(t *corev1.PodAffinityTerm) bool {
			return len(t.Namespaces) > 0 || t.NamespaceSelector != nil
		})
	case corev1.ResourceQuotaScopePriorityClass:
		class := pod.Spec.PriorityClassName
		listed := class != "" && slices.Contains(r.Values, class)
		switch r.Operator {
		case corev1.ScopeSelectorOpIn:
			return listed
		case corev1.ScopeSelectorOpNotIn:
			return !listed
		default:
			return (class != "") == (r.Operator == corev1.ScopeSelectorOpExists)
		}
	default:
		return false // a scope of other objects than pods
	}
}

// isBestEffort mirrors qos.ComputePodQOS.
func isBestEffort(pod *corev1.Pod) bool {
	asks := func(r *corev1.ResourceRequirements) bool {
		return slices.ContainsFunc([]corev1.ResourceList{r.Requests, r.Limits}, func(list corev1.ResourceList) bool {
			return list.Cpu().Sign() > 0 || list.Memory().Sign() > 0
		})
	}
	if pod.Spec.Resources != nil { // even if it is empty
		return !asks(pod.Spec.Resources)
	}
	for c := range admission.Containers(pod) {
		if asks(&c.Resources) {
			return false
		}
	}
	return true
}
