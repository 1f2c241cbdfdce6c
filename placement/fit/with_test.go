package fit_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

func answers(s *fit.Snapshot, candidates pods) (all []string) {
	for i := range candidates {
		r := s.Check(&candidates[i])
		all = append(all, fmt.Sprint(r.Verdict, r.Nodes, r.Pools, r.Summary(), r.Rejections()))
	}
	return all
}

// A store is the objects that a chain of With and Without leaves, by kind and name.
type store map[string]runtime.Object

func keyOf(obj runtime.Object) string {
	meta := obj.(metav1.Object)
	return fmt.Sprintf("%T %s/%s", obj, meta.GetNamespace(), meta.GetName())
}

func (s store) remove(obj runtime.Object) {
	delete(s, keyOf(obj))
	if node, ok := obj.(*corev1.Node); ok {
		maps.DeleteFunc(s, func(_ string, other runtime.Object) bool {
			pod, ok := other.(*corev1.Pod)
			return ok && pod.Spec.NodeName == node.Name
		})
	}
}

func (s store) snapshot(pools []fit.Pool) (*fit.Snapshot, error) {
	c := fit.Cluster{Pools: pools}
	var rest []runtime.Object
	for _, key := range slices.Sorted(maps.Keys(s)) {
		switch o := s[key].(type) {
		case *corev1.Node:
			c.Nodes = append(c.Nodes, *o)
		case *corev1.Pod:
			c.Pods = append(c.Pods, *o)
		case *corev1.Namespace:
			c.Namespaces = append(c.Namespaces, *o)
		default:
			rest = append(rest, o)
		}
	}
	return fit.New(c).With(rest...)
}

// The scenarios use the same names for different objects, so many steps replace one.
func TestAnyChainAnswersAsAFreshSnapshot(t *testing.T) {
	scenarios := f.Recorded[f.Scenario](recording)
	changes := 0
	for seed := range 30 {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		objects := []runtime.Object{daemonSet("web", port80), daemonSet("web", cpu3), daemonSet("db", f.Avoid("app=web", f.Host))}
		for _, s := range scenarios[seed : seed+2] {
			objects = slices.Concat(objects, pointers(s.Nodes), pointers(s.Pods), pointers(s.Namespaces))
		}
		pools := []fit.Pool{fit.PoolLike("p", &scenarios[seed].Nodes[0], 1)}
		candidates := scenarios[seed].Candidates[:8]
		chain, kept := fit.New(fit.Cluster{Pools: pools}), store{}
		before := answers(chain, candidates)
		for step := range 25 {
			batch, removes := make([]runtime.Object, 1+rng.IntN(8)), rng.IntN(4) == 0
			change := chain.With
			if removes {
				change = chain.Without
			}
			for i := range batch {
				batch[i] = objects[rng.IntN(len(objects))]
				kept[keyOf(batch[i])] = batch[i]
			}
			for i := 0; removes && i < len(batch); i++ {
				kept.remove(batch[i])
			}
			next, err := change(batch...)
			fresh, freshErr := kept.snapshot(pools)
			if err != nil || freshErr != nil {
				t.Fatal(err, freshErr)
			}
			got := answers(next, candidates)
			if diff := cmp.Diff(answers(fresh, candidates), got); diff != "" {
				t.Fatalf("seed %d, step %d (-fresh +chain):\n%s", seed, step, diff)
			}
			if diff := cmp.Diff(before, answers(chain, candidates)); diff != "" {
				t.Fatalf("seed %d, step %d changed the older snapshot:\n%s", seed, step, diff)
			}
			if !slices.Equal(before, got) {
				changes++
			}
			chain, before = next, got
		}
	}
	if changes < 300 {
		t.Errorf("only %d steps changed an answer", changes)
	}
}

func pointers[T any, P interface {
	*T
	runtime.Object
}](list []T) (objs []runtime.Object) {
	for i := range list {
		objs = append(objs, P(&list[i]))
	}
	return objs
}

func TestWithRefuses(t *testing.T) {
	node := f.Node("n", "")
	for want, obj := range map[string]runtime.Object{
		"object 1: is nil": (*corev1.Pod)(nil),
		"object 1: *v1.Service is not a kind that a snapshot holds": &corev1.Service{ObjectMeta: metav1.ObjectMeta{Name: "a"}},
		"object 1: *v1.Pod has no name":                             &corev1.Pod{},
	} {
		var none *fit.Snapshot
		for _, change := range []func(...runtime.Object) (*fit.Snapshot, error){none.With, none.Without} {
			if s, err := change(&node, obj); s != nil || fmt.Sprint(err) != want {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	}
}

func TestAPodIsNotInItsOwnWay(t *testing.T) {
	c := oneNode(cpu3, port80, f.Avoid("app=web", "zone"))
	own, twin := c.Pods[0].DeepCopy(), c.Pods[0].DeepCopy()
	own.Spec.NodeName, twin.Spec.NodeName, twin.Name = "", "", "twin"
	snapshot := fit.New(c)
	if got := [2]fit.Verdict{snapshot.Check(own).Verdict, snapshot.Check(twin).Verdict}; got != [2]fit.Verdict{fit.FitsNow, fit.FitsAfterPodsLeave} {
		t.Errorf("the pod and its twin got %v", got)
	}
}

func TestClasses(t *testing.T) {
	kata := &nodev1.RuntimeClass{
		ObjectMeta: metav1.ObjectMeta{Name: "kata"},
		Overhead:   &nodev1.Overhead{PodFixed: f.Resources("cpu=2")},
		Scheduling: &nodev1.Scheduling{NodeSelector: f.Labels("runtime=kata"), Tolerations: []corev1.Toleration{{Key: "vm", Operator: corev1.TolerationOpExists}}},
	}
	priority := func(value int32) *schedulingv1.PriorityClass {
		return &schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: "usual"}, Value: value, GlobalDefault: true}
	}
	mixed := fit.Cluster{Nodes: nodes{f.Node("plain", ""), f.Node("vm", "runtime=kata", f.Tainted("vm", ""))}}
	full, uses := oneNode(cpu3, f.Spec("priority: 5")), f.Spec("runtimeClassName: kata")
	for name, tt := range map[string]struct {
		cluster fit.Cluster
		class   runtime.Object
		options []f.Option
		want    string
	}{
		"selector and tolerations": {cluster: mixed, class: kata, options: []f.Option{uses}, want: "FitsNow [vm] []"},
		"overhead":                 {cluster: mixed, class: kata, options: []f.Option{uses, cpu3}, want: "NeverFits [] []"},
		"a selector in conflict": {
			cluster: mixed,
			class:   kata,
			options: []f.Option{uses, f.Spec("nodeSelector: {runtime: runc}")},
			want:    "NeverFits [] []",
		},
		"a higher default": {
			cluster: full,
			class:   priority(6),
			options: []f.Option{cpu3},
			want:    "FitsAfterPodsLeave [] [] by preempting",
		},
		"an equal default": {
			cluster: full,
			class:   priority(5),
			options: []f.Option{cpu3},
			want:    "FitsAfterPodsLeave [] []",
		},
		"a class by name": {
			cluster: full,
			class:   priority(5),
			options: []f.Option{cpu3, f.Spec("priorityClassName: usual")},
			want:    "FitsAfterPodsLeave [] []",
		},
	} {
		r := checkWith(t, tt.cluster, []runtime.Object{tt.class}, tt.options...)
		got := fmt.Sprint(r.Verdict, " ", r.Nodes, r.Unjudged)
		if r.Preemption != nil {
			got += " by preempting"
		}
		if got != tt.want {
			t.Errorf("%s: got %s, want %s", name, got, tt.want)
		}
	}
}
