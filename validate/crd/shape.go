package crd

import (
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A shape is what a schema must admit to hold every valid value of a Go type.
type shape struct {
	typ, format string
	name        string            // of a struct, in Go
	fields      map[string]*shape // of a struct
	elem        *shape            // of a list or a map
	required    bool              // as a field of its struct
	settled     bool              // of a struct: it is known which fields are required
	enum        []string          // the values that an enum must list, if there is one
	identity    []string          // of a struct in a list: the fields that no two items share
	size        int               // this shape and all below it
}

// enums lists the values of the string types, which reflection cannot see. Those
// behind a feature gate are left out, so that an enum may have them or not.
var enums = map[reflect.Type][]string{
	reflect.TypeFor[corev1.TolerationOperator]():            {"Equal", "Exists"},
	reflect.TypeFor[corev1.TaintEffect]():                   {"NoSchedule", "PreferNoSchedule", "NoExecute"},
	reflect.TypeFor[corev1.NodeSelectorOperator]():          {"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"},
	reflect.TypeFor[metav1.LabelSelectorOperator]():         {"In", "NotIn", "Exists", "DoesNotExist"},
	reflect.TypeFor[corev1.UnsatisfiableConstraintAction](): {"DoNotSchedule", "ScheduleAnyway"},
	reflect.TypeFor[corev1.NodeInclusionPolicy]():           {"Honor", "Ignore"},
}

// structs lists the settled types, each with its identity. In these, omitempty
// means optional, and any new field must be. Kubernetes now puts omitempty on
// required fields too, so the tags of a later type will not tell.
var structs = map[reflect.Type][]string{
	reflect.TypeFor[corev1.Toleration]():               {"key", "operator", "value", "effect"},
	reflect.TypeFor[corev1.TopologySpreadConstraint](): {"topologyKey", "whenUnsatisfiable"},
	reflect.TypeFor[corev1.Affinity]():                 nil,
	reflect.TypeFor[corev1.NodeAffinity]():             nil,
	reflect.TypeFor[corev1.NodeSelector]():             nil,
	reflect.TypeFor[corev1.NodeSelectorTerm]():         nil,
	reflect.TypeFor[corev1.NodeSelectorRequirement]():  nil,
	reflect.TypeFor[corev1.PreferredSchedulingTerm]():  nil,
	reflect.TypeFor[corev1.PodAffinity]():              nil,
	reflect.TypeFor[corev1.PodAntiAffinity]():          nil,
	reflect.TypeFor[corev1.PodAffinityTerm]():          nil,
	reflect.TypeFor[corev1.WeightedPodAffinityTerm]():  nil,
	reflect.TypeFor[metav1.LabelSelector]():            nil,
	reflect.TypeFor[metav1.LabelSelectorRequirement](): nil,
}

// shapeOf describes t, which lies inside the outer types. It returns nil for a
// type whose JSON cannot be told from its declaration. Placement has none, but
// a field that a later Kubernetes adds must not break a build that uses it.
func shapeOf(t reflect.Type, outer ...reflect.Type) *shape {
	if slices.Contains(outer, t) || reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]()) {
		return nil
	}
	outer = append(outer, t)
	switch t.Kind() {
	case reflect.Pointer:
		return shapeOf(t.Elem(), outer...)
	case reflect.String:
		return &shape{typ: typeString, enum: enums[t], size: 1}
	case reflect.Bool:
		return &shape{typ: typeBoolean, size: 1}
	case reflect.Int32, reflect.Int64:
		return &shape{typ: typeInteger, format: t.Kind().String(), size: 1}
	case reflect.Slice:
		return collection(typeArray, shapeOf(t.Elem(), outer...))
	case reflect.Map:
		return collection(typeObject, shapeOf(t.Elem(), outer...))
	case reflect.Struct:
		return structShape(t, outer)
	}
	return nil
}

func collection(typ string, elem *shape) *shape {
	if elem == nil {
		return nil
	}
	return &shape{typ: typ, elem: elem, size: 1 + elem.size}
}

func structShape(t reflect.Type, outer []reflect.Type) *shape {
	s := &shape{typ: typeObject, name: t.Name(), fields: map[string]*shape{}, size: 1}
	s.identity, s.settled = structs[t]
	for i := range t.NumField() {
		name, options, _ := strings.Cut(t.Field(i).Tag.Get("json"), ",")
		field := shapeOf(t.Field(i).Type, outer...)
		switch {
		case field == nil || name == "-":
			continue
		case name == "": // inline
			maps.Copy(s.fields, field.fields)
		default:
			field.required = !strings.Contains(options, "omit")
			s.fields[name] = field
		}
		s.size += field.size
	}
	if t == reflect.TypeFor[corev1.NodeSelectorTerm]() {
		s.fields["matchFields"].elem.fields["operator"].enum = []string{"In", "NotIn"}
	}
	return s
}

// String spells the shape for a remedy, much as kubectl explain does.
func (s *shape) String() string {
	switch {
	case s.typ == typeArray:
		return "[]" + s.elem.String()
	case s.elem != nil:
		return "map[string]" + s.elem.String()
	}
	return cmp.Or(s.name, s.typ)
}

func (s *shape) scalar() bool { return s.typ != typeObject && s.typ != typeArray }

// hasKeys reports whether the shape holds an object, which is all that the API
// server prunes from.
func (s *shape) hasKeys() bool {
	return s.typ == typeObject || s.typ == typeArray && s.elem.hasKeys()
}

// openAPI returns the shape as a schema. It has types alone, so that a repair
// refuses no stored object that the operator can decode.
func (s *shape) openAPI() map[string]any {
	out := map[string]any{keyType: s.typ}
	switch {
	case s.format != "":
		out[keyFormat] = s.format
	case s.typ == typeArray:
		out[keyItems] = s.elem.openAPI()
	case s.elem != nil:
		out[keyValues] = s.elem.openAPI()
	case len(s.fields) > 0:
		properties := make(map[string]any, len(s.fields))
		for name, field := range s.fields {
			properties[name] = field.openAPI()
		}
		out[keyProperties] = properties
	}
	return out
}
