package sample

import (
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/object"
)

// An Object is a typed or unstructured Kubernetes object.
type Object interface {
	runtime.Object
	metav1.Object
}

// Kinds lists every kind of workload.
func Kinds() []string {
	return []string{"Pod", "PodTemplate", "ReplicationController", "ReplicaSet", "Deployment", "StatefulSet", "DaemonSet", "Job", "CronJob"}
}

// Workload returns a valid workload of a kind, with no placement. Its pods have
// the labels app=web and version=1, and its selector, if it has one, the first.
func Workload(kind string) Object {
	template := corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"app": "web", "version": "1"}},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "web", Image: "web"}}},
	}
	selector := &metav1.LabelSelector{MatchLabels: map[string]string{"app": "web"}}
	job := batchv1.JobSpec{Template: template}
	job.Template.Spec.RestartPolicy = corev1.RestartPolicyNever

	obj := Object(nil)
	version := corev1.SchemeGroupVersion
	switch kind {
	case "Pod":
		obj = &corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}
	case "PodTemplate":
		obj = &corev1.PodTemplate{Template: template}
	case "ReplicationController":
		obj = &corev1.ReplicationController{Spec: corev1.ReplicationControllerSpec{Selector: selector.MatchLabels, Template: &template}}
	case "ReplicaSet":
		obj = &appsv1.ReplicaSet{Spec: appsv1.ReplicaSetSpec{Selector: selector, Template: template}}
		version = appsv1.SchemeGroupVersion
	case "Deployment":
		obj = &appsv1.Deployment{Spec: appsv1.DeploymentSpec{Selector: selector, Template: template}}
		version = appsv1.SchemeGroupVersion
	case "StatefulSet":
		obj = &appsv1.StatefulSet{Spec: appsv1.StatefulSetSpec{Selector: selector, Template: template}}
		version = appsv1.SchemeGroupVersion
	case "DaemonSet":
		obj = &appsv1.DaemonSet{Spec: appsv1.DaemonSetSpec{Selector: selector, Template: template}}
		version = appsv1.SchemeGroupVersion
	case "Job":
		obj = &batchv1.Job{Spec: job}
		version = batchv1.SchemeGroupVersion
	case "CronJob":
		obj = &batchv1.CronJob{Spec: batchv1.CronJobSpec{Schedule: "@daily", JobTemplate: batchv1.JobTemplateSpec{Spec: job}}}
		version = batchv1.SchemeGroupVersion
	}
	obj.GetObjectKind().SetGroupVersionKind(version.WithKind(kind))
	obj.SetName("web")
	return obj
}

// Unstructured converts a typed object that has its kind set.
func Unstructured(t testing.TB, obj Object) *unstructured.Unstructured {
	t.Helper()
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(obj)
	if err != nil {
		t.Fatal(err)
	}
	return &unstructured.Unstructured{Object: content}
}

// PodSpec returns the pod spec within a typed workload, or a copy of the one in
// an unstructured workload.
func PodSpec(t testing.TB, obj runtime.Object) *corev1.PodSpec {
	t.Helper()
	if template, err := object.TemplateOf(obj); err == nil {
		return template.Spec
	}
	pod, err := object.Pod(obj)
	if err != nil {
		t.Fatal(err)
	}
	return &pod.Spec
}
