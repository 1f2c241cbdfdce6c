package rollout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/yaml"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

const zone = corev1.LabelTopologyZone

var (
	onePerNode = f.Avoid("app=web", f.Host)
	hostPort   = func(p *corev1.Pod) {
		p.Spec.Containers[0].Ports = []corev1.ContainerPort{{ContainerPort: 80, HostPort: 80}}
	}
	newImage = func(p *corev1.Pod) { p.Spec.Containers[0].Image = "new" }
)

// threeNodes are a, b and c, each in the zone of its name.
func threeNodes() []corev1.Node {
	return []corev1.Node{f.Node("a", zone+"=a"), f.Node("b", zone+"=b"), f.Node("c", zone+"=c")}
}

func inZones(list string) f.Option {
	return f.NodeTerms("[{matchExpressions: [{key: " + zone + ", operator: In, values: [" + list + "]}]}]")
}

// workload returns one of the kinds, named web, whose spec is overlaid with YAML.
func workload(kind, spec string, options ...f.Option) runtime.Object {
	pod := f.Pod("", "app=web", options...)
	meta, selector := metav1.ObjectMeta{Namespace: "default", Name: "web"}, f.Selector("app=web")
	template := corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: pod.Labels}, Spec: pod.Spec}
	obj := map[string]runtime.Object{
		"Deployment":  &appsv1.Deployment{ObjectMeta: meta, Spec: appsv1.DeploymentSpec{Replicas: ptr.To[int32](3), Selector: selector, Template: template}},
		"StatefulSet": &appsv1.StatefulSet{ObjectMeta: meta, Spec: appsv1.StatefulSetSpec{Replicas: ptr.To[int32](3), Selector: selector, Template: template}},
		"DaemonSet":   &appsv1.DaemonSet{ObjectMeta: meta, Spec: appsv1.DaemonSetSpec{Selector: selector, Template: template}},
	}[kind]
	if err := yaml.UnmarshalStrict([]byte("{apiVersion: apps/v1, kind: "+kind+", spec: {"+spec+"}}"), obj); err != nil {
		panic(err)
	}
	return obj
}

// replicas returns web-0 and so on, of one revision, on the nodes; "-" is none.
func replicas(nodes string, options ...f.Option) (pods []corev1.Pod) {
	for i, node := range strings.Fields(nodes) {
		pod := f.Pod(fmt.Sprint("web-", i), "app=web,pod-template-hash=old,controller-revision-hash=old", options...)
		pod.Spec.NodeName = strings.Trim(node, "-")
		pods = append(pods, pod)
	}
	return pods
}

func ownedBy(kind, name string) f.Option {
	return func(p *corev1.Pod) {
		p.OwnerReferences = []metav1.OwnerReference{{Kind: kind, Name: name, Controller: ptr.To(true)}}
	}
}

func pool(room int) fit.Pool {
	return fit.Pool{Name: "p", Template: f.Node("", ""), Room: room}
}

// An end is the values that say how far a change or a drain gets.
type end struct {
	Outcome        rollout.Outcome
	Placed, Wanted int
	Blockers       []rollout.Reason
}

func completes(placed, wanted int) end {
	return end{Outcome: rollout.Completes, Placed: placed, Wanted: wanted}
}

func scalesUp(placed, wanted int) end {
	return end{Outcome: rollout.CompletesAfterScaleUp, Placed: placed, Wanted: wanted}
}

func stalls(placed, wanted int, blockers ...rollout.Reason) end {
	return end{Outcome: rollout.Stalls, Placed: placed, Wanted: wanted, Blockers: blockers}
}

func endOf(r rollout.Result) end {
	e := end{Outcome: r.Outcome, Placed: r.Placed, Wanted: r.Wanted}
	for _, blocker := range r.Blockers {
		e.Blockers = append(e.Blockers, blocker.Reason)
	}
	return e
}

const oneUnavailable = "with maxUnavailable 1 it completes"

// A previewCase has three nodes unless it names others. With drain set, it is of a drain.
type previewCase struct {
	cluster       fit.Cluster
	objects       []runtime.Object
	live, desired runtime.Object
	drain         string

	want                end
	stranded, preempted string
	// These are the first of their lists, or empty if there is none.
	fix      string
	warning  rollout.Reason
	unjudged fit.Caveat
	// These are checked only if they are set.
	blocker  string   // the kind and name of the first blocker's object
	unplaced string   // the pods with no node
	cause    fit.Rule // one for which a node refuses them
}

func (tt previewCase) check(t *testing.T) rollout.Result {
	t.Helper()
	if tt.cluster.Nodes == nil {
		tt.cluster.Nodes = threeNodes()
	}
	snapshot, err := fit.New(tt.cluster).With(tt.objects...)
	if err != nil {
		t.Fatal(err)
	}
	ask := func() (rollout.Result, error) {
		if tt.desired == nil {
			return rollout.Drain(snapshot, strings.Fields(tt.drain)...)
		}
		return rollout.Preview(snapshot, tt.live, tt.desired)
	}
	inputs := func() string { return fmt.Sprint(tt.cluster, tt.objects, tt.live, tt.desired) }
	before := inputs()
	r, err := ask()
	if err != nil {
		t.Fatal(err)
	}
	tt.compare(t, r)
	if inputs() != before {
		t.Error("the inputs were modified")
	}
	if again, _ := ask(); again.Message != r.Message {
		t.Errorf("a second answer differs:\n%s\n%s", r.Message, again.Message)
	}
	return r
}

func (tt previewCase) compare(t *testing.T, r rollout.Result) {
	t.Helper()
	expect := func(what string, want, got any) {
		t.Helper()
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s%s", what, diff, r.Message)
		}
	}
	expect("end", tt.want, endOf(r))
	expect("stranded", tt.stranded, podNames(r.Stranded))
	expect("preempted", tt.preempted, podNames(r.Preempted))
	expect("fix", tt.fix, first(r.Fixes))
	expect("warning", tt.warning, first(r.Warnings).Reason)
	expect("unjudged", tt.unjudged, first(r.Unjudged))
	if tt.blocker != "" {
		expect("blocker", tt.blocker, first(r.Blockers).Kind+"/"+first(r.Blockers).Name)
	}
	if tt.unplaced != "" {
		expect("unplaced", tt.unplaced, strings.Join(first(r.Unplaced).Pods, " "))
	}
	hasCause := func(rejection fit.Rejection) bool {
		return slices.ContainsFunc(rejection.Causes, func(c fit.Cause) bool { return c.Rule == tt.cause })
	}
	if tt.cause != "" && !slices.ContainsFunc(first(r.Unplaced).Fit.Rejections(), hasCause) {
		t.Errorf("no node has the cause %s: %s", tt.cause, r.Message)
	}
}

func first[T any](list []T) (item T) {
	if len(list) > 0 {
		return list[0]
	}
	return item
}

func checkAll(t *testing.T, cases map[string]previewCase) {
	t.Helper()
	for name, tt := range cases {
		t.Run(name, func(t *testing.T) { tt.check(t) })
	}
}

func podNames(pods []types.NamespacedName) string {
	var names []string
	for _, pod := range pods {
		names = append(names, pod.Name)
	}
	return strings.Join(names, " ")
}
