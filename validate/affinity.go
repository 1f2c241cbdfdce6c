package validate

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
)

func (c *checker) nodeAffinity() {
	for _, r := range c.nodeRules() {
		weight(c, r)
		for path, e := range items(r.path.Child("matchExpressions"), r.term.MatchExpressions) {
			c.nodeExpression(path, e)
			if r.required() { // the server lets a preferred term's values pass
				for path, value := range items(path.Child("values"), e.Values) {
					c.format(path, *value, validation.IsValidLabelValue)
				}
			}
		}
		for path, e := range items(r.path.Child("matchFields"), r.term.MatchFields) {
			c.nodeField(path, e)
		}
	}
}

func (c *checker) nodeExpression(path location, e *corev1.NodeSelectorRequirement) {
	c.format(path.Child("key"), e.Key, validation.IsQualifiedName)
	if oneOf(c, path.Child("operator"), e.Operator, corev1.NodeSelectorOpIn, corev1.NodeSelectorOpNotIn,
		corev1.NodeSelectorOpExists, corev1.NodeSelectorOpDoesNotExist, corev1.NodeSelectorOpGt, corev1.NodeSelectorOpLt) {
		c.valueCount(path.Child("values"), e.Operator, e.Values)
	}
}

// valueCount serves label selectors too, whose operators are a subset of these.
func (c *checker) valueCount(path location, op corev1.NodeSelectorOperator, values []string) {
	switch op {
	case corev1.NodeSelectorOpIn, corev1.NodeSelectorOpNotIn:
		if len(values) == 0 {
			c.required(path, "list at least one value, or use Exists or DoesNotExist to test the key alone")
		}
	case corev1.NodeSelectorOpExists, corev1.NodeSelectorOpDoesNotExist:
		if len(values) > 0 {
			c.forbidden(path, string(op)+" takes no values: remove them, or use In or NotIn")
		}
	default:
		if len(values) != 1 {
			c.required(path, string(op)+" takes exactly one value, a whole number")
		}
	}
}

func (c *checker) nodeField(path location, e *corev1.NodeSelectorRequirement) {
	if oneOf(c, path.Child("operator"), e.Operator, corev1.NodeSelectorOpIn, corev1.NodeSelectorOpNotIn) && len(e.Values) != 1 {
		c.required(path.Child("values"), "must be exactly one node name: use a term or an entry for each node")
	}
	if e.Key != metav1.ObjectNameField {
		c.invalid(path.Child("key"), e.Key, "must be metadata.name: labels go in matchExpressions")
		return
	}
	for path, value := range items(path.Child("values"), e.Values) {
		c.format(path, *value, validation.IsDNS1123Subdomain)
	}
}

const needTopologyKey = "name a node label, such as kubernetes.io/hostname or topology.kubernetes.io/zone"

func (c *checker) podAffinity() {
	for _, r := range c.podRules() {
		weight(c, r)
		if r.term.TopologyKey == "" {
			c.required(r.path.Child("topologyKey"), needTopologyKey)
		} else {
			c.format(r.path.Child("topologyKey"), r.term.TopologyKey, validation.IsQualifiedName)
		}
		c.selector(r.path.Child("labelSelector"), r.term.LabelSelector)
		c.selector(r.path.Child("namespaceSelector"), r.term.NamespaceSelector)
		for path, name := range items(r.path.Child("namespaces"), r.term.Namespaces) {
			c.format(path, *name, validation.IsDNS1123Label)
		}
		c.matchLabelKeys(r.path.Child("matchLabelKeys"), r.term.MatchLabelKeys, r.term.LabelSelector)
		c.labelKeys(r.path.Child("mismatchLabelKeys"), r.term.MismatchLabelKeys, r.term.LabelSelector)
		mismatch := sets.New(r.term.MismatchLabelKeys...)
		for path, key := range items(r.path.Child("matchLabelKeys"), r.term.MatchLabelKeys) {
			if mismatch.Has(*key) {
				c.invalid(path, *key, "is also in mismatchLabelKeys: remove it from one of them")
			}
		}
	}
}

func (c *checker) selector(path location, s *metav1.LabelSelector) {
	if s == nil {
		return
	}
	c.labels(path.Child("matchLabels"), s.MatchLabels)
	for path, e := range items(path.Child("matchExpressions"), s.MatchExpressions) {
		c.format(path.Child("key"), e.Key, validation.IsQualifiedName)
		if oneOf(c, path.Child("operator"), e.Operator, metav1.LabelSelectorOpIn, metav1.LabelSelectorOpNotIn,
			metav1.LabelSelectorOpExists, metav1.LabelSelectorOpDoesNotExist) {
			c.valueCount(path.Child("values"), corev1.NodeSelectorOperator(e.Operator), e.Values)
		}
		for path, value := range items(path.Child("values"), e.Values) {
			c.format(path, *value, validation.IsValidLabelValue)
		}
	}
}

// matchLabelKeys refuses a key that the selector uses twice. The server adds a
// use for pods that have the label, so a single one is only a warning.
func (c *checker) matchLabelKeys(path location, keys []string, s *metav1.LabelSelector) {
	c.labelKeys(path, keys, s)
	used := uses(s, keys)
	for path, key := range items(path, keys) {
		if used[*key] > 1 {
			c.invalid(path, *key, "is also in labelSelector: remove it from one of them")
		}
	}
}

func (c *checker) labelKeys(path location, keys []string, s *metav1.LabelSelector) {
	if len(keys) > 0 && s == nil && !c.fillSelectors {
		c.forbidden(path, "only narrows a labelSelector: add one that selects the pods")
	}
	for path, key := range items(path, keys) {
		c.format(path, *key, validation.IsQualifiedName)
	}
}

// uses counts the conditions of a selector on each key, if there are keys to look up.
func uses(s *metav1.LabelSelector, keys []string) map[string]int {
	if s == nil || len(keys) == 0 {
		return nil
	}
	used := map[string]int{}
	for key := range s.MatchLabels {
		used[key]++
	}
	for _, e := range s.MatchExpressions {
		used[e.Key]++
	}
	return used
}
