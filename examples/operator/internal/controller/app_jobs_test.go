package controller

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

func TestAtWork(t *testing.T) {
	for status, want := range map[string]bool{
		"{phase: Running}": true,
		"{phase: Failed}":  false,
		"{phase: Pending, initContainerStatuses: [{state: {waiting: {}}}]}":    false,
		"{phase: Pending, initContainerStatuses: [{state: {running: {}}}]}":    true,
		"{phase: Pending, initContainerStatuses: [{state: {terminated: {}}}]}": true,
	} {
		var pod corev1.Pod
		if err := yaml.UnmarshalStrict([]byte(status), &pod.Status); err != nil {
			t.Fatal(err)
		}
		if got := atWork(pod); got != want {
			t.Errorf("%s: got %v, want %v", status, got, want)
		}
	}
}
