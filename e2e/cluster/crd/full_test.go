package crd_test

import (
	"reflect"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// full returns a Scheduling and a SnakeCase with every field set, at every depth.
func full(t *testing.T) (camel, snake object) {
	t.Helper()
	var s placement.Scheduling
	fill(t, reflect.ValueOf(&s).Elem())
	s.DropInherited = podspec.Droppable()
	camel, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&s)
	must(t, err)

	for i, name := range s.DropInherited {
		s.DropInherited[i] = podspec.SnakeCase(name)
	}
	snake, err = runtime.DefaultUnstructuredConverter.ToUnstructured((*placement.SnakeCase)(&s))
	must(t, err)
	return camel, snake
}

// samples has a value for each string type, since a CRD may have enums.
var samples = map[string]string{
	"string":                        "a",
	"LabelSelectorOperator":         "In",
	"NodeInclusionPolicy":           "Honor",
	"NodeSelectorOperator":          "In",
	"TaintEffect":                   "NoExecute",
	"TolerationOperator":            "Equal",
	"UnsatisfiableConstraintAction": "DoNotSchedule",
}

func fill(t *testing.T, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(t, v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			fill(t, v.Field(i))
		}
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(t, v.Index(0))
	case reflect.Map:
		v.Set(reflect.ValueOf(map[string]string{"zone": "a"}))
	case reflect.Int32, reflect.Int64:
		v.SetInt(1)
	case reflect.String:
		v.SetString(samples[v.Type().Name()])
	}
	if v.IsZero() {
		t.Fatalf("no sample value for %s", v.Type())
	}
}
