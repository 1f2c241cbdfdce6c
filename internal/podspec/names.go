package podspec

import "slices"

// DropInherited is the key of the list that names fields to drop.
const DropInherited = "dropInherited"

var spellings = []struct{ camel, snake string }{
	{"nodeSelector", "node_selector"},
	{"affinity", "affinity"},
	{"nodeAffinity", "node_affinity"},
	{"podAffinity", "pod_affinity"},
	{"podAntiAffinity", "pod_anti_affinity"},
	{"tolerations", "tolerations"},
	{"topologySpreadConstraints", "topology_spread_constraints"},
	{"priorityClassName", "priority_class_name"},
	{"schedulerName", "scheduler_name"},
	{"runtimeClassName", "runtime_class_name"},
	{DropInherited, "drop_inherited"},
}

// Droppable lists, in camelCase, the fields that a layer can drop.
func Droppable() []string {
	var names []string
	for _, s := range spellings {
		if s.camel != DropInherited {
			names = append(names, s.camel)
		}
	}
	return names
}

// Dropped reports whether the list drop discards the named field, by its own
// name or, for the three parts of an affinity, as part of the whole.
func Dropped(drop []string, name string) bool {
	switch name {
	case "nodeAffinity", "podAffinity", "podAntiAffinity":
		if slices.Contains(drop, "affinity") {
			return true
		}
	}
	return slices.Contains(drop, name)
}

// CamelCase translates a snake_case name. Any other is returned as it is.
func CamelCase(name string) string {
	for _, s := range spellings {
		if s.snake == name {
			return s.camel
		}
	}
	return name
}

// SnakeCase translates a camelCase name. Any other is returned as it is.
func SnakeCase(name string) string {
	for _, s := range spellings {
		if s.camel == name {
			return s.snake
		}
	}
	return name
}
