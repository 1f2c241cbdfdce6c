package workload

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

func (m *merger) affinity(live, applied, desired podspec.Rules) {
	old := ptr.Deref(m.spec.Affinity, corev1.Affinity{})
	next := old

	required, requiredDiffers := requiredTerms(live.NodeRequired, applied.NodeRequired, desired.NodeRequired)
	preferred, preferredDiffers := threeWay(live.NodePreferred, applied.NodePreferred, desired.NodePreferred, podspec.SamePreference,
		func(list []corev1.PreferredSchedulingTerm) *placement.Scheduling {
			return only(podspec.Rules{NodePreferred: list})
		})
	if requiredDiffers || preferredDiffers {
		next.NodeAffinity = podspec.NodeAffinity(required, preferred)
	}
	if rules, differs := podRules(live.Pod, applied.Pod, desired.Pod); differs {
		next.PodAffinity = podspec.PodAffinity(rules)
	}
	if rules, differs := podRules(live.AntiPod, applied.AntiPod, desired.AntiPod); differs {
		next.PodAntiAffinity = (*corev1.PodAntiAffinity)(podspec.PodAffinity(rules))
	}

	if next == old {
		return
	}
	if m.spec.Affinity, m.changed = &next, true; next == (corev1.Affinity{}) {
		m.spec.Affinity = nil
	}
}

func podRules(live, applied, desired podspec.PodRules) (next podspec.PodRules, differs bool) {
	required, requiredDiffers := threeWay(live.Required, applied.Required, desired.Required, podspec.SamePodTerm,
		func(list []corev1.PodAffinityTerm) *placement.Scheduling {
			return only(podspec.Rules{Pod: podspec.PodRules{Required: list}})
		})
	preferred, preferredDiffers := threeWay(live.Preferred, applied.Preferred, desired.Preferred, podspec.SameWeightedTerm,
		func(list []corev1.WeightedPodAffinityTerm) *placement.Scheduling {
			return only(podspec.Rules{Pod: podspec.PodRules{Preferred: list}})
		})
	return podspec.PodRules{Required: required, Preferred: preferred}, requiredDiffers || preferredDiffers
}

// only returns a layer of these rules, which is how they are compared.
func only(r podspec.Rules) *placement.Scheduling {
	return &placement.Scheduling{Affinity: &corev1.Affinity{
		NodeAffinity:    podspec.NodeAffinity(r.NodeRequired, r.NodePreferred),
		PodAffinity:     podspec.PodAffinity(r.Pod),
		PodAntiAffinity: (*corev1.PodAntiAffinity)(podspec.PodAffinity(r.AntiPod)),
	}}
}
