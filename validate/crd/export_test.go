package crd

import "reflect"

// SchemaOf returns the schema that a repair would write for T.
func SchemaOf[T any]() map[string]any {
	return shapeOf(reflect.TypeFor[T]()).openAPI()
}
