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
			if name != placement.FieldDropInherited {
				kinds = append(kinds, kind{foldName(name), group[name]})
			}
		}
	}
	return append(kinds, kind{antiAffinity, affinities[placement.FieldPodAntiAffinity]})
}()

const antiAffinity = "antiaffinity"

// dropLists are the shapes of dropInherited, whose values follow its own case.
var dropLists = map[string]*shape{
	placement.FieldDropInherited: enumList(podspec.Droppable()),
	"drop_inherited":             enumList(podspec.Each(podspec.Droppable(), func(name *string) string { return podspec.SnakeCase(*name) })),
}

func enumList(values []string) *shape {
	return collection(typeArray, &shape{typ: typeString, enum: values})
}

// otherAffinities end the names that are, as a rule, about something else than
// where a pod runs.
var otherAffinities = []string{
	antiAffinity, "clientaffinity", "clusteraffinity", "cookieaffinity", "cpuaffinity", "hardwareaffinity",
	"numaaffinity", "readaffinity", "reservationaffinity", "sessionaffinity", "volumenodeaffinity",
}

var separators = strings.NewReplacer("_", "", "-", "")

// foldName makes nodeSelector, node_selector and node-selector one word.
func foldName(name string) string { return strings.ToLower(separators.Replace(name)) }

// recognize returns the shape that s should have as the schema of the named
// field, or of an element of it, or nil if that is not placement.
//
// A field whose name ends in a kind's word is of that kind, unless its schema shows
// another design. A field with the word elsewhere in its name is of that kind only
// if its schema plainly says so.
func recognize(name string, element bool, s *schema) *shape {
	if want := dropLists[name]; want != nil && !element && s.is(typeArray) && (s.items == nil || s.items.is(typeString)) {
		return want
	}
	name = foldName(name)
	for _, k := range kinds {
		if !strings.Contains(name, k.word) {
			continue
		}
		named := !element && k.ends(name)
		// With no prefix, even a wrong scalar type is an attempt at priorityClassName.
		bareName := named && name == k.word && k.shape.scalar() && s.scalar()
		if bareName || resembles(s, k.shape, named) {
			return k.shape
		}
	}
	return nil
}

// ends reports whether a folded name ends in the kind's word, and not in one of
// the otherAffinities.
func (k kind) ends(name string) bool {
	isOther := func(other string) bool { return len(other) > len(k.word) && strings.HasSuffix(name, other) }
	return strings.HasSuffix(name, k.word) && k.word != antiAffinity && !slices.ContainsFunc(otherAffinities, isOther)
}

// resembles reports whether s is an attempt at the shape want, good or not. If the
// field is named as placement, less evidence is needed.
func resembles(s *schema, want *shape, named bool) bool {
	switch {
	case want.scalar():
		return named && s.is(want.typ) && s.declaresNothing()
	case want.typ == typeArray && s.typ == typeObject: // the list was forgotten
		return named && s.values == nil && resembles(s, want.elem, named)
	case !s.is(want.typ):
		return false
	case s.declaresNothing():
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

// resemblesLabels reports whether s is an attempt at a map of labels. A label
// selector and a NodeSelector are not, and nor is a map of either. Nor is a list of
// chosen labels that have rules, which a repair would lose.
func resemblesLabels(s *schema, named bool) bool {
	for name, property := range s.properties {
		if !property.declaresNothing() {
			return false
		}
		isLabel := strings.ContainsAny(name, "./")
		hasRules := property.enum != nil || property.raw[keyDefault] != nil || property.raw["pattern"] != nil ||
			slices.Contains(s.required, name)
		if name != keyValues && (!isLabel || hasRules) {
			return false
		}
	}
	if s.values == nil {
		return s.items == nil && (named || s.properties[keyValues] != nil)
	}
	return named && (s.values.scalar() || s.values.typ == "" && s.values.declaresNothing())
}

// resemblesStruct reports whether at least half the properties of s are fields of
// want. The others may be misspelled, the operator's additions, or newer than this
// build. But if one of them is required, s is a type of the operator's own.
func resemblesStruct(s *schema, want *shape, named bool) bool {
	for _, name := range s.required {
		if s.properties[name] != nil && want.fields[name] == nil {
			return false
		}
	}
	var known, foreign int
	for name, property := range s.properties {
		switch field := want.fields[name]; {
		case name == keyValues:
		case field == nil:
			foreign++
		case redesigned(name, property, field), !named && !property.is(field.typ):
			return false
		default:
			known++
		}
	}
	if known+foreign == 0 {
		return named && s.items == nil && (s.values == nil || s.values.declaresNothing() && !s.values.scalar())
	}
	return known >= foreign
}

// redesigned reports whether a field has a Kubernetes name and a meaning of its
// own, as `podAntiAffinity: soft` has, or a toleration with other effects.
func redesigned(name string, s *schema, want *shape) bool {
	if strings.HasSuffix(name, "Affinity") && want.fields != nil {
		return s.scalar() || s.properties != nil && !resemblesStruct(s, want, true)
	}
	return len(s.enum) > 0 && len(want.enum) > 0 && len(missingFrom(s.enum, want.enum)) == len(want.enum)
}
