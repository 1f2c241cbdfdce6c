package controller

import (
	"context"
	"errors"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"

	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

func (r *AppReconciler) reconcileJobs(ctx context.Context, app *v1alpha1.App, desired placements) (err error) {
	for _, c := range []component{migration, adminPassword, signing, checksum} {
		_, finished := app.Status.FinishedJobs[string(c)]
		if !finished && (c != checksum || app.Status.FinishedJobs[string(migration)] == batchv1.JobComplete) {
			err = errors.Join(err, r.reconcileJob(ctx, app, c, desired[c]))
		}
	}
	return err
}

func (r *AppReconciler) reconcileJob(ctx context.Context, app *v1alpha1.App, c component, desired *placement.Scheduling) error {
	job := &batchv1.Job{ObjectMeta: objectMeta(app, c)}
	var action workload.Action
	_, err := ctrl.CreateOrUpdate(ctx, r.client, job, func() (err error) {
		if job.CreationTimestamp.IsZero() {
			job.Spec.Template = podTemplate(app, c, corev1.RestartPolicyNever, "echo", string(c))
		}
		action, err = workload.Sync(job, desired)
		return errors.Join(err, ctrl.SetControllerReference(app, job, r.client.Scheme()))
	})
	if err != nil || job.DeletionTimestamp != nil {
		return err
	}

	if end := outcome(job); end != nil {
		if app.Status.FinishedJobs == nil {
			app.Status.FinishedJobs = map[string]batchv1.JobConditionType{}
		}
		app.Status.FinishedJobs[string(c)] = end.Type
	}
	if action == workload.Recreate {
		return r.deleteUnlessStarted(ctx, job)
	}
	return nil
}

// deleteUnlessStarted makes way for a new Job, which a later reconcile creates.
// Deleting in the foreground keeps the name taken until the old pod is gone.
func (r *AppReconciler) deleteUnlessStarted(ctx context.Context, job *batchv1.Job) error {
	pods, err := podsOf(ctx, r.live, job)
	if err != nil || slices.ContainsFunc(pods, atWork) || job.Status.Succeeded > 0 {
		return err
	}
	return ignoreConflict(deleteJob(ctx, r.client, job, metav1.DeletePropagationForeground))
}

// atWork counts an init container too, though its pod is still Pending. A failed
// attempt is over.
func atWork(pod corev1.Pod) bool {
	if pod.Status.Phase != corev1.PodPending {
		return pod.Status.Phase != corev1.PodFailed
	}
	return slices.ContainsFunc(pod.Status.InitContainerStatuses, func(c corev1.ContainerStatus) bool {
		return c.State.Running != nil || c.State.Terminated != nil
	})
}
