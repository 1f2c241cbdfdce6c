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

// sizeOf counts the expressions and values of terms.
func sizeOf(terms ...corev1.NodeSelectorTerm) (size int) {
	for _, term := range terms {
		for _, e := range slices.Concat(term.MatchExpressions, term.MatchFields) {
			size += 1 + len(e.Values)
		}
	}
	return size
}

// tooManyTerms blames s or, if s is Fixed, the last of the user's layers among the inherited terms.
func (s *subject) tooManyTerms(inherited []joined, limit string) *field.Error {
	blamed, with := s, fmt.Sprintf("each of the %d inherited terms", len(inherited))
	advice := s.dropAdvice(placement.FieldNodeAffinity, 0)
	for _, p := range inherited[len(inherited)-1].parts {
		if s.fixed && !p.layer.fixed {
			blamed, with, advice = p.layer, s.requiredPath().String(), ""
		}
	}
	return &field.Error{
		Type: field.ErrorTypeTooMany, Field: blamed.requiredPath().String(), BadValue: len(podspec.RulesOf(blamed.Affinity).NodeRequired),
		Detail: fmt.Sprintf("joined with %s, they pass the limit of %s: use fewer terms%s", with, limit, advice),
	}
}

// oversize returns an error for the first list or map that is past the limit.
func (s *subject) oversize() field.ErrorList {
	size, locate := s.tooLong(reflect.ValueOf(&s.Scheduling))
	if size == 0 {
		return nil
	}
	return field.ErrorList{field.TooMany(locate(location{}).Path, size, maxEntries)}
}

// tooLong returns the length of the first oversized list or map within v, or zero.
// Given the location of v, locate returns the location of that list or map.
// Reflection also finds the lists that later versions of Kubernetes add.
func (s *subject) tooLong(value reflect.Value) (size int, locate func(location) location) {
	v := reflect.Indirect(value)
	kind := v.Kind()
	if (kind == reflect.Slice || kind == reflect.Map) && v.Len() > maxEntries {
		return v.Len(), func(at location) location { return at }
	}
	switch kind {
	case reflect.Slice:
		for i := range v.Len() {
			if size, locate := s.tooLong(v.Index(i)); size > 0 {
				return size, func(at location) location { return locate(at.Index(i)) }
			}
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if size, locate := s.tooLong(v.Field(i)); size > 0 {
				key, _, _ := strings.Cut(v.Type().Field(i).Tag.Get("json"), ",")
				return size, func(at location) location {
					if v.Type() == reflect.TypeFor[placement.Scheduling]() || podspec.IsAffinityPart(key) {
						return locate(s.at(key))
					}
					return locate(at.Child(key))
				}
			}
		}
	}
	return 0, nil
}
