package pending

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
)

const failedScheduling = "FailedScheduling"

// assessUnbound takes the pod's own events, and those of its PersistentVolumeClaims.
func (p Policy) assessUnbound(pod *corev1.Pod, events, claimEvents history, now time.Time) Verdict {
	o := schedulingObstacle(pod, events)
	if message := claimObstacle(pod, o.reason, events, claimEvents); message != "" {
		o = obstacle{reason: ReasonAwaitingClaim, message: message}
	}
	o.since = schedulingBegan(pod, events)
	autoscaler := events.where(fromAutoscaler)
	if said := autoscaler.message(); said != "" {
		o.message += " (autoscaler: " + said + ")"
	}
	// A later refusal does not end the scale-up: cluster-autoscaler tries other groups.
	announced := slices.ContainsFunc(autoscaler, announcesScaleUp)
	// It says nothing to a pod that fits a node which is already starting.
	notRefused := o.reason == ReasonUnschedulable && len(autoscaler) == 0
	if p.ScaleUpTimeout <= p.timeout() || !announced && !notRefused {
		return o.verdict(p.timeout(), now)
	}
	v := o.verdict(p.ScaleUpTimeout, now)
	if v.State == Waiting && announced && o.reason != ReasonAwaitingClaim {
		v.Reason = ReasonScalingUp
	}
	return v
}

func schedulingObstacle(pod *corev1.Pod, events history) obstacle {
	condition := scheduledCondition(pod)
	said := events.because(failedScheduling).where(func(e *corev1.Event) bool { return !fromAutoscaler(e) }).message()
	refused := condition.Status == corev1.ConditionFalse && condition.Reason != corev1.PodReasonSchedulingGated
	if refused {
		said = cmp.Or(condition.Message, said) // an event's copy may be cut short
	}
	switch {
	case condition.Reason == corev1.PodReasonSchedulerError:
		return obstacle{reason: ReasonSchedulerError, message: explained("the scheduler hit an error on "+describe(pod), said)}
	case refused || said != "":
		return obstacle{reason: ReasonUnschedulable, message: explained(describe(pod)+" cannot be scheduled", said)}
	default:
		scheduler := cmp.Or(pod.Spec.SchedulerName, corev1.DefaultSchedulerName)
		return obstacle{reason: ReasonAwaitingScheduler, message: fmt.Sprintf("no scheduler has looked at %s, which asks for %q", describe(pod), scheduler)}
	}
}

// schedulingBegan returns when the pod became free to be scheduled, or the zero
// time if nothing tells. Kubernetes does not record when gates are lifted.
func schedulingBegan(pod *corev1.Pod, events history) time.Time {
	created := pod.CreationTimestamp.Time
	if released := releasedAt(pod); !released.IsZero() {
		return released
	}
	if pod.Generation == 1 { // its spec never changed, so it never lost a gate
		return created
	}
	if first := events.because(failedScheduling).began(); !first.IsZero() {
		return first
	}
	if scheduledCondition(pod).Reason == corev1.PodReasonSchedulingGated {
		return time.Time{}
	}
	// The scheduler's write to the status can arrive before its event.
	return latest(created, statusWrittenAt(pod))
}

func announcesScaleUp(e *corev1.Event) bool {
	return e.Reason == "TriggeredScaleUp" || e.Reason == "Nominated" // cluster-autoscaler, Karpenter
}

func fromAutoscaler(e *corev1.Event) bool {
	if e.Reason == failedScheduling {
		// Karpenter shares this reason with the scheduler, and some builds of it
		// report under another name.
		return cmp.Or(e.Source.Component, e.ReportingController) == "karpenter" || strings.HasPrefix(e.Message, "Failed to schedule pod, ")
	}
	return announcesScaleUp(e) || e.Reason == "NotTriggerScaleUp" || e.Reason == "FailedScaleUp"
}
