// Package printable keeps users' text from acting on a terminal or a log.
package printable

import (
	"fmt"
	"strconv"
	"strings"
)

// String returns s with line breaks, escapes and other characters that do not
// print written as Go escape sequences.
func String(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' }) {
		return s
	}
	var b strings.Builder
	for _, r := range s {
		if strconv.IsPrint(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return b.String()
}

// Clip makes text printable, and cuts it short if it is very long.
func Clip(text string) string { return ClipTo(text, 240) }

// ClipTo is [Clip] with a limit in bytes.
func ClipTo(text string, limit int) string {
	text = String(text)
	if len(text) > limit {
		return strings.ToValidUTF8(text[:limit], "") + "..."
	}
	return text
}

// Count returns text such as "1 node" or "3 nodes".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// List returns printable text of bounded length, such as "a, b" or
// "a, b, c and 4 more".
func List(names []string) string {
	const shown = 3
	if len(names) <= shown {
		return Clip(strings.Join(names, ", "))
	}
	return List(names[:shown]) + " and " + strconv.Itoa(len(names)-shown) + " more"
}

// Names is [List] for values that print themselves.
func Names[T fmt.Stringer](values []T) string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = value.String()
	}
	return List(names)
}
