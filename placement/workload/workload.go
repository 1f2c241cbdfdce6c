package workload

import (
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/placement"
)

// An edit is a change to an object, which stays as it was until save.
type edit struct {
	options
	obj       runtime.Object
	owner     *metav1.ObjectMeta
	content   map[string]any // nil if the workload points into obj
	byPath    bool           // the workloads are those that At named
	workloads []*workload

	records     map[string]storedRecord // by ID, if byPath
	annotations map[string]string       // nil if they stay
}

// A workload is one pod template of an object: its own, or a typed copy of part of it.
type workload struct {
	object.Template
	typed    runtime.Object // nil if it was named by its path
	id, path string         // of its Location, if it was
	content  map[string]any // the pod spec within an unstructured object

	next    corev1.PodSpec // shares with Spec what has not changed
	changed bool           // next differs from Spec
	record  record
	merger  *merger // nil unless Sync had to merge three ways
}

func open(obj runtime.Object, opts []Option) (e *edit, err error) {
	e = &edit{obj: obj}
	for _, apply := range opts {
		if apply != nil {
			apply(&e.options)
		}
	}
	if len(e.paths) > 0 {
		err = e.openPaths()
	}
	if err == nil && !e.byPath {
		err = e.openKind()
	}
	return e, err
}

func (e *edit) openKind() (err error) {
	w := &workload{typed: e.obj}
	u, isUnstructured := e.obj.(runtime.Unstructured)
	if isUnstructured {
		w.typed, w.content, err = object.DecodePlacement(u)
	}
	if err == nil {
		w.Template, err = object.TemplateOf(w.typed)
	}
	if err != nil {
		return err
	}
	w.next = *w.Spec
	e.owner = w.Owner
	e.workloads = []*workload{w}
	e.content = nil
	if isUnstructured {
		e.content = u.UnstructuredContent()
	}
	return nil
}

func (e *edit) openPaths() (err error) {
	e.content, err = object.Content(e.obj)
	if err == nil {
		e.owner, err = object.Owner(e.content)
	}
	if err != nil {
		return err
	}
	seen := sets.New[string]()
	for _, path := range e.paths {
		found, err := object.At(e.content, path)
		if err != nil {
			return err
		}
		for _, l := range found {
			t, err := l.Template()
			if err != nil {
				return err
			}
			t.Owner = e.owner
			if !seen.Has(l.ID) {
				seen.Insert(l.ID)
				w := &workload{Template: t, id: l.ID, path: l.Path.String(), content: l.Content(), next: *t.Spec}
				e.workloads = append(e.workloads, w)
			}
		}
	}
	// The rules and the record of a Job are the same whether or not its path is given.
	own := object.SpecPath(e.obj)
	e.byPath = own == "" || !seen.Equal(sets.New("/"+strings.ReplaceAll(own, ".", "/")))
	return nil
}

func (e *edit) save() error {
	if e.content == nil && !e.byPath {
		*e.workloads[0].Spec = e.workloads[0].next
		if e.annotations != nil {
			e.owner.Annotations = e.annotations
		}
		return nil
	}
	if e.annotations != nil {
		if err := unstructured.SetNestedStringMap(e.content, e.annotations, "metadata", "annotations"); err != nil {
			return err
		}
	}
	for _, w := range e.workloads {
		patch(w.content, toContent(placement.From(w.Spec)), toContent(placement.From(&w.next)))
	}
	if u, ok := e.obj.(runtime.Unstructured); ok {
		u.SetUnstructuredContent(e.content)
		return nil
	}
	return object.SetContent(e.obj, e.content)
}

func isCreated(meta *metav1.ObjectMeta) bool {
	return meta.ResourceVersion != "" || meta.UID != "" || !meta.CreationTimestamp.IsZero()
}

// wrap says which pod spec err is about, if there can be several.
func (w *workload) wrap(err error) error {
	if err == nil || w.path == "" {
		return err
	}
	return fmt.Errorf("%s: %w", w.path, err)
}
