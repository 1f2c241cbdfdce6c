package object

import (
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/podspec"
)

// Template returns a typed copy of the placement of the pod spec at l, with the
// labels and the selector that are beside it. It has no Owner.
func (l *Location) Template() (Template, error) {
	t := Template{Meta: &metav1.ObjectMeta{}, Spec: &corev1.PodSpec{}}
	placement := map[string]any{}
	for _, key := range podspec.Droppable() {
		placement[key] = l.Content()[key]
	}
	if err := convert(placement, t.Spec); err != nil {
		return t, fmt.Errorf("%s.%w", l.Path, err)
	}
	// Another kind may mean something else by these keys, so what does not read as they do is passed over.
	t.Meta.Labels, _, _ = unstructured.NestedStringMap(l.parent.Content(), "metadata", "labels")
	selector, _ := l.parent.parent.Content()["selector"].(map[string]any)
	if convert(selector, &t.Selector) != nil || t.Selector.Size() == 0 {
		t.Selector = nil
	}
	return t, nil
}

// DecodePlacement returns a typed copy of part of an unstructured workload, and the
// pod spec within u. It reads only the placement and what bears on changing it,
// so faults elsewhere in u do not matter.
func DecodePlacement(u runtime.Unstructured) (typed runtime.Object, spec map[string]any, err error) {
	return decode(u, excerpt)
}

// Typed returns a typed workload as it is, and a typed copy of an unstructured one.
func Typed(obj runtime.Object) (runtime.Object, error) {
	u, ok := obj.(runtime.Unstructured)
	if !ok {
		_, err := KindOf(obj)
		return obj, err
	}
	typed, _, err := decode(u, whole)
	return typed, err
}

// A part chooses what to read of a workload whose pod spec is at specPath.
type part func(content map[string]any, specPath string) map[string]any

func decode(u runtime.Unstructured, choose part) (typed runtime.Object, spec map[string]any, err error) {
	kind, err := KindOf(u)
	if err != nil {
		return nil, nil, err
	}
	content := u.UnstructuredContent()
	found, _, _ := unstructured.NestedFieldNoCopy(content, strings.Split(kind.specPath, ".")...)
	spec, _ = found.(map[string]any)
	if spec == nil {
		return nil, nil, fmt.Errorf("%s: required, and must be a pod spec", kind.specPath)
	}
	typed = kind.New()
	return typed, spec, convert(choose(content, kind.specPath), typed)
}

func whole(content map[string]any, _ string) map[string]any { return content }

// excerpt is the placement, and what bears on changing it.
func excerpt(content map[string]any, specPath string) map[string]any {
	paths := []string{
		"metadata.uid", "metadata.resourceVersion", "metadata.creationTimestamp", "metadata.annotations",
		"spec.selector", "spec.suspend", "status.phase", "status.startTime", "status.active", "status.conditions",
		strings.TrimSuffix(specPath, "spec") + "metadata.labels",
	}
	for _, key := range append(podspec.Droppable(), "schedulingGates") {
		paths = append(paths, specPath+"."+key)
	}
	out := map[string]any{}
	for _, path := range paths {
		steps := strings.Split(path, ".")
		parent := out
		for _, step := range steps[:len(steps)-1] {
			if parent[step] == nil {
				parent[step] = map[string]any{}
			}
			parent, _ = parent[step].(map[string]any)
		}
		parent[steps[len(steps)-1]], _, _ = unstructured.NestedFieldNoCopy(content, steps...)
	}
	return out
}
