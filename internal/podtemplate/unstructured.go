package podtemplate

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

var kinds = []struct {
	group, kind, path string
	empty             runtime.Object
}{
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
	for _, k := range kinds {
		if strings.EqualFold(k.kind, kind) {
			return true
		}
	}
	return false
}

// Decode returns a typed copy of an unstructured workload, and the path of the
// pod spec in it. A workload with no pod spec is an error.
func Decode(u runtime.Unstructured) (typed runtime.Object, path []string, err error) {
	if isNil(u) {
		return nil, nil, errors.New("the object is nil")
	}
	gvk := u.GetObjectKind().GroupVersionKind()
	for _, k := range kinds {
		if k.group != gvk.Group || k.kind != gvk.Kind {
			continue
		}
		typed, path = k.empty.DeepCopyObject(), strings.Split(k.path, ".")
		if err := convert(u.UnstructuredContent(), typed); err != nil {
			return nil, nil, err
		}
		spec, _, _ := unstructured.NestedFieldNoCopy(u.UnstructuredContent(), path...)
		if m, _ := spec.(map[string]any); m == nil {
			return nil, nil, fmt.Errorf("%s: required", k.path)
		}
		return typed, path, nil
	}
	return nil, nil, fmt.Errorf("%q of %q: %w", gvk.Kind, gvk.GroupVersion(), ErrUnsupportedKind)
}

// convert goes through JSON because apimachinery's converter does not say which
// field it could not read.
func convert(content map[string]any, into runtime.Object) error {
	data, err := json.Marshal(content)
	if err == nil {
		err = utiljson.Unmarshal(data, into)
	}
	var mismatch *json.UnmarshalTypeError
	switch {
	case !errors.As(err, &mismatch):
		return err
	case mismatch.Type.Kind() == reflect.String && (mismatch.Value == "number" || mismatch.Value == "bool"):
		return fmt.Errorf("%s: found a %s where text belongs: quote it", mismatch.Field, mismatch.Value)
	default:
		return fmt.Errorf("%s: expected %s, found %s", mismatch.Field, mismatch.Type, mismatch.Value)
	}
}
