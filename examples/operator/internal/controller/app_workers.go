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

// reconcileWorkers keeps nothing between calls. The pods alone say how far a
// move has come, so it goes on after a restart.
func (r *AppReconciler) reconcileWorkers(ctx context.Context, app *v1alpha1.App, desired *placement.Scheduling) (requeueAfter time.Duration, err error) {
	pods, err := r.listWorkers(ctx, app)
	if err != nil {
		return 0, err
	}
	all := slices.Collect(maps.Values(pods))
	var broken, misplaced []*corev1.Pod // only the second are ready, and so cost budget to move
	total, unavailable := int(app.Spec.Workers.Replicas), 0
	for i := range total {
		name := fmt.Sprintf("%s-%s-%d", app.Name, worker, i)
		pod := cmp.Or(pods[name], newWorker(app, name))
		delete(pods, name) // what is left is surplus
		replace, syncErr := r.syncWorker(ctx, app, pod, desired)
		err = errors.Join(err, syncErr)
		switch {
		case !isAvailable(pod):
			unavailable++
			if replace {
				broken = append(broken, pod)
			}
		case replace:
			misplaced = append(misplaced, pod)
		}
	}

	allowed, requeueAfter, budgetErr := mayMove(app.Spec.Workers, unavailable)
	var whyHeld string
	var previewErr error
	if len(misplaced) > 0 && allowed > 0 {
		slices.Reverse(misplaced) // the order that is previewed
		whyHeld, previewErr = r.previewWorkers(ctx, app, all, misplaced, desired)
	}
	if whyHeld != "" || previewErr != nil {
		allowed = 0
	}
	refused, evictErr := r.evict(ctx, slices.Concat(broken, slices.Collect(maps.Values(pods)), misplaced[:min(allowed, len(misplaced))]))
	err = errors.Join(err, budgetErr, previewErr, evictErr)
	if whyHeld != "" {
		setHeld(app, v1alpha1.AppWorkersPlaced, whyHeld)
		return previewAgainAfter, err
	}
	placed, reason := total-unavailable-len(misplaced), "Moving"
	if refused {
		reason, requeueAfter = "EvictionRefused", 5*time.Second // no watch reports a PodDisruptionBudget
	} else if placed == total {
		reason = "Placed"
	}
	setCondition(&app.Status.Conditions, app.Generation, v1alpha1.AppWorkersPlaced, placed == total, reason, fmt.Sprintf("%d of %d are ready and in place", placed, total))
	return requeueAfter, err
}

// mayMove returns how many workers the App's budgets let go now, and when to ask again.
func mayMove(workers v1alpha1.WorkersSpec, unavailable int) (allowed int, askAfter time.Duration, _ error) {
	budgets, now := workers.Budgets, time.Now()
	if len(budgets) == 0 {
		budgets = budget.Budgets{{}} // 10%, where no budget would be no limit
	}
	allowed, err := budgets.Allowed(now, int(workers.Replicas), unavailable, "Placement")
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
