package placement

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Strength says what happens to a pod when a rule cannot be met.
type Strength int

const (
	// Preferred lets the pod run elsewhere.
	Preferred Strength = iota
	// Required leaves the pod Pending.
	Required
)

// DedicatedPool returns a layer that keeps pods on the nodes labelled
// key=value, and tolerates their taint key=value:NoSchedule.
func DedicatedPool(key, value string) *Scheduling {
	return &Scheduling{
		NodeSelector: map[string]string{key: value},
		Tolerations: []corev1.Toleration{
			{Key: key, Operator: corev1.TolerationOpEqual, Value: value, Effect: corev1.TaintEffectNoSchedule},
		},
	}
}

// SpreadAcross returns a layer that spreads the pods that own selects evenly,
// to within one, over the values of the node label topologyKey. A nil own is
// left for [WithSelector] to fill.
func SpreadAcross(topologyKey string, own *metav1.LabelSelector, strength Strength) *Scheduling {
	when := corev1.ScheduleAnyway
	if strength == Required {
		when = corev1.DoNotSchedule
	}
	return &Scheduling{TopologySpreadConstraints: []corev1.TopologySpreadConstraint{
		{MaxSkew: 1, TopologyKey: topologyKey, WhenUnsatisfiable: when, LabelSelector: own.DeepCopy()},
	}}
}

// OnePer returns a layer that allows one of the pods that own selects for each
// value of the node label topologyKey. Where that is Required, a rolling update
// needs a spare domain or must remove a pod before it adds one. A nil own is
// left for [WithSelector] to fill.
func OnePer(topologyKey string, own *metav1.LabelSelector, strength Strength) *Scheduling {
	term := corev1.PodAffinityTerm{TopologyKey: topologyKey, LabelSelector: own.DeepCopy()}
	apart := &corev1.PodAntiAffinity{}
	if strength == Required {
		apart.RequiredDuringSchedulingIgnoredDuringExecution = []corev1.PodAffinityTerm{term}
	} else {
		apart.PreferredDuringSchedulingIgnoredDuringExecution = []corev1.WeightedPodAffinityTerm{{Weight: 100, PodAffinityTerm: term}}
	}
	return &Scheduling{Affinity: &corev1.Affinity{PodAntiAffinity: apart}}
}
