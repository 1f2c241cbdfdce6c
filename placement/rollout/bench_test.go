package rollout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

func BenchmarkRollout(b *testing.B) {
	nodes, pods := f.Large(5000)
	for i := range pods {
		ownedBy("ReplicaSet", pods[i].Labels["app"])(&pods[i])
	}
	var names []string
	for _, node := range nodes {
		names = append(names, node.Name)
	}
	cluster := fit.New(fit.Cluster{Nodes: nodes, Pods: pods})
	b.Run("New", func(b *testing.B) {
		for range b.N {
			fit.New(fit.Cluster{Nodes: nodes, Pods: pods})
		}
	})

	preview := func(name, kind, spec string, count int, next f.Option, want rollout.Outcome) {
		options := []f.Option{f.NodeRules, onePerNode, f.Spread("app=web", "zone", "maxSkew: 5")}
		hasClaims := strings.Contains(spec, claimTemplate)
		if hasClaims { // which keep the pods in their zones
			options[2] = f.Spread("app=web", "zone", "maxSkew: 500")
		}
		if kind == "DaemonSet" {
			options = []f.Option{hostPort, f.Requests("cpu=100m"), f.Spec("tolerations: [{operator: Exists}]")}
		}
		live, desired := workload(kind, spec, options...), workload(kind, spec, slices.Concat(options, []f.Option{next})...)
		var objects []runtime.Object
		first := replicas("-", options...)[0]
		for i := range count {
			node, pod := nodes[i*len(nodes)/count], first.DeepCopy()
			pod.Name, pod.Spec.NodeName = fmt.Sprint("web-", i), node.Name
			objects = append(objects, pod)
			if claim := "data-" + pod.Name; hasClaims {
				f.Mounts(claim)(pod)
				objects = append(objects, f.BoundClaim(claim), f.Volume(claim, f.Reaching("zone", node.Labels["zone"])))
			}
		}
		snapshot, err := cluster.With(objects...)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(name, func(b *testing.B) {
			for range b.N {
				if r, err := rollout.Preview(snapshot, live, desired); err != nil || r.Outcome != want {
					b.Fatal(r.Message, err)
				}
			}
		})
	}
	for _, count := range []int{100, 1000} {
		spec := fmt.Sprint("replicas: ", count)
		preview(fmt.Sprint("Deployment/", count), "Deployment", spec, count, newImage, rollout.Completes)
		preview(fmt.Sprint("OneAtATime/", count), "Deployment", spec+", strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}", count, newImage, rollout.Completes)
		preview(fmt.Sprint("Stall/", count), "Deployment", spec, count, f.Requests("cpu=15"), rollout.Stalls)
		preview(fmt.Sprint("StatefulSet/", count), "StatefulSet", spec, count, newImage, rollout.Completes)
		preview(fmt.Sprint("WithClaims/", count), "StatefulSet", claimTemplate+spec, count, newImage, rollout.Completes)
	}
	preview("DaemonSet", "DaemonSet", "", len(nodes), newImage, rollout.Completes)
	preview("DaemonSetStall", "DaemonSet", "", len(nodes), f.Requests("cpu=15"), rollout.Stalls)

	for name, count := range map[string]int{"DrainNode": 1, "DrainZone": len(names) / 3} {
		b.Run(name, func(b *testing.B) {
			for range b.N {
				if r, err := rollout.Drain(cluster, names[:count]...); err != nil || r.Wanted != count*f.PodsPerNode {
					b.Fatal(r.Message, err)
				}
			}
		})
	}
}
