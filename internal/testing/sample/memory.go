package sample

import (
	"reflect"

	"k8s.io/apimachinery/pkg/util/sets"
)

// Shared reports whether any map, slice or pointer within a is also within b.
func Shared[A, B any](a *A, b *B) bool {
	return sets.New(addresses(reflect.ValueOf(a))...).Delete(0).HasAny(addresses(reflect.ValueOf(b))...)
}

func addresses(v reflect.Value) (all []uintptr) {
	switch v.Kind() {
	case reflect.Pointer:
		return append(addresses(v.Elem()), v.Pointer())
	case reflect.Map:
		return []uintptr{v.Pointer()}
	case reflect.String: // a *string may point at a field
		return []uintptr{v.Addr().Pointer()}
	case reflect.Slice:
		for i := range v.Len() {
			all = append(all, addresses(v.Index(i).Addr())...)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			all = append(all, addresses(v.Field(i))...)
		}
	}
	return all
}
