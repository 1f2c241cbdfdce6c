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
	if message := claimObstacle(pod, o.reason == ReasonAwaitingScheduler, events, claimEvents); message != "" {
		o = obstacle{reason: ReasonAwaitingClaim, message: message}
	}
	o.since = schedulingBegan(pod, events)
	autoscaler := events.where(fromAutoscaler)
	if message := autoscaler.message(); message != "" {
		o.message += " (autoscaler: " + message + ")"
	}
	// A later refusal does not end the scale-up: cluster-autoscaler tries other groups.
	announced := slices.ContainsFunc(autoscaler, announcesScaleUp)
	// An autoscaler says nothing to a pod that fits a node which is already starting.
	notRefused := o.reason == ReasonUnschedulable && len(autoscaler) == 0
	nodeMayCome := announced || notRefused
	if !nodeMayCome || p.ScaleUpTimeout <= p.timeout() {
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
	fromScheduler := events.where(func(e *corev1.Event) bool { return e.Reason == failedScheduling && !fromAutoscaler(e) })
	message := fromScheduler.message()
	refused := condition.Status == corev1.ConditionFalse && condition.Reason != corev1.PodReasonSchedulingGated
	if refused {
		message = cmp.Or(condition.Message, message) // an event's copy may be cut short
	}
	switch {
	case condition.Reason == corev1.PodReasonSchedulerError:
		return obstacle{reason: ReasonSchedulerError, message: explained("the scheduler hit an error on "+describe(pod), message)}
	case refused || message != "":
		return obstacle{reason: ReasonUnschedulable, message: explained(describe(pod)+" cannot be scheduled", message)}
	default:
		scheduler := cmp.Or(pod.Spec.SchedulerName, corev1.DefaultSchedulerName)
		message = fmt.Sprintf("no scheduler has looked at %s, which asks for %q", describe(pod), scheduler)
		return obstacle{reason: ReasonAwaitingScheduler, message: message}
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
	if first := events.withReason(failedScheduling).began(); !first.IsZero() {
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
