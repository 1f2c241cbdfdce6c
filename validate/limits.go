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

func (s *subject) tooManyTerms(inherited int, limit string) *field.Error {
	return &field.Error{
		Type: field.ErrorTypeTooMany, Field: s.requiredPath().String(), BadValue: len(podspec.RulesOf(s.Affinity).NodeRequired),
		Detail: fmt.Sprintf("joined with each of the %d inherited terms, they pass the limit of %s: use fewer terms, or %s",
			inherited, limit, s.dropAdvice(placement.FieldNodeAffinity)),
	}
}

// oversize returns an error for the first list or map that is past the limit.
func (s *subject) oversize() field.ErrorList {
	size, steps := tooLong(reflect.ValueOf(&s.Scheduling))
	if size == 0 {
		return nil
	}
	path := s.path
	for i, step := range slices.Backward(steps) {
		switch {
		case step.key == "":
			path = path.Index(step.index)
		case i == len(steps)-1:
			path = s.at(step.key)
		default:
			path = path.Child(step.key)
		}
	}
	return field.ErrorList{field.TooMany(path, size, maxEntries)}
}

type step struct {
	key   string
	index int
}

// tooLong returns the length of an oversized list or map within v, or zero, and
// the steps from there back up to v. Reflection finds the lists that later
// versions of Kubernetes add as well.
func tooLong(v reflect.Value) (int, []step) {
	v = reflect.Indirect(v)
	kind := v.Kind()
	if (kind == reflect.Slice || kind == reflect.Map) && v.Len() > maxEntries {
		return v.Len(), nil
	}
	for i := 0; kind == reflect.Slice && i < v.Len(); i++ {
		if size, steps := tooLong(v.Index(i)); size > 0 {
			return size, append(steps, step{index: i})
		}
	}
	for i := 0; kind == reflect.Struct && i < v.NumField(); i++ {
		if size, steps := tooLong(v.Field(i)); size > 0 {
			key, _, _ := strings.Cut(v.Type().Field(i).Tag.Get("json"), ",")
			return size, append(steps, step{key: key})
		}
	}
	return 0, nil
}
