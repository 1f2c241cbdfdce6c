package generate

import (
	"reflect"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// Respell returns a placement that means the same as s, with its lists in
// another order and its toleration operators spelt out.
func (g *Generator) Respell(s *placement.Scheduling) *placement.Scheduling {
	out := s.DeepCopy()
	var evicting, others []corev1.Toleration // the order of the first can matter
	for _, t := range out.Tolerations {
		if t.Operator = podspec.TolerationOperator(&t); podspec.Evicts(&t) {
			evicting = append(evicting, t)
		} else {
			others = append(others, t)
		}
	}
	out.Tolerations = others
	g.shuffle(reflect.ValueOf(out))
	out.Tolerations = append(out.Tolerations, evicting...)
	return out
}

func (g *Generator) shuffle(v reflect.Value) {
	switch v = reflect.Indirect(v); v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			g.shuffle(v.Field(i))
		}
	case reflect.Slice:
		for i := range v.Len() {
			g.shuffle(v.Index(i))
			reflect.Swapper(v.Interface())(i, g.intN(i+1))
		}
	}
}
