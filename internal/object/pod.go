package object

import (
	"maps"
	"slices"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
)

// nextRevision is the value of the labels that tell one revision or run from
// another. No existing pod has it, so matchLabelKeys sees a new one.
const nextRevision = "next"

// Pod returns the template of a typed or unstructured workload as a pod, named
// after the workload. It shares no memory with obj.
func Pod(obj runtime.Object) (*corev1.Pod, error) {
	typed, err := Typed(obj)
	if err != nil {
		return nil, err
	}
	t, err := TemplateOf(typed)
	if err != nil {
		return nil, err
	}
	meta := metav1.ObjectMeta{
		Name:        t.Owner.Name,
		Namespace:   t.Owner.Namespace,
		Labels:      maps.Clone(t.Meta.Labels),
		Annotations: maps.Clone(t.Meta.Annotations),
	}
	return &corev1.Pod{ObjectMeta: meta, Spec: *t.Spec.DeepCopy()}, nil
}

// NextPod is [Pod], with what the workload's controller adds that bears on
// scheduling. For a StatefulSet it is the first pod.
func NextPod(obj runtime.Object) (*corev1.Pod, error) {
	typed, err := Typed(obj)
	if err != nil {
		return nil, err
	}
	pod, err := Pod(typed)
	if err != nil {
		return nil, err
	}
	if kind, _ := KindOf(typed); kind.Rolls() {
		pod.Labels = labels.Merge(pod.Labels, labels.Set{kind.RevisionLabel: nextRevision})
	}
	switch o := typed.(type) {
	case *batchv1.Job, *batchv1.CronJob:
		generated := labels.Set{
			batchv1.ControllerUidLabel: nextRevision,
			"controller-uid":           nextRevision,
			batchv1.JobNameLabel:       pod.Name,
			"job-name":                 pod.Name,
		}
		// The template of a Job that exists has its own.
		pod.Labels = labels.Merge(generated, pod.Labels)
	case *appsv1.DaemonSet:
		AddDaemonTolerations(&pod.Spec)
	case *appsv1.StatefulSet:
		SetOrdinal(pod, o, FirstOrdinal(o))
	}
	return pod, nil
}

// FirstOrdinal returns the ordinal of a StatefulSet's first pod.
func FirstOrdinal(set *appsv1.StatefulSet) int {
	return int(ptr.Deref(set.Spec.Ordinals, appsv1.StatefulSetOrdinals{}).Start)
}

// AddDaemonTolerations mirrors AddOrUpdateDaemonPodTolerations.
func AddDaemonTolerations(spec *corev1.PodSpec) {
	tolerate := func(effect corev1.TaintEffect, keys ...string) {
		for _, key := range keys {
			t := corev1.Toleration{Key: key, Operator: corev1.TolerationOpExists, Effect: effect}
			same := func(own corev1.Toleration) bool { return podspec.SameToleration(&own, &t) }
			spec.Tolerations = append(slices.DeleteFunc(slices.Clone(spec.Tolerations), same), t)
		}
	}
	tolerate(corev1.TaintEffectNoExecute, corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable)
	tolerate(corev1.TaintEffectNoSchedule, corev1.TaintNodeDiskPressure, corev1.TaintNodeMemoryPressure)
	tolerate(corev1.TaintEffectNoSchedule, corev1.TaintNodePIDPressure, corev1.TaintNodeUnschedulable)
	if spec.HostNetwork {
		tolerate(corev1.TaintEffectNoSchedule, corev1.TaintNodeNetworkUnavailable)
	}
}

// SetOrdinal gives a pod of set the name, labels and claims of an ordinal. It
// mirrors the StatefulSet controller's initIdentity and updateStorage.
func SetOrdinal(pod *corev1.Pod, set *appsv1.StatefulSet, ordinal int) {
	pod.Name = set.Name + "-" + strconv.Itoa(ordinal)
	pod.Labels = labels.Merge(pod.Labels, labels.Set{
		appsv1.StatefulSetPodNameLabel: pod.Name,
		appsv1.PodIndexLabel:           strconv.Itoa(ordinal),
	})
	var volumes []corev1.Volume
	for _, claim := range set.Spec.VolumeClaimTemplates {
		source := &corev1.PersistentVolumeClaimVolumeSource{ClaimName: claim.Name + "-" + pod.Name}
		volumes = append(volumes, corev1.Volume{Name: claim.Name, VolumeSource: corev1.VolumeSource{PersistentVolumeClaim: source}})
	}
	for _, volume := range pod.Spec.Volumes {
		replaces := func(claim corev1.PersistentVolumeClaim) bool { return claim.Name == volume.Name }
		if !slices.ContainsFunc(set.Spec.VolumeClaimTemplates, replaces) {
			volumes = append(volumes, volume)
		}
	}
	pod.Spec.Volumes = volumes
}
