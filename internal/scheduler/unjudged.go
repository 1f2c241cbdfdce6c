package scheduler

import (
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/utils/ptr"
)

// What the filters here leave out. Package fit publishes these values.
const (
	Volumes           = "Volumes"
	ResourceClaims    = "ResourceClaims"
	Preemption        = "Preemption"
	OtherScheduler    = "OtherScheduler"
	Kubelet           = "Kubelet"
	RuntimeClass      = "RuntimeClass"
	SchedulingGates   = "SchedulingGates"
	NamespaceLabels   = "NamespaceLabels"
	InvalidPreference = "InvalidPreference"
)

const highestPriority = math.MaxInt32

func priority(pod *corev1.Pod) int32 { return ptr.Deref(pod.Spec.Priority, 0) }

// Unjudged lists what could change the pod's fate and is not judged. A pod that
// is crowded out has no node now but would if other pods left.
func (ix *Index) Unjudged(p *Pod, crowdedOut bool) []string {
	var list []string
	note := func(what string, applies bool) {
		if applies {
			list = append(list, what)
		}
	}
	spec := &p.Spec
	note(Volumes, hasVolumes(spec))
	note(ResourceClaims, len(spec.ResourceClaims) > 0)
	note(Preemption, ix.nominated || crowdedOut && ix.mayPreempt(spec))
	note(OtherScheduler, spec.SchedulerName != "" && spec.SchedulerName != corev1.DefaultSchedulerName)
	note(Kubelet, spec.NodeName != "")
	// A pod that exists has its class's overhead, selector and tolerations.
	note(RuntimeClass, ptr.Deref(spec.RuntimeClassName, "") != "" && p.UID == "")
	note(SchedulingGates, len(spec.SchedulingGates) > 0)
	note(NamespaceLabels, ix.lacksNamespaceLabels(p))
	if a := spec.Affinity; a != nil && a.NodeAffinity != nil {
		_, err := nodeaffinity.NewPreferredSchedulingTerms(a.NodeAffinity.PreferredDuringSchedulingIgnoredDuringExecution)
		note(InvalidPreference, err != nil)
	}
	return list
}

func hasVolumes(spec *corev1.PodSpec) bool { return slices.ContainsFunc(spec.Volumes, isAttached) }

// isAttached reports whether the scheduler's volume filters look at the volume.
func isAttached(v corev1.Volume) bool {
	return v.PersistentVolumeClaim != nil || v.Ephemeral != nil ||
		v.AWSElasticBlockStore != nil || v.AzureDisk != nil || v.AzureFile != nil || v.Cinder != nil ||
		v.GCEPersistentDisk != nil || v.ISCSI != nil || v.PortworxVolume != nil || v.RBD != nil || v.VsphereVolume != nil
}

func (ix *Index) mayPreempt(spec *corev1.PodSpec) bool {
	if ptr.Deref(spec.PreemptionPolicy, "") == corev1.PreemptNever {
		return false
	}
	if spec.Priority == nil && spec.PriorityClassName != "" {
		return true // the class's value is not known here
	}
	return ptr.Deref(spec.Priority, 0) > ix.lowestPriority
}

// lacksNamespaceLabels reports whether a term that bears on the pod reads the
// labels of a namespace that the Index was not given.
func (ix *Index) lacksNamespaceLabels(p *Pod) bool {
	readsLabels := func(t term) bool { return t.namespaceSelector != nil && !t.namespaceSelector.Empty() }
	ownIsUnknown := ix.namespaces[p.Namespace] == nil
	if slices.ContainsFunc(p.affinity, readsLabels) || slices.ContainsFunc(p.antiAffinity, readsLabels) {
		for name := range ix.byNamespace {
			if ix.namespaces[name] == nil {
				return true
			}
		}
		return ownIsUnknown
	}
	return ownIsUnknown && slices.ContainsFunc(ix.repellers, func(r repeller) bool { return readsLabels(r.term) })
}

// NotJudged returns the end of a message that owns up to a list, if it has any.
func NotJudged[S ~string](list []S) string {
	text, separator := "", "; not judged: "
	for _, what := range list {
		text, separator = text+separator+string(what), ", "
	}
	return text
}
