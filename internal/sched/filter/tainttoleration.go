package filter

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// taintToleration mirrors TaintToleration.Filter.
var taintToleration = rule.Rule{
	Prepare: func(s *rule.State) rule.Filter { return untoleratedTaints(s) },
	Reads:   readTolerations,
}

func readTolerations(to, from *corev1.Pod) { to.Spec.Tolerations = from.Spec.Tolerations }

func untoleratedTaints(s *rule.State) (causes rule.Fixed) {
	for i, taint := range s.Taints.Values {
		isHard := taint.Effect == corev1.TaintEffectNoSchedule || taint.Effect == corev1.TaintEffectNoExecute
		isLost := s.LostTaints != nil && s.LostTaints(taint)
		if !isHard || isLost || snapshot.Tolerates(s.Pod.Pod, &taint) {
			continue
		}
		cause := rule.Cause{
			Rule:       "Taint",
			Subject:    taint.ToString(),
			Text:       "untolerated taint " + taint.ToString(),
			Nodes:      s.SetOf(s.Taints.Nodes[i]),
			LastResort: isControlPlane(taint),
		}
		if !s.Transient.Has(taint) {
			cause.Edits = []rule.Edit{tolerate(taint)}
		}
		causes = append(causes, cause)
	}
	return causes
}

func tolerate(taint corev1.Taint) rule.Edit {
	return func(pod *corev1.Pod, _ *snapshot.Node) string {
		pod.Spec.Tolerations = append(pod.Spec.Tolerations, corev1.Toleration{
			Key:      taint.Key,
			Operator: corev1.TolerationOpEqual,
			Value:    taint.Value,
			Effect:   taint.Effect,
		})
		return "tolerate " + taint.ToString()
	}
}

// isControlPlane knows the taints of kubeadm, old and new, and of RKE.
func isControlPlane(taint corev1.Taint) bool {
	switch taint.Key {
	case "node-role.kubernetes.io/control-plane",
		"node-role.kubernetes.io/master",
		"node-role.kubernetes.io/controlplane",
		"node-role.kubernetes.io/etcd":
		return true
	}
	return false
}
