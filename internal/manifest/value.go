package manifest

import (
	"fmt"
	"math"

	"go.yaml.in/yaml/v3"

	"github.com/podplacement/podplacement/internal/yamltree"
)

// Value returns n as unstructured data, with the types that kubectl would give
// it. Each use of an alias gets a copy of its own.
func Value(n *yaml.Node) (any, error) {
	n = yamltree.Resolve(n)
	switch n.Kind {
	case yaml.MappingNode:
		entries, err := yamltree.Entries(n)
		m := make(map[string]any, len(entries))
		for i := 0; i < len(entries) && err == nil; i++ {
			m[entries[i].Key.Value], err = Value(entries[i].Value)
		}
		return m, err
	case yaml.SequenceNode:
		list := make([]any, len(n.Content))
		var err error
		for i := 0; i < len(list) && err == nil; i++ {
			list[i], err = Value(n.Content[i])
		}
		return list, err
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
	if tag := n.ShortTag(); tag == "!!str" || tag == "!!timestamp" {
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
