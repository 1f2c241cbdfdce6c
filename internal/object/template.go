package object

import (
	"errors"
	"fmt"
	"reflect"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// ErrUnsupportedKind is wrapped by the error for an object that is no workload.
var ErrUnsupportedKind = errors.New("not a kind that has a pod template")

var errNil = errors.New("the object is nil")

// A Template points into a typed workload.
type Template struct {
	Owner *metav1.ObjectMeta // of the workload
	Meta  *metav1.ObjectMeta // of its pods
	Spec  *corev1.PodSpec
	// Selector is the workload's selector, if its author chooses one.
	Selector *metav1.LabelSelector
}

// TemplateOf returns the template of a typed workload.
func TemplateOf(obj runtime.Object) (Template, error) {
	if IsNil(obj) {
		return Template{}, errNil
	}
	switch o := obj.(type) {
	case *corev1.Pod:
		return Template{Owner: &o.ObjectMeta, Meta: &o.ObjectMeta, Spec: &o.Spec}, nil
	case *corev1.PodTemplate:
		return of(&o.ObjectMeta, &o.Template, nil), nil
	case *corev1.ReplicationController:
		if o.Spec.Template == nil {
			return Template{}, errors.New("spec.template: required")
		}
		return of(&o.ObjectMeta, o.Spec.Template, &metav1.LabelSelector{MatchLabels: o.Spec.Selector}), nil
	case *appsv1.ReplicaSet:
		return of(&o.ObjectMeta, &o.Spec.Template, o.Spec.Selector), nil
	case *appsv1.Deployment:
		return of(&o.ObjectMeta, &o.Spec.Template, o.Spec.Selector), nil
	case *appsv1.StatefulSet:
		return of(&o.ObjectMeta, &o.Spec.Template, o.Spec.Selector), nil
	case *appsv1.DaemonSet:
		return of(&o.ObjectMeta, &o.Spec.Template, o.Spec.Selector), nil
	case *batchv1.Job:
		return of(&o.ObjectMeta, &o.Spec.Template, nil), nil
	case *batchv1.CronJob:
		return of(&o.ObjectMeta, &o.Spec.JobTemplate.Spec.Template, nil), nil
	default:
		return Template{}, fmt.Errorf("%T: %w", obj, ErrUnsupportedKind)
	}
}

func of(owner *metav1.ObjectMeta, t *corev1.PodTemplateSpec, selector *metav1.LabelSelector) Template {
	return Template{Owner: owner, Meta: &t.ObjectMeta, Spec: &t.Spec, Selector: selector}
}

// IsNil reports whether obj is nil, or a nil pointer.
func IsNil(obj runtime.Object) bool {
	v := reflect.ValueOf(obj)
	return obj == nil || v.Kind() == reflect.Pointer && v.IsNil()
}
