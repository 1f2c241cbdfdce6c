package controller

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/budget"
	"github.com/podplacement/podplacement/placement/workload"
)

// reconcileWorkers keeps nothing between calls. The pods alone say how far a
// move has come, so it goes on after a restart.
func (r *AppReconciler) reconcileWorkers(ctx context.Context, app *v1alpha1.App) (requeueAfter time.Duration, err error) {
	pods, err := r.listWorkers(ctx, app)
	if err != nil {
		return 0, err
	}
	desired, total := r.placement(app, worker), int(app.Spec.Workers.Replicas)
	var errs []error
	var misplaced []*corev1.Pod // ready, and so they cost budget to move
	var unavailable int
	for i := range total {
		name := fmt.Sprintf("%s-%s-%d", app.Name, worker, i)
		pod := pods[name]
		delete(pods, name)
		if pod == nil {
			unavailable++
			errs = append(errs, r.createWorker(ctx, app, name, desired))
			continue
		}
		recreate, err := r.updateWorker(ctx, pod, desired)
		errs = append(errs, err)
		switch {
		case !isAvailable(pod):
			unavailable++
			if recreate {
				errs = append(errs, r.deleteWorkers(ctx, pod)) // it is down already, so this is free
			}
		case recreate:
			misplaced = append(misplaced, pod)
		}
	}
	for _, surplus := range pods {
		errs = append(errs, r.deleteWorkers(ctx, surplus))
	}

	placed, reason := total-unavailable-len(misplaced), "Moving"
	if placed == total {
		reason = "Placed"
	}
	setCondition(&app.Status.Conditions, app.Generation, v1alpha1.AppWorkersPlaced, placed == total, reason, fmt.Sprintf("%d of %d are ready and in place", placed, total))
	if len(misplaced) > 0 {
		requeueAfter, err = r.moveWorkers(ctx, app, misplaced, unavailable)
	}
	return requeueAfter, errors.Join(append(errs, err)...)
}

// moveWorkers deletes as many pods as the budgets allow. Later reconciles
// create them again, with the new placement.
func (r *AppReconciler) moveWorkers(ctx context.Context, app *v1alpha1.App, misplaced []*corev1.Pod, unavailable int) (requeueAfter time.Duration, err error) {
	budgets, now := app.Spec.Workers.Budgets, time.Now()
	if len(budgets) == 0 {
		budgets = budget.Budgets{{}} // 10%, where no budget would be no limit
	}
	allowed, err := budgets.Allowed(now, int(app.Spec.Workers.Replicas), unavailable, "Placement")
	if err != nil {
		return 0, err
	}
	next, err := budgets.NextChange(now)
	if err != nil {
		return 0, err
	}
	if !next.IsZero() {
		requeueAfter = next.Sub(now)
	}
	return requeueAfter, r.deleteWorkers(ctx, misplaced[:min(allowed, len(misplaced))]...)
}

// listWorkers bypasses the cache. There, a pod that was just deleted could
// still look ready, and the budget would be spent twice.
func (r *AppReconciler) listWorkers(ctx context.Context, app *v1alpha1.App) (map[string]*corev1.Pod, error) {
	var list corev1.PodList
	err := r.live.List(ctx, &list, client.InNamespace(app.Namespace), client.MatchingLabels(labelsOf(app, worker)))
	pods := map[string]*corev1.Pod{}
	for _, pod := range list.Items {
		if metav1.IsControlledBy(&pod, app) {
			pods[pod.Name] = &pod
		}
	}
	return pods, err
}

func (r *AppReconciler) createWorker(ctx context.Context, app *v1alpha1.App, name string, desired *placement.Scheduling) error {
	template := podTemplate(app, worker, corev1.RestartPolicyAlways, "sleep", "infinity")
	pod := &corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}
	pod.Namespace, pod.Name = app.Namespace, name
	if _, err := workload.Sync(pod, desired); err != nil {
		return err
	}
	if err := ctrl.SetControllerReference(app, pod, r.client.Scheme()); err != nil {
		return err
	}
	return r.client.Create(ctx, pod)
}

// updateWorker changes a pod in place where it can, as for a new toleration,
// and otherwise reports that the pod has to be replaced.
func (r *AppReconciler) updateWorker(ctx context.Context, pod *corev1.Pod, desired *placement.Scheduling) (recreate bool, err error) {
	action, err := workload.Sync(pod, desired)
	if action == workload.Update {
		err = ignoreConflict(r.client.Update(ctx, pod))
	}
	ended := pod.Status.Phase == corev1.PodFailed || pod.Status.Phase == corev1.PodSucceeded
	return action == workload.Recreate || ended, err
}

func (r *AppReconciler) deleteWorkers(ctx context.Context, pods ...*corev1.Pod) error {
	for _, pod := range pods {
		if pod.DeletionTimestamp != nil {
			continue
		}
		if err := r.client.Delete(ctx, pod, client.Preconditions{ResourceVersion: &pod.ResourceVersion}); err != nil {
			return ignoreConflict(err) // what was counted is out of date
		}
	}
	return nil
}

func isAvailable(pod *corev1.Pod) bool {
	return pod.DeletionTimestamp == nil && slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}
