package cluster

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"reflect"
)

// maxRemembered bounds the memory of a sharer. Replicas are neighbours in a list,
// so little is lost by starting afresh.
const maxRemembered = 1 << 16

// A sharer makes objects use one copy of the strings, maps, slices and pointers that
// they have in common. It knows no field by name, and changes no value.
type sharer struct {
	remembered map[partKey]part
	// content tells the value that is being visited from all others of its type.
	content []byte
}

type partKey struct {
	of      reflect.Type
	content string
}

type part struct {
	value  reflect.Value
	number uint64 // stands for the part in the content of those that hold it
}

func (s *sharer) share(obj Object) {
	if s.remembered == nil || len(s.remembered) > maxRemembered {
		s.remembered = map[partKey]part{}
	}
	s.content = s.content[:0]
	s.visit(reflect.ValueOf(obj).Elem())
}

// visit shares the parts of v, and appends its content.
func (s *sharer) visit(v reflect.Value) {
	switch {
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			s.visit(v.Field(i))
		}
	case v.IsZero():
		s.content = append(s.content, 0)
	case v.Kind() == reflect.Bool:
		s.content = append(s.content, 1)
	case v.CanInt():
		s.content = binary.AppendVarint(s.content, v.Int())
	case v.CanSet():
		s.replace(v)
	case v.Kind() == reflect.Pointer: // an unexported one, such as a time's location
		s.content = binary.AppendUvarint(s.content, uint64(v.Pointer()))
	default:
		s.content = fmt.Appendf(s.content, "%#v;", v)
	}
}

// replace sets v to the first value that was equal to it.
func (s *sharer) replace(v reflect.Value) {
	start := len(s.content)
	switch v.Kind() {
	case reflect.String:
		s.content = append(s.content, v.String()...)
	case reflect.Pointer:
		s.visit(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			s.visit(v.Index(i))
		}
	default:
		text, _ := json.Marshal(v.Interface()) // it came from JSON
		s.content = append(s.content, text...)
	}
	first, seen := s.remembered[partKey{of: v.Type(), content: string(s.content[start:])}]
	if !seen {
		first = part{value: reflect.ValueOf(v.Interface()), number: uint64(len(s.remembered) + 1)}
		s.remembered[partKey{of: v.Type(), content: string(s.content[start:])}] = first
	}
	v.Set(first.value)
	s.content = binary.AppendUvarint(s.content[:start], first.number)
}
