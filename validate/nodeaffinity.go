package validate

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

func (c *checker) nodeAffinity() {
	for path, r := range c.nodeRules() {
		weight(c, r)
		for path, e := range entries(path.Child("matchExpressions"), r.term.MatchExpressions) {
			c.nodeExpression(path, e)
			if r.required() { // the server lets a preferred term's values pass
				for path, value := range entries(path.Child("values"), e.Values) {
					c.format(path, *value, validation.IsValidLabelValue)
				}
			}
		}
		for path, e := range entries(path.Child("matchFields"), r.term.MatchFields) {
			c.nodeField(path, e)
		}
	}
}

func (c *checker) nodeExpression(path *field.Path, e *corev1.NodeSelectorRequirement) {
	c.format(path.Child("key"), e.Key, validation.IsQualifiedName)
	if oneOf(c, path.Child("operator"), e.Operator, corev1.NodeSelectorOpIn, corev1.NodeSelectorOpNotIn,
		corev1.NodeSelectorOpExists, corev1.NodeSelectorOpDoesNotExist, corev1.NodeSelectorOpGt, corev1.NodeSelectorOpLt) {
		c.valueCount(path.Child("values"), e.Operator, e.Values)
	}
}

// valueCount serves label selectors too, whose operators are a subset of these.
func (c *checker) valueCount(path *field.Path, op corev1.NodeSelectorOperator, values []string) {
	switch op {
	case corev1.NodeSelectorOpIn, corev1.NodeSelectorOpNotIn:
		if len(values) == 0 {
			c.add(field.Required(path, "list at least one value, or use Exists or DoesNotExist to test the key alone"))
		}
	case corev1.NodeSelectorOpExists, corev1.NodeSelectorOpDoesNotExist:
		if len(values) > 0 {
			c.add(field.Forbidden(path, string(op)+" takes no values: remove them, or use In or NotIn"))
		}
	default:
		if len(values) != 1 {
			c.add(field.Required(path, string(op)+" takes exactly one value, a whole number"))
		}
	}
}

func (c *checker) nodeField(path *field.Path, e *corev1.NodeSelectorRequirement) {
	if oneOf(c, path.Child("operator"), e.Operator, corev1.NodeSelectorOpIn, corev1.NodeSelectorOpNotIn) && len(e.Values) != 1 {
		c.add(field.Required(path.Child("values"), "must be exactly one node name: use a term or an entry for each node"))
	}
	if e.Key != metav1.ObjectNameField {
		c.add(field.Invalid(path.Child("key"), e.Key, "must be metadata.name: labels go in matchExpressions"))
		return
	}
	for path, value := range entries(path.Child("values"), e.Values) {
		c.format(path, *value, validation.IsDNS1123Subdomain)
	}
}
