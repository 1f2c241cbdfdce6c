package manifest

import (
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// offsetOf returns where n starts. The parser's columns count characters.
func (e *editor) offsetOf(n *yaml.Node) int {
	offset := e.starts[min(n.Line-1, len(e.lines))]
	for range n.Column - 1 {
		_, size := utf8.DecodeRuneInString(e.text[offset:])
		offset += size
	}
	return offset
}

func (e *editor) lineOf(offset int) int {
	next, _ := slices.BinarySearch(e.starts, offset+1)
	return min(next, len(e.lines)) - 1
}

// indentAt returns the blanks at the start of the line that holds an offset.
func (e *editor) indentAt(offset int) string {
	line := e.lines[e.lineOf(offset)]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// startsLine reports whether only blanks come before an offset on its line.
func (e *editor) startsLine(offset int) bool {
	return e.starts[e.lineOf(offset)]+len(e.indentAt(offset)) == offset
}

func indentation(line string) int {
	return len(line) - len(strings.TrimLeft(line, " "))
}
