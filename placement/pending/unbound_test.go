package pending_test

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement/pending"
)

const (
	noNode     = `pod "build" cannot be scheduled: 0/3 nodes`
	overlooked = `no scheduler has looked at pod "build", which asks for "default-scheduler"`
	gaveUp     = "gave up after 5m0s: "
)

func TestAssessUnbound(t *testing.T) {
	karpenter := func(e *corev1.Event) { e.Source.Component = "karpenter" }
	podCases{
		"waits":                 {newPod(unschedulable), nil, 4, waiting(1, "Unschedulable", noNode)},
		"fails at the deadline": {newPod(unschedulable), nil, 5, failed("Unschedulable", gaveUp+noNode)},
		"the condition outranks events": {newPod(unschedulable), events{schedulerEvent(0, 1, "0/3 no...")}, 1,
			waiting(4, "Unschedulable", noNode)},
		"an event stands in for the condition": {newPod(), events{schedulerEvent(0, 3, "0/3 nodes"), schedulerEvent(1, 2, "older")}, 4,
			waiting(1, "Unschedulable", noNode)},
		"a scheduler error is retried": {newPod(notScheduled(corev1.PodReasonSchedulerError, "bad Gt")), nil, 1,
			waiting(4, "SchedulerError", `the scheduler hit an error on pod "build": bad Gt`)},
		"just created": {newPod(), nil, 0, waiting(5, "AwaitingScheduler", overlooked)},
		"a mistyped scheduler": {newPod(func(p *corev1.Pod) { p.Spec.SchedulerName = "batch-v2" }), nil, 5,
			failed("AwaitingScheduler", gaveUp+`no scheduler has looked at pod "build", which asks for "batch-v2"`)},
		"Karpenter is not the scheduler": {newPod(), events{event(0, "FailedScheduling", "no instance type", karpenter)}, 1,
			waiting(4, "AwaitingScheduler", overlooked+" (autoscaler: no instance type)")},
		"nor in the newer event format": {
			newPod(), events{event(0, "FailedScheduling", "no instance type", func(e *corev1.Event) { e.ReportingController = "karpenter" })}, 1,
			waiting(4, "AwaitingScheduler", overlooked+" (autoscaler: no instance type)")},
		"nor is Karpenter by another name": {
			newPod(), events{schedulerEvent(0, 0, "0/3 nodes"), event(1, "FailedScheduling", "Failed to schedule pod, no pool")}, 1,
			waiting(4, "Unschedulable", noNode+" (autoscaler: Failed to schedule pod, no pool)")},
		"a scale-up extends nothing by default": {newPod(unschedulable), events{event(1, "TriggeredScaleUp", "0->1")}, 5,
			failed("Unschedulable", gaveUp+noNode+" (autoscaler: 0->1)")},
	}.run(t, pending.Policy{})
}

func TestAssessAfterGates(t *testing.T) {
	released := func(at int) edit { return func(p *corev1.Pod) { p.Annotations = release(at) } }
	stale := notScheduled(corev1.PodReasonSchedulingGated, "blocked")
	refusals := events{schedulerEvent(62, 64, "b"), schedulerEvent(63, 63, "a")}
	podCases{
		"from the recorded time":    {newPod(unschedulable, released(60)), refusals, 64, waiting(1, "Unschedulable", noNode)},
		"else from the first event": {newPod(unschedulable), refusals, 64, waiting(3, "Unschedulable", noNode)},
		"an event with only its last time": {
			newPod(unschedulable), events{event(62, "FailedScheduling", "", func(e *corev1.Event) { e.FirstTimestamp = metav1.Time{} })}, 64,
			waiting(3, "Unschedulable", noNode)},
		"an event with no time of its own": {
			newPod(unschedulable), events{event(0, "FailedScheduling", "", func(e *corev1.Event) {
				e.FirstTimestamp, e.LastTimestamp, e.CreationTimestamp = metav1.Time{}, metav1.Time{}, minute(62)
			})}, 64,
			waiting(3, "Unschedulable", noNode)},
		"a record copied from another pod": {newPod(unschedulable, released(-9)), refusals, 64,
			waiting(3, "Unschedulable", noNode)},
		"a damaged record": {newPod(unschedulable, func(p *corev1.Pod) { p.Annotations = map[string]string{object.ReleasedAtAnnotation: "soon"} }), refusals, 64,
			waiting(3, "Unschedulable", noNode)},
		"released to no scheduler":       {newPod(stale, released(60)), nil, 65, failed("AwaitingScheduler", gaveUp+overlooked)},
		"lifted at a time nobody knows":  {newPod(stale), nil, 65, waiting(5, "AwaitingScheduler", overlooked)},
		"never gated, its events expire": {newPod(unschedulable, func(p *corev1.Pod) { p.Generation = 1 }), refusals, 64, failed("Unschedulable", gaveUp+noNode)},
		"the condition arrives before the event": {
			newPod(unschedulable, func(p *corev1.Pod) {
				p.ManagedFields = []metav1.ManagedFieldsEntry{{Subresource: "status", Time: ptr.To(minute(60))}, {Time: ptr.To(minute(61))}, {Subresource: "status"}}
			}), nil, 61,
			waiting(4, "Unschedulable", noNode)},
	}.run(t, pending.Policy{})
}

func TestAssessScaleUp(t *testing.T) {
	scaleUp := func(at int, edit func(*corev1.ObjectReference)) events {
		return events{event(at, "TriggeredScaleUp", "0->1", func(e *corev1.Event) { edit(&e.InvolvedObject) })}
	}
	own := events{event(1, "TriggeredScaleUp", "0->1")}
	pod := newPod(unschedulable)
	extended := waiting(9, "ScalingUp", noNode+" (autoscaler: 0->1)")
	ignored := waiting(9, "Unschedulable", noNode)

	podCases{
		"cluster-autoscaler": {pod, own, 6, extended},
		"Karpenter":          {pod, events{event(1, "Nominated", "0->1")}, 6, extended},
		"up to the bound, however often announced": {pod, events{event(1, "Nominated", "0->1", repeatedUntil(14))}, 15,
			failed("Unschedulable", "gave up after 15m0s: "+noNode+" (autoscaler: 0->1)")},
		"a later refusal is not final": {pod, events{own[0], event(2, "FailedScaleUp", "out of stock")}, 6,
			waiting(9, "ScalingUp", noNode+" (autoscaler: out of stock)")},
		"a refusal alone fails nothing": {pod, events{event(0, "NotTriggerScaleUp", "b"), event(0, "NotTriggerScaleUp", "a")}, 1,
			waiting(1, "Unschedulable", noNode+" (autoscaler: b)")},
		"a refusal alone extends nothing": {pod, events{event(0, "NotTriggerScaleUp", "no group")}, 2,
			failed("Unschedulable", "gave up after 2m0s: "+noNode+" (autoscaler: no group)")},
		"nor does Karpenter's": {pod, events{event(0, "FailedScheduling", "Failed to schedule pod, no pool")}, 2,
			failed("Unschedulable", "gave up after 2m0s: "+noNode+" (autoscaler: Failed to schedule pod, no pool)")},
		"no scheduler, so no node":        {newPod(), nil, 2, failed("AwaitingScheduler", "gave up after 2m0s: "+overlooked)},
		"a node that never comes":         {pod, nil, 15, failed("Unschedulable", "gave up after 15m0s: "+noNode)},
		"a node may already be starting":  {pod, nil, 6, ignored},
		"a namesake":                      {pod, scaleUp(1, func(o *corev1.ObjectReference) { o.UID = "old" }), 6, ignored},
		"no UID":                          {pod, scaleUp(1, func(o *corev1.ObjectReference) { o.UID = "" }), 6, extended},
		"no UID, and an earlier namesake": {pod, scaleUp(-1, func(o *corev1.ObjectReference) { o.UID = "" }), 6, ignored},
		"no UID, and another pod":         {pod, scaleUp(1, func(o *corev1.ObjectReference) { o.UID, o.Name = "", "test" }), 6, ignored},
		"no UID, and another namespace":   {pod, scaleUp(1, func(o *corev1.ObjectReference) { o.UID, o.Namespace = "", "cd" }), 6, ignored},
		"no UID, and another kind":        {pod, scaleUp(1, func(o *corev1.ObjectReference) { o.UID, o.Kind = "", "Job" }), 6, ignored},
	}.run(t, pending.Policy{Timeout: 2 * time.Minute, ScaleUpTimeout: 15 * time.Minute})

	podCases{
		"a scale-up never shortens the wait": {pod, own, 3, waiting(2, "Unschedulable", extended.Message)},
	}.run(t, pending.Policy{Timeout: -1, ScaleUpTimeout: time.Minute})
}
