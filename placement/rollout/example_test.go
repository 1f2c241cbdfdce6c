package rollout_test

import (
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

func ExamplePreview() {
	// A node that has room for one pod, and runs the one replica of a Deployment.
	nodes := []corev1.Node{{
		ObjectMeta: metav1.ObjectMeta{Name: "a"},
		Status:     corev1.NodeStatus{Allocatable: corev1.ResourceList{"pods": resource.MustParse("1")}},
	}}
	web := map[string]string{"app": "web"}
	pods := []corev1.Pod{{
		ObjectMeta: metav1.ObjectMeta{Name: "web-1", Labels: web},
		Spec:       corev1.PodSpec{NodeName: "a", Containers: []corev1.Container{{Name: "web", Image: "web:1"}}},
	}}
	live := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Name: "web"}}
	live.Spec.Selector = &metav1.LabelSelector{MatchLabels: web}
	live.Spec.Template.Labels = web
	live.Spec.Template.Spec.Containers = pods[0].Spec.Containers
	desired := live.DeepCopy()
	desired.Spec.Template.Spec.Containers[0].Image = "web:2"

	snapshot := fit.New(fit.Cluster{Nodes: nodes, Pods: pods})
	result, err := rollout.Preview(snapshot, live, desired)
	if err != nil {
		panic(err)
	}
	fmt.Println(result.Headline())
	fmt.Println(result.Fixes[0])
	// Output:
	// stalls at 0 of 1: no node for a surge pod, and maxUnavailable is 0
	// with maxUnavailable 1 it completes
}

func ExamplePreviewAll() {
	// Either Deployment would fit on this node, but not both.
	snapshot := fit.New(fit.Cluster{Nodes: []corev1.Node{{
		ObjectMeta: metav1.ObjectMeta{Name: "a"},
		Status:     corev1.NodeStatus{Allocatable: corev1.ResourceList{"pods": resource.MustParse("1")}},
	}}})
	web := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Name: "web"}}
	db := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Name: "db"}}

	results, err := rollout.PreviewAll(snapshot, rollout.Change{Desired: web}, rollout.Change{Desired: db})
	if err != nil {
		panic(err)
	}
	for _, result := range results {
		fmt.Println(result.Outcome, result.Unjudged)
	}
	// Output:
	// Completes [NodeChoice]
	// Stalls [NodeChoice]
}

func ExampleDrain() {
	// There is room on node b, but a budget protects the only replica.
	room := corev1.NodeStatus{Allocatable: corev1.ResourceList{"pods": resource.MustParse("110")}}
	nodes := []corev1.Node{
		{ObjectMeta: metav1.ObjectMeta{Name: "a"}, Status: room},
		{ObjectMeta: metav1.ObjectMeta{Name: "b"}, Status: room},
	}
	owner := metav1.OwnerReference{APIVersion: "apps/v1", Kind: "ReplicaSet", Name: "web", Controller: ptr.To(true)}
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: "web-1", OwnerReferences: []metav1.OwnerReference{owner}},
		Spec:       corev1.PodSpec{NodeName: "a"},
	}
	budget := &policyv1.PodDisruptionBudget{
		ObjectMeta: metav1.ObjectMeta{Name: "web"},
		Spec:       policyv1.PodDisruptionBudgetSpec{Selector: &metav1.LabelSelector{}, MinAvailable: ptr.To(intstr.FromInt32(1))},
	}
	snapshot, err := fit.New(fit.Cluster{Nodes: nodes}).With(pod, budget)
	if err != nil {
		panic(err)
	}

	result, err := rollout.Drain(snapshot, "a")
	if err != nil {
		panic(err)
	}
	for _, blocker := range result.Blockers {
		fmt.Println(blocker.Reason, blocker.Kind, blocker.Name)
	}
	fmt.Println(result.Fixes)
	// Output:
	// Budget PodDisruptionBudget web
	// [with maxUnavailable 1 in PodDisruptionBudget default/web it completes]
}
