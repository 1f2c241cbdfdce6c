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
	for want, objects := range map[string][2]runtime.Object{
		"desired is nil": {good, (*appsv1.Deployment)(nil)},
		"desired: *v1.Job: not an apps/v1 Deployment":             {nil, &batchv1.Job{}},
		"live: *v1.ReplicaSet: not":                               {&appsv1.ReplicaSet{}, good},
		`"StatefulSet" of "apps.kruise.io/v1": not`:               {nil, f.Parse[unstructured.Unstructured]("{apiVersion: apps.kruise.io/v1, kind: StatefulSet}")},
		"live is a StatefulSet, but desired is a Deployment":      {statefulSet(""), good},
		"spec.replicas: expected int32":                           {nil, f.Parse[unstructured.Unstructured]("{apiVersion: apps/v1, kind: Deployment, spec: {replicas: many}}")},
		"spec.replicas: Invalid value: 150001":                    {nil, statefulSet("replicas: 150001")},
		"spec.replicas: Invalid value: -1":                        {nil, workload("Deployment", "replicas: -1")},
		"spec.ordinals.start":                                     {nil, statefulSet("ordinals: {start: -1}")},
		`spec.strategy.type: Unsupported value: "OnDelete"`:       {nil, workload("Deployment", "strategy: {type: OnDelete}")},
		`spec.strategy.rollingUpdate.maxSurge: Invalid value: "a`: {nil, workload("Deployment", "strategy: {rollingUpdate: {maxSurge: a lot}}")},
		"spec.updateStrategy.rollingUpdate.maxUnavailable":        {nil, daemonSet("updateStrategy: {rollingUpdate: {maxUnavailable: -1}}")},
		"spec.updateStrategy.rollingUpdate.partition":             {nil, statefulSet("updateStrategy: {rollingUpdate: {partition: -1}}")},
		"may not be 0 when maxSurge is 0":                         {nil, workload("Deployment", "strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 0%}}")},
		"must be 0 when maxSurge is not":                          {nil, daemonSet("updateStrategy: {rollingUpdate: {maxSurge: 1}}")},
		"spec.selector: cannot be changed":                        {good, workload("Deployment", "selector: {matchLabels: {a: b}}")},
		`but desired is named "api"`:                              {good, f.Parse[appsv1.Deployment]("{metadata: {name: api}}")},
		"live: spec.selector: required":                           {&appsv1.Deployment{}, good},
		"live: spec.selector: \"Near\" is not":                    {workload("Deployment", "selector: {matchExpressions: [{key: a, operator: Near}]}"), good},
	} {
		if _, err := rollout.Preview(nil, objects[0], objects[1]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOddInput(t *testing.T) {
	none := fit.Cluster{Nodes: []corev1.Node{}}
	checkAll(t, map[string]previewCase{
		"a nil pointer is no live workload": {live: (*appsv1.Deployment)(nil), desired: workload("Deployment", ""), want: "completes at 3 of 3"},
		"no nodes":                          {cluster: none, desired: statefulSet(""), want: "stalls at 0 of 3", contains: "there is no node"},
		"no nodes for a DaemonSet":          {cluster: none, desired: daemonSet(""), want: "completes at 0 of 0"},
		"an empty workload":                 {desired: &appsv1.Deployment{}, want: "completes at 1 of 1"},
		"pods on a node that is gone":       {cluster: fit.Cluster{Pods: replicas("a gone gone")}, live: statefulSet(""), desired: statefulSet("", newImage), want: "completes at 3 of 3"},
		"a pod whose name is no ordinal": {
			cluster: fit.Cluster{Pods: append(replicas("a b c"), f.Pod("web-01", "app=web,controller-revision-hash=old", inZones("x")))},
			live:    statefulSet(""), desired: statefulSet(""), want: "completes at 3 of 3",
		},
		"an invalid rule":   {desired: statefulSet("", f.Spread("a=b", zone, "labelSelector: {matchLabels: {'!': x}}")), want: "stalls at 0 of 3"},
		"text stays text":   {desired: statefulSet("", f.Spec(`nodeSelector: {a: "\e[2J"}`)), want: "stalls", contains: `a=\x1b[2J`},
		"the most replicas": {desired: workload("Deployment", "replicas: 150000, strategy: {rollingUpdate: {maxSurge: 2147483647}}"), want: "stalls at 330 of 150000"},
	})
}
