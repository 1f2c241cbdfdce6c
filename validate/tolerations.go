package validate

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/podspec"
)

// toleration blames the field that the user has to change. The server reports
// a bad value or a missing key at operator, and misplaced seconds at effect.
func (c *checker) toleration(path *field.Path, t *corev1.Toleration) {
	if t.Key != "" {
		c.format(path.Child("key"), t.Key, validation.IsQualifiedName)
	} else if t.Operator != corev1.TolerationOpExists {
		c.add(field.Required(path.Child("key"), "name the taint's key, or set operator to Exists to tolerate every key"))
	}

	operators := []corev1.TolerationOperator{corev1.TolerationOpEqual, corev1.TolerationOpExists}
	if c.numericTolerations {
		operators = append(operators, podspec.TolerationOpGt, podspec.TolerationOpLt)
	}
	if oneOf(c, path.Child("operator"), podspec.TolerationOperator(t), operators...) {
		c.tolerationValue(path.Child("value"), t)
	}

	knownEffect := t.Effect == "" || oneOf(c, path.Child("effect"), t.Effect,
		corev1.TaintEffectNoSchedule, corev1.TaintEffectPreferNoSchedule, corev1.TaintEffectNoExecute)
	if knownEffect && t.TolerationSeconds != nil && t.Effect != corev1.TaintEffectNoExecute {
		c.add(field.Forbidden(path.Child("tolerationSeconds"), "only delays eviction: remove it, or set effect to NoExecute"))
	}
}

func (c *checker) tolerationValue(path *field.Path, t *corev1.Toleration) {
	switch podspec.TolerationOperator(t) {
	case corev1.TolerationOpEqual:
		c.format(path, t.Value, validation.IsValidLabelValue)
	case corev1.TolerationOpExists:
		if t.Value != "" {
			c.add(field.Invalid(path, t.Value, "Exists takes no value: remove it, or set operator to Equal"))
		}
	default:
		if _, ok := podspec.Integer(t.Value); !ok {
			c.add(field.Invalid(path, t.Value, "must be a 64-bit whole number, with no plus sign or leading zero"))
		}
	}
}
