package volume

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// Volumes, classes and capacities each have a type to say which nodes they reach.
// Here all are a NodeSelector, of which nil selects every node.

func affinityOf(volume *corev1.PersistentVolume) *corev1.NodeSelector {
	if volume.Spec.NodeAffinity == nil {
		return nil
	}
	return volume.Spec.NodeAffinity.Required
}

// allowedTopologies selects as MatchTopologySelectorTerms does.
func allowedTopologies(class *storagev1.StorageClass) *corev1.NodeSelector {
	if len(class.AllowedTopologies) == 0 {
		return nil
	}
	terms := make([]corev1.NodeSelectorTerm, len(class.AllowedTopologies))
	for i, term := range class.AllowedTopologies {
		for _, r := range term.MatchLabelExpressions {
			terms[i].MatchExpressions = append(terms[i].MatchExpressions, labelIn(r.Key, r.Values...))
		}
	}
	return &corev1.NodeSelector{NodeSelectorTerms: terms}
}

// topologyOf selects as nodeHasAccess does.
func topologyOf(capacity *storagev1.CSIStorageCapacity) *corev1.NodeSelector {
	if capacity.NodeTopology == nil {
		return &corev1.NodeSelector{}
	}
	var all []corev1.NodeSelectorRequirement
	for key, value := range capacity.NodeTopology.MatchLabels {
		all = append(all, labelIn(key, value))
	}
	for _, r := range capacity.NodeTopology.MatchExpressions {
		all = append(all, corev1.NodeSelectorRequirement{Key: r.Key, Operator: corev1.NodeSelectorOperator(r.Operator), Values: r.Values})
	}
	if len(all) == 0 {
		return nil
	}
	return &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{{MatchExpressions: all}}}
}

func labelIn(key string, values ...string) corev1.NodeSelectorRequirement {
	return corev1.NodeSelectorRequirement{Key: key, Operator: corev1.NodeSelectorOpIn, Values: values}
}

// selectedBy returns the nodes and templates that a selector admits. Like
// volume.CheckNodeAffinity, it shows the selector a node's labels and no fields.
func selectedBy(v *snapshot.View, selector *corev1.NodeSelector) snapshot.NodeSet {
	if selector == nil {
		return v.Everywhere()
	}
	selected := v.SetOf()
	for _, term := range selector.NodeSelectorTerms {
		fields := corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{{MatchFields: term.MatchFields}}}
		if _, err := nodeaffinity.NewNodeSelector(&fields); err != nil || len(term.MatchExpressions)+len(term.MatchFields) == 0 {
			continue // an invalid or empty term matches no node
		}
		nodes := v.Everywhere()
		for _, r := range term.MatchExpressions {
			meeting, _ := v.Meeting(r)
			nodes.Keep(meeting)
		}
		selected.AddAll(nodes)
	}
	return selected
}

// accessibleNodes returns the nodes that a selector of a driver's admits. At a later
// time, those include the nodes on which the driver is yet to register and to
// add its labels.
func accessibleNodes(v *snapshot.View, selector *corev1.NodeSelector, driverName string) snapshot.NodeSet {
	nodes := selectedBy(v, selector)
	if !v.ClaimsBound || driverName == "" {
		return nodes
	}
	d := driversOf(v)[driverName]
	for _, key := range keysOf(selector) {
		for _, n := range v.Existing() {
			_, isLabelled := n.Labels[key]
			isRegistered := d != nil && d.registered.Has(n.Number)
			if !isLabelled && !isRegistered && key != corev1.LabelHostname {
				nodes.Add(n.Number)
			}
		}
	}
	return nodes
}

// keysOf returns the sorted labels that a selector reads.
func keysOf(selector *corev1.NodeSelector) (keys []string) {
	if selector == nil {
		return nil
	}
	for _, term := range selector.NodeSelectorTerms {
		for _, r := range term.MatchExpressions {
			keys = append(keys, r.Key)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// outside returns the cause for nodes that a selector does not admit, which shows
// the labels that it reads.
func (c *claim) outside(name rule.Name, text string, selector *corev1.NodeSelector, nodes snapshot.NodeSet) rule.Cause {
	cause := c.cause(name, text+" where "+describeSelector(selector), nodes)
	if keys := keysOf(selector); len(keys) > 0 {
		cause.Detail = func(n *snapshot.Node) string {
			shown := make([]string, len(keys))
			for i, key := range keys {
				shown[i] = rule.ShowLabel(key)(n)
			}
			return strings.Join(shown, ", ")
		}
	}
	return cause
}

func describeSelector(selector *corev1.NodeSelector) string {
	var terms []string
	for _, term := range ptr.Deref(selector, corev1.NodeSelector{}).NodeSelectorTerms {
		var all []string
		for _, r := range term.MatchExpressions {
			all = append(all, rule.RequirementText(r))
		}
		if len(all) > 0 {
			terms = append(terms, strings.Join(all, " and "))
		}
	}
	return cmp.Or(strings.Join(terms, ", or "), "no node is")
}
