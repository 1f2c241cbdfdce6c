package validate

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

const (
	maxEntries       = 1000    // in any one list or map
	maxRequiredTerms = 1024    // of node affinity, after merging
	maxRequiredSize  = 100_000 // expressions and values in those terms, as each gets its own copies
)

// termSize counts the expressions and values of a term.
func termSize(term *corev1.NodeSelectorTerm) (size int) {
	for _, e := range slices.Concat(term.MatchExpressions, term.MatchFields) {
		size += 1 + len(e.Values)
	}
	return size
}

// checkJoinedSize returns an error if joining the required terms of l to those of
// r would pass a limit. If l is Fixed, it blames the user's last layer in r.
func (r *requirement) checkJoinedSize(l *layer) *field.Error {
	var limit string
	switch terms, size := podspec.JoinedSize(r.terms, l.requiredTerms(), termSize); {
	case terms > maxRequiredTerms:
		limit = fmt.Sprint(maxRequiredTerms)
	case size > maxRequiredSize && len(r.terms) > 0:
		limit = fmt.Sprint(maxRequiredSize, " expressions and values")
	default:
		return nil
	}
	blamed := l
	for _, source := range r.sources {
		if l.fixed && !source.fixed {
			blamed = source
		}
	}
	const format = "joined with %s, they pass the limit of %s: use fewer terms"
	err := field.TooMany(blamed.requiredTermsAt().Path, len(blamed.requiredTerms()), maxRequiredTerms)
	err.Detail = fmt.Sprintf(format, l.requiredTermsAt(), limit)
	if blamed == l {
		inherited := fmt.Sprintf("each of the %d inherited terms", len(r.terms))
		err.Detail = fmt.Sprintf(format, inherited, limit) + l.dropAdvice(placement.FieldNodeAffinity, 0)
	}
	return err
}

// checkLengths returns an error for the first list or map that is past the limit.
func (l *layer) checkLengths() field.ErrorList {
	size, locate := l.tooLong(reflect.ValueOf(&l.Scheduling))
	if size == 0 {
		return nil
	}
	return field.ErrorList{field.TooMany(locate(location{}).Path, size, maxEntries)}
}

// tooLong returns the length of the first oversized list or map within v, or zero.
// Given the location of v, locate returns the location of that list or map.
// Reflection also finds the lists that later versions of Kubernetes add.
func (l *layer) tooLong(value reflect.Value) (size int, locate func(location) location) {
	v := reflect.Indirect(value)
	kind := v.Kind()
	if (kind == reflect.Slice || kind == reflect.Map) && v.Len() > maxEntries {
		return v.Len(), func(at location) location { return at }
	}
	switch kind {
	case reflect.Slice:
		for i := range v.Len() {
			if size, locate := l.tooLong(v.Index(i)); size > 0 {
				return size, func(at location) location { return locate(at.Index(i)) }
			}
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if size, locate := l.tooLong(v.Field(i)); size > 0 {
				key, _, _ := strings.Cut(v.Type().Field(i).Tag.Get("json"), ",")
				return size, func(at location) location {
					if v.Type() == reflect.TypeFor[placement.Scheduling]() || podspec.IsAffinityPart(key) {
						return locate(l.at(key))
					}
					return locate(at.Child(key))
				}
			}
		}
	}
	return 0, nil
}
