package manifest

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/podplacement/podplacement/internal/yamltree"
)

// A flowStyle is how new entries are written to look like those around them.
// KYAML is multiline, with quoted values and trailing commas.
type flowStyle struct {
	multiline, trailingComma bool
	quoteKeys, quoteValues   bool
	separator                string // between entries, after the comma; empty is a space
}

// quotingOf returns the style with the quotes that all of a collection has.
func quotingOf(collection *yaml.Node) flowStyle {
	var keys, values []bool // whether each is quoted
	lastLine := collection.Line
	yamltree.Walk(collection, func(n *yaml.Node) {
		lastLine = max(lastLine, n.Line)
		for i, child := range n.Content {
			quoted := child.Style == yaml.DoubleQuotedStyle
			if n.Kind == yaml.MappingNode && i%2 == 0 {
				keys = append(keys, quoted)
			} else if child.ShortTag() == "!!str" {
				values = append(values, quoted)
			}
		}
	})
	all := func(quoted []bool) bool { return len(quoted) > 0 && !slices.Contains(quoted, false) }
	return flowStyle{quoteKeys: all(keys), quoteValues: all(keys) || all(values) && lastLine > collection.Line}
}

// onLines returns the style with each entry on a line of its own.
func (s flowStyle) onLines(indent, newline string) flowStyle {
	s.separator = newline + indent
	return s
}

// flow returns n in flow style, to stand on a line with this indentation.
func (e *editor) flow(n *yaml.Node, style flowStyle, indent string) string {
	n = yamltree.Resolve(n)
	if n.Kind == yaml.ScalarNode {
		return e.flowScalar(n, style.quoteValues)
	}
	opening, closing := brackets(n)
	style.separator = ""
	// KYAML writes a list of mappings as [{ ... }, { ... }].
	onOneLine := len(n.Content) == 0 || style.trailingComma && n.Content[0].Kind == yaml.MappingNode
	if !style.multiline || onOneLine {
		return opening + e.flowList(n.Content, entryWidth(n), style, indent) + closing
	}
	inner := indent + "  "
	text := e.flowList(n.Content, entryWidth(n), style.onLines(inner, e.newline), inner)
	if style.trailingComma {
		text += ","
	}
	return opening + e.newline + inner + text + e.newline + indent + closing
}

func brackets(collection *yaml.Node) (opening, closing string) {
	if collection.Kind == yaml.MappingNode {
		return "{", "}"
	}
	return "[", "]"
}

func (e *editor) flowList(content []*yaml.Node, width int, style flowStyle, indent string) string {
	var entries []string
	for entry := range slices.Chunk(content, width) {
		entries = append(entries, e.flowEntry(entry, style, indent))
	}
	if style.separator == "" {
		return strings.Join(entries, ", ")
	}
	return strings.Join(entries, ","+style.separator)
}

// flowEntry returns a key with its value, or a list item.
func (e *editor) flowEntry(entry []*yaml.Node, style flowStyle, indent string) string {
	value := e.flow(entry[len(entry)-1], style, indent)
	if len(entry) == 1 {
		return value
	}
	return e.flowScalar(yamltree.Resolve(entry[0]), style.quoteKeys) + ": " + value
}

func (e *editor) flowScalar(n *yaml.Node, quoted bool) string {
	bare := &yaml.Node{Kind: yaml.ScalarNode, Tag: n.Tag, Style: n.Style, Value: n.Value}
	if n.ShortTag() == "!!str" && (quoted || lineBreak.MatchString(n.Value)) {
		bare.Style = yaml.DoubleQuotedStyle
	}
	// The encoder knows what needs quotes between brackets.
	text := e.encode(&yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, Content: []*yaml.Node{bare}})
	return strings.TrimSuffix(strings.TrimPrefix(text, "["), "]\n")
}
