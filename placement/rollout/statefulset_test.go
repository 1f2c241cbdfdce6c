package rollout_test

import (
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

func statefulSet(spec string, options ...f.Option) runtime.Object {
	return workload("StatefulSet", spec, options...)
}

func TestStatefulSet(t *testing.T) {
	plain, live, big := fit.Cluster{Pods: replicas("a b c")}, statefulSet(""), f.Requests("cpu=3")
	stuck := fit.Cluster{Pods: append(replicas("a b"), f.Pod("web-2", "app=web,controller-revision-hash=bad", inZones("x")))}
	const parallel = "podManagementPolicy: Parallel, "
	byRevision := f.Spread("app=web", zone, "matchLabelKeys: [controller-revision-hash]")

	checkAll(t, map[string]previewCase{
		"one per node needs no surge": {cluster: fit.Cluster{Pods: replicas("a b c", onePerNode)}, live: statefulSet("", onePerNode), desired: statefulSet("", onePerNode, newImage), want: "completes at 3 of 3"},
		"the highest ordinal goes first": {
			cluster: plain, live: live, desired: statefulSet("", inZones("a, b"), onePerNode),
			want: "stalls at 0 of 3: no node for web-2; the controller will never replace it", contains: "has to delete web-2", stranded: "web-2",
		},
		"reverting does not replace the stuck pod": {
			cluster: stuck, live: statefulSet("", inZones("x")), desired: live,
			want: "stalls at 2 of 3: no node for web-2, which has an old template; the controller will never replace it, so someone has to delete web-2; once it is deleted it completes",
		},
		"nor has an earlier revert":  {cluster: stuck, live: live, desired: live, want: "stalls at 2 of 3: no node for web-2, which has an old template"},
		"but it does under Parallel": {cluster: stuck, live: statefulSet(parallel, inZones("x")), desired: statefulSet(parallel), want: "completes at 3 of 3"},
		"a partition spares the lower ordinals": {
			cluster: plain, live: live, desired: statefulSet("updateStrategy: {rollingUpdate: {partition: 2}}", inZones("c"), big),
			want: "completes at 1 of 3; the partition keeps the other pods as they are, and with no partition it stalls at 1 of 3 and strands web-1",
		},
		"and creates them from the old template": {
			cluster: fit.Cluster{Pods: replicas("a")}, live: statefulSet("replicas: 1"), desired: statefulSet("updateStrategy: {rollingUpdate: {partition: 3}}", inZones("x")), want: "completes at 0 of 3",
		},
		"OnDelete": {
			cluster: plain, live: live, desired: statefulSet("updateStrategy: {type: OnDelete}", inZones("x")),
			want: "completes at 0 of 3; OnDelete keeps the other pods as they are, and if they are deleted it stalls at 0 of 3 and strands web-2",
		},
		"scaling down comes before the update": {cluster: plain, live: live, desired: statefulSet("replicas: 2", inZones("b, c"), onePerNode), want: "completes at 2 of 2"},
		"but it waits for two pods with no node": {
			cluster: fit.Cluster{Pods: append(replicas("a"), f.Pod("web-1", "app=web", inZones("x")), f.Pod("web-2", "app=web", inZones("x")))},
			live:    live, desired: statefulSet("replicas: 1", newImage), want: "stalls at 0 of 1: no node for web-2, which is one too many", contains: "once it is deleted it completes",
		},
		"many stuck pods are all replaced": {
			cluster: fit.Cluster{Pods: replicas(strings.Repeat("- ", 40), inZones("x"))}, live: statefulSet(parallel+"replicas: 40", inZones("x")),
			desired: statefulSet(parallel + "replicas: 40"), want: "completes at 40 of 40",
		},
		"maxUnavailable is not judged": {cluster: plain, live: live, desired: statefulSet("updateStrategy: {rollingUpdate: {maxUnavailable: 2}}", newImage), want: "completes at 3 of 3; not judged: MaxUnavailable"},
		"a pending pod takes the room that is freed": {
			cluster: fit.Cluster{Pods: append(replicas("a b c", big), f.Pod("rival", "", big))}, live: statefulSet("", big), desired: statefulSet("", big, newImage),
			want: "stalls at 0 of 3: no node for web-2", contains: "Pending now, such as default/rival; it strands web-2; this depends on", stranded: "web-2",
		},
		"unless its priority is lower": {
			cluster: fit.Cluster{Pods: append(replicas("a b c", big), f.Pod("rival", "", big, f.Spec("priority: -1")))},
			live:    statefulSet("", big), desired: statefulSet("", big, newImage), want: "completes at 3 of 3",
		},
		"ordinals may start later":   {desired: statefulSet("replicas: 4, ordinals: {start: 10}", big), want: "stalls at 3 of 4: no node for web-13"},
		"spread counts the old pods": {cluster: fit.Cluster{Pods: replicas("b c a")}, live: live, desired: statefulSet("", f.Spread("app=web", zone), f.Requests("cpu=1")), want: "completes"},
		"unless it matches on the revision": {
			cluster: fit.Cluster{Nodes: []corev1.Node{f.Node("a", zone+"=a"), f.Node("b", zone+"=b", f.Tainted("k", "v"))}, Pods: replicas("a a a")},
			live:    live, desired: statefulSet("", byRevision), want: "stalls at 1 of 3: no node for web-1", stranded: "web-1",
		},
		"a rule on each pod's own index": {
			desired: statefulSet("replicas: 4", f.Spec("affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: "+zone+", labelSelector: {}, mismatchLabelKeys: [apps.kubernetes.io/pod-index]}]}}")),
			want:    "stalls at 3 of 4",
		},
	})
}

func TestStatefulSetCreatesInOrderUnlessParallel(t *testing.T) {
	for policy, want := range map[string][]string{"OrderedReady": {"web-3"}, "Parallel": {"web-3", "web-4"}} {
		r := previewCase{desired: statefulSet("replicas: 5, podManagementPolicy: "+policy, onePerNode), want: "stalls at 3 of 5"}.check(t)
		if u := r.Unplaced[0]; !slices.Equal(u.Pods, want) || u.Owner != "StatefulSet/web" || u.Fit.Verdict != fit.FitsAfterPodsLeave {
			t.Errorf("%s: got %+v", policy, u)
		}
	}
}
