package manifest

import (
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
