package crd

// compact cuts the descriptions below the field's own. Those of the fields that
// an operator adds to a Kubernetes type stay: no other page documents them.
func (s site) compact() {
	top := s.schema
	want := s.want
	if want.open {
		return // its placement fields are sites of their own
	}
	if top.items != nil && want.typ == typeArray {
		// Some generators describe the items and not the list.
		if top.raw[keyDescription] != nil {
			delete(top.items.raw, keyDescription)
		}
		top = top.items
		want = want.elem
	}
	top.values.cutDescriptions()
	for name := range want.fields {
		top.properties[name].cutDescriptions()
	}
}

func (s *schema) cutDescriptions() {
	if s == nil {
		return
	}
	delete(s.raw, keyDescription)
	s.items.cutDescriptions()
	s.values.cutDescriptions()
	for _, property := range s.properties {
		property.cutDescriptions()
	}
}
