package object

import (
	"cmp"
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

// IsGated reports whether a scheduling gate keeps the pod from the scheduler.
func IsGated(pod *corev1.Pod) bool { return len(pod.Spec.SchedulingGates) > 0 }

// SchedulerMessage returns why the scheduler has refused the pod, and whether it has.
func SchedulerMessage(pod *corev1.Pod) (message string, refused bool) {
	for _, c := range pod.Status.Conditions {
		isRefusal := c.Status != corev1.ConditionTrue && c.Reason != corev1.PodReasonSchedulingGated
		if c.Type == corev1.PodScheduled && isRefusal {
			return c.Message, true
		}
	}
	return "", false
}

// IsUnready reports whether the pod's status says that it is not ready. A kubelet
// always writes the Ready condition, so a running pod that lacks it was written by hand.
func IsUnready(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodPending || slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status != corev1.ConditionTrue
	})
}

// ContainerFailure returns why a container of the pod fails to start or to stay up,
// such as "CrashLoopBackOff", or "".
func ContainerFailure(pod *corev1.Pod) string {
	for _, status := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		waiting := status.State.Waiting
		if waiting != nil && waiting.Reason != "" && waiting.Reason != "ContainerCreating" && waiting.Reason != "PodInitializing" {
			return waiting.Reason
		}
		if ended := status.State.Terminated; ended != nil && ended.ExitCode != 0 && status.RestartCount > 0 {
			return cmp.Or(ended.Reason, "Error")
		}
	}
	return ""
}

// CordonTaint is the taint that comes with a node's spec.unschedulable.
var CordonTaint = corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule}

// IsUnreachable reports whether a node's kubelet has stopped answering.
func IsUnreachable(node *corev1.Node) bool {
	return hasTaint(node, corev1.TaintNodeUnreachable) || slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady && c.Status == corev1.ConditionUnknown
	})
}

// IsDead reports whether a deleted pod stays on the node for ever. Only a kubelet or
// the out-of-service taint ends a deletion.
func IsDead(node *corev1.Node) bool {
	return IsUnreachable(node) && !hasTaint(node, corev1.TaintNodeOutOfService)
}

func hasTaint(node *corev1.Node, key string) bool {
	return slices.ContainsFunc(node.Spec.Taints, func(taint corev1.Taint) bool { return taint.Key == key })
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
