package cluster

import (
	"bytes"
	"regexp"
)

var (
	hugeExponent = regexp.MustCompile(`^\s*[-+]?[0-9.]*[eE][-+]?[0-9]{4,}\s*$`)
)

// mayHaveHugeExponent is the quick test for JSON text, which most objects pass:
// whether a whole word of it is such a number.
func mayHaveHugeExponent(text []byte) bool {
	for at := 0; ; {
		// Each word that matters has four digits in a row, so look at every fourth byte.
		for at < len(text) && text[at]-'0' > 9 {
			at += 4
		}
		if at >= len(text) {
			return false
		}
		start, end := at, at
		for start > 0 && inWord(text[start-1]) {
			start--
		}
		for end < len(text) && inWord(text[end]) {
			end++
		}
		word := text[start:end]
		if len(bytes.Trim(word, "0123456789+-.")) == 1 && hugeExponent.Match(word) {
			return true
		}
		at = end + 4
	}
}

func inWord(b byte) bool { return b-'0' <= 9 || (b|0x20)-'a' < 26 || b == '+' || b == '-' || b == '.' }
