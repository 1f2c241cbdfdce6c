package yamltree

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// parseJSON reads text if it is one or more JSON objects or arrays. The YAML
// parser cannot: it refuses some JSON escapes, and objects with no --- between them.
func parseJSON(text []byte) (roots []*yaml.Node, ok bool) {
	text = bytes.TrimRight(text, " \t\r\n")
	if !utf8.Valid(text) {
		return nil, false
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	file := &yaml.Node{}
	open := []*yaml.Node{file}
	line := 1
	for len(open) > 1 || int(decoder.InputOffset()) < len(text) {
		start := decoder.InputOffset()
		token, err := decoder.Token()
		if err != nil || len(open) > 2*maxDepth { // the YAML parser says what is wrong
			return nil, false
		}
		line += bytes.Count(text[start:decoder.InputOffset()], []byte("\n"))
		if token == json.Delim('}') || token == json.Delim(']') {
			open = open[:len(open)-1]
			continue
		}
		n := jsonNode(token)
		n.Line = line
		parent := open[len(open)-1]
		parent.Content = append(parent.Content, n)
		if n.Kind != yaml.ScalarNode {
			open = append(open, n)
		} else if parent == file {
			return nil, false
		}
	}
	return file.Content, len(file.Content) > 0
}

func jsonNode(token json.Token) *yaml.Node {
	switch token {
	case json.Delim('{'):
		return &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
	case json.Delim('['):
		return &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
	case nil:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: "null"}
	}
	if s, ok := token.(string); ok {
		return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: s}
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(token)}
}
