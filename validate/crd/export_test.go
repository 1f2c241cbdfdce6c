package crd

import (
	"reflect"

	"k8s.io/apimachinery/pkg/util/validation/field"
)

// SchemaOf returns the schema that a repair would write for T.
func SchemaOf[T any]() map[string]any {
	return shapeOf(reflect.TypeFor[T]()).openAPI(new(int))
}

// CountFaults compares a schema with T, as if T were a placement field.
func CountFaults[T any](raw map[string]any) int {
	path := field.NewPath("field")
	d := &document{}
	return len(site{version: &version{document: d}, schema: d.schema(raw, path), want: shapeOf(reflect.TypeFor[T]()), path: path}.faults())
}
