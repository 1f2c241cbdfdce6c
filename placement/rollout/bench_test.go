package rollout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

func BenchmarkRollout(b *testing.B) {
	nodes, pods := f.Large(5000)
	var names []string
	for _, node := range nodes {
		names = append(names, node.Name)
	}
	b.Run("New", func(b *testing.B) {
		for range b.N {
			fit.New(fit.Cluster{Nodes: nodes, Pods: pods})
		}
	})

	preview := func(name, kind, spec string, count int, next f.Option, want rollout.Outcome) {
		b.Run(name, func(b *testing.B) {
			options := []f.Option{f.NodeRules, onePerNode, f.Spread("app=web", "zone", "maxSkew: 5")}
			if kind == "DaemonSet" {
				options = []f.Option{hostPort, f.Requests("cpu=100m"), f.Spec("tolerations: [{operator: Exists}]")}
			}
			var on []string
			for i := range count {
				on = append(on, names[i*len(names)/count])
			}
			snapshot := fit.New(fit.Cluster{Nodes: nodes, Pods: slices.Concat(pods, replicas(strings.Join(on, " "), options...))})
			live, desired := workload(kind, spec, options...), workload(kind, spec, append(options, next)...)
			b.ResetTimer()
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

	b.Run("Drain", func(b *testing.B) {
		owned := slices.Clone(pods)
		for i := range owned {
			ownedBy("ReplicaSet", owned[i].Labels["app"])(&owned[i])
		}
		snapshot := fit.New(fit.Cluster{Nodes: nodes, Pods: owned})
		b.ResetTimer()
		for range b.N {
			if r, err := rollout.Drain(snapshot, names[:len(names)/3]...); err != nil || r.Wanted < len(pods)/4 {
				b.Fatal(r.Message, err)
			}
		}
	})
}
