package plan

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// withoutUncertainRules returns the group without the rules that no proof can
// rest on, and the caveats that say why.
func withoutUncertainRules(c *snapshot.View, group []PodSet) ([]PodSet, []rule.Caveat) {
	var uncounted []snapshot.Resource // a DeviceClass may supply what nothing lists
	for _, d := range devicesOf(c, group) {
		if d.most == 0 || slices.ContainsFunc(c.Nodes[:c.Indexed()], d.mayBeOn) {
			uncounted = append(uncounted, d.Resource)
		}
	}
	caveats := sets.New[rule.Caveat]()
	group = slices.Clone(group)
	for i, set := range group {
		p := ptr.To(*set.Pod)
		p.Pod = ptr.To(*p.Pod)
		p.Requests = slices.DeleteFunc(slices.Clone(p.Requests), func(a snapshot.Amount) bool { return slices.Contains(uncounted, a.Resource) })
		if len(p.Requests) < len(set.Pod.Requests) {
			caveats.Insert(rule.CaveatExtendedResources)
		}
		if dropRulesForStartingNodes(c, p) {
			caveats.Insert(rule.CaveatStartingNodes)
		}
		caveats.Insert(dropUnjudgedRules(c, p)...)
		group[i].Pod = p
	}
	return group, sets.List(caveats)
}

// dropRulesForStartingNodes drops the rules that a node may meet once it has its
// labels and its DaemonSets' pods, and reports whether the pod had any.
func dropRulesForStartingNodes(c *snapshot.View, p *snapshot.Pod) bool {
	if !slices.ContainsFunc(c.Taints.Values, c.Transient.Has) {
		return false
	}
	before := len(p.Spread) + len(p.Affinity)
	p.Spread = slices.DeleteFunc(slices.Clone(p.Spread), func(s snapshot.Constraint) bool { return s.HonorTaints || mayBeLabelled(c, s.Key) })
	if slices.ContainsFunc(p.Affinity, func(t *snapshot.Term) bool { return mayBeLabelled(c, t.Key) }) || isNearDaemons(c, p) {
		p.Affinity = nil
	}
	if !slices.ContainsFunc(nodeLabelKeys(&p.Spec), func(key string) bool { return mayBeLabelled(c, key) }) {
		return len(p.Spread)+len(p.Affinity) < before
	}
	p.Spec.NodeSelector = maps.Clone(p.Spec.NodeSelector)
	maps.DeleteFunc(p.Spec.NodeSelector, func(key, _ string) bool { return mayBeLabelled(c, key) })
	p.Spec.Affinity = nil // the rules for other pods are parsed already
	p.Spread = nil        // it would count other nodes now
	return true
}

// mayBeLabelled reports whether a starting node lacks a label that it may yet get.
func mayBeLabelled(x *snapshot.View, key string) bool {
	discovered := strings.HasPrefix(key, "feature.node.kubernetes.io/") || strings.HasPrefix(key, "nvidia.com/") // by a DaemonSet
	lacks := func(number int) bool { return !labels.Set(x.Nodes[number].Labels).Has(key) }
	for i, taint := range x.Taints.Values {
		if (snapshot.AwaitsLabels(taint) || discovered && x.Transient.EndsSoon(taint)) && slices.ContainsFunc(x.Taints.Nodes[i], lacks) {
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
func isNearDaemons(c *snapshot.View, p *snapshot.Pod) bool {
	if len(p.Affinity) == 0 {
		return false
	}
	for ds := range c.DaemonSets.All() {
		if pod, _ := object.NextPod(ds); filter.MeetsAffinity(c, p, pod) {
			return true
		}
	}
	for pod := range filter.AffinityTargets(c, p) {
		if controller := metav1.GetControllerOfNoCopy(pod); controller != nil && controller.Kind == "DaemonSet" {
			return true
		}
	}
	return false
}

// dropUnjudgedRules drops the rules that one of the pod's caveats may lift, and returns those caveats.
func dropUnjudgedRules(c *snapshot.View, p *snapshot.Pod) (caveats []rule.Caveat) {
	tolerate := func(effect corev1.TaintEffect) {
		p.Spec.Tolerations = append(slices.Clip(p.Spec.Tolerations), corev1.Toleration{Operator: corev1.TolerationOpExists, Effect: effect})
	}
	if slices.ContainsFunc(p.AdmissionCaveats, func(c admission.Caveat) bool { return c.Object.Kind == admission.KindRuntimeClass }) {
		caveats = append(caveats, rule.CaveatRuntimeClass)
		p.Spread = nil // its selector would change the domains
		tolerate("")
	}
	if c.LacksNamespaces(p, slices.Concat(p.Affinity, p.AntiAffinity)) {
		caveats = append(caveats, rule.CaveatNamespaceLabels)
		p.Affinity = nil
		p.AntiAffinity = nil
	}
	if p.Spec.NodeName == "" && !filter.HasOtherScheduler(&p.Spec) {
		return caveats
	}
	// The kubelet enforces none of these.
	tolerate(corev1.TaintEffectNoSchedule)
	p.Affinity = nil
	p.AntiAffinity = nil
	p.Spread = nil
	if p.Spec.NodeName != "" {
		return append(caveats, rule.CaveatKubelet)
	}
	return append(caveats, rule.CaveatOtherScheduler)
}

// MayPreemptDaemon reports whether the pod outranks a DaemonSet's pod on a node
// that would have room for it with no pod at all.
func MayPreemptDaemon(cy *filter.Cycle) bool {
	if !cy.MayPreempt() {
		return false
	}
	priority := ptr.Deref(cy.Pod.Spec.Priority, highestUserPriority)
	for n := range cy.AcceptedNodes {
		tooLarge := func(a snapshot.Amount) bool { return a.Value > n.Usage(a.Resource).Allocatable }
		if n.Number >= cy.Size() || n.LowestPriority >= priority || slices.ContainsFunc(cy.Pod.Requests, tooLarge) {
			continue
		}
		for pod := range n.Pods {
			if snapshot.IsPermanent(pod) && snapshot.Priority(pod) < priority {
				return true
			}
		}
	}
	return false
}

const highestUserPriority = 1_000_000_000
