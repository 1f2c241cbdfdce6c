package rollout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/runtime"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

var ofReplicaSet = ownedBy("ReplicaSet", "web")

const oneMoreNode = "with one more node like a it completes"

func TestDrain(t *testing.T) {
	big := f.Requests("cpu=3")
	static := func(p *corev1.Pod) { p.Annotations = map[string]string{corev1.MirrorPodAnnotationKey: "x"} }
	database := f.Pod("db-0", "", f.On("a"), ownedBy("StatefulSet", "db"), inZones("a"), big)
	ofKruise := func(p *corev1.Pod) {
		f.Daemon(p)
		p.OwnerReferences[0].APIVersion = "apps.kruise.io/v1alpha1"
	}
	checkAll(t, map[string]previewCase{
		"there is room": {
			cluster: fit.Cluster{Pods: replicas("a b c", ofReplicaSet)},
			drain:   "a b a",
			want:    completes(2, 2),
		},
		"no node at all": {
			cluster: fit.Cluster{Pods: replicas("a b c", ofReplicaSet)},
			want:    completes(0, 0),
		},
		"each owner is a blocker": {
			cluster:  fit.Cluster{Pods: append(replicas("a b c", ofReplicaSet, onePerNode), database)},
			drain:    "a b",
			want:     stalls(0, 3, rollout.ReasonNoNode, rollout.ReasonNoNode),
			blocker:  "ReplicaSet/web",
			unplaced: "web-0 web-1",
			stranded: "db-0 web-0 web-1",
		},
		"some pods stay behind, or have ended": {
			cluster: fit.Cluster{Pods: []corev1.Pod{
				f.Pod("daemon", "", f.On("a"), f.Daemon),
				f.Pod("static", "", f.On("a"), static),
				f.Pod("done", "", f.On("a"), f.Phase(corev1.PodSucceeded)),
				f.Pod("leaving", "", f.On("a"), f.Terminating),
			}},
			drain: "a b c",
			want:  completes(0, 0),
		},
		"another project's DaemonSet does not": {
			cluster: fit.Cluster{Pods: replicas("a", ofKruise)},
			drain:   "a",
			want:    completes(1, 1),
			warning: rollout.ReasonMayReturn,
		},
		"pods with no owner are lost": {
			cluster:  fit.Cluster{Pods: replicas("a a b")},
			drain:    "a",
			want:     stalls(0, 2, rollout.ReasonNoOwner, rollout.ReasonNoOwner),
			unplaced: "web-0 web-1",
			stranded: "web-0 web-1",
		},
		"an emptyDir needs a flag": {
			cluster: fit.Cluster{Pods: replicas("a", ofReplicaSet, f.Spec("volumes: [{name: v, emptyDir: {}}]"))},
			drain:   "a",
			want:    completes(1, 1),
			warning: rollout.ReasonEmptyDir,
		},
		"a pod that tolerates the cordon may return": {
			cluster: fit.Cluster{Pods: replicas("a b c", ofReplicaSet, big, f.Spec("tolerations: [{operator: Exists}]"))},
			drain:   "a",
			want:    completes(1, 1),
			warning: rollout.ReasonMayReturn,
		},
		"one more node would do": {
			cluster:  fit.Cluster{Pods: replicas("a b c", ofReplicaSet, onePerNode)},
			drain:    "a",
			want:     stalls(0, 1, rollout.ReasonNoNode),
			stranded: "web-0",
			fix:      oneMoreNode,
		},
		"a pool grows": {
			cluster: fit.Cluster{Pods: replicas("a b c", ofReplicaSet, big), Pools: []fit.Pool{pool(2)}},
			drain:   "a b",
			want:    scalesUp(2, 2),
		},
		"a lost zone is still a domain": {
			cluster:  fit.Cluster{Pods: replicas("a b c", ofReplicaSet, f.Spread("app=web", zone))},
			drain:    "a",
			want:     stalls(0, 1, rollout.ReasonNoNode),
			cause:    fit.RuleSpread,
			stranded: "web-0",
		},
		"unless the spread honours taints": {
			cluster: fit.Cluster{Pods: replicas("a b c", ofReplicaSet, f.Spread("app=web", zone, "nodeTaintsPolicy: Honor"))},
			drain:   "c",
			want:    completes(1, 1),
		},
		"a terminating pod still draws its replacement": {
			cluster: fit.Cluster{
				Nodes: append(threeNodes(), f.Node("a2", zone+"=a")),
				Pods:  append(replicas("a", ofReplicaSet, big, f.Near("app=web", zone)), database),
			},
			drain:    "a",
			want:     stalls(1, 2, rollout.ReasonNoNode),
			stranded: "db-0",
			unjudged: rollout.CaveatNodeChoice,
		},
		"a pod follows the one that it needs": {
			cluster: fit.Cluster{Pods: append(replicas("a", ofReplicaSet), f.Pod("cache", "", f.On("a"), ownedBy("ReplicaSet", "cache"), f.Near("app=web", f.Host)))},
			drain:   "a",
			want:    completes(2, 2),
		},
		"a dead node never lets its pods go": {
			cluster: fit.Cluster{Nodes: withDeadNode(), Pods: replicas("a b", ofReplicaSet)},
			drain:   "a",
			want:    stalls(1, 1, rollout.ReasonDeadNode),
			blocker: "Node/a",
			fix:     "once node a is deleted it completes",
		},
	})
}

func budget(name, spec string) runtime.Object {
	return f.Parse[policyv1.PodDisruptionBudget]("{metadata: {name: "+name+"}, spec: {selector: {matchLabels: {app: web}}}}", "spec: {"+spec+"}")
}

func replicaSet(options ...f.Option) runtime.Object {
	d := workload("Deployment", "", options...).(*appsv1.Deployment)
	return &appsv1.ReplicaSet{ObjectMeta: d.ObjectMeta, Spec: appsv1.ReplicaSetSpec{Replicas: d.Spec.Replicas, Selector: d.Spec.Selector, Template: d.Spec.Template}}
}

func TestDrainThroughBudgets(t *testing.T) {
	twoOnA := fit.Cluster{Pods: replicas("a a b", ofReplicaSet)}
	firstIsUnready := replicas("a b c", ofReplicaSet)
	unready(&firstIsUnready[0])
	checkAll(t, map[string]previewCase{
		"each replacement lets the next pod go": {
			cluster: twoOnA,
			objects: []runtime.Object{replicaSet(), budget("web", "maxUnavailable: 1")},
			drain:   "a",
			want:    completes(2, 2),
		},
		"a budget that allows none": {
			cluster: twoOnA,
			objects: []runtime.Object{replicaSet(), budget("web", "minAvailable: 3")},
			drain:   "a",
			want:    stalls(0, 2, rollout.ReasonBudget),
			blocker: "PodDisruptionBudget/web",
			fix:     "with maxUnavailable 1 in PodDisruptionBudget default/web it completes",
		},
		"a replacement with no node blocks the next eviction": {
			cluster:  fit.Cluster{Pods: replicas("a a b", ofReplicaSet, inZones("a"))},
			objects:  []runtime.Object{budget("web", "minAvailable: 2")},
			drain:    "a",
			want:     stalls(0, 2, rollout.ReasonBudget, rollout.ReasonNoNode),
			stranded: "web-0",
		},
		"a node that is blocked holds up the next": {
			cluster: fit.Cluster{Pods: append(replicas("a", ofReplicaSet), f.Pod("bare", "", f.On("b")))},
			objects: []runtime.Object{budget("web", "minAvailable: 1")},
			drain:   "a b",
			want:    stalls(0, 2, rollout.ReasonBudget),
		},
		"two budgets": {
			cluster: twoOnA,
			objects: []runtime.Object{budget("one", "minAvailable: 0"), budget("two", "minAvailable: 0")},
			drain:   "a",
			want:    stalls(0, 2, rollout.ReasonBudget, rollout.ReasonBudget),
			fix:     "without PodDisruptionBudget default/two it completes",
		},
		"an unready pod": {
			cluster: fit.Cluster{Pods: firstIsUnready},
			objects: []runtime.Object{budget("web", "minAvailable: 3")},
			drain:   "a",
			want:    stalls(0, 1, rollout.ReasonBudget),
			fix:     "with unhealthyPodEvictionPolicy AlwaysAllow in PodDisruptionBudget default/web it completes",
		},
		"a budget that cannot be read": {
			cluster:  twoOnA,
			objects:  []runtime.Object{budget("web", "minAvailable: most")},
			drain:    "a",
			want:     completes(2, 2),
			warning:  rollout.ReasonUnreadable,
			unjudged: rollout.CaveatDisruptionBudget,
		},
	})
}

// Beyond 500 pods a drain goes by owner, and must not forget one that is blocked.
func TestALargeDrainReturnsToABlockedOwner(t *testing.T) {
	roomy := func(name string) corev1.Node { return f.Node(name, "", "status: {allocatable: {pods: 1000}}") }
	pods := replicas("a a", ofReplicaSet, inZones("a"))
	for i := range 600 {
		pods = append(pods, f.Pod(fmt.Sprint("worker-", i), "", f.On("a"), ownedBy("ReplicaSet", fmt.Sprint("worker-", i%3))))
	}
	previewCase{
		cluster:  fit.Cluster{Nodes: []corev1.Node{roomy("a"), roomy("b")}, Pods: pods},
		objects:  []runtime.Object{budget("web", "minAvailable: 1")},
		drain:    "a",
		want:     stalls(600, 602, rollout.ReasonBudget, rollout.ReasonNoNode),
		stranded: "web-0",
	}.check(t)
}

func TestDrainAsksTheOwner(t *testing.T) {
	ofJob := fit.Cluster{Pods: replicas("a", ownedBy("Job", "web"))}
	job := func(spec string) []runtime.Object {
		return []runtime.Object{f.Parse[batchv1.Job]("{metadata: {name: web}, spec: {" + spec + "}}")}
	}
	ofSet := replicas("b a c", ownedBy("StatefulSet", "web"))
	lowestFails := slices.Clone(ofSet)
	crashing(&lowestFails[0])
	checkAll(t, map[string]previewCase{
		"a ReplicaSet's template": {
			cluster:  fit.Cluster{Pods: replicas("a", ofReplicaSet)},
			objects:  []runtime.Object{replicaSet(inZones("x"))},
			drain:    "a",
			want:     stalls(0, 1, rollout.ReasonNoNode),
			stranded: "web-0",
		},
		"a StatefulSet's template that was never rolled out": {
			cluster:  fit.Cluster{Pods: ofSet},
			objects:  []runtime.Object{statefulSet("updateStrategy: {type: OnDelete}", inZones("x"))},
			drain:    "a",
			want:     stalls(0, 1, rollout.ReasonNoNode),
			stranded: "web-1",
		},
		"unless a partition keeps the old one": {
			cluster: fit.Cluster{Pods: ofSet},
			objects: []runtime.Object{statefulSet("updateStrategy: {rollingUpdate: {partition: 3}}", inZones("x"))},
			drain:   "a",
			want:    completes(1, 1),
		},
		"a lower ordinal that is not ready": {
			cluster:  fit.Cluster{Pods: lowestFails},
			objects:  []runtime.Object{statefulSet("")},
			drain:    "a",
			want:     stalls(0, 1, rollout.ReasonNotReady),
			blocker:  "Pod/web-0",
			stranded: "web-1",
		},
		"a quota that has shrunk": {
			cluster:  fit.Cluster{Pods: replicas("a b c", ofReplicaSet)},
			objects:  []runtime.Object{quota("pods=2", "pods=3")},
			drain:    "a",
			want:     stalls(0, 1, rollout.ReasonQuota),
			stranded: "web-0",
		},
		"a Job with a retry": {
			cluster: ofJob,
			objects: job("backoffLimit: 1"),
			drain:   "a",
			want:    completes(1, 1),
		},
		"a Job with none": {
			cluster:  ofJob,
			objects:  job("backoffLimit: 1}, status: {failed: 1"),
			drain:    "a",
			want:     stalls(0, 1, rollout.ReasonJobFails),
			stranded: "web-0",
		},
		"a Job with none for an index": {
			cluster:  ofJob,
			objects:  job("backoffLimitPerIndex: 0"),
			drain:    "a",
			want:     stalls(0, 1, rollout.ReasonJobFails),
			stranded: "web-0",
		},
		"a Job that ignores disruptions": {
			cluster: ofJob,
			objects: job("backoffLimit: 0, podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}"),
			drain:   "a",
			want:    completes(1, 1),
		},
		"a Job that is not known": {
			cluster:  ofJob,
			drain:    "a",
			want:     completes(1, 1),
			warning:  rollout.ReasonUnreadable,
			unjudged: rollout.CaveatJobRetries,
		},
	})
}

func TestDrainRefusesAnUnknownNode(t *testing.T) {
	if _, err := rollout.Drain(fit.New(fit.Cluster{Nodes: threeNodes()}), "a", "typo"); err == nil || !strings.Contains(err.Error(), `"typo"`) {
		t.Errorf("got %v", err)
	}
}

// Judging each replica by itself would read every node once for each.
func TestDrainPlacesReplicasOfManyNodesTogether(t *testing.T) {
	var nodes []corev1.Node
	var names []string
	for i := range 60 {
		names = append(names, fmt.Sprint("n", i))
		nodes = append(nodes, f.Node(names[i], ""))
	}
	allocations := func(on []string) float64 {
		cluster := fit.New(fit.Cluster{Nodes: nodes, Pods: replicas(strings.Join(on, " "), ownedBy("ReplicaSet", "web"))})
		return testing.AllocsPerRun(1, func() {
			if r, err := rollout.Drain(cluster, names[:50]...); err != nil || r.Placed != 50 {
				t.Fatal(r.Message, err)
			}
		})
	}
	if apart, together := allocations(names[:50]), allocations(slices.Repeat(names[:1], 50)); apart > 1.5*together {
		t.Errorf("%.0f allocations for the pods of 50 nodes, and %.0f for as many of one", apart, together)
	}
}
