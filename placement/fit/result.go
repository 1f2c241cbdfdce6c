package fit

import (
	"fmt"
	"strings"

	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/explain"
	"github.com/podplacement/podplacement/internal/sched/filter"
)

// A Result says where one pod fits. Its methods explain the rest, and do their
// work only when they are called.
type Result struct {
	Verdict Verdict
	// Nodes are the nodes that fit now, sorted.
	Nodes []string
	// Pools are the pools whose next node would fit, sorted.
	Pools []string
	// Preemption is nil, unless no node fits and the scheduler would make room on one.
	Preemption *Preemption
	// Unjudged lists what bears on this pod and was not judged.
	Unjudged []Caveat
	// Warnings do not change the verdict.
	Warnings []Warning

	cycle *filter.Cycle
}

// A Verdict is the soonest that a pod can run. It is a valid reason for a
// metav1.Condition.
type Verdict string

const (
	// FitsNow means that a node fits.
	FitsNow Verdict = "FitsNow"
	// FitsAfterScaleUp means that no node fits, but a pool's next node would.
	FitsAfterScaleUp Verdict = "FitsAfterScaleUp"
	// FitsAfterPodsLeave means that only other pods are in the way. DaemonSets'
	// pods and static pods are not expected to leave.
	FitsAfterPodsLeave Verdict = "FitsAfterPodsLeave"
	// FitsLater means that it fits once a node has lost a transient taint or reported
	// its devices, or a claim is bound. Pods may have to leave too.
	FitsLater Verdict = "FitsLater"
	// MayFit means that it was not shown to fit, nor that it never does.
	// [Result.Unjudged] says what stands in the way of a proof.
	MayFit Verdict = "MayFit"
	// NeverFits means that the pod, the nodes or the pools have to change, or a
	// pod that this one must be near has to be created.
	NeverFits Verdict = "NeverFits"
)

// A Caveat names something that can change a pod's fate and is not judged.
type Caveat string

const (
	// CaveatVolumes means that the snapshot lacks an object that the pod's volumes
	// depend on, such as a claim, or that a provisioner is yet to choose their place.
	CaveatVolumes Caveat = "Volumes"
	// CaveatResourceClaims means that the pod claims devices.
	CaveatResourceClaims Caveat = "ResourceClaims"
	// CaveatPreemption means that the pod may preempt others, and that its victims
	// cannot be named: its priority is unknown, or other pods have to leave first.
	CaveatPreemption Caveat = "Preemption"
	// CaveatOtherScheduler means that the pod names a scheduler, which may have
	// other rules.
	CaveatOtherScheduler Caveat = "OtherScheduler"
	// CaveatKubelet means that the pod has a nodeName. It skips the scheduler,
	// and the kubelet enforces fewer rules.
	CaveatKubelet Caveat = "Kubelet"
	// CaveatRuntimeClass means that the snapshot lacks the pod's RuntimeClass, which
	// may add overhead, a node selector and tolerations when the pod is created.
	CaveatRuntimeClass Caveat = "RuntimeClass"
	// CaveatAdmission means that an object which may change or refuse the pod could not
	// be judged, such as a PriorityClass that the snapshot lacks. A [Warning] names it.
	CaveatAdmission Caveat = "Admission"
	// CaveatSchedulingGates means that the pod was judged as if its gates were
	// lifted.
	CaveatSchedulingGates Caveat = "SchedulingGates"
	// CaveatNamespaceLabels means that a namespace selector met a namespace that
	// is not in [Cluster.Namespaces], and saw only its name label.
	CaveatNamespaceLabels Caveat = "NamespaceLabels"
	// CaveatLaterVersion means that the pod names a scheduling group, or needs a feature
	// of its node while no node declares any. Both came after Kubernetes 1.34.
	CaveatLaterVersion Caveat = "LaterVersion"
	// CaveatInvalidPreference means that a preferred node affinity term is
	// invalid. The scheduler fails the pod whenever it has nodes to rank.
	CaveatInvalidPreference Caveat = "InvalidPreference"

	// The rest go only with [MayFit].

	// CaveatExtendedResources means that the pod requests a resource which a
	// DeviceClass, or a device plugin that has not reported, may supply.
	CaveatExtendedResources Caveat = "ExtendedResources"
	// CaveatStartingNodes means that a node may yet get a label that the pod needs,
	// or become a domain of its spread.
	CaveatStartingNodes Caveat = "StartingNodes"
	// CaveatUnboundPods means that a pod which this one must be near, or which
	// counts in its spread, has no node yet.
	CaveatUnboundPods Caveat = "UnboundPods"
	// CaveatSearchLimit means that there were too many cases to try.
	CaveatSearchLimit Caveat = "SearchLimit"
)

// Headline gives the verdict in words, as in "fits on 0 of 3 nodes, but would if pods left".
func (r Result) Headline() string {
	if r.cycle == nil {
		return ""
	}
	if r.cycle.Pod.Refusal != nil {
		return "is refused by the API server"
	}
	text := fmt.Sprintf("fits on %d of %s", len(r.Nodes), printable.Count(r.cycle.Size(), "node"))
	if p := r.Preemption; p != nil {
		return text + ", but would on " + printable.Clip(p.Node) + " by preempting " + printable.Names(p.Victims)
	}
	switch r.Verdict {
	case FitsAfterScaleUp:
		text += ", but would on a new node of pool " + printable.Clip(strings.Join(r.Pools, " or "))
	case FitsAfterPodsLeave:
		text += ", but would if pods left"
	case FitsLater:
		text += ", but would once nodes and claims are ready"
	case NeverFits:
		text += ", even if pods left"
	}
	return text
}

// Summary is one line for a condition message: the headline, the caveats and, unless
// the pod fits now, the five main causes. It stays short on any cluster.
func (r Result) Summary() string {
	text := r.Headline()
	switch {
	case r.cycle == nil || r.Verdict == FitsNow:
	case r.cycle.Pod.Refusal != nil:
		text += ": " + r.cycle.Pod.Refusal.Message
	default:
		if causes := explain.Summary(r.cycle); causes != "" {
			text += ": " + causes
		}
	}
	return text + explain.NotJudged(r.Unjudged)
}
