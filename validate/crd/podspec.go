package crd

import (
	"reflect"
	"regexp"
	"strings"

	"github.com/podplacement/podplacement/placement"
)

// The placement in a pod spec and in a pod template. Their other fields are not checked.
var (
	podSpecShape     = &shape{typ: typeObject, open: true, fields: podSpecFields()}
	podTemplateShape = &shape{typ: typeObject, open: true, fields: map[string]*shape{"spec": podSpecShape}}
)

func podSpecFields() map[string]*shape {
	fields := shapeOf(reflect.TypeFor[placement.Scheduling]()).fields
	delete(fields, placement.FieldDropInherited)
	return fields
}

var mentionsPods = regexp.MustCompile(`(?i)\bpod(s|template(spec)?|spec)?\b`)

// nameOf returns the name by which to recognize the property of s with the given
// key, where s is the schema of the named field. That is the key itself, except
// for a "template" or "spec" whose surroundings show that it is a pod's.
func (s *schema) nameOf(key, name string) string {
	description, _ := s.properties[key].raw[keyDescription].(string)
	switch {
	case key == "template" && (s.properties["replicas"] != nil || mentionsPods.MatchString(description)):
		return "podTemplate"
	case key == "spec" && podShape(name) == podTemplateShape:
		return "podSpec"
	}
	return key
}

// podShape returns the shape that a name calls for, if it names pod specs or templates.
func podShape(name string) *shape {
	name = strings.TrimSuffix(foldName(name), "s")
	switch {
	case strings.HasSuffix(name, "podspec"):
		return podSpecShape
	case strings.HasSuffix(name, "podtemplate"), strings.HasSuffix(name, "podtemplatespec"):
		return podTemplateShape
	}
	return nil
}

// recognizeOpenPod returns the shape for s if it is a pod spec or template that
// keeps unknown fields, and otherwise nil.
func recognizeOpenPod(name string, element bool, s *schema) *shape {
	switch {
	case !s.preserve || !s.is(typeObject) || s.values != nil || s.closed || s.items != nil:
		return nil
	case s.properties["containers"] != nil && s.properties["containers"].typ == typeArray:
		return podSpecShape
	case !element && strings.HasSuffix(name, "s"): // its keys are the names of several
		return nil
	case podShape(name) == podTemplateShape && s.properties["spec"] == nil &&
		len(s.undeclaredFields(podSpecShape)) < len(podSpecShape.fields):
		return podSpecShape // a template with placement at its top, as Tekton's
	}
	return podShape(name)
}

func (s *schema) undeclaredFields(want *shape) []string {
	return missingFrom(sortedKeys(s.properties), sortedKeys(want.fields))
}

// compareOpen reports the fields that are not declared. The others are sites of their own.
func (s site) compareOpen() {
	if missing := strings.Join(s.undeclaredFields(s.want), ", "); missing != "" {
		s.report(Unchecked, "it keeps unknown fields and does not declare a pod's placement, so any type can be stored there",
			"declare "+missing+" under properties, beside "+keyPreserve, s.declareFields)
	}
}
