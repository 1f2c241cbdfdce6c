package fit

import (
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A Warning is something that the pod's owner should know, whatever the verdict.
type Warning struct {
	Reason WarningReason
	// Subject is what it is about, as the comment on each reason says.
	Subject string
	// Message is for people: its wording may change, and it is safe to print.
	Message string
}

// A WarningReason is a kind of warning.
type WarningReason string

const (
	// WarningTopologyKey means that a rule, required or preferred, has a topology key
	// that is no label of any node or pool. The Subject is the key.
	WarningTopologyKey WarningReason = "TopologyKey"
	// WarningAdmission names the object behind [CaveatAdmission] or [CaveatRuntimeClass].
	// The Subject is its kind and name, as in "PriorityClass/high".
	WarningAdmission WarningReason = "Admission"
)

func warningsOf(v *snapshot.View, p *snapshot.Pod) (warnings []Warning) {
	for _, key := range filter.UnknownTopologyKeys(v, &p.Spec) {
		warnings = append(warnings, Warning{
			Reason:  WarningTopologyKey,
			Subject: key,
			Message: "no node has the topology key " + printable.Clip(key),
		})
	}
	for _, caveat := range p.AdmissionCaveats {
		warnings = append(warnings, Warning{
			Reason:  WarningAdmission,
			Subject: caveat.Object.Kind + "/" + caveat.Object.Name,
			Message: caveat.Message,
		})
	}
	return warnings
}
