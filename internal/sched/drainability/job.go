package drainability

import (
	"strconv"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// FailsJob reports whether a Job fails once a pod has been evicted or preempted. The count
// of disrupted pods includes this one. It mirrors matchPodFailurePolicy and isIndexFailed.
func FailsJob(job *batchv1.Job, pod *corev1.Pod, disrupted int) bool {
	switch actionOnDisruption(job.Spec.PodFailurePolicy) {
	case batchv1.PodFailurePolicyActionIgnore:
		return false
	case batchv1.PodFailurePolicyActionFailJob, batchv1.PodFailurePolicyActionFailIndex:
		return true
	}
	if perIndex := job.Spec.BackoffLimitPerIndex; perIndex != nil {
		failures, _ := strconv.Atoi(pod.Annotations[batchv1.JobIndexFailureCountAnnotation]) // none is 0
		if failures >= int(*perIndex) {
			return true
		}
		if job.Spec.BackoffLimit == nil {
			return false
		}
	}
	const defaultBackoffLimit = 6
	return int(job.Status.Failed)+disrupted > int(ptr.Deref(job.Spec.BackoffLimit, defaultBackoffLimit))
}

// actionOnDisruption returns that of the first rule on the condition DisruptionTarget.
func actionOnDisruption(policy *batchv1.PodFailurePolicy) batchv1.PodFailurePolicyAction {
	for _, rule := range ptr.Deref(policy, batchv1.PodFailurePolicy{}).Rules {
		for _, pattern := range rule.OnPodConditions {
			if pattern.Type == corev1.DisruptionTarget && (pattern.Status == "" || pattern.Status == corev1.ConditionTrue) {
				return rule.Action
			}
		}
	}
	return batchv1.PodFailurePolicyActionCount
}
