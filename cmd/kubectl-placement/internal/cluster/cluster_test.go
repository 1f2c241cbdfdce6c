package cluster

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/testing/dumptest"
	"github.com/podplacement/podplacement/placement/fit"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func asJSON(t testing.TB, obj runtime.Object) string {
	text, err := json.Marshal(obj)
	must(t, err)
	return string(text)
}

// large returns a dump of 10 nodes and 300 pods.
func large(t testing.TB) string {
	var text bytes.Buffer
	must(t, dumptest.Write(&text, dumptest.Cluster(10), "  "))
	return text.String()
}

func read(text string) (*Dump, error) {
	d := &Dump{}
	return d, d.Load("-", strings.NewReader(text))
}

func pod(fields string) string {
	return "{apiVersion: v1, kind: Pod, metadata: {name: p}, " + fields + "}\n---\n"
}

func TestEveryKindIsKeptAndDumped(t *testing.T) {
	var text strings.Builder
	for _, k := range kinds {
		text.WriteString("---\n{apiVersion: " + k.gvk().GroupVersion().String() + ", kind: " + k.name() + ", metadata: {name: a}}\n")
	}
	d, err := read(text.String())
	must(t, err)
	_, err = d.Snapshot(fit.Cluster{})
	must(t, err)
	if len(d.Objects) != len(kinds) || d.Get(Ref{Kind: "PodDisruptionBudget", Namespace: "default", Name: "a"}) == nil {
		t.Errorf("kept %v", d.Objects)
	}
	for _, resource := range []string{"nodes", "cronjobs", "resourcequotas", "storageclasses", "csistoragecapacities"} {
		if !strings.Contains(DumpCommand(), resource) {
			t.Errorf("the command lacks %s:\n%s", resource, DumpCommand())
		}
	}
}

func TestAFieldThatNoAnswerReadsFailsNothing(t *testing.T) {
	for _, fields := range []string{
		"status: {phase: Running, conditions: [{type: Ready, lastProbeTime: 'null'}, {lastTransitionTime: yesterday}]}",
		"status: {phase: Running, startTime: 'null', containerStatuses: [{restartCount: '***HIDDEN***'}]}",
		"status: {phase: Running}, spec: {containers: [{env: [{value: 1}], livenessProbe: none}], securityContext: []}",
		"status: {phase: Running}, spec: {nodeSelector: {commit: '1e23456'}, volumes: [{secret: {defaultMode: '0644'}}]}",
	} {
		d, err := read(pod(fields))
		if err != nil || All[*corev1.Pod](d)[0].Status.Phase != corev1.PodRunning {
			t.Errorf("%s: got %v, %v", fields, d.Objects, err)
		}
	}
}

func TestAnErrorNamesTheField(t *testing.T) {
	requests := func(cpu string) string {
		return pod("spec: {containers: [{env: 1}, {resources: {requests: {cpu: " + cpu + "}}}]}")
	}
	const cpu = `standard input: line 1: Pod "p": spec.containers[1].resources.requests.cpu: found `
	for _, c := range []struct{ text, want string }{
		{text: requests("2 cores"), want: cpu + `"2 cores", where a quantity such as 500m or 16Gi belongs`},
		{text: requests("'1e-999999999'"), want: cpu + `"1e-999999999", where a quantity`},
		{text: requests("' +.5E999999999'"), want: "where a quantity"},
		{text: requests("{a: b}"), want: cpu + `{"a":"b"}, where a quantity`},
		{text: pod("spec: {nodeSelector: {env: 1}}"), want: "spec.nodeSelector.env: found 1, where text belongs: quote it"},
		{text: pod("spec: {priority: high}"), want: `spec.priority: found "high", where a value of type int32 belongs`},
		{text: pod("status: {startTime: yesterday}"), want: `status.startTime: found "yesterday", which cannot be read`},
		{text: pod("spec: {containers: [" + strings.Repeat("{},", 250_000) + "]}"), want: `Pod "p": too many values for one object`},
		{text: pod("spec: {}") + pod("spec: {}"), want: `line 3: Pod "p": is listed twice`},
		{text: "{apiVersion: v1, kind: Pod}", want: "metadata.name: required"},
		{text: "{kind: Pod}", want: "apiVersion: required"},
		{text: "[{metadata: {name: p}}]", want: "kind: required"},
		{text: "Please log in", want: "not a Kubernetes object"},
	} {
		if _, err := read(c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

// kubectl cluster-info dump lists kube-system twice if that is the current namespace.
func TestOneObjectMayBeListedTwice(t *testing.T) {
	d, err := read(strings.Repeat("---\n{apiVersion: v1, kind: Pod, metadata: {name: p, uid: u}}\n", 2))
	if err != nil || len(d.Objects) != 1 {
		t.Errorf("got %v, %v", d.Objects, err)
	}
}

func TestALaterFileReplacesAnObject(t *testing.T) {
	d, err := read("{apiVersion: v1, kind: Node, metadata: {name: a, resourceVersion: '7'}}")
	must(t, err)
	must(t, d.Load("-", strings.NewReader("{apiVersion: v1, kind: Node, metadata: {name: a}, spec: {unschedulable: true}}")))
	if nodes := All[*corev1.Node](d); len(nodes) != 1 || !nodes[0].Spec.Unschedulable {
		t.Errorf("got %v", nodes)
	}
}

func TestAnotherVersionIsNotPassedOverInSilence(t *testing.T) {
	d, err := read("{apiVersion: policy/v1beta1, kind: PodDisruptionBudget}\n---\n{apiVersion: longhorn.io/v1, kind: Node}")
	if err != nil || len(d.Objects) != 0 || len(d.Unjudged()) != 1 {
		t.Errorf("got %v, %v, %v", d.Objects, d.Unjudged(), err)
	}
}
