package workload_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	appsv1ac "k8s.io/client-go/applyconfigurations/apps/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	metav1ac "k8s.io/client-go/applyconfigurations/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/podplacement/podplacement/e2e/controlplane"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

// These are the recipes of docs/reconciling.md.

func createOrUpdate(ctx context.Context, c client.Client, obj client.Object, desired *placement.Scheduling) error {
	var action workload.Action
	_, err := controllerutil.CreateOrUpdate(ctx, c, obj, func() (err error) {
		action, err = workload.Sync(obj, desired)
		return err
	})
	if err != nil || action != workload.Recreate {
		return err
	}
	// The next reconcile creates it again. Without a policy, a Job's pods would stay.
	return c.Delete(ctx, obj, client.PropagationPolicy(metav1.DeletePropagationBackground))
}

func serverSideApply(ctx context.Context, c client.Client, desired *appsv1.Deployment, layer *placement.Scheduling) error {
	layer.ApplyTo(&desired.Spec.Template.Spec)
	var live appsv1.Deployment
	if err := c.Get(ctx, client.ObjectKeyFromObject(desired), &live); client.IgnoreNotFound(err) != nil {
		return err
	}
	placement.Keep(&desired.Spec.Template.Spec, &live.Spec.Template.Spec)
	return c.Patch(ctx, desired, client.Apply, client.FieldOwner("my-operator"), client.ForceOwnership)
}

func applyConfiguration(ctx context.Context, c client.Client, config *appsv1ac.DeploymentApplyConfiguration, layer *placement.Scheduling) error {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(config)
	if err != nil {
		return err
	}
	obj := &unstructured.Unstructured{Object: content}
	if err := workload.Apply(obj, layer); err != nil {
		return err
	}
	return c.Apply(ctx, client.ApplyConfigurationFromUnstructured(obj), client.FieldOwner("my-operator"), client.ForceOwnership)
}

func copyPlacement(to, from *corev1.PodSpec) {
	placement.Sync(to, placement.From(from))
	placement.Keep(to, from) // its order and its empty parts too
}

func keepOwnPlacement(ctx context.Context, c client.Client, live *appsv1.Deployment, built corev1.PodTemplateSpec, layer *placement.Scheduling) error {
	desired := placement.Merge(placement.From(&built.Spec), layer)
	_, err := controllerutil.CreateOrUpdate(ctx, c, live, func() error {
		copyPlacement(&built.Spec, &live.Spec.Template.Spec)
		live.Spec.Template = built
		_, err := workload.Sync(live, desired)
		return err
	})
	return err
}

func reportOverwrites(obj client.Object, desired *placement.Scheduling, conditions *[]metav1.Condition) error {
	overwritten, err := workload.Overwritten(obj, desired)
	if err != nil {
		return err
	}
	condition := metav1.Condition{Type: "PlacementApplied", Status: metav1.ConditionTrue, Reason: "Applied"}
	if len(overwritten) > 0 {
		condition.Status = metav1.ConditionFalse
		condition.Reason = "Overwritten"
		condition.Message = overwritten[0].String()
	}
	meta.SetStatusCondition(conditions, condition)
	return nil
}

var shared = controlplane.Shared{Options: controlplane.Options{
	Controllers: []string{"deployment", "replicaset", "statefulset", "daemonset"},
}}

func TestMain(m *testing.M) {
	defer shared.Stop()
	m.Run()
}

func TestRecipes(t *testing.T) {
	// Without the deployment controller, only the recipes write a Deployment.
	cluster := controlplane.Start(t, controlplane.Options{Controllers: []string{"replicaset", "statefulset"}})
	c, ctx := cluster.Client, t.Context()
	build := func(kind, namespace string) client.Object {
		obj := sample.Workload(kind)
		obj.SetNamespace(namespace)
		return obj
	}

	// A Deployment that an earlier release made, with a shell and another order.
	old := sample.Spec(t, sample.Layer(t, `
nodeSelector: {example.com/pool: ci}
affinity: {}
tolerations: [{key: spot, operator: Exists}, {key: pool, value: ci, effect: NoSchedule}]`))
	layer := sample.Layer(t, `
nodeSelector: {example.com/pool: ci}
tolerations: [{key: pool, operator: Equal, value: ci, effect: NoSchedule}, {key: spot, operator: Exists}]`)

	for name, reconcile := range map[string]func(*appsv1.Deployment, *placement.Scheduling) error{
		"CreateOrUpdate":    func(d *appsv1.Deployment, s *placement.Scheduling) error { return createOrUpdate(ctx, c, d, s) },
		"server-side apply": func(d *appsv1.Deployment, s *placement.Scheduling) error { return serverSideApply(ctx, c, d, s) },
	} {
		t.Run(name, func(t *testing.T) {
			namespace := cluster.Namespace(t)
			before := build("Deployment", namespace).(*appsv1.Deployment)
			spec := &before.Spec.Template.Spec
			spec.NodeSelector, spec.Affinity, spec.Tolerations = old.NodeSelector, old.Affinity, old.Tolerations
			before = before.DeepCopy()
			must(t, c.Patch(ctx, before, client.Apply, client.FieldOwner("my-operator")))

			after := func(s *placement.Scheduling) *appsv1.Deployment {
				d := build("Deployment", namespace).(*appsv1.Deployment)
				must(t, reconcile(d, s))
				return d
			}
			adopted := after(layer)
			if got, want := sample.JSON(t, adopted.Spec.Template), sample.JSON(t, before.Spec.Template); got != want {
				t.Errorf("adopting the library rolls the pods:\n got %s\nwant %s", got, want)
			}
			if again := after(layer); again.ResourceVersion != adopted.ResourceVersion {
				t.Error("a second reconcile wrote the Deployment")
			}
			for _, text := range []string{"nodeSelector: {a: x}", "", "nodeSelector: {b: z}"} {
				want := sample.Layer(t, text)
				if got := placement.From(&after(want).Spec.Template.Spec); !placement.Equal(got, want) {
					t.Errorf("asked for %q and got %s", text, sample.JSON(t, got))
				}
			}
		})
	}

	builderRecipes(t, cluster, layer)

	t.Run("a Job is recreated", func(t *testing.T) {
		namespace := cluster.Namespace(t)
		var job client.Object
		for _, pool := range []string{"typo", "ci", "ci"} {
			job = build("Job", namespace)
			must(t, createOrUpdate(ctx, c, job, placement.DedicatedPool("pool", pool)))
		}
		if got := job.(*batchv1.Job).Spec.Template.Spec.NodeSelector["pool"]; got != "ci" {
			t.Errorf("the Job is for the pool %q", got)
		}
	})

	for _, kind := range []string{"ReplicaSet", "StatefulSet"} {
		t.Run("an update moves no Pending pod of a "+kind, func(t *testing.T) {
			namespace := cluster.Namespace(t)
			var pods corev1.PodList
			for _, pool := range []string{"typo", "ci"} {
				obj := build(kind, namespace)
				must(t, createOrUpdate(ctx, c, obj, placement.DedicatedPool("pool", pool)))
				controlplane.Eventually(t, func() error {
					err := errors.Join(c.Get(ctx, client.ObjectKeyFromObject(obj), obj), c.List(ctx, &pods, client.InNamespace(namespace)))
					status, _ := sample.Unstructured(t, obj).Object["status"].(map[string]any)
					if err == nil && (status["observedGeneration"] != obj.GetGeneration() || len(pods.Items) == 0) {
						return fmt.Errorf("the controller has got to %v", status)
					}
					return err
				})
			}
			if pod := pods.Items[0]; len(pods.Items) != 1 || pod.Spec.NodeSelector["pool"] != "typo" || pod.DeletionTimestamp != nil {
				t.Errorf("the pod was replaced: %v", pods.Items)
			}
		})
	}
}

func builderRecipes(t *testing.T, cluster *controlplane.Cluster, layer *placement.Scheduling) {
	c, ctx := cluster.Client, t.Context()
	deployment := func(t *testing.T) *appsv1.Deployment {
		d := sample.Workload("Deployment").(*appsv1.Deployment)
		d.Namespace = cluster.Namespace(t)
		return d
	}

	t.Run("an apply configuration", func(t *testing.T) {
		live, labels := deployment(t), map[string]string{"app": "web"}
		pod := corev1ac.PodSpec().WithNodeSelector(labels).WithContainers(corev1ac.Container().WithName("web").WithImage("web"))
		config := appsv1ac.Deployment(live.Name, live.Namespace).WithSpec(appsv1ac.DeploymentSpec().
			WithSelector(metav1ac.LabelSelector().WithMatchLabels(labels)).
			WithTemplate(corev1ac.PodTemplateSpec().WithLabels(labels).WithSpec(pod)))
		for _, layer := range []*placement.Scheduling{layer, nil} {
			must(t, errors.Join(applyConfiguration(ctx, c, config, layer), c.Get(ctx, client.ObjectKeyFromObject(live), live)))
			if got := placement.From(&live.Spec.Template.Spec); !placement.Equal(got, placement.Merge(&placement.Scheduling{NodeSelector: labels}, layer)) {
				t.Errorf("asked for %s and got %s", sample.JSON(t, layer), sample.JSON(t, got))
			}
		}
	})

	t.Run("a builder's own placement", func(t *testing.T) {
		live := deployment(t)
		built := *live.Spec.Template.DeepCopy()
		built.Spec.NodeSelector = map[string]string{corev1.LabelOSStable: "linux"}
		must(t, keepOwnPlacement(ctx, c, live, built, layer))
		spec := &live.Spec.Template.Spec
		if spec.NodeSelector[corev1.LabelOSStable] != "linux" || spec.NodeSelector["example.com/pool"] != "ci" {
			t.Errorf("the selector is %v", spec.NodeSelector)
		}
		slices.Reverse(spec.Tolerations)
		spec.Affinity, spec.NodeSelector["another"] = &corev1.Affinity{}, "writer"
		must(t, c.Update(ctx, live))
		before := sample.JSON(t, live.Spec.Template)
		must(t, keepOwnPlacement(ctx, c, live, built, layer))
		if got := sample.JSON(t, live.Spec.Template); got != before {
			t.Errorf("the pods roll:\n got %s\nwant %s", got, before)
		}
	})
}
