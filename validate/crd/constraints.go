package crd

import "strings"

// constraints reports the keywords that misdescribe a Kubernetes type. Bounds,
// patterns and rules are left alone, since those are written on purpose.
func (c *comparison) constraints(p pair) {
	if missing := lacks(p.enum, p.want.enum); len(p.enum) > 0 && len(missing) > 0 {
		c.report(p, Refused, "its enum lacks "+strings.Join(missing, ", "), "complete the enum", p.extendEnum)
	}
	if needless := p.needlesslyRequired(); len(needless) > 0 {
		c.report(p, Refused, "it requires "+strings.Join(needless, ", ")+", and Kubernetes does not", "shorten its required list", p.unrequire)
	}
	if p.want.typ == typeArray && p.raw[keyListType] == "map" && !p.keysTellItemsApart() {
		c.report(p, Refused, "valid items can share their "+keyListKeys, "set "+keyListType+": atomic", p.makeAtomic)
	}
}

func (p pair) needlesslyRequired() []string {
	var names []string
	for _, name := range p.required {
		if p.needless(name) {
			names = append(names, name)
		}
	}
	return names
}

// needless reports whether requiring the named field refuses valid placement.
func (p pair) needless(name string) bool {
	// Defaults are filled in before the API server looks for required fields.
	if property := p.properties[name]; property != nil && property.raw[keyDefault] != nil {
		return false
	}
	field := p.want.fields[name]
	return p.want.settled && (field == nil || !field.required)
}

func (p pair) keysTellItemsApart() bool {
	item := p.want.elem
	if item.fields != nil && !item.settled {
		return true // as far as is known
	}
	return item.identity != nil && len(lacks(p.listKeys, item.identity)) == 0
}
