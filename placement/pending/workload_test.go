package pending_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/placement/pending"
)

func TestNilIsWaiting(t *testing.T) {
	policy := pending.Policy{}
	refusal := events{event(0, "FailedCreate", "no quota")}
	now := minute(99).Time
	for name, got := range map[string]pending.Verdict{
		"pod":          policy.Assess(nil, refusal, now),
		"workload":     policy.AssessWorkload(nil, refusal, now),
		"Job":          policy.AssessWorkload((*batchv1.Job)(nil), refusal, now),
		"unstructured": policy.AssessWorkload((*unstructured.Unstructured)(nil), refusal, now),
	} {
		if diff := cmp.Diff(waiting(5, "AwaitingPod", "there is no pod yet"), got); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestAssessWorkload(t *testing.T) {
	const (
		silent  = `"build" has no pod, and no event says why`
		noQuota = `"build" cannot create a pod: the pod is forbidden: exceeded quota`
	)
	job := func(edit func(*batchv1.Job)) *batchv1.Job {
		j := &batchv1.Job{ObjectMeta: objectMeta()}
		edit(j)
		return j
	}
	plain := job(func(*batchv1.Job) {})
	deployment := &appsv1.Deployment{TypeMeta: metav1.TypeMeta{Kind: "Deployment"}, ObjectMeta: objectMeta()}
	progressing := func(paused bool, reason string, at int) *appsv1.Deployment {
		d := deployment.DeepCopy()
		d.Spec.Paused = paused
		d.Status.Conditions = []appsv1.DeploymentCondition{
			{Type: appsv1.DeploymentProgressing, Reason: reason, Message: "no quota", LastUpdateTime: minute(at), LastTransitionTime: minute(at)},
		}
		return d
	}
	daemonSet := func(observed int64, nodes int32, at int) *appsv1.DaemonSet {
		d := &appsv1.DaemonSet{ObjectMeta: objectMeta(), Status: appsv1.DaemonSetStatus{ObservedGeneration: observed, DesiredNumberScheduled: nodes}}
		d.ManagedFields = []metav1.ManagedFieldsEntry{{Subresource: "status", Time: ptr.To(minute(at))}}
		return d
	}
	const noReplicaSet = `"build" cannot create a pod: no quota`
	refusal := func(at int, edits ...func(*corev1.Event)) corev1.Event {
		return event(at, "FailedCreate", `Error creating: pods "build-x7k2p" is forbidden: exceeded quota`, edits...)
	}
	on := func(kind, name string) func(*corev1.Event) {
		return func(e *corev1.Event) {
			e.InvolvedObject = corev1.ObjectReference{Kind: kind, Namespace: "ci", Name: name, UID: types.UID(name)}
		}
	}

	for name, tc := range map[string]struct {
		obj    metav1.Object
		events events
		now    int
		want   pending.Verdict
	}{
		"new":           {obj: plain, now: 1, want: waiting(4, "AwaitingPod", silent)},
		"no controller": {obj: plain, now: 5, want: failed("AwaitingPod", gaveUp+silent)},
		"refused": {
			obj:    plain,
			events: events{refusal(2, repeatedUntil(4))},
			now:    4,
			want:   waiting(3, "FailedCreate", noQuota),
		},
		"refused for too long": {
			obj:    plain,
			events: events{refusal(6), refusal(2)},
			now:    7,
			want:   failed("FailedCreate", gaveUp+noQuota),
		},
		"an earlier namesake": {
			obj:    plain,
			events: events{refusal(0, on("Job", "build"))},
			now:    1,
			want:   waiting(4, "AwaitingPod", silent),
		},
		"refused, then accepted": {
			obj:    plain,
			events: events{event(0, "SuccessfulCreate", ""), refusal(1), event(9, "SuccessfulCreate", "")},
			now:    10,
			want:   waiting(4, "AwaitingPod", silent),
		},
		"accepted, then refused again": {
			obj:    plain,
			events: events{refusal(0, repeatedUntil(10)), event(8, "SuccessfulCreate", "")},
			now:    10,
			want:   waiting(3, "FailedCreate", noQuota),
		},
		"each attempt reads the same": {
			obj:    plain,
			events: events{refusal(0), event(1, "FailedCreate", `(combined from similar events): Error creating: pods "build-q9z4m" is forbidden: exceeded quota`)},
			now:    1,
			want:   waiting(4, "FailedCreate", noQuota),
		},
		"an invalid pod": {
			obj:    plain,
			events: events{event(0, "FailedCreate", `Error creating: Pod "build-x7k2p" is invalid: spec`)},
			now:    1,
			want:   waiting(4, "FailedCreate", `"build" cannot create a pod: the pod is invalid: spec`),
		},
		"suspended": {
			obj:    job(func(j *batchv1.Job) { j.Spec.Suspend = ptr.To(true) }),
			events: events{refusal(0)},
			now:    999,
			want:   waiting(5, "Held", `"build" is suspended`),
		},
		"a suspended CronJob": {
			obj:  &batchv1.CronJob{ObjectMeta: objectMeta(), Spec: batchv1.CronJobSpec{Suspend: ptr.To(true)}},
			now:  999,
			want: waiting(5, "Held", `"build" is suspended`),
		},
		"no replicas": {
			obj:  &appsv1.StatefulSet{ObjectMeta: objectMeta(), Spec: appsv1.StatefulSetSpec{Replicas: ptr.To[int32](0)}},
			now:  999,
			want: waiting(5, "Held", `"build" asks for no pods`),
		},
		"no parallelism": {
			obj:  job(func(j *batchv1.Job) { j.Spec.Parallelism = ptr.To[int32](0) }),
			now:  999,
			want: waiting(5, "Held", `"build" asks for no pods`),
		},
		"some parallelism": {
			obj:  job(func(j *batchv1.Job) { j.Spec.Parallelism = ptr.To[int32](1) }),
			now:  1,
			want: waiting(4, "AwaitingPod", silent),
		},
		"scaled up from zero": {
			obj:    deployment,
			events: events{event(998, "ScalingReplicaSet", "")},
			now:    999,
			want:   waiting(4, "AwaitingPod", silent),
		},
		"released": {
			obj:    job(func(j *batchv1.Job) { j.Annotations = release(60) }),
			events: events{refusal(0)},
			now:    61,
			want:   waiting(4, "AwaitingPod", silent),
		},
		"resumed": {
			obj:  job(func(j *batchv1.Job) { j.Status.StartTime = ptr.To(minute(60)) }),
			now:  61,
			want: waiting(4, "AwaitingPod", silent),
		},
		"a Deployment's ReplicaSet": {
			obj:    deployment,
			events: events{refusal(0, on("ReplicaSet", "build-5d9c"))},
			now:    1,
			want:   waiting(4, "FailedCreate", noQuota),
		},
		"other ReplicaSets": {
			obj: deployment,
			events: events{
				refusal(0, on("ReplicaSet", "build-api-5d9c")), refusal(0, on("ReplicaSet", "web")), refusal(0, on("Job", "build-5d9c")),
				refusal(-1, on("ReplicaSet", "build-5d9c"), repeatedUntil(0)),
			},
			now:  1,
			want: waiting(4, "AwaitingPod", silent),
		},
		"resumed, as its controller has yet to see": {
			obj: job(func(j *batchv1.Job) {
				j.Status.Conditions = []batchv1.JobCondition{{Type: batchv1.JobSuspended, Status: corev1.ConditionTrue}}
			}),
			now:  999,
			want: waiting(5, "Held", `"build" is suspended`),
		},
		"paused": {obj: progressing(true, "", 0), now: 999, want: waiting(5, "Held", `"build" is paused`)},
		"paused, with a ReplicaSet that is refused": {
			obj:    progressing(true, "DeploymentPaused", 0),
			events: events{refusal(0, on("ReplicaSet", "build-5d9c"))},
			now:    5,
			want:   failed("FailedCreate", gaveUp+noQuota),
		},
		"unpaused, as its controller has yet to see": {
			obj:  progressing(false, "DeploymentPaused", 0),
			now:  999,
			want: waiting(5, "Held", `"build" is paused`),
		},
		"unpaused": {
			obj:  progressing(false, "DeploymentResumed", 998),
			now:  999,
			want: waiting(4, "AwaitingPod", silent),
		},
		"past its progress deadline": {
			obj:  progressing(false, "ProgressDeadlineExceeded", 10),
			now:  11,
			want: failed("AwaitingPod", gaveUp+silent),
		},
		"a refused ReplicaSet": {
			obj:    deployment,
			events: events{event(2, "ReplicaSetCreateError", "no quota")},
			now:    3,
			want:   waiting(4, "FailedCreate", noReplicaSet),
		},
		"whose event has expired": {
			obj:  progressing(false, "ReplicaSetCreateError", 2),
			now:  999,
			want: failed("FailedCreate", gaveUp+noReplicaSet),
		},
		"a DaemonSet with no node": {
			obj:  daemonSet(1, 0, 0),
			now:  999,
			want: waiting(5, "Held", `"build" has no eligible node`),
		},
		"a DaemonSet's first node": {
			obj:  daemonSet(1, 1, 998),
			now:  999,
			want: waiting(4, "AwaitingPod", silent),
		},
		"a DaemonSet with no controller": {
			obj:  daemonSet(0, 0, 0),
			now:  5,
			want: failed("AwaitingPod", gaveUp+silent),
		},
		"a Job has no ReplicaSet": {
			obj:    plain,
			events: events{refusal(0, on("ReplicaSet", "build-5d9c"))},
			now:    1,
			want:   waiting(4, "AwaitingPod", silent),
		},
	} {
		t.Run(name, func(t *testing.T) {
			fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(tc.obj)
			if err != nil {
				t.Fatal(err)
			}
			for _, obj := range []metav1.Object{tc.obj, &unstructured.Unstructured{Object: fields}} {
				if diff := cmp.Diff(tc.want, pending.Policy{}.AssessWorkload(obj, tc.events, minute(tc.now).Time)); diff != "" {
					t.Errorf("%T:\n%s", obj, diff)
				}
			}
		})
	}
}
