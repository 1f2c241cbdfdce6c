package rollout_test

import (
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

func asUnstructured(t *testing.T, obj runtime.Object) runtime.Object {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(obj)
	if err != nil {
		t.Fatal(err)
	}
	return &unstructured.Unstructured{Object: content}
}

func TestUnstructuredGivesTheSameResult(t *testing.T) {
	snapshot := fit.New(fit.Cluster{Nodes: threeNodes(), Pods: replicas("a b c")})
	for _, kind := range []string{"Deployment", "StatefulSet", "DaemonSet"} {
		live, desired := workload(kind, ""), workload(kind, "", f.Requests("cpu=5"))
		want, _ := rollout.Preview(snapshot, live, desired)
		for _, live := range []runtime.Object{live, asUnstructured(t, live)} {
			got, err := rollout.Preview(snapshot, live, asUnstructured(t, desired))
			if err != nil || got.Message != want.Message || got.Outcome != rollout.Stalls {
				t.Errorf("%s: got %q and %v, want %q", kind, got.Message, err, want.Message)
			}
		}
	}
}

func TestBadInput(t *testing.T) {
	good := workload("Deployment", "")
	badSelector := workload("Deployment", "selector: {matchExpressions: [{key: a, operator: Near}]}")
	parse := f.Parse[unstructured.Unstructured]
	for want, change := range map[string]rollout.Change{
		"desired is nil":                                     {Live: good, Desired: (*appsv1.Deployment)(nil)},
		"desired: *v1.Node: not a kind":                      {Desired: &corev1.Node{}},
		"live: *v1.Node: not a kind":                         {Live: &corev1.Node{}, Desired: good},
		`"StatefulSet" of "apps.kruise.io/v1": not`:          {Desired: parse("{apiVersion: apps.kruise.io/v1, kind: StatefulSet}")},
		"live is a StatefulSet, but desired is a Deployment": {Live: statefulSet(""), Desired: good},
		"spec.replicas: expected int32": {
			Desired: parse("{apiVersion: apps/v1, kind: Deployment, spec: {replicas: many, template: {spec: {}}}}"),
		},
		"spec.replicas: Invalid value: 150001":              {Desired: statefulSet("replicas: 150001")},
		"spec.replicas: Invalid value: -1":                  {Desired: workload("Deployment", "replicas: -1")},
		"spec.parallelism: Invalid value: 150001":           {Desired: f.Parse[batchv1.Job]("spec: {parallelism: 150001}")},
		"spec.ordinals.start":                               {Desired: statefulSet("ordinals: {start: -1}")},
		`spec.strategy.type: Unsupported value: "OnDelete"`: {Desired: workload("Deployment", "strategy: {type: OnDelete}")},
		"spec.strategy.rollingUpdate.maxSurge: Invalid":     {Desired: workload("Deployment", "strategy: {rollingUpdate: {maxSurge: a lot}}")},
		"spec.updateStrategy.rollingUpdate.maxUnavailable":  {Desired: daemonSet("updateStrategy: {rollingUpdate: {maxUnavailable: -1}}")},
		"spec.updateStrategy.rollingUpdate.partition":       {Desired: statefulSet("updateStrategy: {rollingUpdate: {partition: -1}}")},
		"may not be 0 when maxSurge is 0": {
			Desired: workload("Deployment", "strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 0%}}"),
		},
		"must be 0 when maxSurge is not":   {Desired: daemonSet("updateStrategy: {rollingUpdate: {maxSurge: 1}}")},
		"spec.selector: cannot be changed": {Live: good, Desired: workload("Deployment", "selector: {matchLabels: {a: b}}")},
		`but desired is named "api"`:       {Live: good, Desired: f.Parse[appsv1.Deployment]("{metadata: {name: api}}")},
		"live: spec.selector: required":    {Live: &appsv1.Deployment{}, Desired: good},
		`spec.selector: "Near" is not`:     {Live: badSelector, Desired: badSelector},
	} {
		if _, err := rollout.Preview(nil, change.Live, change.Desired); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	twice := rollout.Change{Desired: good}
	if _, err := rollout.PreviewAll(nil, twice, twice); err == nil || err.Error() != "change 1 (web): is given twice" {
		t.Errorf("got %v", err)
	}
}

func TestTheMessageIsOneShortLineOfText(t *testing.T) {
	long := strings.Repeat("x", 10_000)
	desired := statefulSet("", f.Spec(`nodeSelector: {a: "\e[2J\n", b: `+long+"}"), f.Spread("app=web", long))
	r, err := rollout.Preview(fit.New(fit.Cluster{Nodes: threeNodes()}), nil, desired)
	if err != nil || !strings.Contains(r.Message, `a=\x1b[2J\n`) || len(r.Message) > 3000 || !strings.HasPrefix(r.Message, r.Headline()) {
		t.Errorf("got %q and %v", r.Message, err)
	}
}

func TestOddInput(t *testing.T) {
	none := fit.Cluster{Nodes: []corev1.Node{}}
	checkAll(t, map[string]previewCase{
		"a nil pointer is no live workload": {
			live:    (*appsv1.Deployment)(nil),
			desired: workload("Deployment", ""),
			want:    completes(3, 3),
		},
		"no nodes": {
			cluster:  none,
			desired:  statefulSet(""),
			want:     stalls(0, 3, rollout.ReasonNoNode),
			unplaced: "web-0",
		},
		"no nodes for a DaemonSet": {
			cluster: none,
			desired: daemonSet(""),
			want:    completes(0, 0),
			warning: rollout.ReasonNoEligibleNode,
		},
		"an empty workload": {
			desired: &appsv1.Deployment{},
			want:    completes(1, 1),
		},
		"pods on a node that is gone": {
			cluster: fit.Cluster{Pods: replicas("a gone gone")},
			live:    statefulSet(""),
			desired: statefulSet("", newImage),
			want:    completes(3, 3),
		},
		"a pod whose name is no ordinal": {
			cluster: fit.Cluster{Pods: append(replicas("a b c"), f.Pod("web-01", "app=web,controller-revision-hash=old", inZones("x")))},
			live:    statefulSet(""),
			desired: statefulSet(""),
			want:    completes(3, 3),
		},
		"an invalid rule": {
			desired:  statefulSet("", f.Spread("a=b", zone, "labelSelector: {matchLabels: {'!': x}}")),
			want:     stalls(0, 3, rollout.ReasonNoNode),
			cause:    fit.RuleInvalid,
			unplaced: "web-0",
		},
		"the most replicas": {
			desired: workload("Deployment", "replicas: 150000, strategy: {rollingUpdate: {maxSurge: 2147483647}}"),
			want:    stalls(330, 150000, rollout.ReasonNoNode),
			cause:   fit.RuleResource,
		},
	})
}
