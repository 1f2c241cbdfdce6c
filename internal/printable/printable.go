// Package printable keeps users' text from acting on a terminal or a log.
package printable

import (
	"strconv"
	"strings"
)

// String returns s with line breaks, escapes and other characters that do not
// print written as Go escape sequences.
func String(s string) string {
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
