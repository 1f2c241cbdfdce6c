package workload

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/affinity"
	"github.com/podplacement/podplacement/internal/compare"
	"github.com/podplacement/podplacement/placement"
)

func (m *merger) affinity(live, applied, desired affinity.Rules) {
	old := ptr.Deref(m.spec.Affinity, corev1.Affinity{})
	next := old

	required, requiredDiffers := requiredTerms(live.NodeRequired, applied.NodeRequired, desired.NodeRequired)
	preferred, preferredDiffers := threeWay(live.NodePreferred, applied.NodePreferred, desired.NodePreferred, compare.SamePreference,
		func(list []corev1.PreferredSchedulingTerm) *placement.Scheduling {
			return only(affinity.Rules{NodePreferred: list})
		})
	if requiredDiffers || preferredDiffers {
		next.NodeAffinity = affinity.Node(required, preferred)
	}
	if rules, differs := podRules(live.Pod, applied.Pod, desired.Pod); differs {
		next.PodAffinity = affinity.Pod(rules)
	}
	if rules, differs := podRules(live.AntiPod, applied.AntiPod, desired.AntiPod); differs {
		next.PodAntiAffinity = (*corev1.PodAntiAffinity)(affinity.Pod(rules))
	}

	if next == old {
		return
	}
	if m.spec.Affinity, m.changed = &next, true; next == (corev1.Affinity{}) {
		m.spec.Affinity = nil
	}
}

func podRules(live, applied, desired affinity.PodRules) (next affinity.PodRules, differs bool) {
	required, requiredDiffers := threeWay(live.Required, applied.Required, desired.Required, compare.SamePodTerm,
		func(list []corev1.PodAffinityTerm) *placement.Scheduling {
			return only(affinity.Rules{Pod: affinity.PodRules{Required: list}})
		})
	preferred, preferredDiffers := threeWay(live.Preferred, applied.Preferred, desired.Preferred, compare.SameWeightedTerm,
		func(list []corev1.WeightedPodAffinityTerm) *placement.Scheduling {
			return only(affinity.Rules{Pod: affinity.PodRules{Preferred: list}})
		})
	return affinity.PodRules{Required: required, Preferred: preferred}, requiredDiffers || preferredDiffers
}

// only returns a layer of these rules, which is how they are compared.
func only(r affinity.Rules) *placement.Scheduling {
	return &placement.Scheduling{Affinity: &corev1.Affinity{
		NodeAffinity:    affinity.Node(r.NodeRequired, r.NodePreferred),
		PodAffinity:     affinity.Pod(r.Pod),
		PodAntiAffinity: (*corev1.PodAntiAffinity)(affinity.Pod(r.AntiPod)),
	}}
}
