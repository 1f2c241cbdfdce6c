package cluster

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
)

var (
	quantityFields = []string{"resources", "overhead", "allocatable", "capacity", "allocatedResources", "sizeLimit", "divisor", "maximumVolumeSize"}
	hugeExponent   = regexp.MustCompile(`^\s*[-+]?[0-9.]*[eE][-+]?[0-9]{4,}\s*$`)
)

// CheckExponents refuses an object with a quantity such as 1e-999999999, on which
// apimachinery would work out every digit. Elsewhere such text may be a commit hash.
func CheckExponents(content map[string]any) error { return checkExponents(content, false) }

func checkExponents(value any, isQuantity bool) error {
	switch v := value.(type) {
	case string:
		if isQuantity && hugeExponent.MatchString(v) {
			return fmt.Errorf("quantity %.40q: the exponent has more than three digits", v)
		}
	case []any:
		for _, item := range v {
			if err := checkExponents(item, isQuantity); err != nil {
				return err
			}
		}
	case map[string]any:
		for key, item := range v {
			if err := checkExponents(item, isQuantity || slices.Contains(quantityFields, key)); err != nil {
				return err
			}
		}
	}
	return nil
}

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
