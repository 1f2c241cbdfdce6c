package crd

import (
	"maps"
	"slices"
)

// A repair changes as few keywords as it can, in the manifest's own nodes. It
// returns the number of fields that it declared.
type repair func() (added int)

func (p pair) setType() int {
	p.raw[keyType] = p.want.typ
	return 0
}

// replace starts afresh, since the keywords of one type mean nothing to another.
func (p pair) replace() int {
	maps.DeleteFunc(p.raw, func(key string, _ any) bool { return key != keyDescription && key != keyNullable })
	return p.fill()
}

// fill declares the contents of a list or an object.
func (p pair) fill() int {
	delete(p.raw, keyProperties)
	delete(p.raw, keyValues)
	if p.want.typ == typeObject && p.want.elem != nil {
		delete(p.raw, keyPreserve) // a map has no unknown keys
	}
	maps.Copy(p.raw, p.want.openAPI())
	return p.want.size
}

// liftValues moves a misplaced additionalProperties up, with its constraints.
func (p pair) liftValues() int {
	added := p.fill()
	if values := p.properties[keyValues]; values.typ == p.want.elem.typ && !values.intOrString {
		p.raw[keyValues] = values.raw
	}
	return added
}

// declareFields adds the fields of a struct that the schema lacks.
func (p pair) declareFields() (added int) {
	delete(p.raw, keyValues) // the API server refuses it beside properties
	if p.values != nil {
		p.raw[keyPreserve] = true // so that the keys which it kept are still kept
	}
	properties, _ := p.raw[keyProperties].(map[string]any)
	if properties == nil {
		properties = map[string]any{}
		p.raw[keyProperties] = properties
	}
	for name, field := range p.want.fields {
		if properties[name] == nil {
			properties[name] = field.openAPI()
			added += field.size
		}
	}
	return added
}

func (p pair) extendEnum() int {
	enum := p.enum
	for _, value := range lacks(p.enum, p.want.enum) {
		enum = append(enum, value)
	}
	p.raw[keyEnum] = enum
	return 0
}

func (p pair) unrequire() int {
	var required []any
	for _, name := range slices.DeleteFunc(slices.Clone(p.required), p.needless) {
		required = append(required, name)
	}
	if p.raw[keyRequired] = required; required == nil {
		delete(p.raw, keyRequired)
	}
	return 0
}

func (p pair) makeAtomic() int {
	p.raw[keyListType] = "atomic"
	delete(p.raw, keyListKeys)
	return 0
}
