package controller

import (
	"context"
	"fmt"
	"slices"
	"strconv"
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

// previewServer returns why a change to the server has to be held, or "".
func (r *AppReconciler) previewServer(ctx context.Context, app *v1alpha1.App, live, desired *appsv1.Deployment) (string, error) {
	if app.Annotations[v1alpha1.AllowStranding] == "true" {
		return "", nil
	}
	snapshot, err := readSnapshot(ctx, r.client)
	if err != nil {
		return "", err
	}
	result, err := rollout.Preview(snapshot, live, desired)
	if err != nil || len(result.Stranded) == 0 {
		return "", err
	}
	return result.Message, nil
}

// previewWorkers returns why the misplaced workers have to stay, or "". They are
// replaced as a Parallel StatefulSet's pods are, so it previews one of those.
func (r *AppReconciler) previewWorkers(ctx context.Context, app *v1alpha1.App, all, misplaced []*corev1.Pod, desired *placement.Scheduling) (string, error) {
	if app.Annotations[v1alpha1.AllowStranding] == "true" {
		return "", nil
	}
	var members []runtime.Object
	for _, pod := range all {
		member := pod.DeepCopy()
		member.OwnerReferences = nil
		metav1.SetMetaDataLabel(&member.ObjectMeta, appsv1.StatefulSetRevisionLabel, strconv.FormatBool(slices.Contains(misplaced, pod)))
		members = append(members, member)
	}
	snapshot, err := readSnapshot(ctx, r.client)
	if err == nil {
		snapshot, err = snapshot.With(members...)
	}
	if err != nil {
		return "", err
	}

	next := &appsv1.StatefulSet{ObjectMeta: objectMeta(app, worker), Spec: appsv1.StatefulSetSpec{
		Replicas: &app.Spec.Workers.Replicas, Selector: selector(app, worker), PodManagementPolicy: appsv1.ParallelPodManagement,
	}}
	next.Spec.Template = workerTemplate(app)
	live := next.DeepCopy()
	live.Spec.Template.Spec = misplaced[0].Spec
	desired.ApplyTo(&next.Spec.Template.Spec)

	// A budget may let the next worker go while one waits, so any stall can strand one.
	result, err := rollout.Preview(snapshot, live, next)
	if err != nil || result.Outcome != rollout.Stalls {
		return "", err
	}
	return result.Message, nil
}

// setHeld sets a condition to False for a change that a preview holds.
func setHeld(app *v1alpha1.App, conditionType, preview string) {
	message := fmt.Sprintf("the change is held, as it %s. To make it anyway, annotate the App with %s=true", preview, v1alpha1.AllowStranding)
	setCondition(&app.Status.Conditions, app.Generation, conditionType, false, "WouldStrand", message)
}
