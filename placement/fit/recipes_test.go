package fit_test

import (
	"cmp"
	"fmt"
	"math"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/labels"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/fit"
)

// poolsOf returns a pool for each zone and instance type among the ready nodes
// that have a label, and how many such nodes there are.
func poolsOf(nodes []corev1.Node, label, name string, limit *fit.Limit) (pools []fit.Pool, ready int64) {
	seen := map[[2]string]bool{}
	for i, node := range nodes {
		if node.Labels[label] != name || !isReady(&node) {
			continue
		}
		ready++
		shape := [2]string{node.Labels[corev1.LabelTopologyZone], node.Labels[corev1.LabelInstanceTypeStable]}
		if !seen[shape] {
			pool := fit.PoolLike(name, &nodes[i], math.MaxInt)
			pool.Limit, seen[shape] = limit, true
			pools = append(pools, pool)
		}
	}
	return pools, ready
}

func isReady(node *corev1.Node) bool {
	for _, c := range node.Status.Conditions {
		if c.Type == corev1.NodeReady {
			return c.Status == corev1.ConditionTrue
		}
	}
	return false
}

func ExamplePoolLike_clusterAutoscaler() {
	nodes, pods := fullCluster("eks.amazonaws.com/nodegroup=general")

	for _, maxSize := range []int64{2, 3} {
		limit := &fit.Limit{}
		pools, ready := poolsOf(nodes, "eks.amazonaws.com/nodegroup", "general", limit)
		limit.Left = corev1.ResourceList{"nodes": *resource.NewQuantity(maxSize-ready, resource.DecimalSI)}

		result := fit.New(fit.Cluster{Nodes: nodes, Pods: pods, Pools: pools}).Check(examplePod("2"))
		fmt.Println(result.Verdict, result.Pools)
	}
	// Output:
	// FitsAfterPodsLeave []
	// FitsAfterScaleUp [general]
}

func ExamplePoolLike_karpenter() {
	nodes, pods := fullCluster("karpenter.sh/nodepool=default")
	limits, used := f.Resources("cpu=12"), f.Resources("cpu=8,memory=32Gi")

	limit := &fit.Limit{Left: corev1.ResourceList{}}
	for name, most := range limits.DeepCopy() { // the NodePool's spec.limits
		most.Sub(used[name]) // and its status.resources
		limit.Left[name] = most
	}
	pools, _ := poolsOf(nodes, "karpenter.sh/nodepool", "default", limit)

	result := fit.New(fit.Cluster{Nodes: nodes, Pods: pods, Pools: pools}).Check(examplePod("2"))
	fmt.Println(result.Verdict, result.Pools)
	// Output: FitsAfterScaleUp [default]
}

// machinePool reads the annotations that let a MachineDeployment scale from zero.
func machinePool(name string, annotations map[string]string, readyReplicas int) (fit.Pool, error) {
	get := func(key string) string { return annotations["capacity.cluster-autoscaler.kubernetes.io/"+key] }
	pool := fit.Pool{Name: name}
	maxSize, err := strconv.Atoi(annotations["cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size"])
	if err != nil {
		return pool, err
	}
	pool.Room = maxSize - readyReplicas
	pool.Template.Labels, err = labels.ConvertSelectorToLabelsMap(get("labels"))
	if err != nil {
		return pool, err
	}
	// The autoscaler adds these, and most DaemonSets ask for the first.
	pool.Template.Labels = labels.Merge(labels.Set{corev1.LabelOSStable: "linux", corev1.LabelArchStable: "amd64"}, pool.Template.Labels)
	taints, err := placement.ParseTolerations(get("taints")) // both are key=value:Effect
	if err != nil {
		return pool, err
	}
	for _, t := range taints {
		pool.Template.Spec.Taints = append(pool.Template.Spec.Taints, corev1.Taint{Key: t.Key, Value: t.Value, Effect: t.Effect})
	}
	pool.Template.Status.Allocatable = corev1.ResourceList{}
	for name, text := range map[string]string{
		"cpu": get("cpu"), "memory": get("memory"), "ephemeral-storage": get("ephemeral-disk"),
		"pods": cmp.Or(get("maxPods"), "110"), cmp.Or(get("gpu-type"), "nvidia.com/gpu"): get("gpu-count"),
	} {
		pool.Template.Status.Allocatable[corev1.ResourceName(name)], err = resource.ParseQuantity(cmp.Or(text, "0"))
		if err != nil {
			return pool, err
		}
	}
	return pool, nil
}

func ExamplePool_clusterAPI() {
	pool, err := machinePool("gpu", map[string]string{
		"cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size": "5",
		"capacity.cluster-autoscaler.kubernetes.io/cpu":               "16",
		"capacity.cluster-autoscaler.kubernetes.io/memory":            "128G",
		"capacity.cluster-autoscaler.kubernetes.io/gpu-count":         "2",
		"capacity.cluster-autoscaler.kubernetes.io/labels":            "pool=gpu",
		"capacity.cluster-autoscaler.kubernetes.io/taints":            "dedicated=gpu:NoSchedule",
	}, 0)
	if err != nil {
		panic(err)
	}
	fmt.Println(fit.New(fit.Cluster{Pools: []fit.Pool{pool}}).Check(examplePod("8")).Suggestions())
	// Output: [tolerate dedicated=gpu:NoSchedule: 1 pool]
}

// fullCluster has a ready node in each of two zones, with 1 of its 4 CPUs free.
func fullCluster(label string) (nodes []corev1.Node, pods []corev1.Pod) {
	for _, zone := range []string{"a", "b"} {
		nodes = append(nodes, f.Node(zone, label+","+corev1.LabelTopologyZone+"="+zone+"1", "status: {conditions: [{type: Ready, status: 'True'}]}"))
		pods = append(pods, f.Pod("web-"+zone, "", f.On(zone), cpu3))
	}
	return nodes, pods
}
