package controller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/examples/operator/api/v1alpha1"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/budget"
	"github.com/podplacement/podplacement/placement/workload"
)

// workers are an App's worker pods, sorted by what has to happen to them.
type workers struct {
	existing    []*corev1.Pod
	surplus     []*corev1.Pod // beyond the replicas
	broken      []*corev1.Pod // to be replaced and not ready, so that moving them costs no budget
	misplaced   []*corev1.Pod // to be replaced and ready, highest number first
	unavailable int
}

// reconcileWorkers keeps nothing between calls. The pods alone say how far a
// move has come, so it goes on after a restart.
func (r *AppReconciler) reconcileWorkers(ctx context.Context, app *v1alpha1.App, desired *placement.Scheduling) (requeueAfter time.Duration, err error) {
	pods, err := r.listWorkers(ctx, app)
	if err != nil {
		return 0, err
	}
	w, syncErr := r.syncWorkers(ctx, app, pods, desired)
	allowed, requeueAfter, budgetErr := mayMove(app.Spec.Workers, w.unavailable)
	moving := w.misplaced[:min(allowed, len(w.misplaced))]

	var held *hold
	var previewErr error
	if len(moving) > 0 {
		held, previewErr = r.previewWorkers(ctx, app, w.existing, w.misplaced, desired)
	}
	if held != nil || previewErr != nil {
		moving = nil
	}
	refused, evictErr := r.evict(ctx, slices.Concat(w.broken, w.surplus, moving))
	err = errors.Join(syncErr, budgetErr, previewErr, evictErr)
	if held != nil {
		held.report(app, v1alpha1.AppWorkersPlaced)
		return previewAgainAfter, err
	}

	total := int(app.Spec.Workers.Replicas)
	placed := total - w.unavailable - len(w.misplaced)
	reason := "Moving"
	if refused {
		reason = "EvictionRefused"
		requeueAfter = 5 * time.Second // no watch reports a PodDisruptionBudget
	} else if placed == total {
		reason = "Placed"
	}
	message := fmt.Sprintf("%d of %d are ready and in place", placed, total)
	setCondition(&app.Status.Conditions, app.Generation, v1alpha1.AppWorkersPlaced, placed == total, reason, message)
	return requeueAfter, err
}

// syncWorkers creates the missing workers, and updates those that can change in place.
func (r *AppReconciler) syncWorkers(ctx context.Context, app *v1alpha1.App, pods map[string]*corev1.Pod, desired *placement.Scheduling) (w workers, err error) {
	w.existing = slices.Collect(maps.Values(pods))
	for i := range app.Spec.Workers.Replicas {
		name := fmt.Sprintf("%s-%s-%d", app.Name, worker, i)
		pod := cmp.Or(pods[name], newWorker(app, name))
		delete(pods, name)
		replace, syncErr := r.syncWorker(ctx, app, pod, desired)
		err = errors.Join(err, syncErr)
		if !isAvailable(pod) {
			w.unavailable++
		}
		if replace && isAvailable(pod) {
			w.misplaced = append(w.misplaced, pod)
		} else if replace {
			w.broken = append(w.broken, pod)
		}
	}
	w.surplus = slices.Collect(maps.Values(pods))
	slices.Reverse(w.misplaced) // the order that is previewed
	return w, err
}

// mayMove returns how many workers the App's budgets let go now, and when to ask again.
func mayMove(spec v1alpha1.WorkersSpec, unavailable int) (allowed int, askAfter time.Duration, _ error) {
	now := time.Now()
	budgets := spec.Budgets
	if len(budgets) == 0 {
		budgets = budget.Budgets{{}} // 10%, where no budget would be no limit
	}
	allowed, err := budgets.Allowed(now, int(spec.Replicas), unavailable, "Placement")
	next, nextErr := budgets.NextChange(now)
	return allowed, max(0, next.Sub(now)), cmp.Or(err, nextErr)
}

// listWorkers bypasses the cache. There, a pod that was just evicted could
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

func workerTemplate(app *v1alpha1.App) corev1.PodTemplateSpec {
	return podTemplate(app, worker, corev1.RestartPolicyAlways, "sleep", "infinity")
}

func newWorker(app *v1alpha1.App, name string) *corev1.Pod {
	template := workerTemplate(app)
	return &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: app.Namespace, Name: name, Labels: template.Labels}, Spec: template.Spec}
}

// syncWorker creates a pod, or changes it in place where it can, as for a new
// toleration. Otherwise it reports that the pod has to be replaced.
func (r *AppReconciler) syncWorker(ctx context.Context, app *v1alpha1.App, pod *corev1.Pod, desired *placement.Scheduling) (replace bool, _ error) {
	action, err := workload.Sync(pod, desired)
	err = errors.Join(err, ctrl.SetControllerReference(app, pod, r.client.Scheme()))
	if err == nil && pod.ResourceVersion == "" {
		err = r.client.Create(ctx, pod)
	} else if err == nil && action == workload.Update {
		err = ignoreConflict(r.client.Update(ctx, pod))
	}
	return action == workload.Recreate || pod.Status.Phase == corev1.PodFailed || pod.Status.Phase == corev1.PodSucceeded, err
}

// evict asks the API server, which refuses where a PodDisruptionBudget would be
// broken. Later reconciles create the pods again, with the new placement.
func (r *AppReconciler) evict(ctx context.Context, pods []*corev1.Pod) (refused bool, _ error) {
	for _, pod := range slices.DeleteFunc(pods, func(pod *corev1.Pod) bool { return pod.DeletionTimestamp != nil }) {
		asCounted := &metav1.DeleteOptions{Preconditions: &metav1.Preconditions{ResourceVersion: &pod.ResourceVersion}}
		err := r.client.SubResource("eviction").Create(ctx, pod, &policyv1.Eviction{DeleteOptions: asCounted})
		if apierrors.IsTooManyRequests(err) {
			refused = true
		} else if err != nil {
			return refused, ignoreConflict(err)
		}
	}
	return refused, nil
}

func isAvailable(pod *corev1.Pod) bool {
	return pod.DeletionTimestamp == nil && slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}
