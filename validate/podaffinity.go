package validate

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

const needTopologyKey = "name a node label, such as kubernetes.io/hostname or topology.kubernetes.io/zone"

func (c *checker) podAffinity() {
	for path, r := range c.podRules() {
		weight(c, r)
		if r.term.TopologyKey == "" {
			c.add(field.Required(path.Child("topologyKey"), needTopologyKey))
		} else {
			c.format(path.Child("topologyKey"), r.term.TopologyKey, validation.IsQualifiedName)
		}
		c.selector(path.Child("labelSelector"), r.term.LabelSelector)
		c.selector(path.Child("namespaceSelector"), r.term.NamespaceSelector)
		for path, name := range entries(path.Child("namespaces"), r.term.Namespaces) {
			c.format(path, *name, validation.IsDNS1123Label)
		}
		c.matchLabelKeys(path.Child("matchLabelKeys"), r.term.MatchLabelKeys, r.term.LabelSelector)
		c.labelKeys(path.Child("mismatchLabelKeys"), r.term.MismatchLabelKeys, r.term.LabelSelector)
		for path, key := range entries(path.Child("matchLabelKeys"), r.term.MatchLabelKeys) {
			if slices.Contains(r.term.MismatchLabelKeys, *key) {
				c.add(field.Invalid(path, *key, "is also in mismatchLabelKeys: remove it from one of them"))
			}
		}
	}
}

func (c *checker) selector(path *field.Path, s *metav1.LabelSelector) {
	if s == nil {
		return
	}
	c.labels(path.Child("matchLabels"), s.MatchLabels)
	for path, e := range entries(path.Child("matchExpressions"), s.MatchExpressions) {
		c.format(path.Child("key"), e.Key, validation.IsQualifiedName)
		if oneOf(c, path.Child("operator"), e.Operator, metav1.LabelSelectorOpIn, metav1.LabelSelectorOpNotIn,
			metav1.LabelSelectorOpExists, metav1.LabelSelectorOpDoesNotExist) {
			c.valueCount(path.Child("values"), corev1.NodeSelectorOperator(e.Operator), e.Values)
		}
		for path, value := range entries(path.Child("values"), e.Values) {
			c.format(path, *value, validation.IsValidLabelValue)
		}
	}
}

// matchLabelKeys refuses a key that the selector uses twice. The server adds a
// use for pods that have the label, so a single one is only a warning.
func (c *checker) matchLabelKeys(path *field.Path, keys []string, s *metav1.LabelSelector) {
	c.labelKeys(path, keys, s)
	for path, key := range entries(path, keys) {
		if uses(s, *key) > 1 {
			c.add(field.Invalid(path, *key, "is also in labelSelector: remove it from one of them"))
		}
	}
}

func (c *checker) labelKeys(path *field.Path, keys []string, s *metav1.LabelSelector) {
	if len(keys) > 0 && s == nil && !c.fillSelectors {
		c.add(field.Forbidden(path, "only narrows a labelSelector: add one that selects the pods"))
	}
	for path, key := range entries(path, keys) {
		c.format(path, *key, validation.IsQualifiedName)
	}
}

// uses counts the conditions of a selector on one key.
func uses(s *metav1.LabelSelector, key string) int {
	if s == nil {
		return 0
	}
	n := 0
	if _, ok := s.MatchLabels[key]; ok {
		n++
	}
	for i := range s.MatchExpressions {
		if s.MatchExpressions[i].Key == key {
			n++
		}
	}
	return n
}
