package filter

import (
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// nodeUnschedulable mirrors NodeUnschedulable.Filter.
var nodeUnschedulable = rule.Rule{Prepare: prepareNodeUnschedulable, Reads: readTolerations}

func prepareNodeUnschedulable(s *rule.State) rule.Filter {
	if len(s.Cordoned) == 0 || snapshot.Tolerates(s.Pod.Pod, &object.CordonTaint) {
		return nil
	}
	return rule.Fixed{{Rule: "Cordon", Text: "cordoned", Nodes: s.SetOf(s.Cordoned)}}
}
