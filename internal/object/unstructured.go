package object

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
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

// DecodePlacement returns a typed copy of part of an unstructured workload, and the
// pod spec within u. It reads only the placement and what bears on changing it,
// so faults elsewhere in u do not matter.
func DecodePlacement(u runtime.Unstructured) (typed runtime.Object, spec map[string]any, err error) {
	return decode(u, excerpt)
}

func decode(u runtime.Unstructured, part func(content map[string]any, specPath string) map[string]any) (typed runtime.Object, spec map[string]any, err error) {
	if isNil(u) {
		return nil, nil, errors.New("the object is nil")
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
		"spec.selector", "spec.suspend", "status.phase", "status.startTime", "status.conditions",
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
