package validate

import (
	"iter"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement"
)

// A location is the path in the caller's resource at which to report a value.
type location struct {
	*field.Path
	// derived is true for a value that the operator computed. The resource has no
	// path for the value or its parts, so all are reported at the layer's Path.
	derived bool
}

// at returns the location of a placement field, or of a part of the affinity.
func (l *layer) at(name string) location {
	switch {
	case l.paths[name] != nil:
		return location{Path: l.paths[name]}
	case podspec.IsAffinityPart(name):
		return l.at(placement.FieldAffinity).Child(name)
	case l.paths != nil:
		return location{Path: l.path, derived: true}
	default:
		return location{Path: l.path.Child(l.spell(name))}
	}
}

func (at location) Child(name string) location {
	if !at.derived {
		at.Path = at.Path.Child(name)
	}
	return at
}

func (at location) Index(i int) location {
	if !at.derived {
		at.Path = at.Path.Index(i)
	}
	return at
}

func (at location) Key(key string) location {
	if !at.derived {
		at.Path = at.Path.Key(printable.String(key))
	}
	return at
}

// items walks a list that is at the given location.
func items[T any](at location, list []T) iter.Seq2[location, *T] {
	return func(yield func(location, *T) bool) {
		for i := range list {
			if !yield(at.Index(i), &list[i]) {
				return
			}
		}
	}
}

// keys walks a map in order, so that a status message does not change by chance.
func keys(at location, labels map[string]string) iter.Seq2[location, string] {
	return func(yield func(location, string) bool) {
		for _, key := range slices.Sorted(maps.Keys(labels)) {
			if !yield(at.Key(key), key) {
				return
			}
		}
	}
}
