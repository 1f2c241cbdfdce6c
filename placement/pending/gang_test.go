package pending_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/placement/pending"
)

func TestAssessGang(t *testing.T) {
	member := func(name string, created int, edits ...edit) corev1.Pod {
		pod := newPod(edits...)
		pod.Name = name
		pod.UID = ""
		pod.CreationTimestamp = minute(created)
		pod.OwnerReferences = []metav1.OwnerReference{{UID: "job", Controller: ptr.To(true)}}
		return *pod
	}
	runs := func(p *corev1.Pod) { p.Status.Phase = corev1.PodRunning }
	deleted := func(p *corev1.Pod) { p.DeletionTimestamp = ptr.To(minute(1)) }
	gated := func(p *corev1.Pod) { p.Spec.SchedulingGates = []corev1.PodSchedulingGate{{Name: "g"}} }
	a := member("a", 0, runs)
	b := member("b", 1, runs)
	stuck := member("stuck", 2, unschedulable)
	gone := member("gone", 0, deleted)
	refusal := event(2, "FailedCreate", `Error creating: pods "c" is forbidden: exceeded quota`, func(e *corev1.Event) {
		e.InvolvedObject = corev1.ObjectReference{Kind: "Job", UID: "job"}
	})
	const noNode = `pod "stuck" cannot be scheduled: 0/3 nodes`
	type pods = []corev1.Pod
	started := pending.Verdict{State: pending.Started, Reason: "Started", Message: "2 of 2 pods have started"}

	for name, tc := range map[string]struct {
		pods   pods
		size   int
		events events
		now    int
		want   pending.Verdict
	}{
		"all have started":    {pods: pods{a, b}, size: 0, now: 99, want: started},
		"enough have started": {pods: pods{a, b, stuck}, size: 2, now: 99, want: started},
		"one waits": {
			pods: pods{a, b, stuck},
			size: 3,
			now:  3,
			want: waiting(4, "Unschedulable", "2 of 3 pods have started: "+noNode),
		},
		"one is late": {
			pods: pods{a, b, stuck},
			size: 3,
			now:  7,
			want: failed("Unschedulable", "2 of 3 pods have started: "+gaveUp+noNode),
		},
		"the unbound pod is named, and the first deadline counts": {
			pods: pods{member("bound", 0, boundAt(0)), stuck},
			size: 2,
			now:  3,
			want: waiting(2, "Unschedulable", "0 of 2 pods have started: "+noNode),
		},
		"one is lost": {
			pods: pods{a, gone, stuck},
			size: 3,
			now:  3,
			want: failed("Deleted", `1 of 3 pods have started: pod "gone" was deleted before it started`),
		},
		"and replaced": {
			pods: pods{a, gone, stuck},
			size: 2,
			now:  3,
			want: waiting(4, "Unschedulable", "1 of 2 pods have started: "+noNode),
		},
		"gated": {
			pods: pods{member("a", 0, gated), member("b", 0, gated)},
			size: 2,
			now:  99,
			want: waiting(5, "Held", `0 of 2 pods have started: pod "a" is held by scheduling gates: g`),
		},
		"one is missing": {
			pods: pods{a, b},
			size: 3,
			now:  3,
			want: waiting(3, "AwaitingPod", "2 of 3 pods have started: pods exist for only 2"),
		},
		"for want of quota": {
			pods:   pods{a, b},
			size:   3,
			events: events{refusal},
			now:    6,
			want:   failed("FailedCreate", "2 of 3 pods have started: "+gaveUp+"pods exist for only 2: the pod is forbidden: exceeded quota"),
		},
		"no pod": {pods: nil, size: 3, now: 99, want: waiting(5, "AwaitingPod", "there is no pod yet")},
	} {
		t.Run(name, func(t *testing.T) {
			for range 2 { // in either order
				if diff := cmp.Diff(tc.want, pending.Policy{}.AssessGang(tc.pods, tc.size, tc.events, minute(tc.now).Time)); diff != "" {
					t.Error(diff)
				}
				slices.Reverse(tc.pods)
			}
		})
	}
}
