package sample

import "reflect"

// Shared reports whether any map, slice or pointer within a is also within b.
func Shared[A, B any](a *A, b *B) bool {
	inA, inB := map[uintptr]bool{}, map[uintptr]bool{}
	addresses(reflect.ValueOf(a), inA)
	addresses(reflect.ValueOf(b), inB)
	for address := range inA {
		if inB[address] {
			return true
		}
	}
	return false
}

func addresses(v reflect.Value, seen map[uintptr]bool) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			seen[v.Pointer()] = true
			addresses(v.Elem(), seen)
		}
	case reflect.Map:
		if !v.IsNil() {
			seen[v.Pointer()] = true
		}
	case reflect.Slice:
		for i := range v.Len() {
			addresses(v.Index(i).Addr(), seen)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if f := v.Field(i); f.Kind() == reflect.String {
				seen[f.Addr().Pointer()] = true // a *string may point at a field
			} else {
				addresses(f, seen)
			}
		}
	}
}
