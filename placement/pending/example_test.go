package pending_test

import (
	"context"
	"errors"
	"fmt"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/podplacement/podplacement/placement/pending"
)

func ExamplePolicy_Assess() {
	now := time.Now()
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: "build", UID: "1", CreationTimestamp: metav1.NewTime(now.Add(-6 * time.Minute))},
		Status: corev1.PodStatus{Conditions: []corev1.PodCondition{{
			Type:    corev1.PodScheduled,
			Status:  corev1.ConditionFalse,
			Reason:  corev1.PodReasonUnschedulable,
			Message: "0/3 nodes are available",
		}}},
	}
	events := []corev1.Event{{
		InvolvedObject: corev1.ObjectReference{Kind: "Pod", UID: "1"},
		Reason:         "TriggeredScaleUp",
		Message:        "pod triggered scale-up: [{gpu 0->1 (max: 4)}]",
	}}
	var conditions []metav1.Condition // those of your resource
	var generation int64

	policy := pending.Policy{ScaleUpTimeout: 15 * time.Minute}
	verdict := policy.Assess(pod, events, now)
	meta.SetStatusCondition(&conditions, verdict.Condition("PodStarted", generation))

	fmt.Println(verdict.State, verdict.Reason, verdict.RetryAfter)
	fmt.Println(conditions[0].Message)
	// Output:
	// Waiting ScalingUp 9m0s
	// pod "build" cannot be scheduled: 0/3 nodes are available (autoscaler: pod triggered scale-up: [{gpu 0->1 (max: 4)}])
}

func ExamplePolicy_AssessWorkload() {
	now := time.Now()
	job := &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Name: "build", UID: "1"}}
	events := []corev1.Event{{
		InvolvedObject: corev1.ObjectReference{Kind: "Job", UID: "1"},
		FirstTimestamp: metav1.NewTime(now.Add(-time.Hour)),
		Reason:         "FailedCreate",
		Message:        `Error creating: pods "build-x7k2p" is forbidden: exceeded quota: cpu`,
	}}

	fmt.Println(pending.Policy{}.AssessWorkload(job, events, now).Message)
	// Output:
	// gave up after 5m0s: "build" cannot create a pod: the pod is forbidden: exceeded quota: cpu
}

// A program that is not a controller can block until its pod starts.
func Example_blocking() {
	ctx := context.Background()
	policy := pending.Policy{Timeout: 3 * time.Minute}
	// fetch stands in for a client that gets the pod and lists its events.
	fetch := func(ctx context.Context) (*corev1.Pod, []corev1.Event, error) {
		pod := &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Name: "build", CreationTimestamp: metav1.NewTime(time.Now().Add(-time.Hour))},
			Spec:       corev1.PodSpec{SchedulerName: "batch-v2"},
		}
		return pod, []corev1.Event{}, ctx.Err()
	}

	err := wait.PollUntilContextCancel(ctx, 2*time.Second, true, func(ctx context.Context) (bool, error) {
		pod, events, err := fetch(ctx)
		if err != nil {
			return false, err
		}
		verdict := policy.Assess(pod, events, time.Now())
		if verdict.State == pending.Failed {
			return false, errors.New(verdict.Message)
		}
		return verdict.State == pending.Started, nil
	})
	fmt.Println(err)
	// Output:
	// gave up after 3m0s: no scheduler has looked at pod "build", which asks for "batch-v2"
}
