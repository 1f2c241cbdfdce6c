package cli

import (
	"strings"
	"unicode/utf8"

	"github.com/podplacement/podplacement/internal/printable"
)

// Width is the most columns of a line that is meant for people.
const Width = 100

// Wrap returns printable text, cut short after a number of lines unless that is 0.
// It counts bytes, of which no character has fewer than it has columns.
func Wrap(prefix, indent, text string, limit int) []string {
	var lines []string
	text = printable.String(text)
	for len(prefix)+len(text) > Width {
		const ellipsis = "..."
		end := Width - len(prefix)
		if len(lines) == limit-1 {
			return append(lines, prefix+strings.ToValidUTF8(text[:end-len(ellipsis)], "")+ellipsis)
		}
		if space := strings.LastIndex(text[:end+1], " "); space > 0 {
			end = space
		}
		for !utf8.RuneStart(text[end]) {
			end--
		}
		lines = append(lines, prefix+text[:end])
		prefix = indent
		text = strings.TrimPrefix(text[end:], " ")
	}
	return append(lines, prefix+text)
}
