package crd

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/printable"
)

// A fault is a finding together with its repair.
type fault struct {
	Finding
	repair repair
}

// A comparison holds a schema against a shape, and changes neither.
type comparison struct {
	version
	faults []fault
}

// A pair is a schema, the shape that it should admit, and their place.
type pair struct {
	*schema
	want *shape
	path *field.Path
	// kept says that unknown keys escape pruning here. As in the API server, that
	// passes from a list to its items, but not from an object to its fields.
	kept bool
}

func (s site) faults() []fault {
	c := comparison{version: s.version}
	c.compare(pair{s.schema, s.want, s.path, false})
	return c.faults
}

func (c *comparison) report(p pair, consequence Consequence, detail, remedy string, repair repair) {
	finding := Finding{c.crd, c.name, printable.String(p.path.String()), consequence, printable.String(detail), remedy}
	c.faults = append(c.faults, fault{finding, repair})
}

// undeclared reports something that the schema has no place for.
func (c *comparison) undeclared(p pair, detail, remedy string, repair repair) {
	switch {
	case p.kept:
		c.report(p, Unchecked, detail+", so any type can be stored", remedy, repair)
	case !c.prunes:
		c.report(p, Unchecked, detail+", so any type can be stored, and a CRD that prunes, as v1 does, would drop it", remedy, repair)
	default:
		c.report(p, Pruned, detail+", so the API server drops what users write there", remedy, repair)
	}
}

func (c *comparison) compare(p pair) {
	p.kept = p.kept || p.preserve
	if !p.is(p.want.typ) {
		c.wrongType(p)
		return
	}
	if c.prunes && p.declaredTwice() {
		c.report(p, Refused, "it is declared under allOf, as when two Go fields share its key, and the API server refuses such a CRD",
			"remove one of the fields, or declare it once as "+p.want.String(), p.replace)
		return
	}
	c.constraints(p)
	if !p.want.scalar() && (p.blank() || p.want.typ == typeArray && p.items == nil) {
		p.kept = p.kept || !p.want.hasKeys()
		c.undeclared(p, "its contents are not declared", declareContents(p.want), p.fill)
		return
	}
	if p.typ == "" {
		c.report(p, Unchecked, "it has no type, so any can be stored", "set type: "+p.want.typ, p.setType)
	}
	switch {
	case p.want.typ == typeArray:
		c.compare(pair{p.items, p.want.elem, p.path.Key("*"), p.kept})
	case p.want.elem != nil:
		c.compareMap(p)
	default:
		c.compareStruct(p)
	}
}

func declareContents(want *shape) string {
	switch {
	case want.typ == typeArray:
		return "declare it as " + want.String()
	case want.elem != nil:
		return "set additionalProperties: {type: " + want.elem.typ + "}"
	default:
		return "declare the properties of " + want.name
	}
}

func (c *comparison) wrongType(p pair) {
	have, consequence, repair := p.typ, Refused, p.replace
	switch {
	case p.intOrString:
		have = "int-or-string"
		if p.want.typ == typeInteger || p.want.typ == typeString {
			consequence = Unchecked
		}
	case p.typ == typeNumber && p.want.typ == typeInteger:
		consequence, repair = Unchecked, p.setType
	}
	c.report(p, consequence, fmt.Sprintf("its type is %s, not %s", have, p.want.typ), "declare it as "+p.want.String(), repair)
}

func (c *comparison) compareMap(p pair) {
	remedy := declareContents(p.want)
	switch {
	case p.closed:
		c.report(p, Refused, "additionalProperties is false, so no label is accepted", remedy, p.fill)
	case p.values == nil && p.properties[keyValues] != nil:
		c.undeclared(p, "additionalProperties is nested under properties and declares no label", "move it up a level, in place of properties", p.liftValues)
	case p.values == nil:
		c.undeclared(p, "labels other than its properties are not declared", remedy+" in their place", p.fill)
	case p.values.raw == nil:
		c.report(p, Unchecked, "additionalProperties is true, so any type can be stored", remedy, p.fill)
	default:
		c.compare(pair{p.values, p.want.elem, p.path.Key("*"), false})
	}
}

func (c *comparison) compareStruct(p pair) {
	for _, name := range sortedKeys(p.want.fields) {
		child := pair{p.properties[name], p.want.fields[name], p.path.Child(name), false}
		remedy := "declare it as " + child.want.String()
		switch {
		case child.schema != nil:
			c.compare(child)
		case p.closed:
			c.report(child, Refused, "it is not declared, and additionalProperties is false", remedy, p.declareFields)
		case p.values != nil:
			// One schema stands for all such fields, so it cannot be repaired for each.
			child.schema = p.values
			first := len(c.faults)
			c.compare(child)
			for i := first; i < len(c.faults); i++ {
				c.faults[i].Remedy = "declare " + name + " under properties, in place of additionalProperties"
				c.faults[i].repair = p.declareFields
			}
		default:
			child.kept = p.kept
			c.undeclared(child, "it is not declared", remedy, p.declareFields)
		}
	}
}
