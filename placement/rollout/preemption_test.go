package rollout_test

import (
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

func TestPreemption(t *testing.T) {
	high := f.Spec("priority: 1000")
	big := f.Requests("cpu=3")
	filler := func(name, node string, options ...f.Option) corev1.Pod {
		return f.Pod(name, "app="+name, append([]f.Option{f.On(node), big, ownedBy("ReplicaSet", name)}, options...)...)
	}
	// Only on c is there a pod to preempt.
	full := []corev1.Pod{filler("x", "a", high), filler("y", "b", high), filler("z", "c")}
	one := func(options ...f.Option) runtime.Object {
		return workload("Deployment", "replicas: 1", append(options, big)...)
	}
	nominated := f.Pod("nominated", "", big, high, refused)
	nominated.Status.NominatedNodeName = "c"

	checkAll(t, map[string]previewCase{
		"a victim that finds no node": {
			cluster:   fit.Cluster{Pods: full},
			desired:   one(high),
			want:      completes(1, 1),
			preempted: "z",
			warning:   rollout.ReasonVictimStranded,
		},
		"a victim that moves": {
			cluster:   fit.Cluster{Pods: full[2:]},
			desired:   one(high, inZones("c")),
			want:      completes(1, 1),
			preempted: "z",
		},
		"and preempts in turn": {
			cluster:   fit.Cluster{Pods: []corev1.Pod{full[0], filler("y", "b", f.Spec("priority: -1")), full[2]}},
			desired:   one(high, inZones("c")),
			want:      completes(1, 1),
			preempted: "y z",
			warning:   rollout.ReasonVictimStranded,
		},
		"a budget spares its pod": {
			cluster:   fit.Cluster{Pods: []corev1.Pod{full[0], filler("y", "b"), filler("z", "c")}},
			objects:   []runtime.Object{budget("y", "minAvailable: 1, selector: {matchLabels: {app: 'y'}}")},
			desired:   one(high),
			want:      completes(1, 1),
			preempted: "z",
			warning:   rollout.ReasonVictimStranded,
		},
		"preemptionPolicy Never": {
			cluster: fit.Cluster{Pods: full},
			desired: one(high, f.Spec("preemptionPolicy: Never")),
			want:    stalls(0, 1, rollout.ReasonNoNode),
			fix:     "it completes if you lower the cpu request to 1",
		},
		"a new revision preempts the old": {
			cluster:   fit.Cluster{Pods: append(replicas("c", big), full[:2]...)},
			live:      one(),
			desired:   one(high),
			want:      completes(1, 1),
			preempted: "web-0",
		},
		"a DaemonSet preempts on each node": {
			cluster:   fit.Cluster{Pods: full[2:]},
			desired:   daemonSet("", big, high),
			want:      completes(3, 3),
			preempted: "z",
			warning:   rollout.ReasonVictimStranded,
		},
		"a nominated pod holds its room": {
			cluster: fit.Cluster{Pods: []corev1.Pod{full[0], full[1], nominated}},
			desired: one(),
			want:    stalls(0, 1, rollout.ReasonNoNode),
			fix:     "it completes if you lower the cpu request to 1",
		},
		"so does a Pending pod that waits for a terminating one": {
			cluster: fit.Cluster{
				Nodes: threeNodes()[:1],
				Pods:  []corev1.Pod{filler("x", "a", f.Terminating), f.Pod("waiting", "", big, high, refused)},
			},
			desired: one(),
			want:    stalls(0, 1, rollout.ReasonNoNode),
			fix:     "it completes if you lower the cpu request to 1",
		},
		"a drained pod runs, and its victim is stranded": {
			cluster:   fit.Cluster{Pods: full},
			drain:     "a",
			want:      stalls(1, 1, rollout.ReasonNoNode),
			blocker:   "ReplicaSet/z",
			preempted: "z",
			stranded:  "z",
			fix:       oneMoreNode,
		},
	})
}

// Pending pods that differ only in their priority were once taken to be alike.
func TestTheNamesOfPendingPodsPlayNoPart(t *testing.T) {
	big := f.Requests("cpu=3")
	for _, names := range [][2]string{{"one", "two"}, {"two", "one"}} {
		pending := []corev1.Pod{f.Pod(names[0], "", big, f.Spec("priority: -10")), f.Pod(names[1], "", big, f.Spec("priority: 1000"))}
		cluster := fit.New(fit.Cluster{Nodes: threeNodes(), Pods: slices.Concat(replicas("a b c", big), pending)})
		r, err := rollout.Preview(cluster, statefulSet("", big), statefulSet("", big, newImage))
		if err != nil || r.Outcome != rollout.Stalls || first(r.Warnings).Name != names[1] {
			t.Errorf("%v: got %s, %v", names, r.Message, err)
		}
	}
}
