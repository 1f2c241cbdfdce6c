package fit_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

func TestPoolLike(t *testing.T) {
	node := f.Node("ip-1", "zone=a,k3s.io/hostname=ip-1,empty=", `{
		spec: {unschedulable: true, providerID: aws://i-1, taints: [
			{key: dedicated, value: ci, effect: NoSchedule}, {key: node.kubernetes.io/not-ready, effect: NoExecute},
			{key: ToBeDeletedByClusterAutoscaler, effect: NoSchedule}, {key: karpenter.sh/disrupted, effect: NoSchedule}]},
		status: {capacity: {cpu: 5}, conditions: [{type: Ready, status: 'False'}]}}`)
	before := node.DeepCopy()
	want := fit.Pool{Name: "p", Room: 3, Template: f.Node("", "zone=a,empty=", f.Tainted("dedicated", "ci"), "status: {capacity: {cpu: 5}}")}
	delete(want.Template.Labels, f.Host)

	got := fit.PoolLike("p", &node, 3)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	got.Template.Labels["zone"], got.Template.Spec.Taints[0].Key = "b", "other"
	clear(got.Template.Status.Allocatable)
	if diff := cmp.Diff(before, &node); diff != "" {
		t.Errorf("the node changed:\n%s", diff)
	}
	if r := check(fit.Cluster{Pools: []fit.Pool{fit.PoolLike("p", nil, 1)}}, ""); r.Verdict != fit.NeverFits {
		t.Errorf("a pool like no node: %s", r.Summary())
	}
}

func daemonSet(name string, options ...f.Option) *appsv1.DaemonSet {
	pod := f.Pod(name, "app="+name, options...)
	return &appsv1.DaemonSet{ObjectMeta: pod.ObjectMeta, Spec: appsv1.DaemonSetSpec{Template: corev1.PodTemplateSpec{ObjectMeta: pod.ObjectMeta, Spec: pod.Spec}}}
}

func checkWith(t *testing.T, c fit.Cluster, objs []runtime.Object, options ...f.Option) fit.Result {
	t.Helper()
	snapshot, err := fit.New(c).With(objs...)
	if err != nil {
		t.Fatal(err)
	}
	pod := f.Pod("new", "app=new", options...)
	return snapshot.Check(&pod)
}

func TestDaemonSetsOnPools(t *testing.T) {
	plain, tainted := withPool(fit.Cluster{}, 1, "pool=p"), withPool(fit.Cluster{}, 1, "pool=p", f.Tainted("k", "v"))
	cpu2, tolerant := f.Requests("cpu=2"), f.Spec("tolerations: [{operator: Exists}]")
	leaving := daemonSet("agent", cpu2)
	leaving.DeletionTimestamp = f.Pod("", "", f.Terminating).DeletionTimestamp
	for name, tt := range map[string]struct {
		cluster fit.Cluster
		ds      *appsv1.DaemonSet
		pod     f.Option
		want    fit.Verdict
	}{
		"what is left":      {cluster: plain, ds: daemonSet("agent", cpu2), pod: cpu2, want: fit.FitsAfterScaleUp},
		"more than is left": {cluster: plain, ds: daemonSet("agent", cpu2), pod: cpu3, want: fit.NeverFits},
		"limits stand in": {
			cluster: plain,
			ds:      daemonSet("agent", f.Limits("cpu=2")),
			pod:     cpu3,
			want:    fit.NeverFits,
		},
		"one for other nodes": {
			cluster: plain,
			ds:      daemonSet("agent", cpu2, f.Spec("nodeSelector: {pool: q}")),
			pod:     cpu3,
			want:    fit.FitsAfterScaleUp,
		},
		"one that is kept off": {cluster: tainted, ds: daemonSet("agent", cpu2), pod: cpu3, want: fit.FitsAfterScaleUp},
		"one that tolerates": {
			cluster: tainted,
			ds:      daemonSet("agent", cpu2, tolerant),
			pod:     cpu3,
			want:    fit.NeverFits,
		},
		"one that is deleted": {cluster: plain, ds: leaving, pod: cpu3, want: fit.FitsAfterScaleUp},
		"its host port":       {cluster: plain, ds: daemonSet("agent", port80), pod: port80, want: fit.NeverFits},
		"its anti-affinity": {
			cluster: plain,
			ds:      daemonSet("agent", f.Avoid("app=new", f.Host)),
			pod:     cpu2,
			want:    fit.NeverFits,
		},
		"affinity to its pod": {
			cluster: plain,
			ds:      daemonSet("agent"),
			pod:     f.Near("app=agent", f.Host),
			want:    fit.FitsAfterScaleUp,
		},
		"not on nodes that exist": {cluster: oneNode(), ds: daemonSet("agent", cpu2), pod: cpu3, want: fit.FitsNow},
	} {
		if got := checkWith(t, tt.cluster, []runtime.Object{tt.ds}, tt.pod, tolerant); got.Verdict != tt.want {
			t.Errorf("%s: got %s, want %s: %s", name, got.Verdict, tt.want, got.Summary())
		}
	}
}

func TestPoolsOfOneNameAreNamedOnce(t *testing.T) {
	c := withPool(withPool(withPool(fit.Cluster{}, 1, "zone=a", f.Tainted("k", "v")), 1, "zone=b"), 1, "zone=c")
	if r := check(c, ""); !cmp.Equal(r.Pools, []string{"p"}) || len(r.Rejections()) > 0 {
		t.Errorf("it fits %v, and is rejected by %v", r.Pools, r.Rejections())
	}
	r := check(c, "", f.Requests("cpu=5"))
	const want = "fits on 0 of 0 nodes, even if pods left: needs 5 cpu, more than is allocatable (1 pool)"
	if r.Summary() != want || len(r.Rejections()) != 1 || len(r.Rejections()[0].Causes) != 1 {
		t.Errorf("got %q and %v", r.Summary(), r.Rejections())
	}
}
