package object

import (
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
)

// PodFinished reports whether the pod has ended, and so takes no room.
func PodFinished(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
}

// IsActive reports whether the pod counts for its controller. It mirrors IsPodActive.
func IsActive(pod *corev1.Pod) bool { return pod.DeletionTimestamp == nil && !PodFinished(pod) }

// SchedulerMessage returns why the scheduler has refused the pod, and whether it has.
func SchedulerMessage(pod *corev1.Pod) (message string, refused bool) {
	for _, c := range pod.Status.Conditions {
		if c.Reason == corev1.PodReasonUnschedulable || c.Reason == corev1.PodReasonSchedulerError {
			return c.Message, true
		}
	}
	return "", false
}

// JobFinished reports whether the Job will create no more pods.
func JobFinished(job *batchv1.Job) bool {
	return slices.ContainsFunc(job.Status.Conditions, func(c batchv1.JobCondition) bool {
		switch c.Type {
		// The last two come first, while the Job's remaining pods stop.
		case batchv1.JobComplete, batchv1.JobFailed, batchv1.JobSuccessCriteriaMet, batchv1.JobFailureTarget:
			return c.Status == corev1.ConditionTrue
		default:
			return false
		}
	})
}
