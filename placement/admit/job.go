package admit

import (
	"fmt"
	"maps"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
)

// JobGroup describes a Job, as read from the cluster, for [Plan]. The group has
// one set, of the pods that the Job would run at once, which is none when it
// has finished. It is admitted unless the Job is suspended. It refers to the
// Job's template and selector.
//
// A template names a priority class but not its value, so set the group's
// Priority yourself. A nil Job gives a group that Plan finds invalid.
func JobGroup(job *batchv1.Job) Group {
	if job == nil {
		return Group{Sets: []PodSet{{}}}
	}
	return Group{
		Namespace: job.Namespace,
		Name:      job.Name,
		Created:   job.CreationTimestamp.Time,
		Admitted:  !ptr.Deref(job.Spec.Suspend, false),
		Sets:      []PodSet{{Template: &job.Spec.Template, Count: podsWanted(job), Selector: job.Spec.Selector}},
	}
}

func podsWanted(job *batchv1.Job) int32 {
	parallelism := ptr.Deref(job.Spec.Parallelism, 1)
	switch {
	case object.JobFinished(job) || job.DeletionTimestamp != nil:
		return 0
	case job.Spec.Completions != nil:
		return max(0, min(parallelism, *job.Spec.Completions-job.Status.Succeeded-countIndexes(ptr.Deref(job.Status.FailedIndexes, ""))))
	case job.Status.Succeeded > 0:
		return 0 // the work queue is empty, so no pod is replaced
	default:
		return parallelism
	}
}

// countIndexes counts a list such as "1,3-5".
func countIndexes(list string) (n int32) {
	for _, span := range strings.Split(list, ",") {
		var first, last int32
		switch read, _ := fmt.Sscanf(span, "%d-%d", &first, &last); read {
		case 1:
			n++
		case 2:
			n += last - first + 1
		}
	}
	return n
}

// HoldJob suspends a Job, and reports whether that changed it. Call it before
// the Job is created: suspending a Job that runs deletes its pods. Like the
// other functions that hold and release, it reports false for nil.
func HoldJob(job *batchv1.Job) (changed bool) {
	if job == nil || ptr.Deref(job.Spec.Suspend, false) {
		return false
	}
	job.Spec.Suspend = ptr.To(true)
	forgetRelease(&job.ObjectMeta)
	return true
}

// ReleaseJob resumes a suspended Job, and reports whether that changed it. It
// records now in an annotation of the Job, for package pending.
func ReleaseJob(job *batchv1.Job, now time.Time) (changed bool) {
	if job == nil || !ptr.Deref(job.Spec.Suspend, false) {
		return false
	}
	job.Spec.Suspend = ptr.To(false)
	recordRelease(&job.ObjectMeta, now)
	return true
}

// recordRelease and forgetRelease copy the annotations, which pods made from
// one template may share.
func recordRelease(meta *metav1.ObjectMeta, now time.Time) {
	meta.Annotations = maps.Clone(meta.Annotations)
	metav1.SetMetaDataAnnotation(meta, object.ReleasedAtAnnotation, now.UTC().Format(time.RFC3339))
}

func forgetRelease(meta *metav1.ObjectMeta) {
	meta.Annotations = maps.Clone(meta.Annotations)
	delete(meta.Annotations, object.ReleasedAtAnnotation)
}
