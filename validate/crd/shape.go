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
	tagged      bool              // of a struct: its tags tell which fields are required
	open        bool              // of a struct: it has further fields, which its schema must go on keeping
	enum        []string          // the values that an enum must list, if there is one
	identity    []string          // of a struct in a list: the fields that no two items share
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

// identities lists the fields that no two items of a list share.
var identities = map[reflect.Type][]string{
	reflect.TypeFor[corev1.Toleration]():               {"key", "operator", "value", "effect"},
	reflect.TypeFor[corev1.TopologySpreadConstraint](): {"topologyKey", "whenUnsatisfiable"},
}

// taggedTypes are the structs of Kubernetes 1.32's placement. In these, omitempty
// means optional, and any new field must be. Kubernetes now puts omitempty on
// required fields too, so the tags of a later type will not tell.
var taggedTypes = strings.Fields(`Toleration TopologySpreadConstraint Affinity LabelSelector LabelSelectorRequirement
	NodeAffinity NodeSelector NodeSelectorTerm NodeSelectorRequirement PreferredSchedulingTerm
	PodAffinity PodAntiAffinity PodAffinityTerm WeightedPodAffinityTerm`)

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
		return &shape{typ: typeString, enum: enums[t]}
	case reflect.Bool:
		return &shape{typ: typeBoolean}
	case reflect.Int32, reflect.Int64:
		return &shape{typ: typeInteger, format: t.Kind().String()}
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
	return &shape{typ: typ, elem: elem}
}

func structShape(t reflect.Type, outer []reflect.Type) *shape {
	s := &shape{
		typ:      typeObject,
		name:     t.Name(),
		fields:   map[string]*shape{},
		identity: identities[t],
		tagged:   slices.Contains(taggedTypes, t.Name()),
	}
	for i := range t.NumField() {
		name, options, _ := strings.Cut(t.Field(i).Tag.Get("json"), ",")
		field := shapeOf(t.Field(i).Type, outer...)
		if field != nil && name == "" { // inline
			maps.Copy(s.fields, field.fields)
		} else if field != nil && name != "-" {
			field.required = !strings.Contains(options, "omit")
			s.fields[name] = field
		}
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
// refuses no stored object that the operator can decode. It adds the number of
// schemas that it makes to count.
func (s *shape) openAPI(count *int) map[string]any {
	*count++
	out := map[string]any{keyType: s.typ}
	if s.open {
		out[keyPreserve] = true
	}
	switch {
	case s.format != "":
		out[keyFormat] = s.format
	case s.typ == typeArray:
		out[keyItems] = s.elem.openAPI(count)
	case s.elem != nil:
		out[keyValues] = s.elem.openAPI(count)
	case len(s.fields) > 0:
		properties := make(map[string]any, len(s.fields))
		for name, field := range s.fields {
			properties[name] = field.openAPI(count)
		}
		out[keyProperties] = properties
	}
	return out
}
