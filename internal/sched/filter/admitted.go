package filter

import (
	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/sched/rule"
)

// admitted refuses every node to a pod that the API server would not create. It has no plugin.
var admitted = rule.Rule{Prepare: prepareAdmitted}

func prepareAdmitted(s *rule.State) rule.Filter {
	for _, caveat := range s.Pod.AdmissionCaveats {
		if caveat.Object.Kind == admission.KindRuntimeClass {
			s.Note(rule.CaveatRuntimeClass)
		} else {
			s.Note(rule.CaveatAdmission)
		}
	}
	switch refusal := s.Pod.Refusal; {
	case s.Pod.Invalid != nil:
		return rule.Fixed{{Rule: "Invalid", Text: s.Pod.Invalid.Error(), Nodes: s.Everywhere()}}
	case refusal == nil:
		return nil
	case refusal.Cause == admission.ClassConflict:
		return rule.Fixed{{Rule: "Invalid", Text: refusal.Message, Nodes: s.Everywhere()}}
	default:
		object := refusal.Object.Kind + "/" + refusal.Object.Name
		return rule.Fixed{{Rule: "Admission", Subject: object, Text: refusal.Message, Nodes: s.Everywhere()}}
	}
}
