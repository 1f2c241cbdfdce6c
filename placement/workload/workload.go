package workload

import (
	"cmp"
	"maps"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement"
)

// A workload is a typed object to edit: the caller's own, or a copy of part of an
// unstructured one, to which save writes the changes.
type workload struct {
	object.Template
	typed runtime.Object

	content, spec map[string]any // of an unstructured object
	before        *placement.Scheduling
	annotations   map[string]string
}

func open(obj runtime.Object) (w workload, err error) {
	w.typed = obj
	u, isUnstructured := obj.(runtime.Unstructured)
	if isUnstructured {
		w.typed, w.spec, err = object.DecodePlacement(u)
	}
	if err == nil {
		w.Template, err = object.TemplateOf(w.typed)
	}
	if err == nil && isUnstructured {
		w.content, w.before, w.annotations = u.UnstructuredContent(), placement.From(w.Spec), w.Owner.Annotations
	}
	return w, err
}

func (w *workload) save() error {
	if w.content == nil {
		return nil
	}
	before, beforeErr := runtime.DefaultUnstructuredConverter.ToUnstructured(w.before)
	after, afterErr := runtime.DefaultUnstructuredConverter.ToUnstructured(placement.From(w.Spec))
	err := cmp.Or(beforeErr, afterErr)
	if err == nil && !maps.Equal(w.annotations, w.Owner.Annotations) {
		err = unstructured.SetNestedStringMap(w.content, w.Owner.Annotations, "metadata", "annotations")
	}
	if err == nil {
		patch(w.spec, before, after)
	}
	return err
}
