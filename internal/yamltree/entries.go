package yamltree

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"
)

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

// Walk visits n and the nodes within it, and follows no alias.
func Walk(n *yaml.Node, visit func(*yaml.Node)) {
	visit(n)
	for _, child := range n.Content {
		Walk(child, visit)
	}
}

// An Entry is a key of a mapping and its value.
type Entry struct{ Key, Value *yaml.Node }

// Entries returns the entries of a mapping, followed by those that it takes
// from others with <<. A repeated key is an error.
func Entries(mapping *yaml.Node) ([]Entry, error) {
	entries := make([]Entry, 0, len(mapping.Content)/2)
	lines := make(map[string]int, len(mapping.Content)/2)
	var sources []*yaml.Node // of <<
	for i := 0; i < len(mapping.Content); i += 2 {
		key := Resolve(mapping.Content[i])
		value := mapping.Content[i+1]
		line := mapping.Content[i].Line
		if strings.HasPrefix(key.Value, "\ufeff") {
			return nil, fmt.Errorf("line %d: a byte order mark is in the middle of the input, as when files are joined: remove it", line)
		}
		if key.Kind != yaml.ScalarNode {
			return nil, fmt.Errorf("line %d: a key must be text (is this a template that has not been rendered?)", line)
		}
		if first, repeated := lines[key.Value]; repeated {
			return nil, fmt.Errorf("line %d: key %q repeats line %d", line, key.Value, first)
		}
		lines[key.Value] = line
		if IsMergeKey(key) {
			sources = []*yaml.Node{value}
		} else {
			entries = append(entries, Entry{key, value})
		}
	}
	if len(sources) == 1 && sources[0].Kind == yaml.SequenceNode {
		sources = sources[0].Content
	}
	for _, source := range sources {
		if Resolve(source).Kind != yaml.MappingNode {
			return nil, fmt.Errorf("line %d: << takes a mapping or a list of mappings", source.Line)
		}
		inherited, err := Entries(Resolve(source))
		if err != nil {
			return nil, err
		}
		for _, e := range inherited {
			if _, overridden := lines[e.Key.Value]; !overridden {
				lines[e.Key.Value] = e.Key.Line
				entries = append(entries, e)
			}
		}
	}
	return entries, nil
}

// IsMergeKey reports whether key is <<.
func IsMergeKey(key *yaml.Node) bool {
	return key.Kind == yaml.ScalarNode && key.Value == "<<" && key.Style == 0
}
