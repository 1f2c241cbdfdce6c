package crd

import "maps"

// Each repair changes as few keywords as it can, in the manifest's own nodes.

func (s site) setType() {
	s.raw[keyType] = s.want.typ
}

// replace starts afresh, since the keywords of one type mean nothing to another.
func (s site) replace() {
	maps.DeleteFunc(s.raw, func(key string, _ any) bool { return key != keyDescription && key != keyNullable })
	s.fill()
}

// fill declares the contents of a list or an object.
func (s site) fill() {
	delete(s.raw, keyProperties)
	delete(s.raw, keyValues)
	if s.want.typ == typeObject && s.want.elem != nil {
		delete(s.raw, keyPreserve) // a map has no unknown keys
	}
	maps.Copy(s.raw, s.want.openAPI(&s.added))
}

// liftValues moves a misplaced additionalProperties up, with its constraints.
func (s site) liftValues() {
	s.fill()
	if values := s.properties[keyValues]; values.typ == s.want.elem.typ && !values.intOrString {
		s.raw[keyValues] = values.raw
	}
}

// declareFields adds the fields of a struct that the schema lacks.
func (s site) declareFields() {
	delete(s.raw, keyValues) // the API server refuses it beside properties
	if s.values != nil {
		s.raw[keyPreserve] = true // so that the keys which it kept are still kept
	}
	properties, _ := s.raw[keyProperties].(map[string]any)
	if properties == nil {
		properties = map[string]any{}
		s.raw[keyProperties] = properties
	}
	for name, field := range s.want.fields {
		if properties[name] == nil {
			properties[name] = field.openAPI(&s.added)
		}
	}
}

func (s site) extendEnum() {
	enum := s.enum
	for _, value := range missingFrom(s.enum, s.want.enum) {
		enum = append(enum, value)
	}
	s.raw[keyEnum] = enum
}

func (s site) unrequire() {
	var required []any
	for _, name := range missingFrom(s.needlesslyRequired(), s.required) {
		required = append(required, name)
	}
	s.raw[keyRequired] = required
	if required == nil {
		delete(s.raw, keyRequired)
	}
}

func (s site) makeAtomic() {
	s.raw[keyListType] = "atomic"
	delete(s.raw, keyListKeys)
}
