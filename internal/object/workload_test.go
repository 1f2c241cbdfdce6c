package object_test

import (
	"iter"
	"slices"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
)

func TestKindNamed(t *testing.T) {
	for text, want := range map[string]string{
		"Deployment": "Deployment", "sts": "StatefulSet", "jobs.v1.batch": "Job",
		"jobs.apps": "", "": "", "service": "",
	} {
		if kind, _ := object.KindNamed(text); kind.Name != want {
			t.Errorf("%q is %q, want %q", text, kind.Name, want)
		}
	}
}

func TestPodsWantedByAJob(t *testing.T) {
	for _, test := range []struct {
		name        string
		completions *int32
		status      batchv1.JobStatus
		want        int32
	}{
		{name: "a work queue", want: 3},
		{name: "a work queue that has had a success", status: batchv1.JobStatus{Succeeded: 1}, want: 0},
		{name: "near its end", completions: ptr.To[int32](5), status: batchv1.JobStatus{Succeeded: 3}, want: 2},
		{name: "failed indexes", completions: ptr.To[int32](5), status: batchv1.JobStatus{FailedIndexes: ptr.To("0,2-4")}, want: 1},
	} {
		job := &batchv1.Job{Spec: batchv1.JobSpec{Parallelism: ptr.To[int32](3), Completions: test.completions}, Status: test.status}
		if got := object.PodsWanted(job); got != test.want {
			t.Errorf("%s: got %d, want %d", test.name, got, test.want)
		}
	}
}

func TestOwnPods(t *testing.T) {
	pod := func(name, ownerKind, ownerName string) *corev1.Pod {
		p := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: labels.Set{"app": "web", "pod-template-hash": "5d8f"}}}
		if ownerKind != "" {
			p.OwnerReferences = []metav1.OwnerReference{{Kind: ownerKind, Name: ownerName, Controller: ptr.To(true)}}
		}
		return p
	}
	pods := []*corev1.Pod{
		pod("own", "ReplicaSet", "web-5d8f"),
		pod("canary", "ReplicaSet", "web-canary-5d8f"),
		pod("adopted", "ReplicaSet", "legacy"),
		pod("orphan", "", ""),
		pod("task", "Job", "web"),
	}
	list := func(string, labels.Selector) iter.Seq[*corev1.Pod] { return slices.Values(pods) }
	web := metav1.ObjectMeta{Name: "web"}
	selector := &metav1.LabelSelector{MatchLabels: labels.Set{"app": "web"}}
	for _, test := range []struct {
		workload runtime.Object
		want     []string
	}{
		{workload: &appsv1.Deployment{ObjectMeta: web, Spec: appsv1.DeploymentSpec{Selector: selector}}, want: []string{"adopted", "orphan", "own"}},
		{workload: &batchv1.Job{ObjectMeta: web}, want: []string{"task"}},
		{workload: &batchv1.CronJob{ObjectMeta: web}},
		{workload: pods[1], want: []string{"canary"}},
	} {
		own, err := object.OwnPods(test.workload, list)
		var got []string
		for _, pod := range own {
			got = append(got, pod.Name)
		}
		if err != nil || !slices.Equal(got, test.want) {
			t.Errorf("%T: got %v and %v, want %v", test.workload, got, err, test.want)
		}
	}
}
