package rollout_test

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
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
		"one per node needs no surge": {
			cluster: fit.Cluster{Pods: replicas("a b c", onePerNode)},
			live:    statefulSet("", onePerNode),
			desired: statefulSet("", onePerNode, newImage),
			want:    completes(3, 3),
		},
		"the highest ordinal goes first": {
			cluster:  plain,
			live:     live,
			desired:  statefulSet("", inZones("a, b"), onePerNode),
			want:     stalls(0, 3, rollout.ReasonNoNode),
			cause:    fit.RulePodAntiAffinity,
			unplaced: "web-2",
			stranded: "web-2",
			fix:      "it completes if you make the anti-affinity per kubernetes.io/hostname preferred",
		},
		"reverting does not replace the stuck pod": {
			cluster:  stuck,
			live:     statefulSet("", inZones("x")),
			desired:  live,
			want:     stalls(2, 3, rollout.ReasonNoNode),
			cause:    fit.RuleNodeAffinity,
			unplaced: "web-2",
			fix:      "once web-2 is deleted it completes",
		},
		"nor has an earlier revert": {
			cluster:  stuck,
			live:     live,
			desired:  live,
			want:     stalls(2, 3, rollout.ReasonNoNode),
			cause:    fit.RuleNodeAffinity,
			unplaced: "web-2",
			fix:      "once web-2 is deleted it completes",
		},
		"but it does under Parallel": {
			cluster: stuck,
			live:    statefulSet(parallel, inZones("x")),
			desired: statefulSet(parallel),
			want:    completes(3, 3),
		},
		"a partition spares the lower ordinals": {
			cluster: plain,
			live:    live,
			desired: statefulSet("updateStrategy: {rollingUpdate: {partition: 2}}", inZones("c"), big),
			want:    completes(1, 3),
			warning: rollout.ReasonHeldBack,
		},
		"and creates them from the old template": {
			cluster: fit.Cluster{Pods: replicas("a")},
			live:    statefulSet("replicas: 1"),
			desired: statefulSet("updateStrategy: {rollingUpdate: {partition: 3}}", inZones("x")),
			want:    completes(0, 3),
			warning: rollout.ReasonHeldBack,
		},
		"OnDelete": {
			cluster: plain,
			live:    live,
			desired: statefulSet("updateStrategy: {type: OnDelete}", inZones("x")),
			want:    completes(0, 3),
			warning: rollout.ReasonHeldBack,
		},
		"scaling down comes before the update": {
			cluster: plain,
			live:    live,
			desired: statefulSet("replicas: 2", inZones("b, c"), onePerNode),
			want:    completes(2, 2),
		},
		"but it waits for two pods with no node": {
			cluster:  fit.Cluster{Pods: append(replicas("a"), f.Pod("web-1", "app=web", inZones("x")), f.Pod("web-2", "app=web", inZones("x")))},
			live:     live,
			desired:  statefulSet("replicas: 1", newImage),
			want:     stalls(0, 1, rollout.ReasonNoNode),
			cause:    fit.RuleNodeAffinity,
			unplaced: "web-1 web-2",
			fix:      "once web-2 is deleted it completes",
		},
		"many stuck pods are all replaced": {
			cluster: fit.Cluster{Pods: replicas(strings.Repeat("- ", 40), inZones("x"))},
			live:    statefulSet(parallel+"replicas: 40", inZones("x")),
			desired: statefulSet(parallel + "replicas: 40"),
			want:    completes(40, 40),
		},
		"maxUnavailable is not judged": {
			cluster:  plain,
			live:     live,
			desired:  statefulSet("updateStrategy: {rollingUpdate: {maxUnavailable: 2}}", newImage),
			want:     completes(3, 3),
			unjudged: rollout.CaveatMaxUnavailable,
		},
		"a pending pod takes the room that is freed": {
			cluster:  fit.Cluster{Pods: append(replicas("a b c", big), f.Pod("rival", "", big))},
			live:     statefulSet("", big),
			desired:  statefulSet("", big, newImage),
			want:     stalls(0, 3, rollout.ReasonNoNode),
			cause:    fit.RuleResource,
			unplaced: "web-2",
			stranded: "web-2",
			fix:      "it completes if you lower the cpu request to 1",
			warning:  rollout.ReasonPendingPodsFirst,
			unjudged: rollout.CaveatNodeChoice,
		},
		"unless its priority is lower": {
			cluster: fit.Cluster{Pods: append(replicas("a b c", big), f.Pod("rival", "", big, f.Spec("priority: -1")))},
			live:    statefulSet("", big),
			desired: statefulSet("", big, newImage),
			want:    completes(3, 3),
		},
		"ordinals may start later": {
			desired:  statefulSet("replicas: 4, ordinals: {start: 10}", big),
			want:     stalls(3, 4, rollout.ReasonNoNode),
			cause:    fit.RuleResource,
			unplaced: "web-13",
			fix:      "it completes if you lower the cpu request to 1",
		},
		"spread counts the old pods": {
			cluster: fit.Cluster{Pods: replicas("b c a")},
			live:    live,
			desired: statefulSet("", f.Spread("app=web", zone), f.Requests("cpu=1")),
			want:    completes(3, 3),
		},
		"unless it matches on the revision": {
			cluster:  fit.Cluster{Nodes: []corev1.Node{f.Node("a", zone+"=a"), f.Node("b", zone+"=b", f.Tainted("k", "v"))}, Pods: replicas("a a a")},
			live:     live,
			desired:  statefulSet("", byRevision),
			want:     stalls(1, 3, rollout.ReasonNoNode),
			cause:    fit.RuleSpread,
			unplaced: "web-1",
			stranded: "web-1",
			fix:      "it completes if you set nodeTaintsPolicy: Honor on the spread per topology.kubernetes.io/zone",
		},
		"a rule on each pod's own index": {
			desired:  statefulSet("replicas: 4", f.Spec("affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: "+zone+", labelSelector: {}, mismatchLabelKeys: [apps.kubernetes.io/pod-index]}]}}")),
			want:     stalls(3, 4, rollout.ReasonNoNode),
			cause:    fit.RuleOthersAntiAffinity,
			unplaced: "web-3",
		},
	})
}

func TestStatefulSetCreatesInOrderUnlessParallel(t *testing.T) {
	for policy, want := range map[string]string{"OrderedReady": "web-3", "Parallel": "web-3 web-4"} {
		r := previewCase{
			desired:  statefulSet("replicas: 5, podManagementPolicy: "+policy, onePerNode),
			want:     stalls(3, 5, rollout.ReasonNoNode),
			unplaced: want,
		}.check(t)
		if u := r.Unplaced[0]; u.Owner != "StatefulSet/web" || u.Fit.Verdict != fit.FitsAfterPodsLeave {
			t.Errorf("%s: got %+v", policy, u)
		}
	}
}

func TestStatefulSetDetails(t *testing.T) {
	const (
		twoAtOnce       = "updateStrategy: {rollingUpdate: {maxUnavailable: 2}}"
		gateOn          = "updateStrategy: {rollingUpdate: {maxUnavailable: 1}}"
		noRollingUpdate = "updateStrategy: {type: RollingUpdate}"
		parallel        = "podManagementPolicy: Parallel, "
	)
	withoutFirst := replicas("a b c")[1:]
	lowestIsStuck := replicas("- b c", inZones("b, c"), f.Requests("cpu=4"))
	checkAll(t, map[string]previewCase{
		"maxUnavailable counts where the live set has the field": {
			cluster:  fit.Cluster{Pods: replicas("a b c")},
			live:     statefulSet(parallel + gateOn),
			desired:  statefulSet(parallel+twoAtOnce, inZones("x")),
			want:     stalls(0, 3, rollout.ReasonNoNode),
			stranded: "web-1 web-2",
			fix:      "it completes if you remove topology.kubernetes.io/zone In [x] from the node affinity",
		},
		"an unavailable pod of any ordinal is replaced first": {
			cluster: fit.Cluster{Pods: lowestIsStuck},
			live:    statefulSet(parallel+gateOn, inZones("b, c"), f.Requests("cpu=4")),
			desired: statefulSet(parallel + gateOn),
			want:    completes(3, 3),
		},
		"but only once, if it comes back from the old revision": {
			cluster:  fit.Cluster{Nodes: threeNodes()[:1], Pods: replicas("- a", hostPort)},
			live:     statefulSet(parallel+gateOn+", replicas: 2", hostPort),
			desired:  statefulSet(parallel + noRollingUpdate + ", replicas: 2"),
			want:     stalls(0, 2, rollout.ReasonNoNode),
			unplaced: "web-0",
		},
		"with no rollingUpdate a low ordinal comes back from the old revision": {
			cluster:  fit.Cluster{Pods: withoutFirst},
			live:     statefulSet(noRollingUpdate),
			desired:  statefulSet(noRollingUpdate, inZones("x")),
			want:     stalls(0, 3, rollout.ReasonNoNode),
			unplaced: "web-2",
			stranded: "web-2",
			fix:      "it completes if you remove topology.kubernetes.io/zone In [x] from the node affinity",
		},
		"a surplus pod that another has deleted does not count": {
			cluster: fit.Cluster{Nodes: withDeadNode(corev1.Taint{Key: corev1.TaintNodeOutOfService}), Pods: replicas("b c a")},
			live:    statefulSet(noRollingUpdate),
			desired: statefulSet(noRollingUpdate+", replicas: 2", newImage),
			want:    completes(2, 2),
		},
		"and otherwise from the new": {
			cluster:  fit.Cluster{Pods: withoutFirst},
			live:     statefulSet(""),
			desired:  statefulSet("", inZones("x")),
			want:     stalls(0, 3, rollout.ReasonNoNode),
			unplaced: "web-0",
			fix:      "it completes if you remove topology.kubernetes.io/zone In [x] from the node affinity",
		},
	})
}
