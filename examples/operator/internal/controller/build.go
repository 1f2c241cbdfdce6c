package controller

import (
	"context"
	"errors"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"

	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/placement/pending"
)

// +kubebuilder:rbac:groups=demo.example.com,resources=builds;executors;pools,verbs=get;list;watch
// +kubebuilder:rbac:groups=demo.example.com,resources=builds/status;builds/finalizers,verbs=update
// +kubebuilder:rbac:groups=batch,resources=jobs,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups="",resources=pods,verbs=get;list;watch
// +kubebuilder:rbac:groups="",resources=events,verbs=list

// BuildReconciler holds each Build until there is room for it, and gives up on
// one whose pod does not start.
type BuildReconciler struct {
	Backfill bool
	Policy   pending.Policy

	client client.Client
	live   client.Reader // bypasses the cache
}

// SetupWithManager adds the controller to mgr. Builds compete for room, so they
// are reconciled together: every change leads to the same request.
func (r *BuildReconciler) SetupWithManager(mgr ctrl.Manager) error {
	r.client = mgr.GetClient()
	r.live = mgr.GetAPIReader()
	all := handler.EnqueueRequestsFromMapFunc(func(context.Context, client.Object) []ctrl.Request {
		return []ctrl.Request{{NamespacedName: types.NamespacedName{Name: "all"}}}
	})
	builder := ctrl.NewControllerManagedBy(mgr).Named("build")
	for _, kind := range []client.Object{
		&v1alpha1.Build{}, &v1alpha1.Executor{}, &v1alpha1.Pool{}, &batchv1.Job{},
		&corev1.Node{}, &corev1.Pod{}, &corev1.ResourceQuota{}, &corev1.LimitRange{},
	} {
		builder.Watches(kind, all)
	}
	return builder.Complete(r)
}

// A run is a Build and its Job, if it has one.
type run struct {
	*v1alpha1.Build
	job *batchv1.Job
}

func (b run) set(conditionType string, ok bool, reason, message string) {
	setCondition(&b.Status.Conditions, b.Generation, conditionType, ok, reason, message)
}

func (b run) finished() bool {
	return meta.FindStatusCondition(b.Status.Conditions, v1alpha1.BuildSucceeded) != nil
}

// Reconcile makes one pass over all Builds.
func (r *BuildReconciler) Reconcile(ctx context.Context, _ ctrl.Request) (ctrl.Result, error) {
	var builds v1alpha1.BuildList
	if err := r.client.List(ctx, &builds); err != nil || len(builds.Items) == 0 {
		return ctrl.Result{}, err
	}
	before := builds.DeepCopy()
	requeueAfter, err := r.reconcile(ctx, builds.Items)
	for i, build := range builds.Items {
		if !equality.Semantic.DeepEqual(before.Items[i].Status, build.Status) {
			err = errors.Join(err, ignoreConflict(r.client.Status().Update(ctx, &build)))
		}
	}
	if err != nil {
		return ctrl.Result{}, err
	}
	return ctrl.Result{RequeueAfter: requeueAfter}, nil
}

func (r *BuildReconciler) reconcile(ctx context.Context, builds []v1alpha1.Build) (time.Duration, error) {
	jobs, err := r.listJobs(ctx)
	if err != nil {
		return 0, err
	}
	requeueAfter := time.Minute // for events and refused Jobs, which no watch reports
	var queue []run
	for i := range builds {
		b := run{Build: &builds[i], job: jobs[builds[i].UID]}
		switch {
		case b.DeletionTimestamp != nil:
			continue
		case b.finished():
			// The failure is on record, so deleting the Job cannot cause a rerun.
			if b.job != nil && outcome(b.job) == nil {
				err = errors.Join(err, ignoreConflict(deleteJob(ctx, r.client, b.job, metav1.DeletePropagationBackground)))
			}
			continue
		case b.job != nil && !isHeld(b.job):
			retryAfter, followErr := r.follow(ctx, b)
			err = errors.Join(err, followErr)
			if retryAfter > 0 {
				requeueAfter = min(requeueAfter, retryAfter)
			}
		case meta.IsStatusConditionTrue(b.Status.Conditions, v1alpha1.BuildAdmitted):
			b.set(v1alpha1.BuildSucceeded, false, "Interrupted", "the build's Job was deleted or suspended")
			continue
		default:
			job, holdErr := r.hold(ctx, b)
			if holdErr != nil {
				// Returning it would slow the passes for every other build.
				b.set(v1alpha1.BuildAdmitted, false, "NoJob", holdErr.Error())
				continue
			}
			b.job = job
		}
		queue = append(queue, b)
	}
	return requeueAfter, errors.Join(err, r.admit(ctx, queue))
}
