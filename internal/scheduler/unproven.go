package scheduler

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/podspec"
)

// withoutUncertainRules returns the group without the rules that no proof can
// rest on, and the caveats that say why.
func (c *Cluster) withoutUncertainRules(group []PodSet) ([]PodSet, []string) {
	var uncounted []resourceKey // a DeviceClass may supply what nothing lists
	for _, d := range c.devicesOf(group) {
		if d.most == 0 || slices.ContainsFunc(c.nodes[:c.indexed()], d.mayBeOn) {
			uncounted = append(uncounted, d.resourceKey)
		}
	}
	caveats := sets.New[string]()
	group = slices.Clone(group)
	for i, set := range group {
		p := ptr.To(*set.Pod)
		p.Pod = ptr.To(*p.Pod)
		p.requests = slices.DeleteFunc(slices.Clone(p.requests), func(a amount) bool { return slices.Contains(uncounted, a.resourceKey) })
		if len(p.requests) < len(set.Pod.requests) {
			caveats.Insert("ExtendedResources")
		}
		if c.dropRulesForStartingNodes(p) {
			caveats.Insert("StartingNodes")
		}
		caveats.Insert(c.dropUnjudgedRules(p)...)
		group[i].Pod = p
	}
	return group, sets.List(caveats)
}

// dropRulesForStartingNodes drops the rules that a node may meet once it has its
// labels and its DaemonSets' pods, and reports whether the pod had any.
func (c *Cluster) dropRulesForStartingNodes(p *Pod) bool {
	if !slices.ContainsFunc(c.taints.values, c.passing.has) {
		return false
	}
	before := len(p.spread) + len(p.affinity)
	p.spread = slices.DeleteFunc(slices.Clone(p.spread), func(s constraint) bool { return s.honorTaints || c.mayBeLabelled(s.key) })
	if slices.ContainsFunc(p.affinity, func(t *term) bool { return c.mayBeLabelled(t.key) }) || c.isNearDaemons(p) {
		p.affinity = nil
	}
	if !slices.ContainsFunc(nodeLabelKeys(&p.Spec), c.mayBeLabelled) {
		return len(p.spread)+len(p.affinity) < before
	}
	p.Spec.NodeSelector = maps.Clone(p.Spec.NodeSelector)
	maps.DeleteFunc(p.Spec.NodeSelector, func(key, _ string) bool { return c.mayBeLabelled(key) })
	p.Spec.Affinity = nil // the rules for other pods are parsed already
	p.spread = nil        // it would count other nodes now
	return true
}

// mayBeLabelled reports whether a starting node lacks a label that it may yet get.
func (x *nodeIndex) mayBeLabelled(key string) bool {
	discovered := strings.HasPrefix(key, "feature.node.kubernetes.io/") || strings.HasPrefix(key, "nvidia.com/") // by a DaemonSet
	lacks := func(number int) bool { return !labels.Set(x.objects[number].Labels).Has(key) }
	for i, taint := range x.taints.values {
		if (awaitsLabels(taint) || discovered && x.passing.endsSoon(taint)) && slices.ContainsFunc(x.taints.nodes[i], lacks) {
			return true
		}
	}
	return false
}

func nodeLabelKeys(spec *corev1.PodSpec) []string {
	keys := slices.Collect(maps.Keys(spec.NodeSelector))
	for _, term := range podspec.RulesOf(spec.Affinity).NodeRequired {
		for _, r := range term.MatchExpressions {
			keys = append(keys, r.Key)
		}
	}
	return keys
}

// isNearDaemons reports whether a DaemonSet's pod meets the pod's affinity.
func (c *Cluster) isNearDaemons(p *Pod) bool {
	if len(p.affinity) == 0 {
		return false
	}
	for ds := range c.DaemonSets.All() {
		if pod, _ := object.NextPod(ds); c.meetsAffinity(p, pod) {
			return true
		}
	}
	for pod := range c.affinityTargets(p) {
		if controller := metav1.GetControllerOfNoCopy(pod); controller != nil && controller.Kind == "DaemonSet" {
			return true
		}
	}
	return false
}

// dropUnjudgedRules drops the rules that one of the pod's caveats may lift, and returns those caveats.
func (c *Cluster) dropUnjudgedRules(p *Pod) (caveats []string) {
	tolerate := func(effect corev1.TaintEffect) {
		p.Spec.Tolerations = append(slices.Clip(p.Spec.Tolerations), corev1.Toleration{Operator: corev1.TolerationOpExists, Effect: effect})
	}
	if c.lacksRuntimeClass(p) {
		caveats, p.spread = append(caveats, "RuntimeClass"), nil // its selector would change the domains
		tolerate("")
	}
	if c.lacksNamespaces(p, slices.Concat(p.affinity, p.antiAffinity)) {
		caveats = append(caveats, "NamespaceLabels")
		p.affinity, p.antiAffinity = nil, nil
	}
	if p.Spec.NodeName == "" && !hasOtherScheduler(&p.Spec) {
		return caveats
	}
	// The kubelet enforces none of these.
	tolerate(corev1.TaintEffectNoSchedule)
	p.affinity, p.antiAffinity, p.spread = nil, nil, nil
	if p.Spec.NodeName != "" {
		return append(caveats, "Kubelet")
	}
	return append(caveats, "OtherScheduler")
}

// MayPreemptDaemon reports whether the pod outranks a DaemonSet's pod on a node
// that would have room for it with no pod at all.
func (cy *Cycle) MayPreemptDaemon() bool {
	if !cy.mayPreempt() {
		return false
	}
	outranked := func(info podInfo) bool {
		return ptr.Deref(info.pod.Spec.Priority, 0) < ptr.Deref(cy.pod.Spec.Priority, highestUserPriority)
	}
	for n := range cy.acceptedNodes {
		tooLarge := func(a amount) bool { return a.value > n.amounts(a.resourceKey).allocatable }
		if !slices.ContainsFunc(cy.pod.requests, tooLarge) && slices.ContainsFunc(n.emptied.bound, outranked) {
			return true
		}
	}
	return false
}

const highestUserPriority = 1_000_000_000
