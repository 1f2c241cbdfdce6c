package rollout

import (
	"slices"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/sched/rule"
)

// findings returns what stops a controller, and the obstacles that it got past.
func (e ending) findings() (blockers, warnings []*rule.Finding) {
	if e.halt != nil {
		blockers = append(blockers, e.halt)
	}
	if e.Refusal != nil {
		message := "the API server refuses " + e.subject + " (" + e.Refusal.Message + ")" + e.consequence
		blockers = append(blockers, rule.Object(e.Refusal.Object).Finding(string(reasonOf(e.Refusal)), message))
	}
	if e.stuck != nil {
		blockers = append(blockers, e.Finding(string(ReasonNoNode), "no node for "+e.subject+e.consequence))
	}

	// A pod that is not ready, or is on a dead node, matters only if the controller waits for it.
	var unavailable []*rule.Finding
	createsFailingPod := false
	for _, r := range e.Replicas {
		if r.Obstacle == nil || r.Deleted && r != e.Awaited {
			continue
		}
		switch Reason(r.Obstacle.Reason) {
		case ReasonNotReady, ReasonDeadNode:
			unavailable = append(unavailable, r.Obstacle)
			createsFailingPod = createsFailingPod || r.Existing == nil && !isDeadNode(r.Obstacle)
		case ReasonVolumeInUse:
			blockers = append(blockers, r.Obstacle.Finding(r.Obstacle.Reason, e.subject+" may wait for its disk: "+r.Obstacle.Message))
		default:
			blockers = append(blockers, r.Obstacle)
		}
	}
	switch {
	case len(blockers) > 0:
		return blockers, unavailable
	case !e.done && len(unavailable) == 0:
		return []*rule.Finding{e.Finding(string(ReasonHalted), e.String()+" does not create "+e.subject)}, nil
	case !e.done || createsFailingPod:
		return e.waitingFor(unavailable), nil
	case e.Kind != "DaemonSet" && slices.ContainsFunc(unavailable, isDeadNode):
		return slices.DeleteFunc(unavailable, func(f *rule.Finding) bool { return !isDeadNode(f) }), nil
	default:
		return nil, unavailable
	}
}

func (e ending) stalls() bool {
	blockers, _ := e.findings()
	return len(blockers) > 0
}

func (e ending) waitingFor(unavailable []*rule.Finding) (blockers []*rule.Finding) {
	consequence := ", for which the controller waits"
	if e.Kind == "DaemonSet" {
		consequence = e.consequence
	}
	for _, f := range unavailable {
		blockers = append(blockers, f.Finding(f.Reason, f.Message+consequence))
	}
	return blockers
}

func isDeadNode(f *rule.Finding) bool { return Reason(f.Reason) == ReasonDeadNode }

func reasonOf(refusal *admission.Refusal) Reason {
	switch refusal.Object.Kind {
	case admission.KindResourceQuota:
		return ReasonQuota
	case admission.KindLimitRange:
		return ReasonLimitRange
	case admission.KindNamespace:
		return ReasonNamespace
	default:
		return ReasonClass
	}
}
