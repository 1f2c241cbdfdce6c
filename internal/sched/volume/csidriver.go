package volume

import (
	"github.com/podplacement/podplacement/internal/later"
	"github.com/podplacement/podplacement/internal/sched/rule"
)

// csiDriverOnNode mirrors checkCSIDriverOnNode. A pool's next node is taken to get the driver.
func csiDriverOnNode(s *rule.State) rule.Filter {
	var causes rule.Fixed
	for _, v := range s.Pod.Volumes {
		a, _ := attachmentOf(s.View, v)
		object := s.CSIDrivers[a.driver]
		if object == nil || !later.PreventsSchedulingIfMissing(object) || s.ClaimsBound {
			continue
		}
		if len(s.CSINodes) == 0 {
			s.Note(rule.CaveatVolumes)
			continue
		}
		lacking := s.Except(s.Where(s.IsTemplate))
		if d := driversOf(s.View)[a.driver]; d != nil {
			lacking.Remove(d.registered)
		}
		causes = append(causes, rule.Cause{Rule: "VolumeDriver", Subject: a.driver, Text: "needs the CSI driver " + a.driver, Nodes: lacking})
	}
	return causes
}
