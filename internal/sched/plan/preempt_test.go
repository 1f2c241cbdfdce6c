package plan_test

import (
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/sched/disruption"
	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
)

func priority(value int32) f.Option {
	return func(p *corev1.Pod) { p.Spec.Priority = &value }
}

func startedAt(second int64) f.Option {
	return func(p *corev1.Pod) { p.Status.StartTime = ptr.To(metav1.Unix(second, 0)) }
}

// running returns a pod whose label app is its name. A node has 4 CPUs.
func running(name, node string, cpus int, value int32, options ...f.Option) corev1.Pod {
	return f.Pod(name, "app="+name, append(options, f.On(node), f.Requests(fmt.Sprint("cpu=", cpus)), priority(value))...)
}

// withBudget returns a cluster in which a budget allows no disruption of app=protected.
func withBudget(t *testing.T, nodes []corev1.Node, pods []corev1.Pod) *snapshot.Snapshot {
	t.Helper()
	budget := &policyv1.PodDisruptionBudget{ObjectMeta: metav1.ObjectMeta{Name: "all"}}
	budget.Spec.Selector = f.Selector("app=protected")
	budget.Spec.MinAvailable = ptr.To(intstr.FromInt32(1))
	cluster, err := snapshot.New(snapshot.Objects{Nodes: nodes, Pods: pods}).With(budget)
	if err != nil {
		t.Fatal(err)
	}
	return cluster
}

// victimsOf returns the names of the victims, and checks that choosing them changed nothing.
func victimsOf(t *testing.T, cluster *snapshot.Snapshot, pod corev1.Pod) (names []string) {
	t.Helper()
	placer := plan.NewPlacer(cluster.Fork(), cluster.Parse(&pod), plan.Preference{})
	preemption, found := placer.Preempt(disruption.New(cluster.View))
	if placer.Feasible().Len() > 0 {
		t.Error("the pod fits with no victim removed")
	}
	for _, victim := range preemption.Victims {
		names = append(names, victim.Name)
		placer.Remove(victim, preemption.Node)
	}
	if found != placer.Allows(placer.Nodes[preemption.Node]) {
		t.Errorf("found is %t, which the node without %v belies", found, names)
	}
	return names
}

// The preemptor has priority 100, and needs 2 CPUs.
func TestPreempt(t *testing.T) {
	for name, tt := range map[string]struct {
		pods      []corev1.Pod
		preemptor []f.Option
		want      []string
	}{
		"an equal priority is safe": {pods: []corev1.Pod{running("x", "a", 4, 100), running("y", "b", 4, 200)}},
		"the policy is Never": {
			pods:      []corev1.Pod{running("x", "a", 4, 0), running("y", "b", 4, 0)},
			preemptor: []f.Option{f.Spec("preemptionPolicy: Never")},
		},
		"too little would be freed": {pods: []corev1.Pod{running("x", "a", 3, 100), running("small", "a", 1, 0), running("y", "b", 4, 100)}},
		"only nodes that the pod selects": {
			pods:      []corev1.Pod{running("x", "a", 4, 0), running("y", "b", 4, 50)},
			preemptor: []f.Option{f.Spec("nodeSelector: {zone: b}")},
			want:      []string{"y"},
		},
		"the victim that affinity needs": {
			pods:      []corev1.Pod{running("x", "a", 4, 0), running("y", "b", 4, 0)},
			preemptor: []f.Option{f.Near("app=x", f.Host)},
		},
		"anti-affinity, either way": {
			pods:      []corev1.Pod{running("x", "a", 0, 2), running("y", "a", 0, 1, f.Avoid("app=new", f.Host)), running("z", "a", 1, 0), running("full", "b", 4, 100)},
			preemptor: []f.Option{f.Avoid("app=x", f.Host)},
			want:      []string{"x", "y"},
		},
		"the more important and the older are spared": {
			pods: []corev1.Pod{
				running("low", "a", 1, 1, startedAt(1)),
				running("young", "a", 1, 2, startedAt(9)),
				running("zold", "a", 1, 2, startedAt(1)),
				running("high", "a", 1, 3),
				running("full", "b", 4, 100),
			},
			want: []string{"young", "low"},
		},
		"a protected pod is spared first": {
			pods: []corev1.Pod{running("protected", "a", 2, 0), running("x", "a", 2, 50), running("full", "b", 4, 100)},
			want: []string{"x"},
		},
		"but not if there is no other": {pods: []corev1.Pod{running("protected", "a", 4, 0), running("full", "b", 4, 100)}, want: []string{"protected"}},
		"the node with no violation":   {pods: []corev1.Pod{running("protected", "a", 4, 0), running("y", "b", 4, 50)}, want: []string{"y"}},
		"the node with the lowest top victim": {
			pods: []corev1.Pod{running("x", "a", 4, 2), running("y", "b", 1, 1), running("z", "b", 1, 1), running("rest", "b", 2, 100)},
			want: []string{"y", "z"},
		},
		"the node with fewer victims, even below zero": {
			pods: []corev1.Pod{running("y", "a", 1, -5), running("z", "a", 1, -5), running("rest", "a", 2, 100), running("x", "b", 4, -5)},
			want: []string{"x"},
		},
		"the node with the youngest victim": {
			pods: []corev1.Pod{running("x", "a", 4, 0, startedAt(1)), running("y", "b", 4, 0, startedAt(2))},
			want: []string{"y"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			cluster := withBudget(t, []corev1.Node{f.Node("a", "zone=a"), f.Node("b", "zone=b")}, tt.pods)
			pod := f.Pod("new", "app=new", append(tt.preemptor, f.Requests("cpu=2"), priority(100))...)
			if got := victimsOf(t, cluster, pod); !slices.Equal(got, tt.want) {
				t.Errorf("the victims are %v, want %v", got, tt.want)
			}
		})
	}
}

// A placeholder for overprovisioning has the lowest priority, and may be on any node.
func TestPreemptFindsTheLowestPriorityInALargeCluster(t *testing.T) {
	var nodes []corev1.Node
	var pods []corev1.Pod
	for i := range 300 {
		nodes = append(nodes, f.Node(fmt.Sprint("n", i), ""))
		pods = append(pods, running(fmt.Sprint("p", i), nodes[i].Name, 4, 0))
	}
	pods[299] = running("placeholder", "n299", 4, -10)
	got := victimsOf(t, withBudget(t, nodes, pods), f.Pod("new", "", f.Requests("cpu=2"), priority(100)))
	if !slices.Equal(got, []string{"placeholder"}) {
		t.Errorf("the victims are %v", got)
	}
}

func TestPreemptOnKeepsToItsNode(t *testing.T) {
	nodes := []corev1.Node{f.Node("a", ""), f.Node("b", "")}
	cluster := withBudget(t, nodes, []corev1.Pod{running("x", "a", 4, 0), running("protected", "b", 4, 50)})
	placer := plan.NewPlacer(cluster.Fork(), cluster.Parse(ptr.To(running("new", "", 2, 100))), plan.Preference{})
	preemption, found := placer.PreemptOn(disruption.New(cluster.View), 1)
	if !found || preemption.Node != 1 || preemption.Victims[0].Name != "protected" {
		t.Errorf("got %+v, %t", preemption, found)
	}
}
