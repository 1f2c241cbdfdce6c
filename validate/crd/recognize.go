package crd

import (
	"reflect"
	"slices"
	"strings"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// A kind is a placement field, by the word that its name contains.
type kind struct {
	word  string
	shape *shape
}

// kinds are tried in order, so "affinity" follows the words that contain it.
var kinds = func() []kind {
	fields := shapeOf(reflect.TypeFor[placement.Scheduling]()).fields
	affinities := fields[placement.FieldAffinity].fields
	var kinds []kind
	for _, group := range []map[string]*shape{affinities, fields} {
		for _, name := range sortedKeys(group) {
			if name != podspec.DropInherited {
				kinds = append(kinds, kind{fold(name), group[name]})
			}
		}
	}
	return append(kinds, kind{antiAffinity, affinities[placement.FieldPodAntiAffinity]})
}()

const antiAffinity = "antiaffinity"

// dropLists are the shapes of dropInherited, whose values follow its own case.
var dropLists = func() map[string]*shape {
	camel, snake := podspec.Droppable(), podspec.Droppable()
	for i, name := range camel {
		snake[i] = podspec.SnakeCase(name)
	}
	return map[string]*shape{
		podspec.DropInherited:                    collection(typeArray, &shape{typ: typeString, enum: camel}),
		podspec.SnakeCase(podspec.DropInherited): collection(typeArray, &shape{typ: typeString, enum: snake}),
	}
}()

// otherAffinities end the names that are, as a rule, about something else than
// where a pod runs.
var otherAffinities = []string{
	antiAffinity, "clientaffinity", "clusteraffinity", "cookieaffinity", "cpuaffinity", "hardwareaffinity",
	"numaaffinity", "readaffinity", "reservationaffinity", "sessionaffinity", "volumenodeaffinity",
}

var separators = strings.NewReplacer("_", "", "-", "")

func fold(name string) string { return strings.ToLower(separators.Replace(name)) }

// recognize returns the shape that s should have as the schema of the named
// field, or of an element of it, or nil if that is not placement.
//
// A name that ends in a kind's word is taken at its word unless the schema
// shows another design. Any other that contains the word needs a schema that
// is plainly of that kind.
func recognize(name string, element bool, s *schema) *shape {
	if want := dropLists[name]; want != nil && !element && s.is(typeArray) && (s.items == nil || s.items.is(typeString)) {
		return want
	}
	name = fold(name)
	for _, k := range kinds {
		if !strings.Contains(name, k.word) {
			continue
		}
		named := !element && strings.HasSuffix(name, k.word) && k.word != antiAffinity &&
			!slices.ContainsFunc(otherAffinities, func(other string) bool {
				return len(other) > len(k.word) && strings.HasSuffix(name, other)
			})
		if resembles(s, k.shape, named) || named && name == k.word && k.shape.scalar() && s.scalar() {
			return k.shape
		}
	}
	return nil
}

// resembles reports whether s is an attempt at the shape want, good or not.
func resembles(s *schema, want *shape, named bool) bool {
	switch {
	case want.scalar():
		return named && s.is(want.typ) && s.blank()
	case want.typ == typeArray && s.typ == typeObject: // the list was forgotten
		return named && s.values == nil && resembles(s, want.elem, named)
	case !s.is(want.typ):
		return false
	case s.blank():
		return named
	case want.typ == typeArray:
		return s.items != nil && s.items.is(typeObject) &&
			(named && s.items.properties == nil || resemblesStruct(s.items, want.elem, named))
	case want.elem != nil:
		return resemblesLabels(s, named)
	default:
		return resemblesStruct(s, want, named)
	}
}

// resemblesLabels tells a map of labels from a label selector, a NodeSelector, a
// map of either, and chosen labels with rules that a repair would lose.
func resemblesLabels(s *schema, named bool) bool {
	for name, property := range s.properties {
		if name != keyValues && !strings.ContainsAny(name, "./") || !property.blank() {
			return false
		}
		ruled := property.enum != nil || property.raw[keyDefault] != nil || property.raw["pattern"] != nil
		if name != keyValues && (ruled || slices.Contains(s.required, name)) {
			return false
		}
	}
	if s.values == nil {
		return s.items == nil && (named || s.properties[keyValues] != nil)
	}
	return named && (s.values.scalar() || s.values.typ == "" && s.values.blank())
}

// resemblesStruct goes by the fields. A few that want lacks prove nothing: they
// may be misspelled, the operator's additions, or newer than this build. But
// one that is required marks a type of the operator's own.
func resemblesStruct(s *schema, want *shape, named bool) bool {
	for _, name := range s.required {
		if s.properties[name] != nil && want.fields[name] == nil {
			return false
		}
	}
	known, foreign := 0, 0
	for name, property := range s.properties {
		switch field := want.fields[name]; {
		case field != nil && redesigned(name, property, field), field != nil && !named && !property.is(field.typ):
			return false
		case field != nil:
			known++
		case name != keyValues:
			foreign++
		}
	}
	if known+foreign == 0 {
		return named && s.items == nil && (s.values == nil || s.values.blank() && !s.values.scalar())
	}
	return known >= foreign
}

// redesigned reports whether a field has a Kubernetes name and a meaning of its
// own, as `podAntiAffinity: soft` has, or a toleration with other effects.
func redesigned(name string, s *schema, want *shape) bool {
	if strings.HasSuffix(name, "Affinity") && want.fields != nil {
		return s.scalar() || s.properties != nil && !resemblesStruct(s, want, true)
	}
	return len(s.enum) > 0 && len(want.enum) > 0 && len(lacks(s.enum, want.enum)) == len(want.enum)
}
