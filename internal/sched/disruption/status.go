package disruption

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A Status is what the disruption controller finds for a budget.
type Status struct {
	Healthy  int
	Desired  int // how many pods have to stay healthy
	Expected int // how many pods there should be
	// Unscalable is the kind of an owner that has no scale, if the budget needs to
	// know it. The controller then fails, and allows no disruption.
	Unscalable string
	// Estimated says that neither the owners nor the stored status gave Expected, and
	// that it is the number of pods.
	Estimated bool
}

// Allowed returns how many healthy pods may be evicted. It mirrors updatePdbStatus
// and failSafe.
func (s Status) Allowed() int {
	if s.Expected <= 0 || s.Unscalable != "" {
		return 0
	}
	return max(0, s.Healthy-s.Desired)
}

// Current returns the status that the controller would reach by now. It is counted
// from the pods, since the stored status may be absent or behind.
func (b *Budget) Current() Status {
	status := b.Initial()
	status.Healthy += b.gained
	return status
}

// Initial is [Budget.Current] before the simulation began.
func (b *Budget) Initial() Status {
	if b.initial == nil {
		status := b.count()
		b.initial = &status
	}
	return *b.initial
}

// count mirrors countHealthyPods and getExpectedPodCount.
func (b *Budget) count() Status {
	var status Status
	pods := slices.Collect(b.cluster.Pods(snapshot.Namespace(b), b.selector))
	for _, pod := range pods {
		if IsHealthy(pod) {
			status.Healthy++
		}
	}
	switch spec := b.Spec; {
	case spec.MinAvailable != nil && spec.MinAvailable.Type == intstr.Int:
		status.Expected = len(pods)
		status.Desired = spec.MinAvailable.IntValue()
	case spec.MinAvailable != nil:
		b.setExpected(&status, pods)
		status.Desired = scaled(spec.MinAvailable, status.Expected)
	case spec.MaxUnavailable != nil:
		b.setExpected(&status, pods)
		status.Desired = max(0, status.Expected-scaled(spec.MaxUnavailable, status.Expected))
	}
	return status
}

func scaled(amount *intstr.IntOrString, total int) int {
	value, _ := intstr.GetScaledValueFromIntOrPercent(amount, total, true) // parse has checked it
	return value
}

// setExpected mirrors getExpectedScale, which sums the replicas of the pods' owners.
// Where the cluster lacks an owner, the stored status may show what the controller found.
func (b *Budget) setExpected(status *Status, pods []*corev1.Pod) {
	replicas := map[scalable]int{}
	var missingKind string
	for _, pod := range pods {
		ref := metav1.GetControllerOfNoCopy(pod)
		if ref == nil {
			continue
		}
		if hasNoScale(ref) {
			status.Unscalable = ref.Kind
			return
		}
		owner, count, found := scaleOf(b.cluster, pod, ref)
		if found {
			replicas[owner] = count
			continue
		}
		missingKind = ref.Kind
		if pod.DeletionTimestamp == nil && !object.PodFinished(pod) {
			replicas[owner]++
		}
	}
	switch {
	case missingKind != "" && b.syncFailed():
		status.Unscalable = missingKind
	case missingKind != "" && b.hasCurrentStatus():
		status.Expected = int(b.Status.ExpectedPods)
	default:
		status.Estimated = missingKind != ""
		for _, count := range replicas {
			status.Expected += count
		}
	}
}

// hasCurrentStatus reports whether the controller has counted pods for this spec.
func (b *Budget) hasCurrentStatus() bool {
	return b.Status.ExpectedPods > 0 && b.Status.ObservedGeneration >= b.Generation && !b.syncFailed()
}

func (b *Budget) syncFailed() bool {
	condition := meta.FindStatusCondition(b.Status.Conditions, policyv1.DisruptionAllowedCondition)
	return condition != nil && condition.Reason == policyv1.SyncFailedReason
}

// IsHealthy reports whether a pod counts for its budget: it is ready, and is not
// being deleted.
func IsHealthy(pod *corev1.Pod) bool {
	return isBound(pod) && object.IsActive(pod) && !object.IsUnready(pod)
}
