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
		"waits":                 {pod: newPod(unschedulable), now: 4, want: waiting(1, "Unschedulable", noNode)},
		"fails at the deadline": {pod: newPod(unschedulable), now: 5, want: failed("Unschedulable", gaveUp+noNode)},
		"the condition outranks events": {
			pod:    newPod(unschedulable),
			events: events{schedulerEvent(0, 1, "0/3 no...")},
			now:    1,
			want:   waiting(4, "Unschedulable", noNode),
		},
		"an event stands in for the condition": {
			pod:    newPod(),
			events: events{schedulerEvent(0, 3, "0/3 nodes"), schedulerEvent(1, 2, "older")},
			now:    4,
			want:   waiting(1, "Unschedulable", noNode),
		},
		"a scheduler error is retried": {
			pod:  newPod(notScheduled(corev1.PodReasonSchedulerError, "bad Gt")),
			now:  1,
			want: waiting(4, "SchedulerError", `the scheduler hit an error on pod "build": bad Gt`),
		},
		"just created": {pod: newPod(), now: 0, want: waiting(5, "AwaitingScheduler", overlooked)},
		"a mistyped scheduler": {
			pod:  newPod(func(p *corev1.Pod) { p.Spec.SchedulerName = "batch-v2" }),
			now:  5,
			want: failed("AwaitingScheduler", gaveUp+`no scheduler has looked at pod "build", which asks for "batch-v2"`),
		},
		"Karpenter is not the scheduler": {
			pod:    newPod(),
			events: events{event(0, "FailedScheduling", "no instance type", karpenter)},
			now:    1,
			want:   waiting(4, "AwaitingScheduler", overlooked+" (autoscaler: no instance type)"),
		},
		"nor in the newer event format": {
			pod:    newPod(),
			events: events{event(0, "FailedScheduling", "no instance type", func(e *corev1.Event) { e.ReportingController = "karpenter" })},
			now:    1,
			want:   waiting(4, "AwaitingScheduler", overlooked+" (autoscaler: no instance type)"),
		},
		"nor is Karpenter by another name": {
			pod:    newPod(),
			events: events{schedulerEvent(0, 0, "0/3 nodes"), event(1, "FailedScheduling", "Failed to schedule pod, no pool")},
			now:    1,
			want:   waiting(4, "Unschedulable", noNode+" (autoscaler: Failed to schedule pod, no pool)"),
		},
		"a scale-up extends nothing by default": {
			pod:    newPod(unschedulable),
			events: events{event(1, "TriggeredScaleUp", "0->1")},
			now:    5,
			want:   failed("Unschedulable", gaveUp+noNode+" (autoscaler: 0->1)"),
		},
	}.run(t, pending.Policy{})
}

func TestAssessAfterGates(t *testing.T) {
	released := func(at int) edit { return func(p *corev1.Pod) { p.Annotations = release(at) } }
	stale := notScheduled(corev1.PodReasonSchedulingGated, "blocked")
	refusals := events{schedulerEvent(62, 64, "b"), schedulerEvent(63, 63, "a")}
	podCases{
		"from the recorded time": {
			pod:    newPod(unschedulable, released(60)),
			events: refusals,
			now:    64,
			want:   waiting(1, "Unschedulable", noNode),
		},
		"else from the first event": {
			pod:    newPod(unschedulable),
			events: refusals,
			now:    64,
			want:   waiting(3, "Unschedulable", noNode),
		},
		"an event with only its last time": {
			pod:    newPod(unschedulable),
			events: events{event(62, "FailedScheduling", "", func(e *corev1.Event) { e.FirstTimestamp = metav1.Time{} })},
			now:    64,
			want:   waiting(3, "Unschedulable", noNode),
		},
		"an event with no time of its own": {
			pod: newPod(unschedulable),
			events: events{event(0, "FailedScheduling", "", func(e *corev1.Event) {
				e.FirstTimestamp = metav1.Time{}
				e.LastTimestamp = metav1.Time{}
				e.CreationTimestamp = minute(62)
			})},
			now:  64,
			want: waiting(3, "Unschedulable", noNode),
		},
		"a record copied from another pod": {
			pod:    newPod(unschedulable, released(-9)),
			events: refusals,
			now:    64,
			want:   waiting(3, "Unschedulable", noNode),
		},
		"a damaged record": {
			pod:    newPod(unschedulable, func(p *corev1.Pod) { p.Annotations = map[string]string{object.ReleasedAtAnnotation: "soon"} }),
			events: refusals,
			now:    64,
			want:   waiting(3, "Unschedulable", noNode),
		},
		"released to no scheduler": {
			pod:  newPod(stale, released(60)),
			now:  65,
			want: failed("AwaitingScheduler", gaveUp+overlooked),
		},
		"lifted at a time nobody knows": {
			pod:  newPod(stale),
			now:  65,
			want: waiting(5, "AwaitingScheduler", overlooked),
		},
		"never gated, its events expire": {
			pod:    newPod(unschedulable, func(p *corev1.Pod) { p.Generation = 1 }),
			events: refusals,
			now:    64,
			want:   failed("Unschedulable", gaveUp+noNode),
		},
		"the condition arrives before the event": {
			pod: newPod(unschedulable, func(p *corev1.Pod) {
				p.ManagedFields = []metav1.ManagedFieldsEntry{{Subresource: "status", Time: ptr.To(minute(60))}, {Time: ptr.To(minute(61))}, {Subresource: "status"}}
			}),
			now:  61,
			want: waiting(4, "Unschedulable", noNode),
		},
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
		"cluster-autoscaler": {pod: pod, events: own, now: 6, want: extended},
		"Karpenter":          {pod: pod, events: events{event(1, "Nominated", "0->1")}, now: 6, want: extended},
		"up to the bound, however often announced": {
			pod:    pod,
			events: events{event(1, "Nominated", "0->1", repeatedUntil(14))},
			now:    15,
			want:   failed("Unschedulable", "gave up after 15m0s: "+noNode+" (autoscaler: 0->1)"),
		},
		"a later refusal is not final": {
			pod:    pod,
			events: events{own[0], event(2, "FailedScaleUp", "out of stock")},
			now:    6,
			want:   waiting(9, "ScalingUp", noNode+" (autoscaler: out of stock)"),
		},
		"a refusal alone fails nothing": {
			pod:    pod,
			events: events{event(0, "NotTriggerScaleUp", "b"), event(0, "NotTriggerScaleUp", "a")},
			now:    1,
			want:   waiting(1, "Unschedulable", noNode+" (autoscaler: b)"),
		},
		"a refusal alone extends nothing": {
			pod:    pod,
			events: events{event(0, "NotTriggerScaleUp", "no group")},
			now:    2,
			want:   failed("Unschedulable", "gave up after 2m0s: "+noNode+" (autoscaler: no group)"),
		},
		"nor does Karpenter's": {
			pod:    pod,
			events: events{event(0, "FailedScheduling", "Failed to schedule pod, no pool")},
			now:    2,
			want:   failed("Unschedulable", "gave up after 2m0s: "+noNode+" (autoscaler: Failed to schedule pod, no pool)"),
		},
		"no scheduler, so no node": {
			pod:  newPod(),
			now:  2,
			want: failed("AwaitingScheduler", "gave up after 2m0s: "+overlooked),
		},
		"a node that never comes": {
			pod:  pod,
			now:  15,
			want: failed("Unschedulable", "gave up after 15m0s: "+noNode),
		},
		"a node may already be starting": {pod: pod, now: 6, want: ignored},
		"a namesake": {
			pod:    pod,
			events: scaleUp(1, func(o *corev1.ObjectReference) { o.UID = "old" }),
			now:    6,
			want:   ignored,
		},
		"no UID": {
			pod:    pod,
			events: scaleUp(1, func(o *corev1.ObjectReference) { o.UID = "" }),
			now:    6,
			want:   extended,
		},
		"no UID, and an earlier namesake": {
			pod:    pod,
			events: scaleUp(-1, func(o *corev1.ObjectReference) { o.UID = "" }),
			now:    6,
			want:   ignored,
		},
		"no UID, and another pod": {
			pod: pod,
			events: scaleUp(1, func(o *corev1.ObjectReference) {
				o.UID = ""
				o.Name = "test"
			}),
			now:  6,
			want: ignored,
		},
		"no UID, and another namespace": {
			pod: pod,
			events: scaleUp(1, func(o *corev1.ObjectReference) {
				o.UID = ""
				o.Namespace = "cd"
			}),
			now:  6,
			want: ignored,
		},
		"no UID, and another kind": {
			pod: pod,
			events: scaleUp(1, func(o *corev1.ObjectReference) {
				o.UID = ""
				o.Kind = "Job"
			}),
			now:  6,
			want: ignored,
		},
	}.run(t, pending.Policy{Timeout: 2 * time.Minute, ScaleUpTimeout: 15 * time.Minute})

	podCases{
		"a scale-up never shortens the wait": {pod: pod, events: own, now: 3, want: waiting(2, "Unschedulable", extended.Message)},
	}.run(t, pending.Policy{Timeout: -1, ScaleUpTimeout: time.Minute})
}
