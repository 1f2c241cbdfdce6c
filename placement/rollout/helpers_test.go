package rollout_test

import (
	"fmt"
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

// A previewCase has three nodes unless it names others.
type previewCase struct {
	cluster       fit.Cluster
	objects       []runtime.Object
	live, desired runtime.Object
	want          string // the start of the message
	contains      string
	stranded      string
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
	inputs := func() string { return fmt.Sprint(tt.cluster, tt.objects, tt.live, tt.desired) }
	before := inputs()
	r, err := rollout.Preview(snapshot, tt.live, tt.desired)
	if err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(r.Message, tt.want) || !strings.Contains(r.Message, tt.contains) {
		t.Errorf("the message is\n%s\nwant\n%s ... %s", r.Message, tt.want, tt.contains)
	}
	if strings.HasPrefix(tt.want, "stalls") != (r.Outcome == rollout.Stalls) || strings.Contains(tt.want, "once pool") != (r.Outcome == rollout.CompletesAfterScaleUp) {
		t.Errorf("the outcome is %s", r.Outcome)
	}
	if got := podNames(r.Stranded); got != tt.stranded {
		t.Errorf("stranded %q, want %q", got, tt.stranded)
	}
	if inputs() != before {
		t.Error("Preview modified its inputs")
	}
	again, _ := rollout.Preview(snapshot, tt.live, tt.desired)
	if diff := cmp.Diff(r.Message, again.Message); diff != "" {
		t.Errorf("a second preview differs:\n%s", diff)
	}
	return r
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
