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
	size, under := tooLong(reflect.ValueOf(&s.Scheduling), s.options)
	if size == 0 {
		return nil
	}
	return field.ErrorList{field.TooMany(under(s.path), size, maxEntries)}
}

// tooLong returns the length of an oversized list or map within v, or zero, and
// a function from the path of v to its path. The options spell the keys of v itself.
// Reflection finds the lists that later versions of Kubernetes add as well.
func tooLong(v reflect.Value, o options) (int, func(*field.Path) *field.Path) {
	v = reflect.Indirect(v)
	kind := v.Kind()
	if (kind == reflect.Slice || kind == reflect.Map) && v.Len() > maxEntries {
		return v.Len(), func(path *field.Path) *field.Path { return path }
	}
	for i := 0; kind == reflect.Slice && i < v.Len(); i++ {
		if size, under := tooLong(v.Index(i), options{}); size > 0 {
			index := i // capturing i would move it to the heap on every pass
			return size, func(path *field.Path) *field.Path { return under(path.Index(index)) }
		}
	}
	for i := 0; kind == reflect.Struct && i < v.NumField(); i++ {
		if size, under := tooLong(v.Field(i), options{}); size > 0 {
			key, _, _ := strings.Cut(v.Type().Field(i).Tag.Get("json"), ",")
			return size, func(path *field.Path) *field.Path { return under(path.Child(o.spell(key))) }
		}
	}
	return 0, nil
}
