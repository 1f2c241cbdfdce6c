package podspec

import (
	"slices"
	"strings"
)

// DropInherited is the key of the list that names fields to drop.
const DropInherited = "dropInherited"

// The fields of a placement and the parts of its affinity, in both spellings.
var (
	camel = strings.Fields("nodeSelector affinity nodeAffinity podAffinity podAntiAffinity tolerations " +
		"topologySpreadConstraints priorityClassName schedulerName runtimeClassName dropInherited")
	snake = strings.Fields("node_selector affinity node_affinity pod_affinity pod_anti_affinity tolerations " +
		"topology_spread_constraints priority_class_name scheduler_name runtime_class_name drop_inherited")
)

// Droppable lists, in camelCase, the fields that a layer can drop.
func Droppable() []string { return slices.Clone(camel[:len(camel)-1]) }

// Dropped reports whether the list drop discards the named field, by its own
// name or, for the three parts of an affinity, as part of the whole.
func Dropped(drop []string, name string) bool {
	return slices.Contains(drop, name) || IsAffinityPart(name) && slices.Contains(drop, "affinity")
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
