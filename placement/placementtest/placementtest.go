// Package placementtest helps an operator's tests to find a pod that its placement
// was not applied to, such as that of a Job that was added later.
package placementtest

import (
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement"
)

// Unplaced returns an error for each pod spec in objs whose placement would change if
// want were applied to it. The error has the path of the pod spec, the kind and name
// of its object, and the fields that would change. A pod spec may have more than want.
//
// It finds pod specs by their containers, in typed and unstructured objects of any kind
// and in lists, but not in a status or a CRD's schema. An object with none is fine.
// If the operator fills in label selectors, give want the same ones.
func Unplaced(want *placement.Scheduling, objs ...runtime.Object) field.ErrorList {
	var errs field.ErrorList
	for i, obj := range objs {
		found, err := podSpecs(obj)
		if err != nil {
			errs = append(errs, field.InternalError(field.NewPath("objs").Index(i), err))
		}
		for _, l := range found {
			if problem := check(want, l); problem != "" {
				errs = append(errs, field.Invalid(l.Path, describe(obj), problem))
			}
		}
	}
	return errs
}

func podSpecs(obj runtime.Object) ([]*object.Location, error) {
	content, err := object.Content(obj)
	if err != nil {
		return nil, err
	}
	// A built-in kind is not searched, since a test may have left out its containers.
	if path := object.SpecPath(obj); path != "" {
		return object.At(content, strings.Split(path, "."))
	}
	return object.Find(content), nil
}

func check(want *placement.Scheduling, l *object.Location) (problem string) {
	t, err := l.Template()
	if err != nil {
		return err.Error()
	}
	applied := *t.Spec
	want.ApplyTo(&applied)
	// Sync changes only the fields that differ in more than their spelling.
	next := *t.Spec
	if !placement.Sync(&next, placement.From(&applied)) {
		return ""
	}
	before := reflect.ValueOf(*placement.From(t.Spec))
	after := reflect.ValueOf(*placement.From(&next))
	var changed []string
	for i, f := range reflect.VisibleFields(before.Type()) {
		if !reflect.DeepEqual(before.Field(i).Interface(), after.Field(i).Interface()) {
			changed = append(changed, strings.TrimSuffix(f.Tag.Get("json"), ",omitempty"))
		}
	}
	slices.Sort(changed)
	return "applying the placement would change " + strings.Join(changed, ", ")
}

func describe(obj runtime.Object) string {
	kind := obj.GetObjectKind().GroupVersionKind().Kind
	if kind == "" {
		kind = reflect.Indirect(reflect.ValueOf(obj)).Type().Name()
	}
	accessor, err := meta.Accessor(obj)
	if err != nil {
		return kind
	}
	return strings.TrimSpace(kind + " " + accessor.GetName())
}
