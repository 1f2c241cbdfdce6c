package yamltree

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	yaml "sigs.k8s.io/yaml/goyaml.v3"
)

// parseJSON reads text if it is one or more JSON objects. The YAML parser
// cannot: it refuses some JSON escapes, and objects with no --- between them.
func parseJSON(text string) (roots []*yaml.Node, ok bool) {
	if !strings.HasPrefix(strings.TrimSpace(text), "{") {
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
		line, offset = line+strings.Count(text[offset:end], "\n"), end
		if token == json.Delim('}') || token == json.Delim(']') {
			open = open[:len(open)-1]
			continue
		}
		n, parent := jsonNode(token), open[len(open)-1]
		n.Line, parent.Content = line, append(parent.Content, n)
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

// formatJSON writes the documents with the indentation of the text that they
// came from. It keeps the order of keys, which encoding/json would sort.
func formatJSON(roots []*yaml.Node, like string) (string, error) {
	_, rest, multiline := strings.Cut(strings.TrimSpace(like), "\n")
	indent := rest[:len(rest)-len(strings.TrimLeft(rest, " \t"))]
	var out bytes.Buffer
	for _, root := range roots {
		var raw bytes.Buffer
		writeJSON(&raw, root)
		var err error
		if multiline && indent != "" {
			err = json.Indent(&out, bytes.TrimSpace(raw.Bytes()), "", indent)
		} else {
			err = json.Compact(&out, raw.Bytes())
		}
		if err != nil {
			return "", err
		}
		out.WriteByte('\n')
	}
	return strings.ReplaceAll(out.String(), "\n", newline(like)), nil
}

func writeJSON(out *bytes.Buffer, n *yaml.Node) {
	if n.Kind == yaml.ScalarNode {
		if n.ShortTag() != strTag {
			out.WriteString(n.Value)
			return
		}
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(n.Value) // a string always encodes
		return
	}
	brackets, separators := "[]", ",,"
	if n.Kind == yaml.MappingNode {
		brackets, separators = "{}", ",:"
	}
	out.WriteByte(brackets[0])
	for i, child := range n.Content {
		if i > 0 {
			out.WriteByte(separators[i%2])
		}
		writeJSON(out, child)
	}
	out.WriteByte(brackets[1])
}
