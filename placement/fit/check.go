package fit

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// Check judges the pod as one more pod of the cluster. The pod need not exist: one
// with no UID gets the API server's defaults and goes through admission, quota
// included, and with no namespace it is in "default". A pod of the snapshot that has
// its name is left out, so a pod is not in its own way. Check neither modifies nor keeps it.
//
// A nil pod never fits, for the cause [RuleInvalid].
func (s *Snapshot) Check(pod *corev1.Pod) Result {
	whole := snapshot.Of(s)
	view := whole.WithoutPod(pod).View
	parsed := view.Parse(pod)
	shortage := checkQuota(whole, parsed)

	r := Result{cycle: filter.Prepare(withNominated(view, parsed), parsed)}
	r.judge()
	if shortage != nil {
		r.waitForQuota(shortage)
	}
	r.Warnings = warningsOf(view, parsed)
	return r
}

// withNominated returns the cluster with each nominated pod on its node, unless its
// priority is lower than this pod's. It mirrors addGENominatedPods.
func withNominated(v *snapshot.View, p *snapshot.Pod) *snapshot.View {
	if len(v.Nominated()) == 0 || v.Simulated { // a simulation has placed them already
		return v
	}
	fork := v.Fork()
	for _, pod := range v.Nominated() {
		number, exists := v.Number(pod.Status.NominatedNodeName)
		if exists && snapshot.Priority(pod) >= snapshot.Priority(p.Pod) {
			fork.Add(v.Parse(pod), number)
		}
	}
	return fork.View
}

// checkQuota asks the quotas about a new pod. It returns a refusal that ends when
// pods leave, and gives the pod any other refusal, and the caveats.
func checkQuota(s *snapshot.Snapshot, p *snapshot.Pod) (shortage *admission.Refusal) {
	reachesQuota := p.UID == "" && p.Invalid == nil && p.Refusal == nil
	if !reachesQuota || s.Simulated {
		return nil
	}
	ledger := s.Admission().Ledger()
	if namesake := s.Pod(p.Namespace, p.Name); namesake != nil {
		ledger.Release(namesake)
	}
	refusal := ledger.Check(admission.Batch{Pod: p.Pod, Count: 1})
	p.AdmissionCaveats = append(p.AdmissionCaveats, ledger.Caveats()...)
	if refusal != nil && refusal.Cause == admission.QuotaExceeded {
		return refusal
	}
	p.Refusal = refusal
	return nil
}

// judge gives the verdict of the scheduler and the autoscaler.
func (r *Result) judge() {
	r.Nodes, r.Pools = r.cycle.Names(r.cycle.Feasible())
	r.note(slices.Sorted(slices.Values(r.cycle.Unjudged)))
	if len(r.Nodes) > 0 {
		r.Verdict = FitsNow
		return
	}
	r.Preemption = preemptionOf(r.cycle)
	later := FitsAfterPodsLeave
	var unproven []rule.Caveat
	if r.Preemption == nil {
		later, unproven = foresee(r.cycle)
	}
	if later == FitsAfterPodsLeave && r.cycle.MayPreempt() && r.cycle.HasUnknownPriority() {
		r.note([]rule.Caveat{rule.CaveatPreemption})
	}
	if len(r.Pools) > 0 {
		r.Verdict = FitsAfterScaleUp
		return
	}
	r.Verdict = later
	r.note(unproven)
}

// foresee returns the verdict of a pod that has no node now, and what leaves it unproven.
func foresee(cy *filter.Cycle) (Verdict, []rule.Caveat) {
	var planner plan.Planner
	alone := []plan.PodSet{{Pod: cy.Pod, Count: 1}}
	unbound := func(yield func(*corev1.Pod, int) bool) {
		for _, pod := range cy.Unbound() {
			if !yield(pod, 1) {
				return
			}
		}
	}
	switch outlook, unproven := planner.Foresee(cy.View, alone); {
	case outlook == plan.AfterPodsLeave:
		return FitsAfterPodsLeave, nil
	case outlook == plan.AfterNodesStart || outlook == plan.AfterRecovery:
		return FitsLater, nil
	case outlook == plan.Unproven:
		return MayFit, unproven
	case planner.Awaits(cy.View, alone, unbound):
		return MayFit, []rule.Caveat{rule.CaveatUnboundPods}
	case plan.MayPreemptDaemon(cy):
		return MayFit, []rule.Caveat{rule.CaveatPreemption}
	default:
		return NeverFits, nil
	}
}

// waitForQuota takes back what the nodes allow, as the pod cannot be created until other pods have left.
func (r *Result) waitForQuota(shortage *admission.Refusal) {
	refused := *r.cycle.Pod
	refused.Refusal = shortage
	r.cycle = filter.Prepare(r.cycle.View, &refused)
	r.Nodes = nil
	r.Pools = nil
	r.Preemption = nil
	if r.Verdict == FitsNow || r.Verdict == FitsAfterScaleUp {
		r.Verdict = FitsAfterPodsLeave
	}
}

func (r *Result) note(caveats []rule.Caveat) {
	for _, caveat := range caveats {
		if !slices.Contains(r.Unjudged, Caveat(caveat)) {
			r.Unjudged = append(r.Unjudged, Caveat(caveat))
		}
	}
}
