package manifest

import (
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// offsetOf returns where n starts. The parser's columns count characters.
func (e *editor) offsetOf(n *yaml.Node) int {
	offset := e.starts[min(e.lineOfNode(n), e.lineCount())]
	for range n.Column - 1 {
		_, size := utf8.DecodeRuneInString(e.text[offset:])
		offset += size
	}
	return offset
}

func (e *editor) lineCount() int { return len(e.starts) - 1 }

// line returns the text of a line, with its line break.
func (e *editor) line(i int) string { return e.text[e.starts[i]:e.starts[i+1]] }

func (e *editor) lineOfNode(n *yaml.Node) int { return n.Line - 1 - e.linesBefore }

func (e *editor) lineOf(offset int) int {
	next, _ := slices.BinarySearch(e.starts, offset+1)
	return min(next, e.lineCount()) - 1
}

// indentAt returns the blanks at the start of the line that holds an offset.
func (e *editor) indentAt(offset int) string {
	line := e.line(e.lineOf(offset))
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// startsLine reports whether only blanks come before an offset on its line.
func (e *editor) startsLine(offset int) bool {
	return e.starts[e.lineOf(offset)]+len(e.indentAt(offset)) == offset
}

func indentation(line string) int {
	return len(line) - len(strings.TrimLeft(line, " "))
}
