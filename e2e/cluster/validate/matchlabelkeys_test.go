package validate_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/e2e/generate"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
)

func TestMatchLabelKeysAreAccepted(t *testing.T) {
	cluster := start(t)
	create := func(s *placement.Scheduling) error {
		pod := sample.Workload("Pod").(*corev1.Pod)
		pod.Namespace = "default"
		pod.Labels["a"] = "x"
		pod.Labels["b"] = "x"
		s.ApplyTo(&pod.Spec)
		return cluster.Client.Create(t.Context(), pod, client.DryRunAll)
	}
	changed := 0
	for seed := range 400 {
		s := generate.Seeded(seed).Placement()
		keyed := placement.WithMatchLabelKeys(s, "a", "app", "version", "absent", "not a key", "a")
		if placement.Equal(s, keyed) || create(s) != nil {
			continue
		}
		changed++
		if err := create(keyed); err != nil {
			t.Errorf("seed %d: %v\n%s", seed, err, sample.JSON(t, keyed))
		}
	}
	if changed < 100 {
		t.Errorf("only %d placements gained a key", changed)
	}
}

// TestMatchLabelKeysOnThreeZones holds what docs/precedence.md says of them.
func TestMatchLabelKeysOnThreeZones(t *testing.T) {
	cluster := start(t)
	cluster.FinishDeletions(t)
	for _, zone := range []string{"a", "b", "c"} {
		if err := cluster.Client.Create(t.Context(), controlplane.Node(zone, map[string]string{corev1.LabelTopologyZone: zone})); err != nil {
			t.Fatal(err)
		}
	}
	own := sample.Workload("Deployment").(*appsv1.Deployment).Spec.Selector
	spread := placement.SpreadAcross(corev1.LabelTopologyZone, own, placement.Required)
	onePer := placement.OnePer(corev1.LabelHostname, own, placement.Required)
	byRevision := func(s *placement.Scheduling) *placement.Scheduling {
		return placement.WithMatchLabelKeys(s, appsv1.DefaultDeploymentUniqueLabelKey)
	}
	const even = "[1 1 1]"
	for name, c := range map[string]struct {
		before, after *placement.Scheduling
		want          string
	}{
		"spread":                    {before: byRevision(spread), after: byRevision(spread), want: even},
		"spread, added later":       {before: spread, after: byRevision(spread), want: even},
		"one per node":              {before: byRevision(onePer), after: byRevision(onePer), want: even},
		"one per node, added later": {before: onePer, after: byRevision(onePer), want: "existing pods anti-affinity rules"},
	} {
		t.Run(name, func(t *testing.T) {
			d := deployment{Cluster: cluster, namespace: cluster.Namespace(t), version: "1"}
			d.rollOut(t, "old", c.before, even)
			d.rollOut(t, "new", c.after, c.want)
		})
	}
	t.Run("one per node, added later by Recreate", func(t *testing.T) {
		d := deployment{
			Cluster:   cluster,
			namespace: cluster.Namespace(t),
			version:   "1",
			strategy:  appsv1.RecreateDeploymentStrategyType,
		}
		d.rollOut(t, "old", onePer, even)
		d.rollOut(t, "new", byRevision(onePer), even)
	})
	t.Run("each shard", func(t *testing.T) {
		// The first shard fills one zone, and yet the second has a pod there.
		namespace := cluster.Namespace(t)
		byShard := placement.WithMatchLabelKeys(spread, "version")
		deployment{Cluster: cluster, namespace: namespace, version: "1"}.rollOut(t, "web", placement.DedicatedPool(corev1.LabelTopologyZone, "a"), "[3]")
		deployment{Cluster: cluster, namespace: namespace, version: "2"}.rollOut(t, "web", byShard, even)
	})
}

// A deployment has three replicas, labelled app=web and with its version.
type deployment struct {
	*controlplane.Cluster
	namespace, version string
	strategy           appsv1.DeploymentStrategyType
}

// rollOut plays the kubelet until the state of the pods contains want.
func (d deployment) rollOut(t *testing.T, image string, s *placement.Scheduling, want string) {
	t.Helper()
	obj := sample.Workload("Deployment").(*appsv1.Deployment)
	obj.Namespace = d.namespace
	obj.Name = "web-" + d.version
	obj.Spec.Replicas = ptr.To[int32](3)
	obj.Spec.Selector.MatchLabels["version"] = d.version
	obj.Spec.Template.Labels["version"] = d.version
	obj.Spec.Template.Spec.Containers[0].Image = image
	obj.Spec.Strategy.Type = d.strategy
	s.ApplyTo(&obj.Spec.Template.Spec)
	if err := d.Client.Patch(t.Context(), obj, client.RawPatch(types.ApplyPatchType, []byte(sample.JSON(t, obj))), client.FieldOwner("test")); err != nil {
		t.Fatal(err)
	}
	controlplane.Eventually(t, func() error {
		if state := d.state(t, image); !strings.Contains(state, want) {
			return fmt.Errorf("the pods are at %q, want %q", state, want)
		}
		return nil
	})
}

// state marks bound pods ready. It returns why a pod is unschedulable or, once
// all have the image, how many each node has.
func (d deployment) state(t *testing.T, image string) string {
	var pods corev1.PodList
	if err := d.Client.List(t.Context(), &pods, client.InNamespace(d.namespace), client.MatchingLabels{"version": d.version}); err != nil {
		t.Fatal(err)
	}
	counts := map[string]int{}
	done := 0
	waiting := ""
	for _, pod := range pods.Items {
		if pod.Spec.NodeName == "" && len(pod.Status.Conditions) > 0 {
			waiting = pod.Status.Conditions[0].Message
		}
		if pod.Spec.NodeName != "" && pod.Status.Phase != corev1.PodRunning {
			pod.Status.Phase = corev1.PodRunning
			pod.Status.Conditions = append(pod.Status.Conditions, corev1.PodCondition{Type: corev1.PodReady, Status: corev1.ConditionTrue})
			_ = d.Client.Status().Update(t.Context(), &pod) // made again in the next round
		}
		if pod.Spec.NodeName != "" && pod.Spec.Containers[0].Image == image {
			counts[pod.Spec.NodeName]++
			done++
		}
	}
	if done != 3 || len(pods.Items) != 3 {
		return "rolling: " + waiting
	}
	return fmt.Sprint(slices.Sorted(maps.Values(counts)))
}
