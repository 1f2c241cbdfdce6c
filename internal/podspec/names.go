package podspec

import (
	"slices"
	"strings"
)

// The fields of a placement and the parts of its affinity, in both spellings.
var (
	camel = strings.Fields("nodeSelector affinity nodeAffinity podAffinity podAntiAffinity tolerations " +
		"topologySpreadConstraints priorityClassName schedulerName runtimeClassName dropInherited")
	snake = strings.Fields("node_selector affinity node_affinity pod_affinity pod_anti_affinity tolerations " +
		"topology_spread_constraints priority_class_name scheduler_name runtime_class_name drop_inherited")
)

// Droppable lists, in camelCase, the fields that a layer can drop.
func Droppable() []string { return slices.Clone(camel[:len(camel)-1]) }

// Dropped reports whether a dropInherited list discards the named field.
func Dropped(drop []string, name string) bool {
	return slices.ContainsFunc(drop, func(item string) bool { return Within(name, item) })
}

// Within reports whether the named field is the field outer, or a part of it.
func Within(name, outer string) bool {
	return name == outer || outer == "affinity" && IsAffinityPart(name)
}

// IsAffinityPart reports whether name is that of one of the three parts of an affinity.
func IsAffinityPart(name string) bool {
	return name == "nodeAffinity" || name == "podAffinity" || name == "podAntiAffinity"
}

// CamelCase translates a snake_case name. Any other is returned as it is.
func CamelCase(name string) string { return translate(name, snake, camel) }

// SnakeCase translates a camelCase name. Any other is returned as it is.
func SnakeCase(name string) string { return translate(name, camel, snake) }

func translate(name string, from, to []string) string {
	if i := slices.Index(from, name); i >= 0 {
		return to[i]
	}
	return name
}
