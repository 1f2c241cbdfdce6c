package rollout_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	"k8s.io/apimachinery/pkg/runtime"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

func daemonSet(spec string, options ...f.Option) runtime.Object {
	return workload("DaemonSet", spec, options...)
}

func TestDaemonSet(t *testing.T) {
	running, live := fit.Cluster{Pods: replicas("a b c", hostPort, ownedBy("DaemonSet", "web"))}, daemonSet("", hostPort)
	const surge = "updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}"
	tainted := func(key, effect string) string { return "spec: {taints: [{key: " + key + ", effect: " + effect + "}]}" }
	huge := f.Requests("cpu=5")

	checkAll(t, map[string]previewCase{
		"its own host port is not in its way": {
			cluster: running,
			live:    live,
			desired: daemonSet("", hostPort, newImage),
			want:    completes(3, 3),
		},
		"unless it surges": {
			cluster: running,
			live:    live,
			desired: daemonSet(surge, hostPort, newImage),
			want:    stalls(0, 3, rollout.ReasonNoNode),
			cause:   fit.RuleHostPort,
			fix:     "with maxSurge 0 and maxUnavailable 1 it completes",
		},
		"a surge with room": {
			cluster: running,
			live:    live,
			desired: daemonSet(surge),
			want:    completes(3, 3),
		},
		"one pod goes at a time": {
			cluster:  running,
			live:     live,
			desired:  daemonSet("", huge),
			want:     stalls(0, 3, rollout.ReasonNoNode),
			cause:    fit.RuleResource,
			stranded: "web-0",
			fix:      "it completes if you lower the cpu request to 4",
		},
		"maxUnavailable rounds up": {
			cluster:  running,
			live:     live,
			desired:  daemonSet("updateStrategy: {rollingUpdate: {maxUnavailable: 34%}}", huge),
			want:     stalls(0, 3, rollout.ReasonNoNode),
			cause:    fit.RuleResource,
			stranded: "web-0 web-1",
			fix:      "it completes if you lower the cpu request to 4",
		},
		"OnDelete": {
			cluster: running,
			live:    live,
			desired: daemonSet("updateStrategy: {type: OnDelete}", huge),
			want:    completes(0, 3),
			warning: rollout.ReasonHeldBack,
		},
		"the same template": {
			cluster: running,
			live:    live,
			desired: daemonSet(surge, hostPort),
			want:    completes(3, 3),
		},
		"spread has one domain a pod": {
			cluster: fit.Cluster{Nodes: []corev1.Node{f.Node("a", "z=1"), f.Node("b", "z=1"), f.Node("c", "z=2")}},
			desired: daemonSet("", f.Spread("app=web", "z")),
			want:    completes(3, 3),
		},
		"a full node uses up maxUnavailable": {
			cluster: fit.Cluster{Pods: append(replicas("a b", ownedBy("DaemonSet", "web")), f.Pod("other", "", f.On("c"), f.Requests("cpu=4")))},
			live:    daemonSet(""),
			desired: daemonSet("", f.Requests("cpu=1")),
			want:    stalls(0, 3, rollout.ReasonNoNode),
			cause:   fit.RuleNodeAffinity,
		},
		"the controller's tolerations": {
			cluster: fit.Cluster{Nodes: []corev1.Node{
				f.Node("a", "", "spec: {unschedulable: true}"), f.Node("b", "", tainted(corev1.TaintNodeDiskPressure, "NoSchedule")),
				f.Node("c", "", tainted(corev1.TaintNodeNetworkUnavailable, "NoSchedule")), f.Node("d", "", f.Tainted("k", "v")),
			}},
			desired: daemonSet(""),
			want:    completes(2, 2),
		},
		"with the host's network": {
			cluster: fit.Cluster{Nodes: []corev1.Node{f.Node("c", "", tainted(corev1.TaintNodeNetworkUnavailable, "NoSchedule"))}},
			desired: daemonSet("", f.Spec("hostNetwork: true")),
			want:    completes(1, 1),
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
		"at once":                        {nodes: threeNodes(), desired: daemonSet("", inZones("a")), removed: "web-1 web-2"},
		"whatever OnDelete says":         {nodes: threeNodes(), desired: daemonSet(onDelete, inZones("a")), removed: "web-1 web-2"},
		"but not for a NoSchedule taint": {nodes: noSchedule, desired: daemonSet(onDelete, newImage)},
		"until the update reaches it":    {nodes: noSchedule, desired: daemonSet("", newImage), removed: "web-2"},
	} {
		cluster := fit.New(fit.Cluster{Nodes: tt.nodes, Pods: replicas("a b c", ownedBy("DaemonSet", "web"))})
		r, err := rollout.Preview(cluster, daemonSet(""), tt.desired)
		if got := podNames(r.Removed); err != nil || got != tt.removed || r.Outcome != rollout.Completes {
			t.Errorf("%s: removed %q, want %q: %s, %v", name, got, tt.removed, r.Message, err)
		}
	}
}

// The class's selector is added to each pod, after the controller has chosen its node.
func TestDaemonSetChoosesNodesByItsBareTemplate(t *testing.T) {
	previewCase{
		objects: []runtime.Object{f.Parse[nodev1.RuntimeClass]("{metadata: {name: sandbox}, scheduling: {nodeSelector: {" + zone + ": a}}}")},
		desired: daemonSet("", f.Spec("runtimeClassName: sandbox")),
		want:    stalls(1, 3, rollout.ReasonNoNode),
		cause:   fit.RuleNodeSelector,
	}.check(t)
}
