// Package cli holds what the commands share.
package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
)

// A Misuse is an error in the command line, to be followed by help.
type Misuse string

func (m Misuse) Error() string { return string(m) }

// StdinOnce returns an error if more than one of the files is standard input.
func StdinOnce(files ...[]string) error {
	all := slices.Concat(files...)
	if i := slices.Index(all, "-"); i >= 0 && slices.Contains(all[i+1:], "-") {
		return Misuse("standard input can be read only once")
	}
	return nil
}

// WriteJSON writes a value as indented JSON, in which all that does not print is
// escaped. Package json leaves some such characters as they are.
func WriteJSON(w io.Writer, value any) error {
	text, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	out := make([]byte, 0, len(text)+1)
	for _, r := range string(text) {
		if r == '\n' || strconv.IsPrint(r) {
			out = utf8.AppendRune(out, r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			out = fmt.Appendf(out, `\u%04x`, unit)
		}
	}
	_, err = w.Write(append(out, '\n'))
	return err
}
