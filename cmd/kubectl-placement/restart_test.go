package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/testing/dumptest"
	"github.com/podplacement/podplacement/internal/testing/fixture"
)

func TestRestart(t *testing.T) {
	running := func(name, spec, more string) string {
		return workload("Deployment", name, spec, more) + replica(name+"-one-a", "a", spec)
	}
	unlabelled := container("v1", "0") + ", nodeSelector: {label: removed}"
	objects := node("a", "cpu: 3", "") +
		// The node has room for the surge pod of either, though not for both at once.
		running("api", container("v1", "1"), "") +
		running("cache", container("v1", "1"), "") +
		running("stuck", unlabelled, "") +
		running("web", unlabelled, "strategy: {type: Recreate}") +
		strings.ReplaceAll(running("away", unlabelled, ""), "{name: away", "{namespace: other, name: away")

	for _, test := range []struct {
		args      string
		stalls    []string
		completes int
	}{
		{args: "", stalls: []string{"web", "stuck"}, completes: 2},
		{args: "-A", stalls: []string{"web", "stuck", "away"}, completes: 2},
		{args: "-n other", stalls: []string{"away"}},
		{args: "deploy api cache", completes: 2},
	} {
		got := ask(t, "rollout --restart "+test.args, objects, "")
		var stalls []string
		for _, r := range got.Results {
			stalls = append(stalls, r.Name)
		}
		if !slices.Equal(stalls, test.stalls) || got.Completes != test.completes || got.OK != (len(stalls) == 0) {
			t.Errorf("%q: %v stall and %d complete, and ok is %t", test.args, stalls, got.Completes, got.OK)
		}
	}
}

var benchNodes = flag.Int("nodes", 5000, "the size of the cluster in the benchmarks, which has 30 pods a node")

// BenchmarkRestart compares a restart of 2,000 Deployments on 5,000 nodes with the
// reading of their dump. One in twenty stalls.
func BenchmarkRestart(b *testing.B) {
	file, err := os.Create(filepath.Join(b.TempDir(), "dump.json"))
	must(b, err)
	must(b, dumptest.Write(file, withDeployments, ""))
	must(b, file.Close())

	var reading, restarting time.Duration
	timed := func(wantStatus int, args ...string) time.Duration {
		start := time.Now()
		if status, _, stderr := plugin(b, "", append(args, "--cluster", file.Name())...); status != wantStatus {
			b.Fatalf("%v: got status %d and %s", args, status, stderr)
		}
		return time.Since(start)
	}
	for range b.N {
		reading += timed(yes, "why") // no pod is unscheduled
		restarting += timed(no, "rollout", "--restart", "-A")
	}
	b.ReportMetric(float64(restarting.Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(restarting.Seconds()/reading.Seconds(), "x-reading")
}

// withDeployments yields a large cluster, whose pods belong to Deployments of 75.
func withDeployments(yield func(runtime.Object) bool) {
	const replicas = 75
	pods := 0
	for obj := range dumptest.Cluster(*benchNodes) {
		if pod, isPod := obj.(*corev1.Pod); isPod {
			number := pods / replicas
			name := fmt.Sprint("service-", number)
			pod.Labels["app"] = name
			pod.OwnerReferences[0].Name = name + "-" + pod.Labels[appsv1.DefaultDeploymentUniqueLabelKey]
			if pod.Spec.Affinity != nil {
				pod.Spec.Affinity = nil
				fixture.Avoid("app="+name, fixture.Host)(pod)
			}
			if number%20 == 0 {
				pod.Spec.NodeSelector = labels.Set{"label": "removed"}
			}
			if pods%replicas == 0 && !yield(deployment(pod.Namespace, name, replicas, templateOf(pod))) {
				return
			}
			pods++
		}
		if !yield(obj) {
			return
		}
	}
}
