package crd

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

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
	keyAllOf       = "allOf"
	keyEnum        = "enum"
	keyPreserve    = "x-kubernetes-preserve-unknown-fields"
	keyIntOrString = "x-kubernetes-int-or-string"
	keyListType    = "x-kubernetes-list-type"
	keyListKeys    = "x-kubernetes-list-map-keys"
)

// The types of OpenAPI.
const (
	typeObject  = "object"
	typeArray   = "array"
	typeString  = "string"
	typeInteger = "integer"
	typeNumber  = "number"
	typeBoolean = "boolean"
)

var types = []string{typeObject, typeArray, typeString, typeInteger, typeNumber, typeBoolean}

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

var nouns = map[reflect.Kind]string{reflect.Map: "a mapping", reflect.Slice: "a list", reflect.String: "a string", reflect.Bool: "true or false"}

// as returns value as a T, or the zero T if it is absent or is not one.
func as[T any](r *reader, value any, path *field.Path) T {
	typed, ok := value.(T)
	if !ok && value != nil {
		r.mustBe(path, nouns[reflect.TypeFor[T]().Kind()])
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

func (r *reader) names(object map[string]any, path *field.Path, key string) []string {
	var list []string
	for i, item := range get[[]any](r, object, path, key) {
		list = append(list, as[string](r, item, path.Child(key).Index(i)))
	}
	return list
}

func (r *reader) mustBe(path *field.Path, what string) {
	if r.err == nil {
		r.err = fmt.Errorf("%s: must be %s", printable.String(path.String()), what)
	}
}

func (r *reader) schema(value any, path *field.Path) *schema {
	raw, ok := value.(map[string]any)
	if !ok {
		r.mustBe(path, nouns[reflect.Map])
	}
	s := &schema{
		raw:         raw,
		typ:         get[string](r, raw, path, keyType),
		preserve:    get[bool](r, raw, path, keyPreserve),
		intOrString: get[bool](r, raw, path, keyIntOrString),
		required:    r.names(raw, path, keyRequired),
		enum:        get[[]any](r, raw, path, keyEnum),
		listKeys:    r.names(raw, path, keyListKeys),
	}
	if s.typ != "" && !slices.Contains(types, s.typ) {
		r.mustBe(path.Child(keyType), "one of "+strings.Join(types, ", "))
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

// declaresNothing reports whether s says nothing about what its value contains.
func (s *schema) declaresNothing() bool {
	return s.properties == nil && s.items == nil && s.values == nil && !s.closed
}

// declaredTwice reports whether s is what controller-gen makes of two lists with
// one key: their items are under allOf, and s has none.
func (s *schema) declaredTwice() bool {
	branches, _ := s.raw[keyAllOf].([]any)
	return s.items == nil && slices.ContainsFunc(branches, func(branch any) bool {
		keywords, _ := branch.(map[string]any)
		return keywords[keyItems] != nil
	})
}

// scalar reports whether s admits no object or list.
func (s *schema) scalar() bool {
	return s.intOrString || s.typ != "" && s.typ != typeObject && s.typ != typeArray
}

// is reports whether s has the given type, or does not name one.
func (s *schema) is(typ string) bool {
	return !s.intOrString && (s.typ == typ || s.typ == "")
}

// missingFrom returns those of the values that the list does not have.
func missingFrom[T any](list []T, values []string) []string {
	return slices.DeleteFunc(slices.Clone(values), func(v string) bool {
		return slices.ContainsFunc(list, func(item T) bool { return any(item) == any(v) })
	})
}

func sortedKeys[V any](m map[string]V) []string {
	return slices.Sorted(maps.Keys(m))
}
