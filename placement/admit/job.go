package admit

import (
	"maps"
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
		Sets:      []PodSet{{Template: &job.Spec.Template, Count: object.PodsWanted(job), Selector: job.Spec.Selector}},
	}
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
