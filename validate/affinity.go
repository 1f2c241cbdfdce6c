package validate

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
)

func (c *checker) nodeAffinity() {
	for _, r := range c.nodeRules {
		checkWeight(c, r)
		for at, e := range items(r.termAt.Child("matchExpressions"), r.term.MatchExpressions) {
			c.expression(at, e, nodeOperators)
			if !r.preferred { // the server lets a preferred term's values pass
				c.formatAll(at.Child("values"), e.Values, validation.IsValidLabelValue)
			}
		}
		for at, e := range items(r.termAt.Child("matchFields"), r.term.MatchFields) {
			c.nodeField(at, e)
		}
	}
}

// A label selector has the operators of a node term, but for Gt and Lt.
var (
	labelOperators = []corev1.NodeSelectorOperator{"In", "NotIn", "Exists", "DoesNotExist"}
	nodeOperators  = append(slices.Clone(labelOperators), "Gt", "Lt")
)

// expression checks the key, the operator and the number of values.
func (c *checker) expression(at location, e *corev1.NodeSelectorRequirement, operators []corev1.NodeSelectorOperator) {
	c.format(at.Child("key"), e.Key, validation.IsQualifiedName)
	if oneOf(c, at.Child("operator"), e.Operator, operators...) {
		c.valueCount(at.Child("values"), e.Operator, e.Values)
	}
}

func (c *checker) valueCount(at location, op corev1.NodeSelectorOperator, values []string) {
	switch op {
	case corev1.NodeSelectorOpIn, corev1.NodeSelectorOpNotIn:
		if len(values) == 0 {
			c.required(at, "list at least one value, or use Exists or DoesNotExist to test the key alone")
		}
	case corev1.NodeSelectorOpExists, corev1.NodeSelectorOpDoesNotExist:
		if len(values) > 0 {
			c.forbidden(at, string(op)+" takes no values: remove them, or use In or NotIn")
		}
	default:
		if len(values) != 1 {
			c.required(at, string(op)+" takes exactly one value, a whole number")
		}
	}
}

func (c *checker) nodeField(at location, e *corev1.NodeSelectorRequirement) {
	if oneOf(c, at.Child("operator"), e.Operator, corev1.NodeSelectorOpIn, corev1.NodeSelectorOpNotIn) && len(e.Values) != 1 {
		c.required(at.Child("values"), "must be exactly one node name: use a term or an entry for each node")
	}
	if e.Key != metav1.ObjectNameField {
		c.invalid(at.Child("key"), e.Key, "must be metadata.name: labels go in matchExpressions")
		return
	}
	c.formatAll(at.Child("values"), e.Values, validation.IsDNS1123Subdomain)
}

const needTopologyKey = "name a node label, such as kubernetes.io/hostname or topology.kubernetes.io/zone"

func (c *checker) podAffinity() {
	for _, r := range c.podRules {
		checkWeight(c, r)
		at := r.termAt
		if r.term.TopologyKey == "" {
			c.required(at.Child("topologyKey"), needTopologyKey)
		} else {
			c.format(at.Child("topologyKey"), r.term.TopologyKey, validation.IsQualifiedName)
		}
		c.selector(at.Child("labelSelector"), r.term.LabelSelector)
		c.selector(at.Child("namespaceSelector"), r.term.NamespaceSelector)
		c.formatAll(at.Child("namespaces"), r.term.Namespaces, validation.IsDNS1123Label)
		c.matchLabelKeys(at.Child("matchLabelKeys"), r.term.MatchLabelKeys, r.term.LabelSelector)
		c.labelKeys(at.Child("mismatchLabelKeys"), r.term.MismatchLabelKeys, r.term.LabelSelector)
		mismatch := sets.New(r.term.MismatchLabelKeys...)
		for at, key := range items(at.Child("matchLabelKeys"), r.term.MatchLabelKeys) {
			if mismatch.Has(*key) {
				c.invalid(at, *key, "is also in mismatchLabelKeys: remove it from one of them")
			}
		}
	}
}

func (c *checker) selector(at location, s *metav1.LabelSelector) {
	if s == nil {
		return
	}
	c.labels(at.Child("matchLabels"), s.MatchLabels)
	for at, e := range items(at.Child("matchExpressions"), s.MatchExpressions) {
		converted := corev1.NodeSelectorRequirement{Key: e.Key, Operator: corev1.NodeSelectorOperator(e.Operator), Values: e.Values}
		c.expression(at, &converted, labelOperators)
		c.formatAll(at.Child("values"), e.Values, validation.IsValidLabelValue)
	}
}

// matchLabelKeys refuses a key on which the selector has two conditions, as the
// server does. With one condition, the server refuses only the pods that have the
// label, so that is left to [Warnings].
func (c *checker) matchLabelKeys(at location, keys []string, s *metav1.LabelSelector) {
	c.labelKeys(at, keys, s)
	used := selectorUses(s, keys)
	for at, key := range items(at, keys) {
		if used[*key] > 1 {
			c.invalid(at, *key, "is also in labelSelector: remove it from one of them")
		}
	}
}

func (c *checker) labelKeys(at location, keys []string, s *metav1.LabelSelector) {
	if len(keys) > 0 && s == nil && !c.fillSelectors {
		c.forbidden(at, "only narrows a labelSelector: add one that selects the pods")
	}
	c.formatAll(at, keys, validation.IsQualifiedName)
}

// selectorUses counts the conditions that a selector has on each label key. It
// spares the work if there are no keys to look up.
func selectorUses(s *metav1.LabelSelector, keys []string) map[string]int {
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
