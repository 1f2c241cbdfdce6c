package workload

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement"
)

// An Overwrite is a value that the API server did not store as [Sync] had set it.
type Overwrite struct {
	// Field is a path such as spec.template.spec.nodeSelector[pool]. A list is one value.
	Field string
	// Want and Stored are the two values as JSON. An absent one is null.
	Want, Stored string
}

// String returns one line of bounded length, for the message of a condition.
func (o Overwrite) String() string {
	return fmt.Sprintf("admission changed %s from %s to %s", printable.Clip(o.Field), printable.Clip(o.Want), printable.Clip(o.Stored))
}

// Overwritten returns the values that admission changed after [Sync] had set them.
// Call it with the arguments of Sync once obj has been written, when obj holds what the
// API server stored. It does not change obj.
//
// Sync cannot tell admission from an edit, so it sets such a value again on every call
// and answers [Update]. The server stores nothing for that update, and no pod is rolled.
func Overwritten(obj runtime.Object, desired *placement.Scheduling, opts ...Option) ([]Overwrite, error) {
	e, action, err := prepareSync(obj, desired, opts)
	if err != nil {
		return nil, err
	}
	if key := e.recordKeys()[0]; action == Update && e.owner.Annotations[key] == "" {
		return nil, errDropped(key)
	}
	var all []Overwrite
	for _, w := range e.workloads {
		if m := w.merger; m != nil {
			path := field.NewPath(cmp.Or(w.path, object.SpecPath(obj)))
			all = append(all, differences(path, toContent(&m.wanted), toContent(m.live))...)
		}
	}
	return all, nil
}

// differences compares two unstructured values, key by key as far as they are maps.
func differences(path *field.Path, want, stored any) (all []Overwrite) {
	if reflect.DeepEqual(want, stored) {
		return nil
	}
	wantMap, _ := want.(map[string]any)
	storedMap, _ := stored.(map[string]any)
	if wantMap == nil && storedMap == nil {
		return []Overwrite{{Field: path.String(), Want: encode(want), Stored: encode(stored)}}
	}
	for _, key := range sets.List(sets.KeySet(wantMap).Union(sets.KeySet(storedMap))) {
		child := path.Child(key)
		if strings.HasSuffix(path.String(), placement.FieldNodeSelector) {
			child = path.Key(key)
		}
		all = append(all, differences(child, wantMap[key], storedMap[key])...)
	}
	return all
}
