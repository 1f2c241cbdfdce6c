package placement

import (
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
)

// ParseTolerations reads tolerations written like taints, as in a flag or an
// environment variable, and separated by commas or semicolons:
//
//	key=value:Effect  that taint
//	key=value         that key and value, with any effect
//	key:Effect        that key and effect, with any value
//	key               that key, with any value and effect
//	:Effect           every taint with that effect
//
// A colon with nothing after it is any effect too.
// Spaces around the parts are ignored, and an empty list gives nil.
func ParseTolerations(list string) ([]corev1.Toleration, error) {
	var out []corev1.Toleration
	for _, item := range strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ';' }) {
		if strings.TrimSpace(item) == "" {
			continue
		}
		t, err := parseToleration(item)
		if err != nil {
			return nil, fmt.Errorf("toleration %.100q: %w", strings.TrimSpace(item), err)
		}
		out = append(out, t)
	}
	return out, nil
}

func parseToleration(item string) (corev1.Toleration, error) {
	pair, effect, hasEffect := strings.Cut(item, ":")
	key, value, hasValue := strings.Cut(pair, "=")
	t := corev1.Toleration{
		Key:      strings.TrimSpace(key),
		Operator: corev1.TolerationOpExists,
		Value:    strings.TrimSpace(value),
		Effect:   corev1.TaintEffect(strings.TrimSpace(effect)),
	}
	if hasValue {
		t.Operator = corev1.TolerationOpEqual
	}
	anyEffect := t.Key != "" && t.Effect == "" // as in "key:"
	switch {
	case hasEffect && !anyEffect && !isEffect(t.Effect):
		return t, errors.New("the effect after the colon must be NoSchedule, PreferNoSchedule or NoExecute")
	case t.Effect == "" && !hasValue && isEffect(corev1.TaintEffect(t.Key)):
		return t, fmt.Errorf("an effect needs a colon before it, as in :%s", t.Key)
	case t.Key == "" && hasValue:
		return t, errors.New("a value needs a key before it")
	}
	if faults := validation.IsQualifiedName(t.Key); t.Key != "" && len(faults) > 0 {
		return t, fmt.Errorf("invalid key: %s", faults[0])
	}
	if faults := validation.IsValidLabelValue(t.Value); len(faults) > 0 {
		return t, fmt.Errorf("invalid value: %s", faults[0])
	}
	return t, nil
}

func isEffect(e corev1.TaintEffect) bool {
	return e == corev1.TaintEffectNoSchedule || e == corev1.TaintEffectPreferNoSchedule || e == corev1.TaintEffectNoExecute
}
