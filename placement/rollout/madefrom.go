package rollout

import (
	"path"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/podspec"
)

// This file matches a pod to a template, for where no ReplicaSet or status does.

// isMadeFrom reports whether a pod is just what a workload's template gives. Others add
// labels and annotations too, so only those count that this template or live's has.
func isMadeFrom(pod *corev1.Pod, workload, live runtime.Object, server *admission.Server) bool {
	want, _ := object.Pod(workload)
	other, _ := object.Pod(live)
	agrees := func(has, wanted, others labels.Set) bool {
		for key := range labels.Merge(wanted, others) {
			if has.Has(key) != wanted.Has(key) || has[key] != wanted[key] {
				return false
			}
		}
		return true
	}
	return agrees(pod.Labels, want.Labels, other.Labels) &&
		agrees(pod.Annotations, want.Annotations, other.Annotations) &&
		sameSpec(ownSpec(server.Admit(want).Pod, workload), ownSpec(server.Admit(pod).Pod, workload))
}

// mayBeMadeFrom reports whether webhooks may have made a pod of a workload's template.
// They add and do not take away. A caller may have trimmed images and annotations.
func mayBeMadeFrom(pod *corev1.Pod, workload runtime.Object) bool {
	template, _ := object.Pod(workload)
	want := ownSpec(admission.Defaulted(template), workload)
	has := ownSpec(admission.Defaulted(pod), workload)
	containers := slices.Concat(has.InitContainers, has.Containers)
	for _, c := range slices.Concat(want.InitContainers, want.Containers) {
		if !slices.ContainsFunc(containers, func(other corev1.Container) bool { return mayBecome(c, other) }) {
			return false
		}
	}
	includes := equality.Semantic.DeepDerivative
	return includes(template.Labels, pod.Labels) &&
		(len(pod.Annotations) == 0 || includes(template.Annotations, pod.Annotations)) &&
		includes(want.NodeSelector, has.NodeSelector) &&
		includes(want.Affinity, has.Affinity) &&
		includes(want.Tolerations, has.Tolerations) &&
		includes(want.TopologySpreadConstraints, has.TopologySpreadConstraints)
}

// mayBecome reports whether webhooks may have made container b of a.
func mayBecome(a, b corev1.Container) bool {
	includes := equality.Semantic.DeepDerivative
	// One may move an image to a mirror, or add its digest.
	sameImage := strings.HasPrefix(path.Base(b.Image)+"@", path.Base(a.Image)+"@")
	sameProgram := sameImage && slices.Equal(a.Command, b.Command) && slices.Equal(a.Args, b.Args) && includes(a.Env, b.Env)
	return a.Name == b.Name && (sameProgram || b.Image == "") &&
		includes(a.Resources.Requests, b.Resources.Requests) && slices.Equal(hostPorts(a), hostPorts(b))
}

func hostPorts(c corev1.Container) (ports []int32) {
	for _, port := range c.Ports {
		if port.HostPort > 0 {
			ports = append(ports, port.HostPort)
		}
	}
	return ports
}

// ownSpec strips a copy of a workload's pod of what Kubernetes itself adds to a template.
func ownSpec(pod *corev1.Pod, workload runtime.Object) corev1.PodSpec {
	spec := &pod.Spec
	spec.NodeName = ""
	spec.Priority = nil
	spec.PreemptionPolicy = nil
	spec.EnableServiceLinks = nil
	spec.SchedulingGates = nil
	spec.Tolerations = slices.DeleteFunc(spec.Tolerations, func(t corev1.Toleration) bool { return strings.HasPrefix(t.Key, "node.kubernetes.io/") })
	dropDefaultServiceAccount(pod)
	dropLabelKeys(spec)
	switch workload := workload.(type) {
	case *appsv1.DaemonSet:
		object.PinToNode(spec, "")
	case *appsv1.StatefulSet:
		spec.Hostname = ""
		spec.Subdomain = ""
		object.SetOrdinal(pod, workload, 0)
	}
	return *spec
}

func dropDefaultServiceAccount(pod *corev1.Pod) {
	if pod.Spec.ServiceAccountName == "default" {
		pod.Spec.ServiceAccountName = ""
		pod.Spec.DeprecatedServiceAccount = ""
	}
	const token = object.TokenVolumePrefix
	pod.Spec.Volumes = slices.DeleteFunc(pod.Spec.Volumes, func(v corev1.Volume) bool { return strings.HasPrefix(v.Name, token) })
	for c := range admission.Containers(pod) {
		c.VolumeMounts = slices.DeleteFunc(c.VolumeMounts, func(m corev1.VolumeMount) bool { return strings.HasPrefix(m.Name, token) })
	}
}

// dropLabelKeys takes matchLabelKeys out of the selectors to which the API server has added them.
func dropLabelKeys(spec *corev1.PodSpec) {
	drop := func(selector *metav1.LabelSelector, keys []string) {
		if selector != nil {
			isAdded := func(r metav1.LabelSelectorRequirement) bool { return slices.Contains(keys, r.Key) }
			selector.MatchExpressions = slices.DeleteFunc(selector.MatchExpressions, isAdded)
		}
	}
	for _, term := range podspec.RulesOf(spec.Affinity).PodTerms() {
		drop(term.LabelSelector, slices.Concat(term.MatchLabelKeys, term.MismatchLabelKeys))
	}
	for _, constraint := range spec.TopologySpreadConstraints {
		drop(constraint.LabelSelector, constraint.MatchLabelKeys)
	}
}
