package yamltree

import (
	"fmt"
	"math"

	yaml "sigs.k8s.io/yaml/goyaml.v3"
)

const strTag = "!!str"

// Resolve returns the node that n stands for: its anchor's, if n is an alias.
func Resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// IsNull reports whether n is null, ~ or nothing at all.
func IsNull(n *yaml.Node) bool {
	return n.ShortTag() == "!!null" && Resolve(n).Kind == yaml.ScalarNode
}

// An Entry is a key of a mapping and its value.
type Entry struct{ Key, Value *yaml.Node }

// Entries returns the entries of a mapping, followed by those that it takes
// from others with <<. A repeated key is an error.
func Entries(mapping *yaml.Node) ([]Entry, error) {
	entries := make([]Entry, 0, len(mapping.Content)/2)
	lines := make(map[string]int, len(mapping.Content)/2)
	var inherited []Entry
	for i := 0; i < len(mapping.Content); i += 2 {
		key, value, line := Resolve(mapping.Content[i]), mapping.Content[i+1], mapping.Content[i].Line
		if key.Kind != yaml.ScalarNode {
			return nil, fmt.Errorf("line %d: a key must be text (is this a template that has not been rendered?)", line)
		}
		if first, repeated := lines[key.Value]; repeated {
			return nil, fmt.Errorf("line %d: key %q repeats line %d", line, key.Value, first)
		}
		lines[key.Value] = line
		if !isMergeKey(key) {
			entries = append(entries, Entry{key, value})
			continue
		}
		var err error
		if inherited, err = merged(value); err != nil {
			return nil, err
		}
	}
	for _, e := range inherited {
		if _, overridden := lines[e.Key.Value]; !overridden {
			lines[e.Key.Value] = e.Key.Line
			entries = append(entries, e)
		}
	}
	return entries, nil
}

func isMergeKey(key *yaml.Node) bool {
	return key.Kind == yaml.ScalarNode && key.Value == "<<" && key.Style == 0
}

// merged returns the entries that the value of a << key brings.
func merged(value *yaml.Node) ([]Entry, error) {
	sources := []*yaml.Node{value}
	if value.Kind == yaml.SequenceNode {
		sources = value.Content
	}
	var all []Entry
	for _, source := range sources {
		if Resolve(source).Kind != yaml.MappingNode {
			return nil, fmt.Errorf("line %d: << takes a mapping or a list of mappings", source.Line)
		}
		entries, err := Entries(Resolve(source))
		if err != nil {
			return nil, err
		}
		all = append(all, entries...)
	}
	return all, nil
}

// Value returns n as unstructured data, with the types that kubectl would give
// it. Each use of an alias gets a copy of its own.
func Value(n *yaml.Node) (any, error) {
	switch n = Resolve(n); n.Kind {
	case yaml.MappingNode:
		entries, err := Entries(n)
		if err != nil {
			return nil, err
		}
		m := make(map[string]any, len(entries))
		for _, e := range entries {
			if m[e.Key.Value], err = Value(e.Value); err != nil {
				return nil, err
			}
		}
		return m, nil
	case yaml.SequenceNode:
		list := make([]any, len(n.Content))
		for i, item := range n.Content {
			var err error
			if list[i], err = Value(item); err != nil {
				return nil, err
			}
		}
		return list, nil
	default:
		return scalar(n)
	}
}

func scalar(n *yaml.Node) (any, error) {
	if n.Style == 0 {
		// kubectl reads YAML 1.1, in which these are booleans.
		switch n.Value {
		case "y", "Y", "yes", "Yes", "YES", "on", "On", "ON":
			return true, nil
		case "n", "N", "no", "No", "NO", "off", "Off", "OFF":
			return false, nil
		}
	}
	if tag := n.ShortTag(); tag == strTag || tag == "!!timestamp" {
		return n.Value, nil
	}
	var value any
	if err := n.Decode(&value); err != nil {
		return nil, fmt.Errorf("line %d: %w", n.Line, err)
	}
	switch v := value.(type) {
	case int:
		return int64(v), nil
	case uint64:
		return float64(v), nil
	case float64:
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return nil, fmt.Errorf("line %d: %s is not a number that JSON can hold: quote it", n.Line, n.Value)
		}
	}
	return value, nil
}
