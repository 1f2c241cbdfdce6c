package rollout_test

import (
	"fmt"

	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

func ExamplePreview() {
	// Three replicas on three nodes, with anti-affinity to each other.
	nodes, pods := threeNodes(), replicas("a b c", onePerNode)
	live, desired := workload("Deployment", "", onePerNode), workload("Deployment", "", onePerNode, newImage)

	snapshot := fit.New(fit.Cluster{Nodes: nodes, Pods: pods})
	result, err := rollout.Preview(snapshot, live, desired)
	if err != nil {
		panic(err)
	}
	fmt.Println(result.Outcome, result.Placed, result.Stranded, result.Fixes[0])
	// Output: Stalls 0 [] with maxUnavailable 1 it completes
}

func ExampleDrain() {
	pods := replicas("a b c", onePerNode, ownedBy("ReplicaSet", "web"))
	snapshot := fit.New(fit.Cluster{Nodes: threeNodes(), Pods: pods})

	result, err := rollout.Drain(snapshot, "a")
	if err != nil {
		panic(err)
	}
	for _, u := range result.Unplaced {
		fmt.Println(u.Owner, u.Pods)
	}
	// Output: ReplicaSet/web [web-0]
}
