package crd

import "strings"

// constraints reports the keywords that misdescribe a Kubernetes type. Bounds,
// patterns and rules are left alone, since those are written on purpose.
func (s site) constraints() {
	if missing := lacks(s.enum, s.want.enum); len(s.enum) > 0 && len(missing) > 0 {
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
		property, field := s.properties[name], s.want.fields[name]
		// Defaults are filled in before the API server looks for required fields.
		defaulted := property != nil && property.raw[keyDefault] != nil
		if !defaulted && s.want.tagged && (field == nil || !field.required) {
			names = append(names, name)
		}
	}
	return names
}

func (s site) keysTellItemsApart() bool {
	item := s.want.elem
	if item.fields != nil && !item.tagged {
		return true // as far as is known
	}
	return item.identity != nil && len(lacks(s.listKeys, item.identity)) == 0
}
