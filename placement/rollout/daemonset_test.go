package rollout_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

func daemonSet(spec string, options ...f.Option) runtime.Object {
	return workload("DaemonSet", spec, options...)
}

func TestDaemonSet(t *testing.T) {
	running, live := fit.Cluster{Pods: replicas("a b c", hostPort, f.Daemon)}, daemonSet("", hostPort)
	const surge = "updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}"
	tainted := func(key, effect string) string { return "spec: {taints: [{key: " + key + ", effect: " + effect + "}]}" }
	huge := f.Requests("cpu=5")

	checkAll(t, map[string]previewCase{
		"its own host port is not in its way": {cluster: running, live: live, desired: daemonSet("", hostPort, newImage), want: "completes at 3 of 3"},
		"unless it surges": {
			cluster: running, live: live, desired: daemonSet(surge, hostPort, newImage),
			want: "stalls at 0 of 3: no room for a surge pod on a; with maxSurge 0 and maxUnavailable 1 it completes; what is in the way on a: host port 80/TCP is taken (in the way: default/web-0)",
		},
		"a surge with room":           {cluster: running, live: live, desired: daemonSet(surge), want: "completes at 3 of 3"},
		"one pod goes at a time":      {cluster: running, live: live, desired: daemonSet("", huge), want: "stalls at 0 of 3: no room for its pod on a; it completes if you lower", stranded: "web-0"},
		"maxUnavailable rounds up":    {cluster: running, live: live, desired: daemonSet("updateStrategy: {rollingUpdate: {maxUnavailable: 34%}}", huge), want: "stalls", stranded: "web-0 web-1"},
		"OnDelete":                    {cluster: running, live: live, desired: daemonSet("updateStrategy: {type: OnDelete}", huge), want: "completes at 0 of 3; OnDelete keeps", contains: "it stalls"},
		"the same template":           {cluster: running, live: live, desired: daemonSet(surge, hostPort), want: "completes at 3 of 3"},
		"spread has one domain a pod": {cluster: fit.Cluster{Nodes: []corev1.Node{f.Node("a", "z=1"), f.Node("b", "z=1"), f.Node("c", "z=2")}}, desired: daemonSet("", f.Spread("app=web", "z")), want: "completes at 3 of 3"},
		"a full node uses up maxUnavailable": {
			cluster: fit.Cluster{Pods: append(replicas("a b", f.Daemon), f.Pod("other", "", f.On("c"), f.Requests("cpu=4")))},
			live:    daemonSet(""), desired: daemonSet("", f.Requests("cpu=1")), want: "stalls at 0 of 3: no room for its pod on c",
		},
		"the controller's tolerations": {
			cluster: fit.Cluster{Nodes: []corev1.Node{
				f.Node("a", "", "spec: {unschedulable: true}"), f.Node("b", "", tainted(corev1.TaintNodeDiskPressure, "NoSchedule")),
				f.Node("c", "", tainted(corev1.TaintNodeNetworkUnavailable, "NoSchedule")), f.Node("d", "", f.Tainted("k", "v")),
			}},
			desired: daemonSet(""), want: "completes at 2 of 2",
		},
		"with the host's network": {
			cluster: fit.Cluster{Nodes: []corev1.Node{f.Node("c", "", tainted(corev1.TaintNodeNetworkUnavailable, "NoSchedule"))}},
			desired: daemonSet("", f.Spec("hostNetwork: true")), want: "completes at 1 of 1",
		},
	})
}

func TestDaemonSetLeavesNodesThatNoLongerMatch(t *testing.T) {
	noSchedule := []corev1.Node{f.Node("a", ""), f.Node("b", ""), f.Node("c", "", f.Tainted("k", "v"))}
	const onDelete = "updateStrategy: {type: OnDelete}"
	for name, tt := range map[string]struct {
		nodes   []corev1.Node
		desired runtime.Object
		removed string
	}{
		"at once":                        {nil, daemonSet("", inZones("a")), "web-1 web-2"},
		"whatever OnDelete says":         {nil, daemonSet(onDelete, inZones("a")), "web-1 web-2"},
		"but not for a NoSchedule taint": {noSchedule, daemonSet(onDelete, newImage), ""},
		"until the update reaches it":    {noSchedule, daemonSet("", newImage), "web-2"},
	} {
		r := previewCase{cluster: fit.Cluster{Nodes: tt.nodes, Pods: replicas("a b c", f.Daemon)}, live: daemonSet(""), desired: tt.desired, want: "completes"}.check(t)
		if got := podNames(r.Removed); got != tt.removed {
			t.Errorf("%s: removed %q, want %q", name, got, tt.removed)
		}
	}
}
