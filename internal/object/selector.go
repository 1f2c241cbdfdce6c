package object

import (
	"cmp"
	"maps"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// OwnSelector returns a selector for the pods of t, which is the template of the typed
// workload, or of another kind if that is nil. It may be nil or empty.
func OwnSelector(typed runtime.Object, t Template) *metav1.LabelSelector {
	own := maps.Clone(t.Meta.Labels)
	switch o := typed.(type) {
	case *corev1.ReplicationController:
		if len(o.Spec.Selector) == 0 { // the server's default
			return &metav1.LabelSelector{MatchLabels: own}
		}
	case *corev1.Pod, *corev1.PodTemplate, *batchv1.Job, *batchv1.CronJob, nil:
		maps.DeleteFunc(own, func(key, _ string) bool { return addedByKubernetes(key) })
		return cmp.Or(t.Selector, &metav1.LabelSelector{MatchLabels: own})
	}
	return t.Selector
}

func addedByKubernetes(label string) bool {
	switch label {
	case "controller-uid", "job-name", batchv1.ControllerUidLabel, batchv1.JobNameLabel, batchv1.JobCompletionIndexAnnotation,
		appsv1.DefaultDeploymentUniqueLabelKey, appsv1.ControllerRevisionHashLabelKey, "pod-template-generation",
		appsv1.StatefulSetPodNameLabel, appsv1.PodIndexLabel, corev1.LabelTopologyZone, corev1.LabelTopologyRegion:
		return true
	default:
		return false
	}
}
