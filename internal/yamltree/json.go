package yamltree

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// parseJSON reads data if it is one or more JSON objects. The YAML parser
// cannot: it refuses some JSON escapes, and objects with no --- between them.
func parseJSON(data []byte) (roots []*yaml.Node, ok bool) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if err != nil || !utf8.ValidString(text) || !strings.HasPrefix(strings.TrimSpace(text), "{") {
		return nil, false
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	file := &yaml.Node{}
	open := []*yaml.Node{file}
	for line, offset := 1, 0; len(open) > 1 || strings.TrimSpace(text[offset:]) != ""; {
		token, err := decoder.Token()
		if err != nil || len(open) > 2*MaxDepth { // the YAML parser says what is wrong
			return nil, false
		}
		end := int(decoder.InputOffset())
		line += strings.Count(text[offset:end], "\n")
		offset = end
		if token == json.Delim('}') || token == json.Delim(']') {
			open = open[:len(open)-1]
			continue
		}
		n, parent := jsonNode(token), open[len(open)-1]
		n.Line = line
		parent.Content = append(parent.Content, n)
		if n.Kind != yaml.ScalarNode {
			open = append(open, n)
		}
	}
	return file.Content, true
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
