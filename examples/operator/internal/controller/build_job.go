package controller

import (
	"context"
	"fmt"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/placement/admit"
	"github.com/podplacement/podplacement/placement/pending"
	"github.com/podplacement/podplacement/validate"
)

const (
	buildLabel         = "demo.example.com/build"
	executorAnnotation = "demo.example.com/executor-version"
)

// listJobs returns the Jobs by the UID of their Build. It bypasses the cache,
// where a Job that was just released could still look held, and so lose its room.
func (r *BuildReconciler) listJobs(ctx context.Context) (map[types.UID]*batchv1.Job, error) {
	var list batchv1.JobList
	err := r.live.List(ctx, &list, client.HasLabels{buildLabel})
	jobs := map[types.UID]*batchv1.Job{}
	for _, job := range list.Items {
		if owner := metav1.GetControllerOf(&job); owner != nil {
			jobs[owner.UID] = &job
		}
	}
	return jobs, err
}

func isHeld(job *batchv1.Job) bool { return ptr.Deref(job.Spec.Suspend, false) }

// hold returns the suspended Job of a waiting build, as its executor now has it.
func (r *BuildReconciler) hold(ctx context.Context, b run) (*batchv1.Job, error) {
	executor := &v1alpha1.Executor{}
	if err := r.client.Get(ctx, client.ObjectKey{Name: b.Spec.Executor}, executor); err != nil {
		return nil, err
	}
	version := fmt.Sprint(executor.UID, "/", executor.Generation)
	if b.job != nil && b.job.Annotations[executorAnnotation] == version {
		return b.job, nil
	}
	if errs := validate.Scheduling(&executor.Spec.Scheduling, field.NewPath("spec")); len(errs) > 0 {
		return nil, fmt.Errorf("executor %q: %w", executor.Name, errs.ToAggregate())
	}
	if b.job != nil { // it has no pod yet, so nothing is lost
		if err := deleteJob(ctx, r.client, b.job, metav1.DeletePropagationBackground); err != nil {
			return nil, err
		}
	}

	job := &batchv1.Job{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:   b.Namespace,
			Name:        b.Name + "-build",
			Labels:      map[string]string{buildLabel: b.Name},
			Annotations: map[string]string{executorAnnotation: version},
		},
		Spec: batchv1.JobSpec{BackoffLimit: ptr.To[int32](0), Template: corev1.PodTemplateSpec{Spec: corev1.PodSpec{
			RestartPolicy: corev1.RestartPolicyNever,
			Containers: []corev1.Container{{
				Name:      "build",
				Image:     executor.Spec.Image,
				Command:   b.Spec.Command,
				Resources: corev1.ResourceRequirements{Requests: executor.Spec.Requests},
			}},
		}}},
	}
	executor.Spec.ApplyTo(&job.Spec.Template.Spec)
	admit.HoldJob(job)
	if err := ctrl.SetControllerReference(b.Build, job, r.client.Scheme()); err != nil {
		return nil, err
	}
	return job, r.client.Create(ctx, job)
}

// follow records what became of a build that was released.
func (r *BuildReconciler) follow(ctx context.Context, b run) (retryAfter time.Duration, err error) {
	var verdict pending.Verdict
	if !meta.IsStatusConditionTrue(b.Status.Conditions, v1alpha1.BuildPodStarted) {
		verdict, err = r.assess(ctx, b.job)
		if err != nil {
			return 0, err
		}
		meta.SetStatusCondition(&b.Status.Conditions, verdict.Condition(v1alpha1.BuildPodStarted, b.Generation))
	}
	switch end := outcome(b.job); {
	case end != nil:
		b.set(v1alpha1.BuildSucceeded, end.Type == batchv1.JobComplete, string(end.Type), end.Message)
	case verdict.State == pending.Failed:
		b.set(v1alpha1.BuildSucceeded, false, verdict.Reason, verdict.Message)
	}
	return verdict.RetryAfter, nil
}

// assess judges the Job's pod or, if it has none, the Job.
func (r *BuildReconciler) assess(ctx context.Context, job *batchv1.Job) (pending.Verdict, error) {
	pods, err := podsOf(ctx, r.client, job)
	if err != nil {
		return pending.Verdict{}, err
	}
	if len(pods) == 0 {
		events, err := r.eventsOf(ctx, job)
		return r.Policy.AssessWorkload(job, events, time.Now()), err
	}
	events, err := r.eventsOf(ctx, &pods[0])
	return r.Policy.Assess(&pods[0], events, time.Now()), err
}

// eventsOf bypasses the cache, which would hold every event in the cluster.
func (r *BuildReconciler) eventsOf(ctx context.Context, obj client.Object) ([]corev1.Event, error) {
	var events corev1.EventList
	err := r.live.List(ctx, &events, client.InNamespace(obj.GetNamespace()), client.MatchingFields{"involvedObject.uid": string(obj.GetUID())})
	return events.Items, err
}
