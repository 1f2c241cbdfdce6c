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

// NextRevision is the value of the labels that tell one revision or run from
// another. No existing pod has it, so matchLabelKeys sees a new one.
const NextRevision = "next"

// TokenVolumePrefix starts the name of the volume that admission adds for a service account's token.
const TokenVolumePrefix = "kube-api-access-"

// NewSuffix stands for the random end of a name that is yet to be generated.
const NewSuffix = "-<new>"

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
		pod.Labels = labels.Merge(pod.Labels, labels.Set{kind.RevisionLabel: NextRevision})
	}
	switch o := typed.(type) {
	case *batchv1.Job, *batchv1.CronJob:
		generated := labels.Set{
			batchv1.ControllerUidLabel: NextRevision,
			"controller-uid":           NextRevision,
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

// Replacement returns a pod like one that exists, for an owner whose template is not
// known. It has been through admission, and shares its memory with the original.
func Replacement(pod *corev1.Pod) *corev1.Pod {
	next := &corev1.Pod{Spec: pod.Spec}
	next.Namespace = pod.Namespace
	next.Name = pod.Name + NewSuffix
	next.UID = "replacement"
	next.Labels = pod.Labels
	next.OwnerReferences = pod.OwnerReferences
	next.Spec.NodeName = ""
	return next
}

// AddInjected gives a new pod the containers that a webhook has added to an existing
// one: those which the template of that pod's typed workload lacks.
func AddInjected(pod, existing *corev1.Pod, workload runtime.Object) {
	template, _ := TemplateOf(workload)
	known := slices.Concat(template.Spec.InitContainers, template.Spec.Containers, pod.Spec.InitContainers, pod.Spec.Containers)
	injected := func(containers []corev1.Container) []corev1.Container {
		return slices.DeleteFunc(slices.Clone(containers), func(c corev1.Container) bool {
			return slices.ContainsFunc(known, func(other corev1.Container) bool { return other.Name == c.Name })
		})
	}
	pod.Spec.InitContainers = append(injected(existing.Spec.InitContainers), pod.Spec.InitContainers...)
	pod.Spec.Containers = append(pod.Spec.Containers, injected(existing.Spec.Containers)...)
}

// PinToNode makes a pod accept only one node. It mirrors ReplaceDaemonSetPodNodeNameNodeAffinity.
func PinToNode(spec *corev1.PodSpec, node string) {
	name := corev1.NodeSelectorRequirement{Key: metav1.ObjectNameField, Operator: corev1.NodeSelectorOpIn, Values: []string{node}}
	affinity := ptr.Deref(spec.Affinity, corev1.Affinity{})
	nodeAffinity := ptr.Deref(affinity.NodeAffinity, corev1.NodeAffinity{})
	nodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution = &corev1.NodeSelector{
		NodeSelectorTerms: []corev1.NodeSelectorTerm{{MatchFields: []corev1.NodeSelectorRequirement{name}}},
	}
	affinity.NodeAffinity = &nodeAffinity
	spec.Affinity = &affinity
}

// PinnedNode returns the node that a DaemonSet's pod is for. It mirrors GetTargetNodeName.
func PinnedNode(pod *corev1.Pod) string {
	for _, term := range podspec.RulesOf(pod.Spec.Affinity).NodeRequired {
		for _, field := range term.MatchFields {
			if pod.Spec.NodeName == "" && field.Key == metav1.ObjectNameField && len(field.Values) == 1 {
				return field.Values[0]
			}
		}
	}
	return pod.Spec.NodeName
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
