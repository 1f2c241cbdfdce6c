package workload_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

func TestPods(t *testing.T) {
	cluster := controlplane.Start(t, controlplane.Options{
		Controllers:      []string{"deployment", "replicaset", "statefulset", "daemonset", "job"},
		EnableAdmission:  []string{"PodTolerationRestriction"},
		DisableAdmission: []string{"DefaultTolerationSeconds"},
	})
	must(t, cluster.Client.Create(t.Context(), controlplane.Node("node", nil)))
	for _, kind := range []string{"Deployment", "StatefulSet", "DaemonSet", "Job"} {
		t.Run("Pod is what the controller makes of a "+kind, func(t *testing.T) { comparePod(t, cluster, kind) })
	}

	t.Run("a toleration that admission merges into a broader one", func(t *testing.T) {
		namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "tolerant", Annotations: map[string]string{
			"scheduler.alpha.kubernetes.io/defaultTolerations": `[{"key":"pool","operator":"Exists"}]`,
		}}}
		must(t, cluster.Client.Create(t.Context(), namespace))
		pod, desired := sample.Workload("Pod").(*corev1.Pod), placement.DedicatedPool("pool", "ci")
		pod.Namespace = namespace.Name
		sync(t, pod, desired)
		must(t, cluster.Client.Create(t.Context(), pod))
		if len(pod.Spec.Tolerations) != 1 || pod.Spec.Tolerations[0].Value != "" {
			t.Fatalf("admission left %v", pod.Spec.Tolerations)
		}
		more := placement.Merge(desired, sample.Layer(t, "tolerations: [{key: spot}]"))
		actions := []workload.Action{sync(t, pod, desired), sync(t, pod, more)}
		must(t, cluster.Client.Update(t.Context(), pod))
		if got := fmt.Sprint(append(actions, sync(t, pod, more))); got != "[Unchanged Update Unchanged]" {
			t.Error(got)
		}
	})
}

func comparePod(t *testing.T, cluster *controlplane.Cluster, kind string) {
	obj := sample.Workload(kind)
	obj.SetNamespace(cluster.Namespace(t))
	spec := sample.PodSpec(t, obj)
	spec.HostNetwork, spec.Tolerations = true, []corev1.Toleration{{Key: "own", Operator: corev1.TolerationOpExists}}
	if set, ok := obj.(*appsv1.StatefulSet); ok {
		set.Spec.VolumeClaimTemplates = []corev1.PersistentVolumeClaim{{ObjectMeta: metav1.ObjectMeta{Name: "data"}, Spec: corev1.PersistentVolumeClaimSpec{
			AccessModes: []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce},
			Resources:   corev1.VolumeResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("1Gi")}},
		}}}
	}
	got, err := workload.Pod(obj)
	must(t, err)
	must(t, cluster.Client.Create(t.Context(), obj))
	var pods corev1.PodList
	controlplane.Eventually(t, func() error {
		must(t, cluster.Client.List(t.Context(), &pods, client.InNamespace(obj.GetNamespace())))
		if len(pods.Items) == 0 {
			return fmt.Errorf("the %s has no pod", kind)
		}
		return nil
	})

	want := pods.Items[0]
	delete(want.Labels, "pod-template-generation") // which controller-revision-hash has replaced
	for key, value := range got.Labels {
		if value == "next" && want.Labels[key] != "" {
			want.Labels[key] = value
		}
	}
	byKey := func(list []corev1.Toleration) []corev1.Toleration {
		return slices.SortedFunc(slices.Values(list), func(a, b corev1.Toleration) int { return strings.Compare(a.Key, b.Key) })
	}
	diff := cmp.Diff(want.Labels, got.Labels) + cmp.Diff(want.Spec.Volumes, got.Spec.Volumes) + cmp.Diff(byKey(want.Spec.Tolerations), byKey(got.Spec.Tolerations))
	if diff != "" {
		t.Errorf("(-real +ours):\n%s", diff)
	}
}
