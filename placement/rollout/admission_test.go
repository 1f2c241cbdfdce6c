package rollout_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

func quota(hard, used string) *corev1.ResourceQuota {
	return &corev1.ResourceQuota{
		ObjectMeta: metav1.ObjectMeta{Name: "team"},
		Spec:       corev1.ResourceQuotaSpec{Hard: f.Resources(hard)},
		Status:     corev1.ResourceQuotaStatus{Hard: f.Resources(hard), Used: f.Resources(used)},
	}
}

func TestAdmission(t *testing.T) {
	running := fit.Cluster{Pods: replicas("a b c")}
	live := workload("Deployment", "")
	desired := workload("Deployment", "", newImage)
	full := []runtime.Object{quota("pods=3", "pods=3")}
	unknownScope := quota("pods=3", "pods=3")
	unknownScope.Spec.Scopes = []corev1.ResourceQuotaScope{"Future"}
	limitRange := func(item string) []runtime.Object {
		return []runtime.Object{f.Parse[corev1.LimitRange]("{metadata: {name: limits}, spec: {limits: [{type: Container, " + item + "}]}}")}
	}
	class := func(name string) runtime.Object {
		return &schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: name}}
	}
	missingClass := workload("Deployment", "", f.Spec("priorityClassName: missing"))

	checkAll(t, map[string]previewCase{
		"a full quota refuses a surge pod": {
			cluster: running,
			objects: full,
			live:    live,
			desired: desired,
			want:    stalls(0, 3, rollout.ReasonQuota),
			blocker: "ResourceQuota/team",
			fix:     oneUnavailable,
		},
		"but not a StatefulSet's replacement": {
			cluster: running,
			objects: full,
			live:    statefulSet(""),
			desired: statefulSet("", newImage),
			want:    completes(3, 3),
		},
		"a DaemonSet's surge pod": {
			cluster: running,
			objects: full,
			live:    daemonSet(""),
			desired: daemonSet("updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}", newImage),
			want:    stalls(0, 3, rollout.ReasonQuota),
			fix:     "with maxSurge 0 and maxUnavailable 1 it completes",
		},
		"larger pods use it up step by step": {
			cluster:  fit.Cluster{Pods: replicas("a b c", f.Requests("cpu=1"))},
			objects:  []runtime.Object{quota("cpu=4", "cpu=3")},
			live:     statefulSet("", f.Requests("cpu=1")),
			desired:  statefulSet("", f.Requests("cpu=2")),
			want:     stalls(1, 3, rollout.ReasonQuota),
			stranded: "web-1",
		},
		"a terminating pod gives its share back": {
			cluster: fit.Cluster{Pods: append(replicas("a b c"), f.Pod("leaving", "", f.On("a"), f.Terminating))},
			objects: []runtime.Object{quota("pods=4", "pods=4")},
			live:    live,
			desired: desired,
			want:    completes(3, 3),
		},
		"a quota on ReplicaSets": {
			cluster: running,
			objects: []runtime.Object{quota("count/replicasets.apps=1", "count/replicasets.apps=1")},
			live:    live,
			desired: desired,
			want:    stalls(0, 3, rollout.ReasonQuota),
		},
		"a quota on a StatefulSet's new claims": {
			objects: append(disks(), quota("persistentvolumeclaims=2", "persistentvolumeclaims=0")),
			desired: statefulSet(claimTemplate),
			want:    stalls(2, 3, rollout.ReasonQuota),
		},
		"a quota that cannot be read": {
			cluster:  running,
			objects:  []runtime.Object{unknownScope},
			live:     live,
			desired:  desired,
			want:     completes(3, 3),
			warning:  rollout.ReasonUnreadable,
			unjudged: fit.CaveatAdmission,
		},
		"a LimitRange's bound": {
			objects: limitRange("max: {cpu: 1}"),
			desired: workload("Deployment", "", f.Limits("cpu=2")),
			want:    stalls(0, 3, rollout.ReasonLimitRange),
			blocker: "LimitRange/limits",
		},
		"its defaults take room": {
			objects: limitRange("default: {cpu: 3}"),
			desired: workload("Deployment", "replicas: 4"),
			want:    stalls(3, 4, rollout.ReasonNoNode),
			fix:     "it completes if you lower the cpu request to 1",
		},
		"the namespace's selector": {
			objects: []runtime.Object{f.Parse[corev1.Namespace]("metadata: {name: default, annotations: {openshift.io/node-selector: pool=a}}")},
			desired: workload("Deployment", "", f.Spec("nodeSelector: {pool: b}")),
			want:    stalls(0, 3, rollout.ReasonNamespace),
		},
		"a missing PriorityClass": {
			objects: []runtime.Object{class("system-cluster-critical"), class("system-node-critical")},
			desired: missingClass,
			want:    stalls(0, 3, rollout.ReasonClass),
			blocker: "PriorityClass/missing",
		},
		"one that a partial list lacks": {
			desired:  missingClass,
			want:     completes(3, 3),
			warning:  rollout.ReasonUnreadable,
			unjudged: fit.CaveatAdmission,
		},
	})
}
