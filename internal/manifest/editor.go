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

// An editor copies YAML text, top to bottom, and replaces those entries whose
// nodes were revised. Lines and columns count from zero.
type editor struct {
	text        string // ends in a line break
	starts      []int  // the offset of each line, and of the end
	linesBefore int    // of the file, which the lines of nodes count too
	newline     string

	keepsComments bool         // also those of the entries that go
	hashes        map[int]bool // see inScalar

	out  strings.Builder
	next int // the offset of what is not yet copied or skipped
	err  error
}

// A span is the place of one entry of a block mapping or sequence.
type span struct{ start, end, column int }

func newEditor(text string) *editor {
	e := &editor{text: text, starts: []int{0}, newline: newline(text)}
	if !strings.HasSuffix(text, "\n") && !strings.HasSuffix(text, "\r") {
		e.text += e.newline
	}
	e.starts = slices.Grow(e.starts, strings.Count(e.text, "\n")+strings.Count(e.text, "\r"))
	for start := 0; start < len(e.text); {
		start += lineBreak.FindStringIndex(e.text[start:])[1]
		e.starts = append(e.starts, start)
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
	start := e.lineOfNode(old)
	end := start + 1
	for end < e.lineCount() && !documentMarker.MatchString(e.line(end)) {
		end++
	}
	if whole || !e.edit(old, revised, end) {
		e.replace(e.trim(span{start: start, end: end}), documentMarker.FindString(e.line(start)), revised)
	}
}

// edit rewrites the entries of old that differ in revised, within the lines
// before end. It does nothing and returns false if they have none in common.
func (e *editor) edit(old, revised *yaml.Node, end int) bool {
	if old.Style&yaml.FlowStyle != 0 {
		return e.editFlow(old, revised, e.offsetOf(old), quotingOf(old))
	}
	if old.Kind != revised.Kind || len(old.Content) == 0 || len(revised.Content) == 0 {
		return false
	}
	width := entryWidth(old)
	spans := e.spans(old, width, end)
	now, added := align(old, revised)
	prefix := func(s span) string { return e.line(s.start)[:min(s.column, len(e.line(s.start)))] }
	// The line of a first key may hold the dash of its list item too.
	if now[0] == nil && strings.TrimSpace(prefix(spans[0])) != "" {
		return false
	}
	for i, s := range spans {
		was := old.Content[(i+1)*width-1]
		if now[i] == nil {
			e.skip(s, "")
		} else if value := now[i][width-1]; value != was && !e.edit(was, value, s.end) {
			e.replace(s, prefix(s), &yaml.Node{Kind: old.Kind, Content: now[i]})
		}
	}
	if last := spans[len(spans)-1]; len(added) > 0 {
		below := span{start: last.end, end: last.end, column: last.column}
		e.replace(below, strings.Repeat(" ", last.column), &yaml.Node{Kind: old.Kind, Content: added})
	}
	return true
}

// entryWidth returns the number of nodes in an entry of a collection.
func entryWidth(n *yaml.Node) int {
	if n.Kind == yaml.MappingNode {
		return 2
	}
	return 1
}

// align returns what became of each entry of old, nil if it is gone, and the
// nodes that were added after them.
func align(old, revised *yaml.Node) (now [][]*yaml.Node, added []*yaml.Node) {
	width := entryWidth(old)
	rest := revised.Content
	now = make([][]*yaml.Node, len(old.Content)/width)
	for i := range now {
		if len(rest) > 0 && (width == 1 || rest[0] == old.Content[i*width]) {
			now[i] = rest[:width]
			rest = rest[width:]
		}
	}
	return now, rest
}

func (e *editor) spans(n *yaml.Node, width, end int) []span {
	spans := make([]span, len(n.Content)/width)
	for i := len(spans) - 1; i >= 0; i-- {
		first := n.Content[i*width]
		s := span{start: min(e.lineOfNode(first), e.lineCount()-1), end: end, column: first.Column - 1}
		if n.Kind == yaml.SequenceNode {
			for s.start > 0 && !listItem.MatchString(e.line(s.start)) {
				s.start--
			}
			s.column = indentation(e.line(s.start))
		}
		spans[i] = e.trim(s)
		end = s.start
	}
	return spans
}

// trim leaves out the blank lines and comments that lead up to the next entry.
func (e *editor) trim(s span) span {
	for ; s.end > s.start+1; s.end-- {
		line := e.line(s.end - 1)
		if text := strings.TrimSpace(line); text != "" && (text[0] != '#' || indentation(line) > s.column) {
			break
		}
	}
	return s
}

// replace writes n in place of the lines of s, with prefix before its first.
func (e *editor) replace(s span, prefix string, n *yaml.Node) {
	text := e.encode(withoutOuterComments(n))
	e.skip(s, text)
	for _, line := range strings.Split(strings.TrimSuffix(text, "\n"), "\n") {
		if line != "" {
			e.out.WriteString(prefix + line)
		}
		e.out.WriteString(e.newline)
		prefix = strings.Repeat(" ", s.column)
	}
}

// skip leaves out the lines of s, but for the comments that their replacement lacks.
func (e *editor) skip(s span, replacement string) {
	e.copyTo(e.starts[s.start])
	e.keepComments(e.starts[s.end], replacement, strings.Repeat(" ", s.column), e.newline)
	e.next = max(e.next, e.starts[s.end])
}

func (e *editor) encode(n *yaml.Node) string {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	encoder.CompactSeqIndent()
	spellNulls(n, false)
	if err := encoder.Encode(n); err != nil {
		e.err = err
	}
	return text.String()
}

func (e *editor) copyTo(offset int) {
	if offset > e.next {
		e.out.WriteString(e.text[e.next:offset])
		e.next = offset
	}
}

// withoutOuterComments drops the comments above and below n, which stay in the
// text. The encoder loses a line comment on a block, so that moves to its key.
func withoutOuterComments(n *yaml.Node) *yaml.Node {
	out := *n
	out.HeadComment = ""
	out.FootComment = ""
	out.Content = slices.Clone(n.Content)
	if len(out.Content) == 0 {
		return &out
	}
	for i, child := range out.Content {
		copied := *child
		out.Content[i] = &copied
		isValue := n.Kind == yaml.MappingNode && i%2 == 1
		isBlock := copied.Style&yaml.FlowStyle == 0 && len(copied.Content) > 0
		if isValue && isBlock && copied.LineComment != "" {
			out.Content[i-1].LineComment = copied.LineComment
			copied.LineComment = ""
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
