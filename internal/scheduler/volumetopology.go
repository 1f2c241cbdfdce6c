package scheduler

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/utils/ptr"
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

// selectedBy returns the sorted nodes and templates that a selector admits. Like
// volume.CheckNodeAffinity, it shows the selector a node's labels and no fields.
func (x *nodeIndex) selectedBy(selector *corev1.NodeSelector) (numbers []int) {
	if selector == nil {
		return slices.Collect(x.except(nil).All)
	}
	parsed, nameless := nodeaffinity.NewLazyErrorNodeSelector(selector), &corev1.Node{}
	for _, term := range selector.NodeSelectorTerms {
		for _, number := range x.candidates(term) {
			nameless.Labels = x.objects[number].Labels
			if matches, _ := parsed.Match(nameless); matches { // an invalid term matches no node
				numbers = append(numbers, number)
			}
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// candidates returns the nodes that meet the narrowest In of a term, so that the
// cost of a local volume does not grow with the cluster.
func (x *nodeIndex) candidates(term corev1.NodeSelectorTerm) []int {
	var narrowest [][]int
	fewest := x.indexed()
	for _, r := range term.MatchExpressions {
		var lists [][]int
		count := 0
		for _, value := range r.Values {
			lists, count = append(lists, x.withLabel(r.Key, value)), count+len(x.withLabel(r.Key, value))
		}
		if r.Operator == corev1.NodeSelectorOpIn && count < fewest {
			narrowest, fewest = lists, count
		}
	}
	if fewest == x.indexed() {
		return x.selectedBy(nil)
	}
	return slices.Concat(narrowest...)
}

// accessibleNodes returns the nodes that a selector of a driver's admits. At a later
// time, those include the nodes on which the driver is yet to register and to
// add its labels.
func (c *Cluster) accessibleNodes(selector *corev1.NodeSelector, driverName string) NodeSet {
	nodes := c.setOf(c.selectedBy(selector))
	if !c.claimsBound || driverName == "" {
		return nodes
	}
	unregistered := c.where(func(n *node) bool { return n.number < c.existing })
	if d := c.drivers()[driverName]; d != nil {
		unregistered.remove(d.registered)
	}
	for _, key := range keysOf(selector) {
		for number := range unregistered.All {
			if _, ok := c.objects[number].Labels[key]; !ok && key != corev1.LabelHostname {
				nodes.add(number)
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
func (c *claim) outside(rule, text string, selector *corev1.NodeSelector, nodes NodeSet) Cause {
	cause := c.cause(rule, text+" where "+describeSelector(selector), nodes)
	if keys := keysOf(selector); len(keys) > 0 {
		cause.detail = func(n *node) string {
			shown := make([]string, len(keys))
			for i, key := range keys {
				shown[i] = showLabel(key)(n)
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
			all = append(all, requirementText(r))
		}
		if len(all) > 0 {
			terms = append(terms, strings.Join(all, " and "))
		}
	}
	return cmp.Or(strings.Join(terms, ", or "), "no node is")
}
