package crd

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/printable"
)

// The keywords of a schema.
const (
	keyType        = "type"
	keyFormat      = "format"
	keyDescription = "description"
	keyProperties  = "properties"
	keyValues      = "additionalProperties"
	keyItems       = "items"
	keyRequired    = "required"
	keyDefault     = "default"
	keyNullable    = "nullable"
	keyEnum        = "enum"
	keyPreserve    = "x-kubernetes-preserve-unknown-fields"
	keyIntOrString = "x-kubernetes-int-or-string"
	keyListType    = "x-kubernetes-list-type"
	keyListKeys    = "x-kubernetes-list-map-keys"
)

// A schema is a typed view of one node of an openAPIV3Schema.
type schema struct {
	raw map[string]any // the node in the manifest, which is what changes

	typ         string
	properties  map[string]*schema
	items       *schema
	values      *schema // additionalProperties; true is an empty schema, as it is to the API server
	closed      bool    // additionalProperties: false
	preserve    bool
	intOrString bool

	required, listKeys []string
	enum               []any
}

// A reader takes typed values out of unstructured data, and remembers the first
// that has another type.
type reader struct{ err error }

// as returns value as a T, or the zero T if it is absent or is not one.
func as[T any](r *reader, value any, path *field.Path) T {
	typed, ok := value.(T)
	if !ok && value != nil {
		r.mismatch(path, typed)
	}
	return typed
}

// get is [as] for a key of an object.
func get[T any](r *reader, object map[string]any, path *field.Path, key string) (typed T) {
	if value := object[key]; value != nil {
		typed = as[T](r, value, path.Child(key))
	}
	return typed
}

func (r *reader) strings(object map[string]any, path *field.Path, key string) []string {
	var list []string
	for i, item := range get[[]any](r, object, path, key) {
		list = append(list, as[string](r, item, path.Child(key).Index(i)))
	}
	return list
}

func (r *reader) mismatch(path *field.Path, want any) {
	noun := "a mapping"
	switch want.(type) {
	case string:
		noun = "a string"
	case bool:
		noun = "true or false"
	case []any:
		noun = "a list"
	}
	if r.err == nil {
		r.err = fmt.Errorf("%s: must be %s", printable.String(path.String()), noun)
	}
}

func (r *reader) schema(value any, path *field.Path) *schema {
	raw, ok := value.(map[string]any)
	if !ok {
		r.mismatch(path, raw)
	}
	s := &schema{
		raw:         raw,
		typ:         get[string](r, raw, path, keyType),
		preserve:    get[bool](r, raw, path, keyPreserve),
		intOrString: get[bool](r, raw, path, keyIntOrString),
		required:    r.strings(raw, path, keyRequired),
		enum:        get[[]any](r, raw, path, keyEnum),
		listKeys:    r.strings(raw, path, keyListKeys),
	}
	if properties := get[map[string]any](r, raw, path, keyProperties); len(properties) > 0 {
		s.properties = make(map[string]*schema, len(properties))
		parent := path.Child(keyProperties)
		for _, name := range sortedKeys(properties) {
			s.properties[name] = r.schema(properties[name], parent.Child(name))
		}
	}
	if items := raw[keyItems]; items != nil {
		s.items = r.schema(items, path.Child(keyItems))
	}
	switch values := raw[keyValues]; values {
	case nil:
	case true:
		s.values = &schema{}
	case false:
		s.closed = true
	default:
		s.values = r.schema(values, path.Child(keyValues))
	}
	return s
}

// blank reports whether s says nothing about what its value contains.
func (s *schema) blank() bool {
	return s.properties == nil && s.items == nil && s.values == nil && !s.closed
}

// scalar reports whether s admits no object or list.
func (s *schema) scalar() bool {
	return s.intOrString || s.typ != "" && s.typ != typeObject && s.typ != typeArray
}

// is reports whether s has the given type, or does not name one.
func (s *schema) is(typ string) bool {
	return !s.intOrString && (s.typ == typ || s.typ == "")
}

// lacks returns those of the values that a list in a schema does not have.
func lacks[T any](list []T, values []string) []string {
	return slices.DeleteFunc(slices.Clone(values), func(v string) bool {
		return slices.ContainsFunc(list, func(item T) bool { return any(item) == any(v) })
	})
}

func sortedKeys[V any](m map[string]V) []string {
	return slices.Sorted(maps.Keys(m))
}
