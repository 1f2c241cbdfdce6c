package admission

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
)

// scopeVolumeAttributesClass has no constant in the oldest k8s.io/api that is supported.
const scopeVolumeAttributesClass corev1.ResourceQuotaScope = "VolumeAttributesClass"

type scope = corev1.ScopedResourceSelectorRequirement

// scopesOf mirrors getScopeSelectorsFromQuota.
func scopesOf(q *corev1.ResourceQuota) []scope {
	var scopes []scope
	for _, name := range q.Spec.Scopes {
		scopes = append(scopes, scope{ScopeName: name, Operator: corev1.ScopeSelectorOpExists})
	}
	if q.Spec.ScopeSelector != nil {
		scopes = append(scopes, q.Spec.ScopeSelector.MatchExpressions...)
	}
	return scopes
}

// inScope mirrors podMatchesScopeFunc and pvcMatchesScopeFunc. It reports that it
// does not know for a scope or an operator that is newer than this code, or misspelt.
func (it item) inScope(s scope) (matches, known bool) {
	pod := it.pod
	switch s.ScopeName {
	case corev1.ResourceQuotaScopeTerminating:
		return pod != nil && pod.Spec.ActiveDeadlineSeconds != nil, true
	case corev1.ResourceQuotaScopeNotTerminating:
		return pod != nil && pod.Spec.ActiveDeadlineSeconds == nil, true
	case corev1.ResourceQuotaScopeBestEffort:
		return pod != nil && isBestEffort(pod), true
	case corev1.ResourceQuotaScopeNotBestEffort:
		return pod != nil && !isBestEffort(pod), true
	case corev1.ResourceQuotaScopeCrossNamespacePodAffinity:
		return pod != nil && hasCrossNamespaceAffinity(pod), true
	case corev1.ResourceQuotaScopePriorityClass:
		if pod == nil {
			return false, true
		}
		return matchesClass(s, pod.Spec.PriorityClassName)
	case scopeVolumeAttributesClass:
		if it.claim == nil {
			return false, true
		}
		return matchesClass(s, ptr.Deref(it.claim.Spec.VolumeAttributesClassName, ""))
	default:
		return false, false
	}
}

func matchesClass(s scope, class string) (matches, known bool) {
	isListed := class != "" && slices.Contains(s.Values, class)
	switch s.Operator {
	case corev1.ScopeSelectorOpIn:
		return isListed, true
	case corev1.ScopeSelectorOpNotIn:
		return !isListed, true
	case corev1.ScopeSelectorOpExists:
		return class != "", true
	case corev1.ScopeSelectorOpDoesNotExist:
		return class == "", true
	default:
		return false, false
	}
}

func hasCrossNamespaceAffinity(pod *corev1.Pod) bool {
	return slices.ContainsFunc(podspec.RulesOf(pod.Spec.Affinity).PodTerms(), func(t *corev1.PodAffinityTerm) bool {
		return len(t.Namespaces) > 0 || t.NamespaceSelector != nil
	})
}
