package object

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/podspec"
)

type workloadKind struct {
	group, kind, path string
	empty             runtime.Object
}

var kinds = []workloadKind{
	{corev1.GroupName, "Pod", "spec", &corev1.Pod{}},
	{corev1.GroupName, "PodTemplate", "template.spec", &corev1.PodTemplate{}},
	{corev1.GroupName, "ReplicationController", "spec.template.spec", &corev1.ReplicationController{}},
	{appsv1.GroupName, "ReplicaSet", "spec.template.spec", &appsv1.ReplicaSet{}},
	{appsv1.GroupName, "Deployment", "spec.template.spec", &appsv1.Deployment{}},
	{appsv1.GroupName, "StatefulSet", "spec.template.spec", &appsv1.StatefulSet{}},
	{appsv1.GroupName, "DaemonSet", "spec.template.spec", &appsv1.DaemonSet{}},
	{batchv1.GroupName, "Job", "spec.template.spec", &batchv1.Job{}},
	{batchv1.GroupName, "CronJob", "spec.jobTemplate.spec.template.spec", &batchv1.CronJob{}},
}

// Resembles reports whether kind is the name of a workload, in any case and
// whatever its API group.
func Resembles(kind string) bool {
	return slices.ContainsFunc(kinds, func(k workloadKind) bool { return strings.EqualFold(k.kind, kind) })
}

// SpecPath returns where a typed or unstructured workload keeps its pod spec, or
// "" if obj, which is not nil, is of another kind.
func SpecPath(obj runtime.Object) string {
	_, isUnstructured := obj.(runtime.Unstructured)
	gvk := obj.GetObjectKind().GroupVersionKind()
	for _, k := range kinds {
		if isUnstructured && k.group == gvk.Group && k.kind == gvk.Kind || reflect.TypeOf(obj) == reflect.TypeOf(k.empty) {
			return k.path
		}
	}
	return ""
}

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

func decode(u runtime.Unstructured, part func(content map[string]any, specPath string) map[string]any) (typed runtime.Object, spec map[string]any, err error) {
	if isNil(u) {
		return nil, nil, errNil
	}
	gvk := u.GetObjectKind().GroupVersionKind()
	for _, k := range kinds {
		if k.group != gvk.Group || k.kind != gvk.Kind {
			continue
		}
		content := u.UnstructuredContent()
		found, _, _ := unstructured.NestedFieldNoCopy(content, strings.Split(k.path, ".")...)
		spec, _ = found.(map[string]any)
		if spec == nil {
			return nil, nil, fmt.Errorf("%s: required, and must be a pod spec", k.path)
		}
		typed = k.empty.DeepCopyObject()
		return typed, spec, convert(part(content, k.path), typed)
	}
	return nil, nil, fmt.Errorf("%q of %q: %w", gvk.Kind, gvk.GroupVersion(), ErrUnsupportedKind)
}

func whole(content map[string]any, _ string) map[string]any { return content }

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
