package crd_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/json"

	"github.com/podplacement/podplacement/internal/podspec"
)

// A probe writes a full value to one placement field. Probes find the fields by
// a plain rule of their own, so that a field which check overlooks is tried too.
type probe struct {
	path  string
	value any
	wrap  func(value any) any // returns the least valid resource that holds it
}

var placementName = regexp.MustCompile(`^(?:(?:task|web)_)?(node_?[sS]elector|affinity|(?:node|pod|podAnti)Affinity|tolerations|` +
	`topology_?[sS]pread_?[cC]onstraints|(?:priorityClass|scheduler|runtimeClass)Name)$`)

func probes(t *testing.T, root *props) []probe {
	values, _ := full(t)
	maps.Copy(values, values["affinity"].(object))

	var all []probe
	var search func(p *props, at probe)
	search = func(p *props, at probe) {
		for name, child := range p.Properties {
			at := at.into("."+name, func(v any) any { return with(least(t, p), name, v) })
			if match := placementName.FindStringSubmatch(name); match == nil {
				search(&child, at)
			} else if at.value = values[podspec.CamelCase(match[1])]; !lookalike(&child, at.value) {
				all = append(all, at)
			}
		}
		if p.Items != nil {
			search(p.Items.Schema, at.into("[*]", func(v any) any { return []any{v} }))
		}
		if p.AdditionalProperties != nil && p.AdditionalProperties.Schema != nil {
			search(p.AdditionalProperties.Schema, at.into("[*]", func(v any) any { return object{"all": v} }))
		}
	}
	search(root, probe{wrap: func(v any) any { return v }})
	return all
}

func lookalike(p *props, value any) bool {
	_, isString := value.(string)
	_, isSelector := p.Properties["matchLabels"]
	return isSelector || p.Type == "string" && !isString
}

func (p probe) into(step string, wrap func(any) any) probe {
	return probe{
		path: strings.TrimPrefix(p.path+step, "."),
		wrap: func(v any) any { return p.wrap(wrap(v)) },
	}
}

func with(o any, key string, value any) any {
	o.(object)[key] = value
	return o
}

// least returns a value with only what the schema requires.
func least(t *testing.T, p *props) any {
	switch {
	case len(p.Enum) > 0:
		var value any
		must(t, json.Unmarshal(p.Enum[len(p.Enum)-1].Raw, &value))
		return value
	case p.Type == "string":
		return "a"
	case p.Type == "boolean":
		return true
	case p.Type == "integer" || p.XIntOrString:
		return int64(1)
	case p.Type == "array":
		return []any{least(t, p.Items.Schema)}
	}
	o := object{}
	for _, name := range p.Required {
		child := p.Properties[name]
		o[name] = least(t, &child)
	}
	return o
}

// leaves returns the paths of the scalars in a value, in the notation of a
// finding. The key "all" is the one that probes give to a map.
func leaves(path string, value any) (paths []string) {
	switch value := value.(type) {
	case object:
		for key, child := range value {
			step := "." + key
			if key == "all" {
				step = "[*]"
			}
			paths = append(paths, leaves(strings.TrimPrefix(path+step, "."), child)...)
		}
	case []any:
		for _, item := range value {
			paths = append(paths, leaves(path+"[*]", item)...)
		}
	default:
		paths = []string{path}
	}
	slices.Sort(paths)
	return paths
}

func within(path, parent string) bool {
	rest, ok := strings.CutPrefix(path, parent)
	return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
}
