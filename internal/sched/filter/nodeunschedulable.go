package filter

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// nodeUnschedulable mirrors NodeUnschedulable.Filter.
var nodeUnschedulable = rule.Rule{Prepare: prepareNodeUnschedulable, Reads: readTolerations}

func prepareNodeUnschedulable(s *rule.State) rule.Filter {
	taint := corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule}
	if len(s.Cordoned) == 0 || snapshot.Tolerates(s.Pod.Pod, &taint) {
		return nil
	}
	return rule.Fixed{{Rule: "Cordon", Text: "cordoned", Nodes: s.SetOf(s.Cordoned)}}
}
