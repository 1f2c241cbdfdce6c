package pending_test

import (
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement/pending"
)

// minute returns a time, counted from the creation of the object under test.
func minute(n int) metav1.Time {
	return metav1.NewTime(time.Date(2026, time.June, 1, 12, n, 0, 0, time.UTC))
}

func objectMeta() metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: "ci", Name: "build", UID: "uid", CreationTimestamp: minute(0)}
}

func release(at int) map[string]string {
	return map[string]string{object.ReleasedAtAnnotation: minute(at).Format(time.RFC3339)}
}

type edit = func(*corev1.Pod)

func newPod(edits ...edit) *corev1.Pod {
	pod := &corev1.Pod{ObjectMeta: objectMeta(), Status: corev1.PodStatus{Phase: corev1.PodPending}}
	for _, edit := range edits {
		edit(pod)
	}
	return pod
}

func notScheduled(reason, message string) edit {
	return func(p *corev1.Pod) {
		p.Status.Conditions = []corev1.PodCondition{
			{Type: corev1.PodReady, Status: corev1.ConditionFalse, Message: "another condition"},
			{Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: reason, Message: message, LastTransitionTime: minute(0)},
		}
	}
}

var unschedulable = notScheduled(corev1.PodReasonUnschedulable, "0/3 nodes")

func boundAt(at int) edit {
	return func(p *corev1.Pod) {
		p.Spec.NodeName = "n1"
		p.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodScheduled, Status: corev1.ConditionTrue, LastTransitionTime: minute(at)}}
	}
}

func container(state corev1.ContainerState) edit {
	return func(p *corev1.Pod) {
		p.Status.ContainerStatuses = append(p.Status.ContainerStatuses, corev1.ContainerStatus{Name: "main", Image: "app:1", State: state})
	}
}

func initContainer(state corev1.ContainerState) edit {
	return func(p *corev1.Pod) {
		p.Spec.InitContainers = append(p.Spec.InitContainers, corev1.Container{Name: "clone"})
		p.Status.InitContainerStatuses = append(p.Status.InitContainerStatuses, corev1.ContainerStatus{Name: "clone", Image: "git:2", State: state})
	}
}

var running = corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}

func stalled(reason, message string) corev1.ContainerState {
	return corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason, Message: message}}
}

func ended(reason string, code int32, at int) corev1.ContainerState {
	return corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{Reason: reason, ExitCode: code, FinishedAt: minute(at)}}
}

type events = []corev1.Event

// event has the older timestamps, as most components write them.
func event(at int, reason, message string, edits ...func(*corev1.Event)) corev1.Event {
	e := corev1.Event{
		InvolvedObject: corev1.ObjectReference{Kind: "Pod", Namespace: "ci", Name: "build", UID: "uid"},
		Reason:         reason, Message: message, FirstTimestamp: minute(at), LastTimestamp: minute(at),
	}
	for _, edit := range edits {
		edit(&e)
	}
	return e
}

func repeatedUntil(at int) func(*corev1.Event) {
	return func(e *corev1.Event) { e.LastTimestamp = minute(at) }
}

// schedulerEvent has only the newer timestamps.
func schedulerEvent(first, last int, message string) corev1.Event {
	return event(0, "FailedScheduling", message, func(e *corev1.Event) {
		e.FirstTimestamp = metav1.Time{}
		e.LastTimestamp = metav1.Time{}
		e.EventTime = metav1.MicroTime(minute(first))
		e.Series = &corev1.EventSeries{Count: 2, LastObservedTime: metav1.MicroTime(minute(last))}
		e.ReportingController = "default-scheduler"
	})
}

func waiting(minutes int, reason, message string) pending.Verdict {
	return pending.Verdict{State: pending.Waiting, Reason: reason, Message: message, RetryAfter: time.Duration(minutes) * time.Minute}
}

func failed(reason, message string) pending.Verdict {
	return pending.Verdict{State: pending.Failed, Reason: reason, Message: message}
}

type podCase struct {
	pod    *corev1.Pod
	events events
	now    int
	want   pending.Verdict
}

type podCases map[string]podCase

func (cases podCases) run(t *testing.T, policy pending.Policy) {
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			for range 2 { // in either order
				before := slices.Clone(tc.events)
				if diff := cmp.Diff(tc.want, policy.Assess(tc.pod, tc.events, minute(tc.now).Time)); diff != "" {
					t.Error(diff)
				}
				if diff := cmp.Diff(before, tc.events); diff != "" {
					t.Errorf("the events changed:\n%s", diff)
				}
				slices.Reverse(tc.events)
			}
		})
	}
}
