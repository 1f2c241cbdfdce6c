package scheduler

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/podspec"
)

// readyFor returns a fork in which nodes have lost their passing taints and report
// the devices that they are expected to have, or c if that changes nothing for the group.
func (c *Cluster) readyFor(group []PodSet) *Cluster {
	fork := c.Fork()
	fork.ready = slices.ContainsFunc(c.taints.values, c.passing.has)
	for _, set := range group {
		for _, request := range set.Pod.requests {
			for number, expected := range c.unreported(request.resourceKey) {
				fork.ready = true
				fork.own(number).setAllocatable(request.resourceKey, expected)
			}
		}
	}
	if !fork.ready {
		return c
	}
	return fork
}

// settledFor returns a fork in which claims have their volumes, or c if the group has none.
func (c *Cluster) settledFor(group []PodSet) *Cluster {
	if !slices.ContainsFunc(group, func(set PodSet) bool { return len(set.Pod.volumes) > 0 }) {
		return c
	}
	fork := c.Fork()
	fork.settled = true
	return fork
}

// unreported returns the nodes that seem to have a device that they do not list
// as allocatable. Each is expected to have its capacity, or what the nodes of its
// instance type list, or else the most that any does.
func (c *Cluster) unreported(r resourceKey) map[int]int64 {
	if !isExtended(r.name) {
		return nil
	}
	byType := map[string]int64{} // and under "" for all
	for _, n := range c.nodes[:c.indexed()] {
		if listed := n.amounts(r).allocatable; listed > 0 {
			for _, key := range []string{"", n.Labels[corev1.LabelInstanceTypeStable]} {
				byType[key] = max(byType[key], listed)
			}
		}
	}
	expected := map[int]int64{}
	for _, n := range c.nodes[:c.existing] {
		if n.amounts(r).allocatable > 0 {
			continue
		}
		instanceType := n.Labels[corev1.LabelInstanceTypeStable]
		switch capacity := valueOf(r.name, n.Status.Capacity[r.name]); {
		case capacity > 0:
			expected[n.number] = capacity
		case instanceType != "" && byType[instanceType] > 0:
			expected[n.number] = byType[instanceType]
		case n.seemsToHave(r.name):
			expected[n.number] = byType[""]
		}
	}
	return expected
}

// isExtended mirrors IsExtendedResourceName.
func isExtended(name corev1.ResourceName) bool {
	return strings.Contains(string(name), "/") && !strings.Contains(string(name), corev1.ResourceDefaultNamespacePrefix)
}

// seemsToHave reports whether a node lists none of a device, or has a label or a
// taint that speaks of it, as GPU nodes have before their device plugin reports.
func (n *node) seemsToHave(name corev1.ResourceName) bool {
	vendor, device, _ := strings.Cut(string(name), "/")
	if slices.ContainsFunc(n.otherNames, func(other corev1.ResourceName) bool { return strings.HasPrefix(string(other), vendor+"/") }) {
		return false // it has reported other devices
	}
	mentions := func(text string) bool {
		return strings.HasPrefix(text, vendor+"/") || len(device) > 2 && strings.Contains(text, device) || strings.Contains(text, "accelerator")
	}
	for key, value := range n.Labels {
		if value != "false" && (mentions(key) || mentions(value)) {
			return true
		}
	}
	_, listed := n.Status.Allocatable[name]
	return listed || slices.ContainsFunc(n.Spec.Taints, func(t corev1.Taint) bool { return mentions(t.Key) || mentions(t.Value) })
}

// loosen returns the group without the rules that no proof can rest on, and a
// caveat for each kind that it took away.
func (c *Cluster) loosen(group []PodSet) ([]PodSet, []string) {
	caveats := sets.New[string]()
	note := func(caveat string, applies bool) bool {
		if applies {
			caveats.Insert(caveat)
		}
		return applies
	}
	mayChange := func(key string) bool { return note("StartingNodes", c.mayBeLabelled(key)) }
	hasPassing := slices.ContainsFunc(c.taints.values, c.passing.has)
	group = slices.Clone(group)
	for i, set := range group {
		p := *set.Pod
		p.requests = slices.DeleteFunc(slices.Clone(p.requests), func(a amount) bool { return note("ExtendedResources", c.isUncounted(a.resourceKey)) })
		p.spread = slices.DeleteFunc(slices.Clone(p.spread), func(s constraint) bool {
			return mayChange(s.key) || note("StartingNodes", s.honorTaints && hasPassing) // its domains come and go
		})
		if slices.ContainsFunc(p.affinity, func(t *term) bool { return mayChange(t.key) }) {
			p.affinity = nil
		}
		if slices.ContainsFunc(nodeLabelKeys(&p.Spec), mayChange) {
			p.Pod, p.spread = p.DeepCopy(), nil
			maps.DeleteFunc(p.Spec.NodeSelector, func(key, _ string) bool { return mayChange(key) })
			p.Spec.Affinity = nil // the rules for other pods are parsed already
		}
		group[i].Pod = &p
	}
	return group, sets.List(caveats)
}

// isUncounted reports whether there may be more of an extended resource than is
// known: nothing lists it, so a DeviceClass may supply it, or a device plugin has
// yet to say how much a node has.
func (c *Cluster) isUncounted(r resourceKey) bool {
	return isExtended(r.name) &&
		(len(c.unreported(r)) > 0 || !slices.ContainsFunc(c.nodes, func(n *node) bool { return n.amounts(r).allocatable > 0 }))
}

// mayBeLabelled reports whether a node lacks a label, and has yet to get its labels.
func (x *nodeIndex) mayBeLabelled(key string) bool {
	lacks := func(number int) bool { return !labels.Set(x.objects[number].Labels).Has(key) }
	for i, taint := range x.taints.values {
		if (taint.Key == uninitializedTaint || taint.Key == unregisteredTaint) && slices.ContainsFunc(x.taints.nodes[i], lacks) {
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
