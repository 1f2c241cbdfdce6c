package rollout_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

// another returns a new Deployment of three pods with the label app=NAME.
func another(name string, options ...f.Option) rollout.Change {
	d := workload("Deployment", "", options...).(*appsv1.Deployment)
	d.Name = name
	d.Spec.Selector = f.Selector("app=" + name)
	d.Spec.Template.Labels = f.Labels("app=" + name)
	return rollout.Change{Desired: d}
}

func TestPreviewAll(t *testing.T) {
	big := f.Requests("cpu=3")
	pending := replicas("-", big, inZones("a"))
	bare := replicas("a", big)
	emptied := replicaSet(big).(*appsv1.ReplicaSet)
	emptied.Spec.Replicas = new(int32)
	live := workload("Deployment", "replicas: 1", big, inZones("a"))
	for name, tt := range map[string]struct {
		pods    []corev1.Pod
		pools   []fit.Pool
		objects []runtime.Object
		changes []rollout.Change
		want    []end
	}{
		"no change": {},
		"they compete for room": {
			changes: []rollout.Change{another("api", big), another("web", big)},
			want:    []end{completes(3, 3), stalls(0, 3, rollout.ReasonNoNode)},
		},
		"and for quota": {
			objects: []runtime.Object{quota("pods=4", "pods=0")},
			changes: []rollout.Change{another("api"), another("web")},
			want:    []end{completes(3, 3), stalls(1, 3, rollout.ReasonQuota)},
		},
		"a higher priority comes first": {
			changes: []rollout.Change{another("api", big), another("web", big, f.Spec("priority: 1"))},
			want:    []end{stalls(0, 3, rollout.ReasonNoNode), completes(3, 3)},
		},
		"affinity to a later one": {
			changes: []rollout.Change{another("cache", f.Near("app=web", f.Host)), another("web")},
			want:    []end{completes(3, 3), completes(3, 3)},
		},
		"one makes room for another": {
			pods:    replicas("a b c", big),
			changes: []rollout.Change{another("api", big), {Live: workload("Deployment", "", big), Desired: workload("Deployment", "replicas: 0", big)}},
			want:    []end{completes(3, 3), completes(0, 0)},
		},
		"so does a ReplicaSet": {
			pods:    replicas("a b c", big),
			changes: []rollout.Change{another("api", big), {Live: replicaSet(big), Desired: emptied}},
			want:    []end{completes(3, 3), completes(0, 0)},
		},
		"a bare pod that is preempted is lost": {
			pods:    bare,
			changes: []rollout.Change{{Live: &bare[0], Desired: &bare[0]}, another("api", big, f.Spec("priority: 1"))},
			want:    []end{stalls(0, 1, rollout.ReasonNoOwner), completes(3, 3)},
		},
		"a new node starts with the pod of a new DaemonSet": {
			pools:   []fit.Pool{pool(9)},
			changes: []rollout.Change{{Desired: daemonSet("", f.Requests("cpu=2"))}, another("api", big)},
			want:    []end{completes(3, 3), stalls(0, 3, rollout.ReasonNoNode)},
		},
		"a pod that is named beside its workload counts once": {
			pods:    pending,
			changes: []rollout.Change{{Live: &pending[0], Desired: &pending[0]}, {Live: live, Desired: live}},
			want:    []end{completes(1, 1), completes(1, 1)},
		},
	} {
		snapshot, err := fit.New(fit.Cluster{Nodes: threeNodes(), Pods: tt.pods, Pools: tt.pools}).With(tt.objects...)
		if err != nil {
			t.Fatal(err)
		}
		results, err := rollout.PreviewAll(snapshot, tt.changes...)
		var got []end
		for _, r := range results {
			got = append(got, endOf(r))
		}
		if diff := cmp.Diff(tt.want, got); diff != "" || err != nil {
			t.Errorf("%s: %v (-want +got):\n%s", name, err, diff)
		}
	}
}

func TestAFixMustNotStallAnotherChange(t *testing.T) {
	onlyA := fit.New(fit.Cluster{Nodes: threeNodes()[:1]})
	small := f.Requests("cpu=1")
	misplaced := another("api", small, inZones("x"))
	alone, _ := rollout.PreviewAll(onlyA, misplaced)
	together, _ := rollout.PreviewAll(onlyA, misplaced, another("web", small))
	if len(alone[0].Fixes) != 1 || len(together[0].Fixes) != 0 {
		t.Errorf("got %q alone, and %q together", alone[0].Fixes, together[0].Fixes)
	}
}

func TestKindsThatRollNothing(t *testing.T) {
	job := func(spec string) *batchv1.Job {
		j := f.Parse[batchv1.Job]("{metadata: {name: web}, spec: {" + spec + "}}")
		j.Spec.Template.Spec = f.Pod("", "", f.Requests("cpu=3")).Spec
		return j
	}
	ofJob := fit.Cluster{Pods: replicas("a b", f.Requests("cpu=3"), ownedBy("Job", "web"))}
	emptyQueue := job("parallelism: 9}, status: {succeeded: 1")
	gated := f.Pod("gated", "", f.Spec("schedulingGates: [{name: quota}]"))
	checkAll(t, map[string]previewCase{
		"a Job creates the pods that it lacks": {
			cluster: ofJob,
			live:    job("parallelism: 2"),
			desired: job("parallelism: 4"),
			want:    stalls(3, 4, rollout.ReasonNoNode),
			fix:     "it completes if you lower the cpu request to 1",
		},
		"a work queue wants none after a success": {
			cluster: ofJob,
			live:    emptyQueue,
			desired: emptyQueue,
			want:    completes(0, 0),
		},
		"a new Job replaces its namesake's pods": {
			cluster: ofJob,
			desired: job("parallelism: 3"),
			want:    completes(3, 3),
			warning: rollout.ReasonReplaced,
		},
		"a CronJob is its next Job": {
			desired: &batchv1.CronJob{Spec: batchv1.CronJobSpec{JobTemplate: batchv1.JobTemplateSpec{Spec: job("parallelism: 2").Spec}}},
			want:    completes(2, 2),
		},
		"a gated pod": {
			cluster:  fit.Cluster{Pods: []corev1.Pod{gated}},
			live:     &gated,
			desired:  &gated,
			want:     completes(1, 1),
			warning:  rollout.ReasonSchedulingGate,
			unjudged: fit.CaveatSchedulingGates,
		},
	})
}

// In the order given both fit, but the second often takes a node that the first needs.
func TestARaceThatIsOftenLostIsAStall(t *testing.T) {
	big := f.Requests("cpu=3")
	picky := another("picky", big, inZones("a, b"))
	picky.Desired.(*appsv1.Deployment).Spec.Replicas = ptr.To[int32](2)
	easy := another("easy", big)
	easy.Desired.(*appsv1.Deployment).Spec.Replicas = ptr.To[int32](1)
	nodes := threeNodes()
	nodes[2].Status.Allocatable = f.Resources("cpu=3,pods=110") // The scheduler prefers the other two.

	results, err := rollout.PreviewAll(fit.New(fit.Cluster{Nodes: nodes}), picky, easy)
	if err != nil || results[0].Outcome != rollout.Stalls || first(results[0].Unjudged) != rollout.CaveatNodeChoice {
		t.Errorf("got %+v, %v", results, err)
	}
}

// The scheduler prefers the domain of the pods that have affinity to a new one, so no other opens.
func TestAPodIsDrawnToThoseThatNeedIt(t *testing.T) {
	near := f.Near("app=db", zone)
	big := f.Requests("cpu=3")
	db := another("db")
	db.Desired.(*appsv1.Deployment).Spec.Replicas = ptr.To[int32](1)
	web := rollout.Change{Live: workload("Deployment", "replicas: 1", near, big), Desired: workload("Deployment", "replicas: 2", near, big)}

	results, err := rollout.PreviewAll(fit.New(fit.Cluster{Nodes: threeNodes(), Pods: replicas("c", near, big)}), db, web)
	if err != nil || results[1].Outcome != rollout.Stalls {
		t.Errorf("got %+v, %v", results, err)
	}
}
