package workload

import (
	"maps"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement"
)

// A workload is a typed object to edit: the caller's own, or a stand-in for an
// unstructured one, to which save carries the changes over.
type workload struct {
	object.Template
	typed runtime.Object

	content, spec map[string]any // of an unstructured object
	before        *placement.Scheduling
	annotations   map[string]string
}

func open(obj runtime.Object) (w workload, err error) {
	u, isUnstructured := obj.(runtime.Unstructured)
	if w.typed = obj; isUnstructured {
		if w.typed, w.spec, err = object.DecodePlacement(u); err != nil {
			return w, err
		}
	}
	if w.Template, err = object.TemplateOf(w.typed); err == nil && isUnstructured {
		w.content, w.before, w.annotations = u.UnstructuredContent(), placement.From(w.Spec), w.Owner.Annotations
	}
	return w, err
}

func (w *workload) save() error {
	if w.content == nil {
		return nil
	}
	before, err := runtime.DefaultUnstructuredConverter.ToUnstructured(w.before)
	if err != nil {
		return err
	}
	after, err := runtime.DefaultUnstructuredConverter.ToUnstructured(placement.From(w.Spec))
	if err != nil {
		return err
	}
	if !maps.Equal(w.annotations, w.Owner.Annotations) {
		if err := unstructured.SetNestedStringMap(w.content, w.Owner.Annotations, "metadata", "annotations"); err != nil {
			return err
		}
	}
	graftInto(w.spec, before, after)
	return nil
}
