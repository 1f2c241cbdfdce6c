package controller

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/rollout"
)

// previewAgainAfter is for a change that is held, since no watch here reports room.
const previewAgainAfter = 10 * time.Second

const reasonWouldStrand = "WouldStrand"

// A hold is why a change is not made yet.
type hold struct {
	reason  string
	preview string // the preview's message
}

// previewServer returns why a change to the server has to be held, or nil.
func (r *AppReconciler) previewServer(ctx context.Context, app *v1alpha1.App, live, desired *appsv1.Deployment) (*hold, error) {
	if app.Annotations[v1alpha1.AllowStranding] == "true" {
		return nil, nil
	}
	snapshot, err := readSnapshot(ctx, r.client)
	if err != nil {
		return nil, err
	}
	result, err := rollout.Preview(snapshot, live, desired)
	if err != nil {
		return nil, err
	}
	return holdFor(result), nil
}

// holdFor returns nil for a rollout that completes. It also does for one that only
// lacks a node for a surge pod, since that Pending pod is what an autoscaler acts on.
func holdFor(result rollout.Result) *hold {
	for _, blocker := range result.Blockers {
		switch blocker.Reason {
		case rollout.ReasonQuota, rollout.ReasonLimitRange, rollout.ReasonVolumeInUse:
			return &hold{reason: string(blocker.Reason), preview: result.Message}
		}
	}
	if len(result.Stranded) > 0 {
		return &hold{reason: reasonWouldStrand, preview: result.Message}
	}
	return nil
}

// previewWorkers returns why the misplaced workers have to stay, or nil. They are
// replaced as a Parallel StatefulSet's pods are, so it previews one of those.
func (r *AppReconciler) previewWorkers(ctx context.Context, app *v1alpha1.App, all, misplaced []*corev1.Pod, desired *placement.Scheduling) (*hold, error) {
	if app.Annotations[v1alpha1.AllowStranding] == "true" {
		return nil, nil
	}
	snapshot, err := readSnapshot(ctx, r.client)
	if err != nil {
		return nil, err
	}
	snapshot, err = snapshot.With(asStatefulSetPods(all, misplaced)...)
	if err != nil {
		return nil, err
	}

	next := &appsv1.StatefulSet{
		ObjectMeta: objectMeta(app, worker),
		Spec: appsv1.StatefulSetSpec{
			Replicas:            &app.Spec.Workers.Replicas,
			Selector:            selector(app, worker),
			PodManagementPolicy: appsv1.ParallelPodManagement,
			Template:            workerTemplate(app),
		},
	}
	live := next.DeepCopy()
	live.Spec.Template.Spec = misplaced[0].Spec
	desired.ApplyTo(&next.Spec.Template.Spec)

	// A budget may let the next worker go while one waits, so any stall can strand one.
	result, err := rollout.Preview(snapshot, live, next)
	if err != nil || result.Outcome != rollout.Stalls {
		return nil, err
	}
	return cmp.Or(holdFor(result), &hold{reason: reasonWouldStrand, preview: result.Message}), nil
}

// asStatefulSetPods returns copies of the workers, of which the misplaced ones have a
// revision of their own.
func asStatefulSetPods(all, misplaced []*corev1.Pod) []runtime.Object {
	var pods []runtime.Object
	for _, original := range all {
		revision := "placed"
		if slices.Contains(misplaced, original) {
			revision = "misplaced"
		}
		pod := original.DeepCopy()
		pod.OwnerReferences = nil
		metav1.SetMetaDataLabel(&pod.ObjectMeta, appsv1.StatefulSetRevisionLabel, revision)
		pods = append(pods, pod)
	}
	return pods
}

// report sets a condition of the App to False.
func (h *hold) report(app *v1alpha1.App, conditionType string) {
	message := fmt.Sprintf("the change is held, as it %s. To make it anyway, annotate the App with %s=true", h.preview, v1alpha1.AllowStranding)
	setCondition(&app.Status.Conditions, app.Generation, conditionType, false, h.reason, message)
}
