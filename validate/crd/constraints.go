package crd

import "strings"

// constraints reports the keywords that misdescribe a Kubernetes type. Bounds,
// patterns and rules are left alone, since those are written on purpose.
func (s site) constraints() {
	if missing := missingFrom(s.enum, s.want.enum); len(s.enum) > 0 && len(missing) > 0 {
		s.report(Refused, "its enum lacks "+strings.Join(missing, ", "), "complete the enum", s.extendEnum)
	}
	if needless := s.needlesslyRequired(); len(needless) > 0 {
		s.report(Refused, "it requires "+strings.Join(needless, ", ")+", and Kubernetes does not", "shorten its required list", s.unrequire)
	}
	if s.want.typ == typeArray && s.raw[keyListType] == "map" && !s.keysTellItemsApart() {
		s.report(Refused, "valid items can share their "+keyListKeys, "set "+keyListType+": atomic", s.makeAtomic)
	}
}

// needlesslyRequired lists the required fields that valid placement may lack.
func (s site) needlesslyRequired() []string {
	var names []string
	for _, name := range s.required {
		property := s.properties[name]
		field := s.want.fields[name]
		// Defaults are filled in before the API server looks for required fields.
		defaulted := property != nil && property.raw[keyDefault] != nil
		if !defaulted && s.want.tagged && (field == nil || !field.required) {
			names = append(names, name)
		}
	}
	return names
}

// keysTellItemsApart reports whether valid items of a list always differ in its map keys.
func (s site) keysTellItemsApart() bool {
	item := s.want.elem
	if item.fields != nil && !item.tagged {
		return true // as far as is known
	}
	return item.identity != nil && len(missingFrom(s.listKeys, item.identity)) == 0
}
