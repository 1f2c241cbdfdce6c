package object

import (
	"fmt"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"
)

// PodsWanted returns how many pods a typed workload runs at once. A suspended Job
// counts as if it were resumed, a CronJob as its next Job, and a DaemonSet as on
// one node.
func PodsWanted(typed runtime.Object) int32 {
	switch o := typed.(type) {
	case *corev1.ReplicationController:
		return ptr.Deref(o.Spec.Replicas, 1)
	case *appsv1.ReplicaSet:
		return ptr.Deref(o.Spec.Replicas, 1)
	case *appsv1.Deployment:
		return ptr.Deref(o.Spec.Replicas, 1)
	case *appsv1.StatefulSet:
		return ptr.Deref(o.Spec.Replicas, 1)
	case *batchv1.Job:
		return jobPodsWanted(o)
	case *batchv1.CronJob:
		return jobPodsWanted(&batchv1.Job{Spec: o.Spec.JobTemplate.Spec})
	default:
		return 1
	}
}

// jobPodsWanted mirrors wantActive in the Job controller's manageJob.
func jobPodsWanted(job *batchv1.Job) int32 {
	parallelism := ptr.Deref(job.Spec.Parallelism, 1)
	switch {
	case JobFinished(job) || job.DeletionTimestamp != nil:
		return 0
	case job.Spec.Completions != nil:
		done := job.Status.Succeeded + countIndexes(ptr.Deref(job.Status.FailedIndexes, ""))
		return min(parallelism, max(0, *job.Spec.Completions-done))
	case job.Status.Succeeded > 0:
		return 0 // The work queue is empty, so no pod is replaced.
	default:
		return parallelism
	}
}

// countIndexes counts a list such as "1,3-5".
func countIndexes(list string) (count int32) {
	for _, span := range strings.Split(list, ",") {
		var first, last int32
		switch numbers, _ := fmt.Sscanf(span, "%d-%d", &first, &last); numbers {
		case 1:
			count++
		case 2:
			count += last - first + 1
		}
	}
	return count
}
