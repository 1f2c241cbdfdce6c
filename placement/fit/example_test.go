package fit_test

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/placement/fit"
)

func ExampleSnapshot_Check() {
	nodes, pods := exampleCluster()
	pod := examplePod("3")

	snapshot := fit.New(fit.Cluster{Nodes: nodes, Pods: pods})
	result := snapshot.Check(pod)
	fmt.Println(result.Verdict)
	fmt.Println(result.Summary())
	// Output:
	// FitsAfterPodsLeave
	// fits on 0 of 3 nodes, but would if pods left: untolerated taint dedicated=ci:NoSchedule (2 nodes); needs 3 cpu, more than is free (1 node)
}

func ExampleResult_Rejections() {
	nodes, pods := exampleCluster()
	result := fit.New(fit.Cluster{Nodes: nodes, Pods: pods}).Check(examplePod("3"))

	for _, rejection := range result.Rejections() {
		for _, cause := range rejection.Causes {
			fmt.Println(rejection.Node, cause.Rule, cause.Message)
		}
	}
	// Output:
	// ci-1 Taint untolerated taint dedicated=ci:NoSchedule
	// ci-2 Taint untolerated taint dedicated=ci:NoSchedule
	// web-1 Resource needs 3 cpu, more than is free (1500m of 4 free)
}

func ExampleResult_Suggestions() {
	nodes, pods := exampleCluster()
	result := fit.New(fit.Cluster{Nodes: nodes, Pods: pods}).Check(examplePod("3"))

	for _, suggestion := range result.Suggestions() {
		fmt.Println(suggestion)
	}
	// Output:
	// tolerate dedicated=ci:NoSchedule: 2 nodes
	// lower the cpu request to 1500m: 1 node
}

func ExampleSnapshot_Without() {
	nodes, pods := exampleCluster()
	snapshot, deleted := fit.New(fit.Cluster{Nodes: nodes, Pods: pods}), &pods[0]

	next, err := snapshot.Without(deleted)
	if err != nil {
		panic(err)
	}
	fmt.Println(snapshot.Check(examplePod("3")).Verdict, next.Check(examplePod("3")).Verdict)
	// Output: FitsAfterPodsLeave FitsNow
}

func ExamplePool() {
	nodes, pods := exampleCluster()

	large := fit.Pool{Name: "large", Room: 10}
	large.Template.Labels = map[string]string{"pool": "large"}
	large.Template.Status.Allocatable = corev1.ResourceList{
		corev1.ResourceCPU:  resource.MustParse("16"),
		corev1.ResourcePods: resource.MustParse("110"),
	}
	snapshot := fit.New(fit.Cluster{Nodes: nodes, Pods: pods, Pools: []fit.Pool{large}})

	result := snapshot.Check(examplePod("8"))
	fmt.Println(result.Verdict, result.Pools)
	// Output: FitsAfterScaleUp [large]
}

func exampleCluster() ([]corev1.Node, []corev1.Pod) {
	node := func(name string, taints ...corev1.Taint) corev1.Node {
		return corev1.Node{
			ObjectMeta: metav1.ObjectMeta{Name: name},
			Spec:       corev1.NodeSpec{Taints: taints},
			Status:     corev1.NodeStatus{Allocatable: corev1.ResourceList{"cpu": resource.MustParse("4"), "pods": resource.MustParse("110")}},
		}
	}
	ci := corev1.Taint{Key: "dedicated", Value: "ci", Effect: corev1.TaintEffectNoSchedule}
	running := examplePod("2500m")
	running.Name, running.Spec.NodeName = "running", "web-1"
	return []corev1.Node{node("web-1"), node("ci-1", ci), node("ci-2", ci)}, []corev1.Pod{*running}
}

func examplePod(cpu string) *corev1.Pod {
	requests := corev1.ResourceList{"cpu": resource.MustParse(cpu)}
	return &corev1.Pod{Spec: corev1.PodSpec{
		Containers: []corev1.Container{{Name: "main", Resources: corev1.ResourceRequirements{Requests: requests}}},
	}}
}
