package workload_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement/workload"
)

// The real controllers judge what they add in the e2e module.
func TestPod(t *testing.T) {
	layer := sample.Typical(t, "a", 1)
	for _, kind := range sample.Kinds() {
		obj := sample.Workload(kind)
		obj.SetNamespace("shop")
		layer.ApplyTo(sample.PodSpec(t, obj))
		pod, err := workload.Pod(obj)
		same, sameErr := workload.Pod(sample.Unstructured(t, obj))
		if err != nil || sameErr != nil {
			t.Fatal(kind, err, sameErr)
		}
		if diff := cmp.Diff(pod, same); diff != "" || sample.Shared(pod, &obj) {
			t.Errorf("%s shares memory, or differs (-typed +unstructured):\n%s", kind, diff)
		}
		if pod.Namespace != "shop" || pod.Labels["version"] != "1" || !cmp.Equal(pod.Spec.Affinity, layer.Affinity) {
			t.Errorf("%s: %s", kind, sample.JSON(t, pod))
		}
	}

	set := sample.Workload("StatefulSet").(*appsv1.StatefulSet)
	set.Spec.Ordinals, set.Spec.VolumeClaimTemplates = &appsv1.StatefulSetOrdinals{Start: 3}, make([]corev1.PersistentVolumeClaim, 1)
	set.Spec.VolumeClaimTemplates[0].Name, set.Spec.Template.Spec.Volumes = "data", []corev1.Volume{{Name: "config"}, {Name: "data"}}
	pod, _ := workload.Pod(set)
	if got := sample.JSON(t, pod.Spec.Volumes); got != `[{"name":"data","persistentVolumeClaim":{"claimName":"data-web-3"}},{"name":"config"}]` {
		t.Error(got)
	}
	copied := sample.Workload("Deployment").(*appsv1.Deployment)
	copied.Spec.Template.Labels["pod-template-hash"] = "copied"
	if pod, _ := workload.Pod(copied); pod.Labels["pod-template-hash"] == "copied" {
		t.Error("the controller overwrites the hash of a template")
	}
	if _, err := workload.Pod(&corev1.Service{}); !errors.Is(err, workload.ErrUnsupportedKind) {
		t.Error(err)
	}
	if _, err := workload.Pod(nil); err == nil {
		t.Error("no error for nil")
	}
}

func TestWouldRoll(t *testing.T) {
	const a, ab, tolerant = "nodeSelector: {a: x}", "nodeSelector: {a: x, b: x}", "tolerations: [{key: a}]"
	for name, c := range map[string]struct {
		state, applied, live, desired string
		want                          bool
	}{
		"settled":           {state: "Deployment", applied: a, live: ab, desired: a, want: false},
		"adopted":           {state: "Deployment", applied: none, live: a + "\naffinity: {}", desired: a, want: false},
		"only the record":   {state: "Deployment", applied: a, live: ab, desired: ab, want: false},
		"changed":           {state: "Deployment", applied: a, live: a, desired: ab, want: true},
		"put back":          {state: "StatefulSet", applied: ab, live: a, desired: ab, want: true},
		"Job recreated":     {state: "Job", applied: a, live: a, desired: ab, want: true},
		"Job finished":      {state: "finished Job", applied: a, live: a, desired: ab, want: false},
		"Pod recreated":     {state: "Pod", applied: a, live: a, desired: ab, want: true},
		"Pod kept in place": {state: "Pod", desired: tolerant, want: false},
	} {
		typed := syncCase{state: c.state, applied: c.applied, live: c.live}.object(t)
		for _, obj := range []runtime.Object{typed, sample.Unstructured(t, typed)} {
			before := obj.DeepCopyObject()
			if got, err := workload.WouldRoll(obj, sample.Layer(t, c.desired)); got != c.want || err != nil || !cmp.Equal(before, obj) {
				t.Errorf("%s, %T: got %v, %v\n%s", name, obj, got, err, cmp.Diff(before, obj))
			}
		}
	}
}
