package rollout_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

var seeds = flag.Uint64("seeds", 500, "how many random clusters to try")

// These clusters have what the real control plane's cannot: dead nodes, disks, and pods that crash.
func TestEveryAnswerEndsAndIsConsistent(t *testing.T) {
	outcomes := map[rollout.Outcome]int{}
	for seed := range *seeds {
		w := newUntidyCluster(seed)
		snapshot, err := fit.New(w.cluster).With(w.objects...)
		if err != nil {
			t.Fatal(err)
		}
		ask := func() []rollout.Result {
			results, previewErr := rollout.PreviewAll(snapshot, w.changes...)
			drained, drainErr := rollout.Drain(snapshot, "a")
			if previewErr != nil || drainErr != nil {
				t.Fatalf("seed %d: %v, %v", seed, previewErr, drainErr)
			}
			return append(results, drained)
		}
		again := ask()
		for i, r := range ask() {
			outcomes[r.Outcome]++
			stalls := r.Outcome == rollout.Stalls
			for fault, isThere := range map[string]bool{
				"its outcome and its blockers disagree": stalls != (len(r.Blockers) > 0),
				"its counts are out of range":           r.Placed < 0 || r.Placed > r.Wanted,
				"it completes, yet strands a pod":       !stalls && len(r.Stranded) > 0,
				"it falls short without a word":         !stalls && r.Placed < r.Wanted && len(r.Warnings) == 0,
				"a second answer differs":               r.Message != again[i].Message,
			} {
				if isThere {
					t.Errorf("seed %d, result %d: %s: %s", seed, i, fault, r.Message)
				}
			}
		}
	}
	if len(outcomes) < 3 {
		t.Errorf("the outcomes are too much alike: %v", outcomes)
	}
}

type untidyCluster struct {
	*rand.Rand
	cluster fit.Cluster
	objects []runtime.Object
	changes []rollout.Change
}

func pick[T any](w *untidyCluster, choices ...T) T { return choices[w.IntN(len(choices))] }

func newUntidyCluster(seed uint64) *untidyCluster {
	w := &untidyCluster{Rand: rand.New(rand.NewPCG(seed, 0))}
	outOfService := corev1.Taint{Key: corev1.TaintNodeOutOfService, Effect: corev1.TaintEffectNoExecute}
	w.cluster.Nodes = pick(w, threeNodes(), threeNodes(), threeNodes()[:1], withDeadNode(), withDeadNode(outOfService))
	w.cluster.Pools = pick(w, nil, nil, nil, []fit.Pool{pool(2)})
	w.objects = []runtime.Object{f.BoundClaim("data"), f.Volume("data", "spec: {accessModes: [ReadWriteOnce]}")}
	for i := range 1 + w.IntN(4) {
		w.addWorkload(fmt.Sprint("w", i))
	}
	if pods := len(w.cluster.Pods); w.IntN(4) == 0 {
		w.objects = append(w.objects, quota(fmt.Sprint("pods=", pods+w.IntN(3)), fmt.Sprint("pods=", pods)))
	}
	return w
}

func (w *untidyCluster) addWorkload(name string) {
	kind := pick(w, "Deployment", "Deployment", "StatefulSet", "StatefulSet", "DaemonSet", "ReplicaSet", "Job")
	old := w.template(name, "old")
	replicas := w.Int32N(4)
	live := w.workload(kind, name, old, replicas)
	for i := range replicas + w.Int32N(2) {
		w.cluster.Pods = append(w.cluster.Pods, w.pod(kind, name, i, old))
	}
	if w.IntN(4) > 0 {
		w.objects = append(w.objects, live)
	}
	if w.IntN(3) == 0 {
		amount := pick(w, "minAvailable: 1", "maxUnavailable: 1", "minAvailable: 50%")
		w.objects = append(w.objects, budget(name, amount+", selector: {matchLabels: {app: "+name+"}}"))
	}
	if w.IntN(5) > 0 {
		desired := w.workload(kind, name, pick(w, old, w.template(name, "new")), pick(w, replicas, w.Int32N(5)))
		w.changes = append(w.changes, rollout.Change{Live: pick(w, nil, live, live, live), Desired: desired})
	}
}

func (w *untidyCluster) template(name, image string) corev1.PodTemplateSpec {
	app := "app=" + name
	rule := pick(w, f.Spec(""), f.Spec(""), f.Avoid(app, f.Host), f.Spread(app, zone), f.Near("app=w0", f.Host), hostPort,
		f.Mounts("data"), inZones("a, b"), f.Spec("tolerations: [{operator: Exists}]"), f.Spec("preemptionPolicy: Never"))
	pod := f.Pod("", app, rule, f.Requests(fmt.Sprint("cpu=", w.IntN(4))), f.Spec(fmt.Sprint("priority: ", w.IntN(3))))
	pod.Spec.Containers[0].Image = image
	return corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: pod.Labels}, Spec: pod.Spec}
}

func (w *untidyCluster) workload(kind, name string, template corev1.PodTemplateSpec, replicas int32) runtime.Object {
	spec := fmt.Sprintf("{metadata: {name: %[1]s}, spec: {selector: {matchLabels: {app: %[1]s}}}}", name)
	count := fmt.Sprintf("spec: {replicas: %d}", replicas)
	var obj runtime.Object
	switch kind {
	case "Deployment":
		strategy := pick(w, "", "strategy: {type: Recreate}", "paused: true", "strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}")
		obj = f.Parse[appsv1.Deployment](spec, count, "spec: {"+strategy+"}")
	case "StatefulSet":
		strategy := pick(w, "", "type: OnDelete", "type: RollingUpdate", "rollingUpdate: {partition: 1}", "rollingUpdate: {maxUnavailable: 2}")
		policy := pick(w, "OrderedReady", "Parallel")
		obj = f.Parse[appsv1.StatefulSet](spec, count, "spec: {podManagementPolicy: "+policy+", updateStrategy: {"+strategy+"}}")
	case "DaemonSet":
		strategy := pick(w, "", "type: OnDelete", "rollingUpdate: {maxSurge: 1, maxUnavailable: 0}", "rollingUpdate: {maxUnavailable: 2}")
		obj = f.Parse[appsv1.DaemonSet](spec, "spec: {updateStrategy: {"+strategy+"}}")
	case "ReplicaSet":
		obj = f.Parse[appsv1.ReplicaSet](spec, count)
	default:
		job := f.Parse[batchv1.Job](spec)
		job.Spec.Parallelism = &replicas
		job.Spec.BackoffLimit = ptr.To(w.Int32N(3))
		obj = job
	}
	own, _ := object.TemplateOf(obj)
	*own.Meta = template.ObjectMeta
	*own.Spec = template.Spec
	return obj
}

func (w *untidyCluster) pod(kind, name string, ordinal int32, template corev1.PodTemplateSpec) corev1.Pod {
	hash := pick(w, "old", "old", "old", "older")
	pod := f.Pod(fmt.Sprint(name, "-", ordinal), "app="+name+",pod-template-hash="+hash+",controller-revision-hash="+hash)
	pod.Spec = *template.Spec.DeepCopy()
	pod.Spec.Containers[0].Image = hash
	pod.Spec.NodeName = pick(w, w.cluster.Nodes...).Name
	pod.Status.Phase = corev1.PodRunning
	if kind == "Deployment" {
		ownedBy("ReplicaSet", name+"-"+hash)(&pod)
	} else {
		ownedBy(kind, name)(&pod)
	}
	pending := func(p *corev1.Pod) {
		if kind == "DaemonSet" {
			object.PinToNode(&p.Spec, p.Spec.NodeName)
		}
		pick(w, f.Spec(""), refused)(p)
		p.Status.NominatedNodeName = pick(w, "", "", p.Spec.NodeName)
		p.Status.Phase = corev1.PodPending
		p.Spec.NodeName = ""
	}
	if w.IntN(3) == 0 {
		pick(w, f.Terminating, crashing, unready, f.Phase(corev1.PodPending), pending, pending)(&pod)
	}
	return pod
}
