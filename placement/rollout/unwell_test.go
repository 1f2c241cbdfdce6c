package rollout_test

import (
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

// withDeadNode returns the three nodes, of which a is unreachable and has any further taints.
func withDeadNode(taints ...corev1.Taint) []corev1.Node {
	nodes := threeNodes()
	nodes[0].Spec.Taints = append([]corev1.Taint{
		{Key: corev1.TaintNodeUnreachable, Effect: corev1.TaintEffectNoSchedule},
		{Key: corev1.TaintNodeUnreachable, Effect: corev1.TaintEffectNoExecute},
	}, taints...)
	return nodes
}

func unready(p *corev1.Pod) {
	p.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionFalse}}
}

func crashing(p *corev1.Pod) {
	unready(p)
	p.Status.ContainerStatuses = []corev1.ContainerStatus{{State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "CrashLoopBackOff"}}}}
}

func refused(p *corev1.Pod) {
	p.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodScheduled, Reason: corev1.PodReasonUnschedulable, Message: "no device"}}
}

// withFirst returns the pods with an option applied to the first.
func withFirst(pods []corev1.Pod, option f.Option) []corev1.Pod {
	option(&pods[0])
	return pods
}

func TestADeadNode(t *testing.T) {
	const (
		deleteNode = "once node a is deleted it completes"
		surge      = "updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}"
	)
	dead := fit.Cluster{Nodes: withDeadNode(), Pods: replicas("a b c")}
	evicted := fit.Cluster{Nodes: dead.Nodes, Pods: withFirst(replicas("a b c"), f.Terminating)}
	daemons := fit.Cluster{Nodes: dead.Nodes, Pods: replicas("a b c", ownedBy("DaemonSet", "web"))}
	ofJob := fit.Cluster{Nodes: dead.Nodes, Pods: replicas("a", ownedBy("Job", "web"))}
	job := f.Parse[batchv1.Job]("metadata: {name: web}")
	patientJob := f.Parse[batchv1.Job]("{metadata: {name: web}, spec: {podReplacementPolicy: Failed}}")

	checkAll(t, map[string]previewCase{
		"does not stall a ReplicaSet": {
			cluster: dead,
			live:    workload("Deployment", ""),
			desired: workload("Deployment", "", newImage),
			want:    completes(3, 3),
		},
		"stalls Recreate": {
			cluster:  evicted,
			live:     workload("Deployment", ""),
			desired:  workload("Deployment", "strategy: {type: Recreate}", newImage),
			want:     stalls(0, 3, rollout.ReasonDeadNode),
			blocker:  "Node/a",
			stranded: "web-1 web-2",
			fix:      deleteNode,
		},
		"stalls a StatefulSet": {
			cluster: dead,
			live:    statefulSet(""),
			desired: statefulSet("", newImage),
			want:    stalls(0, 3, rollout.ReasonDeadNode),
			fix:     deleteNode,
		},
		"a Parallel one when the update reaches it": {
			cluster: evicted,
			live:    statefulSet("podManagementPolicy: Parallel"),
			desired: statefulSet("podManagementPolicy: Parallel", newImage),
			want:    stalls(2, 3, rollout.ReasonDeadNode),
			fix:     deleteNode,
		},
		"a new one of the same name": {
			cluster: fit.Cluster{Nodes: dead.Nodes, Pods: replicas("a", ownedBy("StatefulSet", "web"))},
			desired: statefulSet(""),
			want:    stalls(0, 3, rollout.ReasonDeadNode),
			warning: rollout.ReasonReplaced,
			fix:     deleteNode,
		},
		"unless it is out of service": {
			cluster: fit.Cluster{
				Nodes: withDeadNode(corev1.Taint{Key: corev1.TaintNodeOutOfService, Effect: corev1.TaintEffectNoExecute}),
				Pods:  dead.Pods,
			},
			live:    statefulSet(""),
			desired: statefulSet("", newImage),
			want:    completes(3, 3),
		},
		"uses up a DaemonSet's maxUnavailable": {
			cluster: daemons,
			live:    daemonSet(""),
			desired: daemonSet("", newImage),
			want:    stalls(0, 2, rollout.ReasonDeadNode),
			fix:     deleteNode,
		},
		"but not its maxSurge": {
			cluster: daemons,
			live:    daemonSet(""),
			desired: daemonSet(surge, newImage),
			want:    completes(2, 2),
			warning: rollout.ReasonDeadNode,
		},
		"a Job replaces its pod": {
			cluster: ofJob,
			live:    job,
			desired: job,
			want:    completes(1, 1),
		},
		"unless it waits for it to fail": {
			cluster: ofJob,
			live:    patientJob,
			desired: patientJob,
			want:    stalls(0, 1, rollout.ReasonDeadNode),
			fix:     deleteNode,
		},
	})
}

func TestAPodThatIsNotReady(t *testing.T) {
	claimsDevice := f.Spec("resourceClaims: [{name: gpu}]")
	plain := workload("Deployment", "replicas: 1")
	withDevice := workload("Deployment", "replicas: 1", claimsDevice)
	checkAll(t, map[string]previewCase{
		"stalls an OrderedReady set if it crashes": {
			cluster: fit.Cluster{Pods: withFirst(replicas("a b c"), crashing)},
			live:    statefulSet(""),
			desired: statefulSet("", newImage),
			want:    stalls(0, 3, rollout.ReasonNotReady),
			blocker: "Pod/web-0",
			fix:     "once web-0 is deleted it completes",
		},
		"and is otherwise taken to be starting": {
			cluster:  fit.Cluster{Pods: withFirst(replicas("a b c"), unready)},
			live:     statefulSet(""),
			desired:  statefulSet("", newImage),
			want:     completes(3, 3),
			warning:  rollout.ReasonNotReady,
			unjudged: rollout.CaveatReadiness,
		},
		"a Deployment replaces it": {
			cluster: fit.Cluster{Pods: replicas("a b c", crashing)},
			live:    workload("Deployment", ""),
			desired: workload("Deployment", "", newImage),
			want:    completes(3, 3),
		},
		"a template that fails is not helped by any strategy": {
			cluster: fit.Cluster{Pods: append(replicas("a b c"), f.Pod("web-new", "app=web,pod-template-hash=new", f.On("a"), newImage, crashing))},
			live:    workload("Deployment", "", newImage),
			desired: workload("Deployment", "replicas: 4", newImage),
			want:    stalls(2, 4, rollout.ReasonNotReady),
			blocker: "Pod/web-new",
		},
		"between two crashes": {
			cluster: fit.Cluster{Pods: withFirst(replicas("a b c"), func(p *corev1.Pod) {
				p.Status = *f.Parse[corev1.PodStatus]("containerStatuses: [{restartCount: 9, state: {terminated: {exitCode: 1}}}]")
			})},
			live:    statefulSet(""),
			desired: statefulSet("", newImage),
			want:    stalls(0, 3, rollout.ReasonNotReady),
			fix:     "once web-0 is deleted it completes",
		},
		"a drain waits for a lower ordinal too": {
			cluster:  fit.Cluster{Pods: withFirst(replicas("b a c", ownedBy("StatefulSet", "web")), unready)},
			objects:  []runtime.Object{statefulSet("")},
			drain:    "a",
			want:     completes(1, 1),
			warning:  rollout.ReasonNotReady,
			unjudged: rollout.CaveatReadiness,
		},
		"with nothing to roll it is a warning": {
			cluster: fit.Cluster{Pods: replicas("a", crashing)},
			live:    plain,
			desired: plain,
			want:    completes(1, 1),
			warning: rollout.ReasonNotReady,
		},
		"the scheduler's refusal stands if a rule was not judged": {
			cluster:  fit.Cluster{Pods: replicas("-", claimsDevice, refused)},
			live:     withDevice,
			desired:  withDevice,
			want:     stalls(0, 1, rollout.ReasonUnschedulable),
			blocker:  "Pod/web-0",
			unjudged: fit.CaveatResourceClaims,
		},
		"and is otherwise out of date": {
			cluster: fit.Cluster{Pods: replicas("-", refused)},
			live:    plain,
			desired: plain,
			want:    completes(1, 1),
			warning: rollout.ReasonUnschedulable,
		},
	})
}
