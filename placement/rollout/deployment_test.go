package rollout_test

import (
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

func TestDeployment(t *testing.T) {
	deployment := func(spec string, options ...f.Option) runtime.Object { return workload("Deployment", spec, options...) }
	apart, live := fit.Cluster{Pods: replicas("a b c", onePerNode)}, deployment("", onePerNode)
	plain, big := fit.Cluster{Pods: replicas("a b c")}, f.Requests("cpu=3")
	perRevision := func(hash string) f.Option {
		return func(p *corev1.Pod) {
			f.Avoid("app=web"+hash, f.Host)(p)
			p.Spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution[0].MatchLabelKeys = []string{"pod-template-hash"}
		}
	}
	image := func(name string, policy corev1.PullPolicy) f.Option {
		return func(p *corev1.Pod) { p.Spec.Containers[0].Image, p.Spec.Containers[0].ImagePullPolicy = name, policy }
	}
	surgePod := f.Pod("web-surge", "app=web,pod-template-hash=new", onePerNode, newImage)
	stalled := fit.Cluster{Pods: append(replicas("a b c", onePerNode), surgePod)}
	other := f.Pod("other", "", f.On("a"), big)

	checkAll(t, map[string]previewCase{
		"one per node deadlocks by default": {
			cluster: apart,
			live:    live,
			desired: deployment("", onePerNode, newImage),
			want:    stalls(0, 3, rollout.ReasonNoNode),
			cause:   fit.RulePodAntiAffinity,
			fix:     oneUnavailable,
		},
		"and finishes with maxUnavailable 1": {
			cluster: apart,
			live:    live,
			desired: deployment("strategy: {rollingUpdate: {maxUnavailable: 1}}", onePerNode, newImage),
			want:    completes(3, 3),
		},
		"maxUnavailable rounds down": {
			cluster: apart,
			live:    live,
			desired: deployment("strategy: {rollingUpdate: {maxUnavailable: 33%}}", onePerNode, newImage),
			want:    stalls(0, 3, rollout.ReasonNoNode),
			cause:   fit.RulePodAntiAffinity,
			fix:     oneUnavailable,
		},
		"but is 1 where both limits come to 0": {
			cluster: apart,
			live:    live,
			desired: deployment("strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1%}}", onePerNode, newImage),
			want:    completes(3, 3),
		},
		"old pods' own anti-affinity still holds": {
			cluster: apart,
			live:    live,
			desired: deployment(""),
			want:    stalls(0, 3, rollout.ReasonNoNode),
			cause:   fit.RuleOthersAntiAffinity,
			fix:     oneUnavailable,
		},
		"also when matchLabelKeys is added": {
			cluster: apart,
			live:    live,
			desired: deployment("", perRevision("")),
			want:    stalls(0, 3, rollout.ReasonNoNode),
			cause:   fit.RuleOthersAntiAffinity,
			fix:     oneUnavailable,
		},
		"but not once the old pods have it": {
			cluster: fit.Cluster{Pods: replicas("a b c", perRevision(",pod-template-hash in (old)"))},
			live:    deployment("", perRevision("")),
			desired: deployment("", perRevision(""), newImage),
			want:    completes(3, 3),
		},
		"Recreate makes room": {
			cluster: apart,
			live:    live,
			desired: deployment("strategy: {type: Recreate}", onePerNode, newImage),
			want:    completes(3, 3),
		},
		"Recreate strands every pod": {
			cluster:  plain,
			live:     deployment(""),
			desired:  deployment("strategy: {type: Recreate}", inZones("x")),
			want:     stalls(0, 3, rollout.ReasonNoNode),
			cause:    fit.RuleNodeAffinity,
			stranded: "web-0 web-1 web-2",
			fix:      "it completes if you remove topology.kubernetes.io/zone In [x] from the node affinity",
		},
		"the pod of the lowest cost goes first": {
			cluster: fit.Cluster{Pods: append(replicas("a b"), f.Pod("web-cheap", "app=web,pod-template-hash=old", f.On("c"), func(p *corev1.Pod) {
				p.Annotations = map[string]string{corev1.PodDeletionCost: "-1"}
			}))},
			live:     deployment(""),
			desired:  deployment("strategy: {rollingUpdate: {maxUnavailable: 1}}", inZones("x")),
			want:     stalls(0, 3, rollout.ReasonNoNode),
			cause:    fit.RuleNodeAffinity,
			stranded: "web-cheap",
			fix:      "it completes if you remove topology.kubernetes.io/zone In [x] from the node affinity",
		},
		"paused": {
			cluster: plain,
			live:    deployment(""),
			desired: deployment("paused: true", newImage),
			want:    stalls(0, 3, rollout.ReasonHalted),
			fix:     "once it is resumed it completes",
		},
		"paused before a stall": {
			cluster: apart,
			live:    live,
			desired: deployment("paused: true"),
			want:    stalls(0, 3, rollout.ReasonHalted),
			warning: rollout.ReasonHeldBack,
		},
		"paused, it still scales": {
			cluster: plain,
			live:    deployment(""),
			desired: deployment("paused: true, replicas: 5"),
			want:    completes(5, 5),
		},
		"resuming rolls what waited": {
			cluster: apart,
			live:    deployment("paused: true", onePerNode, newImage),
			desired: deployment("", onePerNode, newImage),
			want:    stalls(0, 3, rollout.ReasonNoNode),
			cause:   fit.RulePodAntiAffinity,
			fix:     oneUnavailable,
		},
		"more replicas than nodes": {
			cluster: apart,
			live:    live,
			desired: deployment("replicas: 4", onePerNode),
			want:    stalls(3, 4, rollout.ReasonNoNode),
			cause:   fit.RulePodAntiAffinity,
		},
		"fewer replicas make room": {
			cluster: apart,
			live:    live,
			desired: deployment("replicas: 2", onePerNode, newImage),
			want:    completes(2, 2),
		},
		"no replicas": {
			cluster: apart,
			live:    live,
			desired: deployment("replicas: 0", inZones("x")),
			want:    completes(0, 0),
		},
		"a new one needs all its replicas": {
			desired: deployment("replicas: 4", big),
			want:    stalls(3, 4, rollout.ReasonNoNode),
			cause:   fit.RuleResource,
			fix:     "it completes if you lower the cpu request to 1",
		},
		"the same template rolls nothing": {
			cluster: apart,
			live:    live,
			desired: live,
			want:    completes(3, 3),
		},
		"nor do the server's defaults": {
			cluster: apart,
			desired: live,
			live:    deployment("", onePerNode, f.Spec("{dnsPolicy: ClusterFirst, securityContext: {}, terminationGracePeriodSeconds: 30}")),
			want:    completes(3, 3),
		},
		"whichever side has them": {
			cluster: apart,
			live:    live,
			desired: deployment("", onePerNode, f.Spec("dnsPolicy: ClusterFirst")),
			want:    completes(3, 3),
		},
		"nor the image's own pull policy": {
			cluster: fit.Cluster{Pods: replicas("a b c", onePerNode, image("host:5000/app", "Always"))},
			live:    deployment("", onePerNode, image("host:5000/app", "Always")),
			desired: deployment("", onePerNode, image("host:5000/app", "")),
			want:    completes(3, 3),
		},
		"but another does": {
			cluster: fit.Cluster{Pods: replicas("a b c", onePerNode, image("app:1", "Always"))},
			live:    deployment("", onePerNode, image("app:1", "Always")),
			desired: deployment("", onePerNode, image("app:1", "")),
			want:    stalls(0, 3, rollout.ReasonNoNode),
			cause:   fit.RulePodAntiAffinity,
			fix:     oneUnavailable,
		},
		"so does a restart": {
			cluster: apart,
			live:    live,
			desired: deployment("template: {metadata: {annotations: {restartedAt: now}}}", onePerNode),
			want:    stalls(0, 3, rollout.ReasonNoNode),
			cause:   fit.RulePodAntiAffinity,
			fix:     oneUnavailable,
		},
		"and a removed field": {
			cluster: apart,
			live:    deployment("", onePerNode, f.Spec("dnsPolicy: Default")),
			desired: live,
			want:    stalls(0, 3, rollout.ReasonNoNode),
			cause:   fit.RulePodAntiAffinity,
			fix:     oneUnavailable,
		},
		"nor what admission adds to pods": {
			cluster: fit.Cluster{Pods: replicas("a b c", onePerNode, f.Requests("cpu=1"))},
			live:    live,
			desired: live,
			want:    completes(3, 3),
		},
		"a template that has no pod yet rolls": {
			cluster: plain,
			live:    deployment("", inZones("x")),
			desired: deployment("", inZones("x")),
			want:    stalls(0, 3, rollout.ReasonNoNode),
			cause:   fit.RuleNodeAffinity,
			fix:     "it completes if you remove topology.kubernetes.io/zone In [x] from the node affinity",
		},
		"a sidecar is no change": {
			cluster: fit.Cluster{Pods: replicas("a b c", func(p *corev1.Pod) { p.Spec.Containers = append(p.Spec.Containers, corev1.Container{Name: "proxy"}) })},
			live:    deployment("paused: true"),
			desired: deployment("paused: true"),
			want:    completes(3, 3),
		},
		"a node that is starting": {
			cluster: fit.Cluster{Nodes: []corev1.Node{f.Node("a", "", f.Tainted(corev1.TaintNodeNotReady, ""))}},
			desired: deployment(""),
			want:    stalls(0, 3, rollout.ReasonNoNode),
			cause:   fit.RuleTaint,
		},
		"a stalled rollout is seen as such": {
			cluster:  stalled,
			live:     deployment("", onePerNode, newImage),
			desired:  deployment("", onePerNode, newImage),
			want:     stalls(0, 3, rollout.ReasonNoNode),
			cause:    fit.RulePodAntiAffinity,
			unplaced: "web-surge",
			fix:      oneUnavailable,
		},
		"and taking it back rolls nothing": {
			cluster: stalled,
			live:    deployment("", onePerNode, newImage),
			desired: live,
			want:    completes(3, 3),
		},
		"Recreate cannot scale in mid-rollout": {
			cluster:  stalled,
			live:     deployment("", onePerNode, newImage),
			desired:  deployment("replicas: 2, strategy: {type: Recreate}"),
			want:     stalls(0, 2, rollout.ReasonHalted, rollout.ReasonNoNode),
			cause:    fit.RulePodAntiAffinity,
			unplaced: "web-surge",
			fix:      "with the replicas as they were it completes",
		},
		"a pool takes the surge pod": {
			cluster: fit.Cluster{Pods: apart.Pods, Pools: []fit.Pool{pool(5)}},
			live:    live,
			desired: deployment("", onePerNode, newImage),
			want:    scalesUp(3, 3),
		},
		"a pool that is not needed": {
			cluster: fit.Cluster{Pods: apart.Pods, Pools: []fit.Pool{pool(5)}},
			live:    live,
			desired: deployment("strategy: {rollingUpdate: {maxUnavailable: 1}}", onePerNode, newImage),
			want:    completes(3, 3),
		},
		"a pool that is too small": {
			cluster: fit.Cluster{Pools: []fit.Pool{pool(1)}},
			desired: deployment("replicas: 5", big),
			want:    stalls(4, 5, rollout.ReasonNoNode),
			cause:   fit.RuleResource,
			fix:     "it completes if you lower the cpu request to 1",
		},
		"a terminating pod leaves": {
			cluster: fit.Cluster{Pods: []corev1.Pod{f.Pod("other", "", f.On("a"), big, f.Terminating)}},
			desired: deployment("", big),
			want:    completes(3, 3),
		},
		"an earlier pending pod is first": {
			cluster: fit.Cluster{Pods: []corev1.Pod{f.Pod("other", "", big)}},
			desired: deployment("", big),
			want:    stalls(2, 3, rollout.ReasonNoNode),
			cause:   fit.RuleResource,
			fix:     "it completes if you lower the cpu request to 1",
		},
		"but not one that the scheduler refused": {
			cluster: fit.Cluster{Pods: []corev1.Pod{f.Pod("other", "", big, func(p *corev1.Pod) {
				p.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodScheduled, Reason: corev1.PodReasonUnschedulable}}
			})}},
			desired: deployment("", big),
			want:    completes(3, 3),
		},
		"a Job's pod is not its own": {
			cluster: fit.Cluster{Pods: slices.Concat(replicas("b c", big), []corev1.Pod{f.Pod("job", "app=web", f.On("a"), big, ownedBy("Job", "j"))})},
			live:    deployment("replicas: 2", big),
			desired: deployment("strategy: {type: Recreate}", big, newImage),
			want:    stalls(2, 3, rollout.ReasonNoNode),
			cause:   fit.RuleResource,
			fix:     "it completes if you lower the cpu request to 1",
		},
		"the outcome depends on the first pod's zone": {
			cluster:  fit.Cluster{Pods: []corev1.Pod{other}},
			desired:  deployment("", f.Requests("cpu=1"), f.Near("app=web", zone)),
			want:     completes(3, 3),
			unjudged: rollout.CaveatNodeChoice,
		},
	})
}

func TestDeploymentsRealPods(t *testing.T) {
	cpu1, cpu3, own := f.Requests("cpu=1"), f.Requests("cpu=3"), ownedBy("ReplicaSet", "web-old")
	sidecar := func(p *corev1.Pod) {
		p.Spec.Containers = append(p.Spec.Containers, corev1.Container{Name: "proxy", Resources: corev1.ResourceRequirements{Requests: f.Resources("cpu=1")}})
	}
	canary := replicas("a b c", cpu3, ownedBy("ReplicaSet", "web-canary-old"), func(p *corev1.Pod) { p.Name += "-canary" })
	large, small := workload("Deployment", "replicas: 1", cpu3), workload("Deployment", "replicas: 1", cpu1)
	checkAll(t, map[string]previewCase{
		"are not those of another that its selector selects": {
			cluster:  fit.Cluster{Pods: append(replicas("-", cpu3, own), canary...)},
			live:     large,
			desired:  large,
			want:     stalls(0, 1, rollout.ReasonNoNode),
			cause:    fit.RuleResource,
			unplaced: "web-0",
			fix:      "it completes if you lower the cpu request to 1",
		},
		"may be larger than the template": {
			cluster:  fit.Cluster{Pods: append(replicas("-", cpu1, own, sidecar), canary...)},
			live:     small,
			desired:  small,
			want:     stalls(0, 1, rollout.ReasonNoNode),
			cause:    fit.RuleResource,
			unplaced: "web-0",
			fix:      "it completes if you lower the cpu request to 1",
		},
	})
}

// A ReplicaSet that shrinks deletes any of its pods. If that is the one outside
// the new zones, no room is freed for a surge pod.
func TestAnOutcomeThatDependsOnWhichPodIsDeletedSaysSo(t *testing.T) {
	large := f.Requests("cpu=3")
	for _, nodes := range []string{"a b c", "- a b c", "a - b c", "a b - c", "a b c -"} {
		pods := replicas(nodes, large)
		cluster, live := fit.New(fit.Cluster{Nodes: threeNodes(), Pods: pods}), workload("Deployment", fmt.Sprint("replicas: ", len(pods)), large)
		for _, zones := range []string{"a, b", "a, c", "b, c"} {
			r, err := rollout.Preview(cluster, live, workload("Deployment", "replicas: 2", large, inZones(zones)))
			if err != nil || !slices.Contains(r.Unjudged, rollout.CaveatNodeChoice) {
				t.Errorf("pods on %s, zones %s: got %s, %v", nodes, zones, r.Message, err)
			}
		}
	}
}
