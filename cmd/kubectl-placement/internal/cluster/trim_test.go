package cluster

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/testing/dumptest"
	"github.com/podplacement/podplacement/internal/testing/fixture"
)

func TestADumpKeepsAllButWhatTrimDrops(t *testing.T) {
	d, err := read(large(t))
	must(t, err)
	for i, obj := range slices.Collect(dumptest.Cluster(10)) {
		trim(obj.(Object))
		if diff := cmp.Diff(asJSON(t, obj), asJSON(t, d.Objects[i])); diff != "" {
			t.Fatal(diff)
		}
	}
	if container := All[*corev1.Pod](d)[0].Spec.Containers[0]; container.Image == "" || len(container.Env) == 0 {
		t.Errorf("a rollout cannot tell the revision of %v", container)
	}
}

func TestSharingChangesNoValue(t *testing.T) {
	var objects []runtime.Object
	for _, s := range fixture.Recorded[fixture.StorageScenario]("../../../../testdata/fit/volumes.yaml") {
		objects = append(objects, s.Objects()...)
	}
	for _, spec := range []string{
		"{containers: [{args: [a, b]}]}",
		"{containers: [{args: [ab]}]}",
		"{containers: [{command: [a, b]}]}",
		"{tolerations: [{}]}",
		"{tolerations: [{}, {}]}",
		"{tolerations: [{tolerationSeconds: 0}]}",
		"{volumes: [{emptyDir: {}}]}",
		"{volumes: [{emptyDir: {sizeLimit: 1}}]}",
		"{volumes: [{emptyDir: {sizeLimit: 1m}}]}",
		"{volumes: [{emptyDir: {sizeLimit: 1.5Gi}}]}",
		"{volumes: [{emptyDir: {sizeLimit: 2.5Gi}}]}",
	} {
		objects = append(objects, &corev1.Pod{Spec: *fixture.Parse[corev1.PodSpec](spec)})
	}
	var s sharer
	for _, obj := range objects {
		shared := obj.DeepCopyObject().(Object)
		s.share(shared)
		if diff := cmp.Diff(asJSON(t, obj), asJSON(t, shared)); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestReplicasShareTheirContainers(t *testing.T) {
	replica := func(suffix string) string {
		volume := "[{name: kube-api-access-" + suffix + "}]"
		return "{apiVersion: v1, kind: Pod, metadata: {name: " + suffix + "}, spec: {volumes: " + volume +
			", containers: [{image: a, volumeMounts: " + volume + "}]}}\n---\n"
	}
	d, err := read(replica("abcde") + replica("vwxyz"))
	must(t, err)
	pods := All[*corev1.Pod](d)
	if &pods[0].Spec.Containers[0] != &pods[1].Spec.Containers[0] || &pods[0].Spec.Volumes[0] != &pods[1].Spec.Volumes[0] {
		t.Error("each pod has a copy of its own")
	}
}
