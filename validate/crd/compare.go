package crd

import (
	"fmt"

	"github.com/podplacement/podplacement/internal/printable"
)

// A fault is a finding together with its repair.
type fault struct {
	Finding
	repair func()
}

func (s site) faults() []fault {
	s.found = nil
	s.compare()
	return s.found
}

func (s site) report(consequence Consequence, detail, remedy string, repair func()) {
	finding := Finding{
		CRD:         s.crd,
		Version:     s.name,
		Path:        printable.String(s.path.String()),
		Consequence: consequence,
		Detail:      printable.String(detail),
		Remedy:      remedy,
	}
	s.found = append(s.found, fault{finding, repair})
}

// undeclared reports something that the schema does not declare. What follows from
// that depends on whether the API server prunes there.
func (s site) undeclared(detail, remedy string, repair func()) {
	switch {
	case s.keepsUnknown:
		s.report(Unchecked, detail+", so any type can be stored", remedy, repair)
	case !s.prunes:
		s.report(Unchecked, detail+", so any type can be stored, and a CRD that prunes, as v1 does, would drop it", remedy, repair)
	default:
		s.report(Pruned, detail+", so the API server drops what users write there", remedy, repair)
	}
}

// compare reports how the schema differs from the shape, and changes neither.
func (s site) compare() {
	if s.want.open {
		s.compareOpen()
		return
	}
	s.keepsUnknown = s.keepsUnknown || s.preserve
	if !s.is(s.want.typ) {
		s.wrongType()
		return
	}
	if s.prunes && s.declaredTwice() {
		s.report(Refused, "it is declared under allOf, as when two Go fields share its key, and the API server refuses such a CRD",
			"remove one of the fields, or declare it once as "+s.want.String(), s.replace)
		return
	}
	s.constraints()
	if !s.want.scalar() && (s.declaresNothing() || s.want.typ == typeArray && s.items == nil) {
		s.keepsUnknown = s.keepsUnknown || !s.want.hasKeys()
		s.undeclared("its contents are not declared", declareContents(s.want), s.fill)
		return
	}
	if s.typ == "" {
		s.report(Unchecked, "it has no type, so any can be stored", "set type: "+s.want.typ, s.setType)
	}
	switch {
	case s.want.typ == typeArray:
		items := s.site(s.items, s.want.elem, s.path.Key("*"))
		items.keepsUnknown = s.keepsUnknown
		items.compare()
	case s.want.elem != nil:
		s.compareMap()
	default:
		s.compareStruct()
	}
}

func declareContents(want *shape) string {
	switch {
	case want.typ == typeArray:
		return "declare it as " + want.String()
	case want.elem != nil:
		return "set additionalProperties: {type: " + want.elem.typ + "}"
	}
	return "declare the properties of " + want.name
}

func (s site) wrongType() {
	have := s.typ
	consequence := Refused
	repair := s.replace
	switch {
	case s.intOrString:
		have = "int-or-string"
		if s.want.typ == typeInteger || s.want.typ == typeString {
			consequence = Unchecked
		}
	case s.typ == typeNumber && s.want.typ == typeInteger:
		consequence = Unchecked
		repair = s.setType
	}
	s.report(consequence, fmt.Sprintf("its type is %s, not %s", have, s.want.typ), "declare it as "+s.want.String(), repair)
}

func (s site) compareMap() {
	remedy := declareContents(s.want)
	switch {
	case s.closed:
		s.report(Refused, "additionalProperties is false, so no label is accepted", remedy, s.fill)
	case s.values == nil && s.properties[keyValues] != nil:
		s.undeclared("additionalProperties is nested under properties and declares no label", "move it up a level, in place of properties", s.liftValues)
	case s.values == nil:
		s.undeclared("labels other than its properties are not declared", remedy+" in their place", s.fill)
	case s.values.raw == nil:
		s.report(Unchecked, "additionalProperties is true, so any type can be stored", remedy, s.fill)
	default:
		s.site(s.values, s.want.elem, s.path.Key("*")).compare()
	}
}

func (s site) compareStruct() {
	for _, name := range sortedKeys(s.want.fields) {
		child := s.site(s.properties[name], s.want.fields[name], s.path.Child(name))
		remedy := "declare it as " + child.want.String()
		switch {
		case child.schema != nil:
			child.compare()
		case s.closed:
			child.report(Refused, "it is not declared, and additionalProperties is false", remedy, s.declareFields)
		case s.values != nil:
			// One schema stands for all such fields, so it cannot be repaired for each.
			child.schema = s.values
			first := len(s.found)
			child.compare()
			for i := first; i < len(s.found); i++ {
				s.found[i].Remedy = "declare " + name + " under properties, in place of additionalProperties"
				s.found[i].repair = s.declareFields
			}
		default:
			child.keepsUnknown = s.keepsUnknown
			child.undeclared("it is not declared", remedy, s.declareFields)
		}
	}
}
