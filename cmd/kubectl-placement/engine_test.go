package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/report"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/testing/dumptest"
	"github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

// The plugin trims what it reads, and renders what the library says. Neither may
// change an answer.
func TestTheAnswerFromADumpIsTheLibrarys(t *testing.T) {
	const seeds = 100
	noes := map[string]int{}
	for seed := range uint64(seeds) {
		w := newWorld(seed)
		snapshot, err := fit.New(fit.Cluster{}).With(w.objects...)
		must(t, err)
		dump := asList(t, w.objects...)
		compare := func(command string, got answerOf, want rollout.Result, err error) {
			must(t, err)
			if diff := cmp.Diff(fromLibrary(want), got, cmpopts.EquateEmpty(), cmpopts.SortSlices(less)); diff != "" {
				t.Errorf("seed %d: %s (-library +plugin):\n%s", seed, command, diff)
			}
			if !got.OK {
				noes[command]++
			}
		}

		got := ask(t, "rollout -f -", dump, asList(t, w.desired))
		want, err := rollout.Preview(snapshot, w.live, w.desired)
		compare("rollout", fromPlugin(got), want, err)

		got = ask(t, "why "+w.live.GetObjectKind().GroupVersionKind().Kind+"/web", dump, "")
		want, err = rollout.Preview(snapshot, w.live, w.live)
		compare("why", fromPlugin(got), want, err)

		got = ask(t, "drain n0", dump, "")
		want, err = rollout.Drain(snapshot, "n0")
		compare("drain", fromPlugin(got), want, err)
	}
	for _, command := range []string{"rollout", "why", "drain"} {
		if noes[command] < seeds/10 || noes[command] > seeds*9/10 {
			t.Errorf("%s said no in %d of %d cases, which shows too little", command, noes[command], seeds)
		}
	}
}

// answerOf is what the library and the plugin both tell.
type answerOf struct {
	OK        bool
	Findings  []string
	Stranded  []string
	Preempted []string
	Fits      []string
	Fixes     []string
	Unjudged  []string
}

func less(a, b string) bool { return a < b }

func fromLibrary(r rollout.Result) answerOf {
	a := answerOf{OK: r.Outcome != rollout.Stalls, Fixes: r.Fixes}
	for _, f := range slices.Concat(r.Blockers, r.Warnings) {
		if f.Reason != rollout.ReasonNoNode && f.Reason != rollout.ReasonNoOwner {
			a.Findings = append(a.Findings, f.Message)
		}
	}
	for _, pod := range r.Stranded {
		a.Stranded = append(a.Stranded, pod.Name)
	}
	for _, pod := range r.Preempted {
		a.Preempted = append(a.Preempted, pod.String())
	}
	for _, u := range r.Unplaced {
		if u.Pod != nil {
			a.Fits = append(a.Fits, u.Fit.Summary())
		}
	}
	for _, caveat := range r.Unjudged {
		a.Unjudged = append(a.Unjudged, string(caveat))
	}
	return a
}

func fromPlugin(all report.Report) answerOf {
	a := answerOf{OK: all.OK}
	for _, r := range append(all.Results, report.Result{Notes: all.Notes}) {
		for _, f := range slices.Concat(r.Blockers, r.Warnings) {
			if f.Reason != rollout.ReasonNoNode {
				a.Findings = append(a.Findings, f.Message)
			}
		}
		if r.Fit != nil && !r.OK {
			a.Fits = append(a.Fits, r.Fit.Summary)
		}
		a.Stranded = append(a.Stranded, r.Stranded...)
		a.Preempted = append(a.Preempted, r.Preempted...)
		a.Fixes = append(a.Fixes, r.Fixes...)
		a.Unjudged = append(a.Unjudged, r.Unjudged...)
	}
	slices.Sort(a.Unjudged)
	a.Unjudged = slices.Compact(a.Unjudged)
	return a
}

func asList(t testing.TB, objects ...runtime.Object) string {
	var text strings.Builder
	must(t, dumptest.Write(&text, slices.Values(objects), ""))
	return text.String()
}

// A world is a small random cluster of whole objects, and a change to its workload "web".
type world struct {
	*rand.Rand
	objects []runtime.Object
	live    runtime.Object
	desired runtime.Object
}

func pick[T any](w *world, choices ...T) T { return choices[w.IntN(len(choices))] }

func newWorld(seed uint64) *world {
	w := &world{Rand: rand.New(rand.NewPCG(seed, 0))}
	for i := range 3 {
		node := fixture.Node(fmt.Sprint("n", i), fmt.Sprint("zone=z", i%2))
		w.objects = append(w.objects, dumptest.Node(&node))
	}
	w.addWorkload("filler", "Deployment", w.template("filler"), w.template("filler"))

	// The pods may be of an older template than the live one, and the change may go back to it.
	old := w.template("web")
	current := pick(w, old, w.edited(old))
	kind := pick(w, "Deployment", "Deployment", "StatefulSet")
	w.live = w.addWorkload("web", kind, old, current)
	w.desired = w.live.DeepCopyObject()
	template, _ := object.TemplateOf(w.desired)
	next := pick(w, old, w.edited(current), w.edited(current))
	*template.Meta = next.ObjectMeta
	*template.Spec = next.Spec

	if w.IntN(3) == 0 {
		w.objects = append(w.objects, fixture.Parse[policyv1.PodDisruptionBudget](`{apiVersion: policy/v1, kind: PodDisruptionBudget,
			metadata: {name: web, namespace: default}, spec: {selector: {matchLabels: {app: web}}, minAvailable: `+pick(w, "1", "100%")+"}}"))
	}
	if w.IntN(3) == 0 {
		w.objects = append(w.objects, fixture.Parse[corev1.ResourceQuota](`{apiVersion: v1, kind: ResourceQuota,
			metadata: {name: team, namespace: default}, spec: {hard: {`+pick(w, "pods: 5", "requests.cpu: 7", "limits.memory: 4Gi")+"}}}"))
	}
	return w
}

func (w *world) template(app string) corev1.PodTemplateSpec {
	pod := fixture.Pod("", "app="+app, fixture.Requests("cpu="+pick(w, "1", "2")), fixture.Limits("memory=1Gi"))
	for _, option := range []fixture.Option{
		fixture.Avoid("app="+app, fixture.Host),
		fixture.Spread("app="+app, "zone"),
		fixture.Spec("priority: " + pick(w, "-10", "1000")),
		fixture.Spec("initContainers: [{name: setup, image: setup, restartPolicy: Always, resources: {limits: {cpu: 100m, memory: 1Mi}}}]"),
		fixture.Spec("volumes: [{name: scratch, emptyDir: {}}]"),
		fixture.Spec("tolerations: [{operator: Exists}]"),
	} {
		if w.IntN(3) == 0 {
			option(&pod)
		}
	}
	return templateOf(dumptest.Pod(&pod))
}

// templateOf returns the template that a pod of [dumptest.Pod] is made from.
func templateOf(pod *corev1.Pod) corev1.PodTemplateSpec {
	template := corev1.PodTemplateSpec{Spec: *pod.Spec.DeepCopy()}
	template.Labels = labels.Set{"app": pod.Labels["app"]}
	template.Spec.NodeName = ""
	return template
}

// edited changes one thing, which may be one that no rule of the scheduler reads.
func (w *world) edited(template corev1.PodTemplateSpec) corev1.PodTemplateSpec {
	template = *template.DeepCopy()
	container := &template.Spec.Containers[0]
	pick(w,
		func() { container.Image += "-next" },
		func() { container.Args = append(container.Args, "--next") },
		func() { container.Env[0].Value += "-next" },
		func() { container.ReadinessProbe.PeriodSeconds++ },
		func() { container.Resources.Requests = fixture.Resources("cpu=3") },
		func() { template.Annotations = labels.Set{"checksum/config": fmt.Sprint(w.Int())} },
		func() { template.Spec.NodeSelector = labels.Set{"zone": "z1"} },
		func() {
			template.Spec.InitContainers = append(template.Spec.InitContainers, corev1.Container{Name: fmt.Sprint("step-", w.Int()), Image: "step"})
		},
	)()
	return template
}

// addWorkload adds a workload, with running pods of an old template and perhaps a
// Pending one of the current.
func (w *world) addWorkload(name, kind string, old, current corev1.PodTemplateSpec) runtime.Object {
	replicas := 1 + w.IntN(3)
	for i := range replicas {
		w.objects = append(w.objects, podOf(kind, name, "old", i, old, fmt.Sprint("n", i)))
	}
	if w.IntN(3) == 0 {
		hash := "new"
		if cmp.Equal(old, current) {
			hash = "old"
		}
		w.objects = append(w.objects, podOf(kind, name, hash, replicas, current, ""))
		replicas += w.IntN(2)
	}
	var obj runtime.Object = deployment(metav1.NamespaceDefault, name, replicas, current)
	if d := obj.(*appsv1.Deployment); kind == "StatefulSet" {
		obj = &appsv1.StatefulSet{
			TypeMeta:   metav1.TypeMeta{APIVersion: "apps/v1", Kind: kind},
			ObjectMeta: d.ObjectMeta,
			Spec:       appsv1.StatefulSetSpec{Replicas: d.Spec.Replicas, Selector: d.Spec.Selector, Template: current},
		}
	}
	w.objects = append(w.objects, obj)
	return obj
}

func deployment(namespace, name string, replicas int, template corev1.PodTemplateSpec) *appsv1.Deployment {
	return &appsv1.Deployment{
		TypeMeta:   metav1.TypeMeta{APIVersion: "apps/v1", Kind: "Deployment"},
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name},
		Spec: appsv1.DeploymentSpec{
			Replicas: ptr.To(int32(replicas)),
			Selector: &metav1.LabelSelector{MatchLabels: template.Labels},
			Template: template,
		},
	}
}

// podOf returns a workload's pod, which is Pending if it has no node.
func podOf(kind, name, hash string, ordinal int, template corev1.PodTemplateSpec, node string) *corev1.Pod {
	owner := metav1.OwnerReference{APIVersion: "apps/v1", Kind: kind, Name: name, Controller: ptr.To(true)}
	if kind == "Deployment" {
		owner.Kind = "ReplicaSet"
		owner.Name = name + "-" + hash
	}
	pod := &corev1.Pod{ObjectMeta: *template.ObjectMeta.DeepCopy(), Spec: *template.Spec.DeepCopy()}
	pod.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"}
	pod.Namespace = metav1.NamespaceDefault
	pod.Name = fmt.Sprint(owner.Name, "-", ordinal)
	pod.UID = types.UID(pod.Name)
	pod.OwnerReferences = []metav1.OwnerReference{owner}
	workloadKind, _ := object.KindNamed(kind)
	pod.Labels[workloadKind.RevisionLabel] = hash
	pod.Spec.NodeName = node
	pod.Status.Phase = corev1.PodPending
	if node != "" {
		pod.Status.Phase = corev1.PodRunning
		pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
	}
	return pod
}
