// Package controller has the example operator's two controllers: one for Apps
// and one for Builds.
package controller

import (
	"context"
	"fmt"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// setCondition sets a condition that is either True or False.
func setCondition(conditions *[]metav1.Condition, generation int64, conditionType string, ok bool, reason, message string) {
	status := metav1.ConditionFalse
	if ok {
		status = metav1.ConditionTrue
	}
	meta.SetStatusCondition(conditions, metav1.Condition{
		Type:               conditionType,
		Status:             status,
		ObservedGeneration: generation,
		Reason:             reason,
		Message:            fmt.Sprintf("%.8000s", message), // the API server refuses more than 32 KiB
	})
}

// ignoreConflict is for writes to a watched object: the change that caused the
// conflict also causes another reconcile.
func ignoreConflict(err error) error {
	if apierrors.IsConflict(err) {
		return nil
	}
	return client.IgnoreNotFound(err)
}

// outcome returns the condition with which a Job ended, or nil if it has not.
func outcome(job *batchv1.Job) *batchv1.JobCondition {
	for _, c := range job.Status.Conditions {
		if (c.Type == batchv1.JobComplete || c.Type == batchv1.JobFailed) && c.Status == corev1.ConditionTrue {
			return &c
		}
	}
	return nil
}

func podsOf(ctx context.Context, reader client.Reader, job *batchv1.Job) ([]corev1.Pod, error) {
	var pods corev1.PodList
	err := reader.List(ctx, &pods, client.InNamespace(job.Namespace), client.MatchingLabels{batchv1.ControllerUidLabel: string(job.UID)})
	return pods.Items, err
}

// deleteJob deletes a Job, unless it has changed since it was read. Without a
// propagation policy, its pods would be left behind.
func deleteJob(ctx context.Context, c client.Client, job *batchv1.Job, policy metav1.DeletionPropagation) error {
	return c.Delete(ctx, job, client.PropagationPolicy(policy), client.Preconditions{ResourceVersion: &job.ResourceVersion})
}
