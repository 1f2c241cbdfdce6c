package manifest

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/podplacement/podplacement/internal/yamltree"
)

var (
	lineBreak      = regexp.MustCompile("\r\n|[\r\n\u0085\u2028\u2029]") // as the parser counts them
	documentMarker = regexp.MustCompile(`^(---|\.\.\.)(\s|$)`)
	listItem       = regexp.MustCompile(`^ *-(\s|$)`)
)

// An editor copies YAML text, top to bottom, and replaces the lines of those
// entries whose nodes were revised. Lines and columns count from zero.
type editor struct {
	lines   []string
	newline string
	out     strings.Builder
	next    int // the first line not yet copied or skipped
	err     error
}

// A span is the place of one entry of a block mapping or sequence.
type span struct{ start, end, column int }

func newEditor(text string) *editor {
	e := &editor{newline: newline(text)}
	start := 0
	for _, match := range lineBreak.FindAllStringIndex(text, -1) {
		e.lines = append(e.lines, text[start:match[1]])
		start = match[1]
	}
	if start < len(text) {
		e.lines = append(e.lines, text[start:]+e.newline)
	}
	return e
}

func newline(text string) string {
	if strings.Contains(text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

func (e *editor) document(old, revised *yaml.Node, whole bool) {
	start, end := old.Line-1, old.Line
	for end < len(e.lines) && !documentMarker.MatchString(e.lines[end]) {
		end++
	}
	if whole || !e.edit(old, revised, end) {
		e.replace(e.trim(span{start, end, 0}), documentMarker.FindString(e.lines[start]), revised)
	}
}

// edit rewrites the entries of old that differ in revised, within the lines
// before end. It does nothing and returns false unless both are in block style.
func (e *editor) edit(old, revised *yaml.Node, end int) bool {
	if old.Kind != revised.Kind || old.Style&yaml.FlowStyle != 0 || len(old.Content) == 0 || len(revised.Content) == 0 {
		return false
	}
	width := 1 // nodes in an entry
	if old.Kind == yaml.MappingNode {
		width = 2
	}
	spans := e.spans(old, width, end)
	prefix := func(s span) string { return e.lines[s.start][:min(s.column, len(e.lines[s.start]))] }
	// The line of a first key may hold the dash of its list item too.
	if width == 2 && old.Content[0] != revised.Content[0] && strings.TrimSpace(prefix(spans[0])) != "" {
		return false
	}
	rest := revised.Content
	for i, s := range spans {
		was := old.Content[i*width : (i+1)*width]
		if len(rest) == 0 || width == 2 && rest[0] != was[0] {
			e.copyTo(s.start)
			e.next = s.end
			continue
		}
		if value := rest[width-1]; value != was[width-1] && !e.edit(was[width-1], value, s.end) {
			e.replace(s, prefix(s), &yaml.Node{Kind: old.Kind, Content: rest[:width]})
		}
		rest = rest[width:]
	}
	if last := spans[len(spans)-1]; len(rest) > 0 {
		e.replace(span{last.end, last.end, last.column}, strings.Repeat(" ", last.column), &yaml.Node{Kind: old.Kind, Content: rest})
	}
	return true
}

func (e *editor) spans(n *yaml.Node, width, end int) []span {
	spans := make([]span, len(n.Content)/width)
	for i := len(spans) - 1; i >= 0; i-- {
		first := n.Content[i*width]
		s := span{min(first.Line, len(e.lines)) - 1, end, first.Column - 1}
		if n.Kind == yaml.SequenceNode {
			for s.start > 0 && !listItem.MatchString(e.lines[s.start]) {
				s.start--
			}
			s.column = indentation(e.lines[s.start])
		}
		spans[i], end = e.trim(s), s.start
	}
	return spans
}

// trim leaves out the blank lines and comments that lead up to the next entry.
func (e *editor) trim(s span) span {
	for ; s.end > s.start+1; s.end-- {
		line := e.lines[s.end-1]
		if text := strings.TrimSpace(line); text != "" && (text[0] != '#' || indentation(line) > s.column) {
			break
		}
	}
	return s
}

// replace writes n in place of the lines of s, with prefix before its first.
func (e *editor) replace(s span, prefix string, n *yaml.Node) {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	encoder.CompactSeqIndent()
	spellNulls(n, false)
	if err := encoder.Encode(withoutOuterComments(n)); err != nil {
		e.err = err
	}
	e.copyTo(s.start)
	for _, line := range strings.Split(strings.TrimSuffix(text.String(), "\n"), "\n") {
		if line != "" {
			e.out.WriteString(prefix + line)
		}
		e.out.WriteString(e.newline)
		prefix = strings.Repeat(" ", s.column)
	}
	e.next = s.end
}

func (e *editor) copyTo(end int) {
	for ; e.next < end; e.next++ {
		e.out.WriteString(e.lines[e.next])
	}
}

// withoutOuterComments drops the comments above and below n, which stay in the
// text. The encoder loses a line comment on a block, so that moves to its key.
func withoutOuterComments(n *yaml.Node) *yaml.Node {
	out := *n
	out.HeadComment, out.FootComment, out.Content = "", "", slices.Clone(n.Content)
	if len(out.Content) == 0 {
		return &out
	}
	for i, child := range out.Content {
		copied := *child
		out.Content[i] = &copied
		if n.Kind == yaml.MappingNode && i%2 == 1 && copied.Style&yaml.FlowStyle == 0 && len(copied.Content) > 0 && copied.LineComment != "" {
			out.Content[i-1].LineComment, copied.LineComment = copied.LineComment, ""
		}
	}
	out.Content[0].HeadComment = ""
	for _, last := range out.Content[max(0, len(out.Content)-2):] {
		last.FootComment = ""
	}
	return &out
}

// spellNulls names the empty values in flow style, which would come out as text.
func spellNulls(n *yaml.Node, inFlow bool) {
	if inFlow && n.Value == "" && yamltree.IsNull(n) {
		n.Value = "null"
	}
	for _, child := range n.Content {
		spellNulls(child, inFlow || n.Style&yaml.FlowStyle != 0)
	}
}

func indentation(line string) int {
	return len(line) - len(strings.TrimLeft(line, " "))
}
