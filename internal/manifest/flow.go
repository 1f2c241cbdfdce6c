package manifest

import (
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// flowToken matches the space and comments before a token of flow style, and then the token.
var flowToken = regexp.MustCompile(`(?s)^(?:\s|#[^\r\n]*)*(` +
	`[\[\]{},:]|"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[&*!][^\s\[\]{},]*|` +
	`[^\s\[\]{},#](?:[^\s\[\]{},:]|:\S|\s+[^\s\[\]{},:#])*)`)

// A flowEntry is the offsets of one entry of a {mapping} or [list].
type flowEntry struct {
	start, value, end int
	after             int // past its comma, if it has one
}

// flowEntries finds the entries of the collection at an offset.
func (e *editor) flowEntries(at int) (entries []flowEntry, closing int) {
	depth := 0
	previous := "" // token
	for {
		match := flowToken.FindStringSubmatchIndex(e.text[at:])
		if match == nil {
			return nil, 0
		}
		start := at + match[2]
		end := at + match[3]
		token := e.text[start:end]
		closes := token == "}" || token == "]"
		switch {
		case depth == 0: // an anchor, a tag or the opening bracket
		case depth == 1 && closes:
			return entries, start
		case depth == 1 && (previous == "," || entries == nil):
			entries = append(entries, flowEntry{start: start, value: start, end: end, after: end})
		case depth == 1 && token == ",":
			entries[len(entries)-1].after = end
		default:
			last := &entries[len(entries)-1]
			last.end = end
			last.after = end
			if depth == 1 && previous == ":" {
				last.value = start
			}
		}
		if closes {
			depth--
		} else if token == "{" || token == "[" {
			depth++
		}
		at = end
		previous = token
	}
}

// editFlow rewrites the entries of old that differ in revised. It does nothing
// and returns false unless old is a collection in flow style, at that offset.
func (e *editor) editFlow(old, revised *yaml.Node, at int, style flowStyle) bool {
	if old.Kind != revised.Kind || old.Style&yaml.FlowStyle == 0 || len(old.Content) == 0 {
		return false
	}
	width := entryWidth(old)
	entries, closing := e.flowEntries(at)
	if len(entries)*width != len(old.Content) {
		return false
	}
	last := entries[len(entries)-1]
	hasComma := last.after > last.end
	// KYAML's [{ ... }] has no such comma, though the mappings in it do.
	style.trailingComma = hasComma || style.trailingComma && width == 1
	style.multiline = e.lineOf(at) != e.lineOf(closing) && (style.trailingComma || e.startsLine(closing))

	now, added := align(old, revised)
	final := len(now) - 1 // the last entry that stays
	for final >= 0 && now[final] == nil {
		final--
	}
	for i, entry := range entries {
		if now[i] == nil {
			e.removeFlow(entry, i > final)
			continue
		}
		was := old.Content[(i+1)*width-1]
		value := now[i][width-1]
		if value != was && !e.editFlow(was, value, entry.value, style) {
			indent := e.indentAt(entry.start)
			if entry.value == entry.start { // a list item, or a key with no value
				e.replaceFlow(entry.start, entry.end, e.flowEntry(now[i], style, indent))
			} else {
				e.replaceFlow(entry.value, entry.end, e.flow(value, style, indent))
			}
		}
		if i == final && (len(added) > 0 || final < len(now)-1) {
			e.copyTo(entry.end)
			e.endFlow(entry, added, width, style, hasComma)
		}
	}
	if final < 0 {
		e.copyTo(closing)
		oneLine := flowStyle{quoteKeys: style.quoteKeys, quoteValues: style.quoteValues}
		e.out.WriteString(e.flowList(added, width, oneLine, ""))
	}
	return true
}

// endFlow writes what follows the last entry that stays: its comma, if one is
// due, and the added entries, on lines of their own if that entry has one.
func (e *editor) endFlow(entry flowEntry, added []*yaml.Node, width int, style flowStyle, endsInComma bool) {
	comma := ""
	if endsInComma {
		comma = ","
	}
	rest := strings.TrimSpace(e.text[entry.after:e.starts[e.lineOf(entry.after)+1]])
	indent := e.indentAt(entry.start)
	switch {
	case len(added) == 0:
		e.out.WriteString(comma)
		e.replaceFlow(entry.end, entry.after, "")
	case e.startsLine(entry.start) && (rest == "" || rest[0] == '#'):
		e.out.WriteString(",")
		e.replaceFlow(entry.end, entry.after, "")
		e.copyTo(e.starts[e.lineOf(entry.after)+1])
		e.out.WriteString(indent + e.flowList(added, width, style.onLines(indent, e.newline), indent) + comma + e.newline)
	default:
		e.replaceFlow(entry.end, entry.after, ", "+e.flowList(added, width, style, indent)+comma)
	}
}

// removeFlow skips an entry with its comma, and its line if that is then blank.
func (e *editor) removeFlow(entry flowEntry, isLast bool) {
	start := entry.start
	end := entry.after
	lineEnd := e.starts[e.lineOf(end)+1]
	if e.startsLine(start) && strings.TrimSpace(e.text[end:lineEnd]) == "" {
		e.copyTo(e.starts[e.lineOf(start)])
		e.keepComments(end, "", e.indentAt(start), e.newline)
		e.next = lineEnd
		return
	}
	if isLast && !e.startsLine(start) {
		start = max(e.next, len(strings.TrimRight(e.text[:start], " ")))
	} else {
		end = len(e.text) - len(strings.TrimLeft(e.text[end:], " "))
	}
	e.replaceFlow(start, end, "")
}

func (e *editor) replaceFlow(start, end int, text string) {
	e.copyTo(start)
	before := " "
	if e.startsLine(start) {
		before = ""
	}
	e.keepComments(end, "", before, e.newline+e.indentAt(start)+"  ")
	e.out.WriteString(text)
	e.next = end
}
