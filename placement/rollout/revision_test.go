package rollout_test

import (
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
	"github.com/podplacement/podplacement/placement/rollout"
)

// Pods of the first template run one to a node, and a surge pod of the second is Pending.
// Only a rollback to the first needs no further pod.
func TestOnlyTheSameTemplateIsARollback(t *testing.T) {
	migrate := func(image string) f.Option { return f.Spec("initContainers: [{name: migrate, image: " + image + "}]") }
	trimmed := func(p *corev1.Pod) { p.Spec.Containers[0].Image = "" }
	sidecar := func(p *corev1.Pod) { p.Spec.Containers = append(p.Spec.Containers, corev1.Container{Name: "proxy"}) }
	restarted := func(p *corev1.Pod) { p.Annotations = map[string]string{"restartedAt": "then"} }
	deployment := func(options ...f.Option) runtime.Object {
		return workload("Deployment", "", append(options, onePerNode)...)
	}
	stalled := func(options ...f.Option) fit.Cluster {
		surge := f.Pod("web-surge", "app=web,pod-template-hash=new", onePerNode, newImage)
		return fit.Cluster{Pods: append(replicas("a b c", append(options, onePerNode)...), surge)}
	}
	live := deployment(newImage)
	oldSet := replicaSet(onePerNode).(*appsv1.ReplicaSet)
	oldSet.Spec.Template.Labels["pod-template-hash"] = "old"
	oldSet.OwnerReferences = []metav1.OwnerReference{{Kind: "Deployment", Name: "web", Controller: ptr.To(true)}}
	const restartedTemplate = "template: {metadata: {annotations: {restartedAt: now}}}"

	checkAll(t, map[string]previewCase{
		"the same": {
			cluster: stalled(migrate("v1")),
			live:    live,
			desired: deployment(migrate("v1")),
			want:    completes(3, 3),
		},
		"another init container": {
			cluster: stalled(migrate("v1")),
			live:    live,
			desired: deployment(migrate("v3")),
			want:    stalls(0, 3, rollout.ReasonNoNode),
			fix:     oneUnavailable,
		},
		"a field that no rule reads": {
			cluster: stalled(),
			live:    live,
			desired: deployment(f.Spec("dnsPolicy: Default")),
			want:    stalls(0, 3, rollout.ReasonNoNode),
			fix:     oneUnavailable,
		},
		"an annotation less": {
			cluster: stalled(restarted),
			live:    workload("Deployment", restartedTemplate, onePerNode, newImage),
			desired: deployment(),
			want:    stalls(0, 3, rollout.ReasonNoNode),
			fix:     oneUnavailable,
		},
		"pods whose images were trimmed": {
			cluster: stalled(trimmed),
			live:    live,
			desired: deployment(),
			want:    stalls(0, 3, rollout.ReasonNoNode),
			fix:     oneUnavailable,
		},
		"the ReplicaSet removes the doubt": {
			cluster: stalled(trimmed, sidecar),
			objects: []runtime.Object{oldSet},
			live:    live,
			desired: deployment(),
			want:    completes(3, 3),
		},
	})
}

func TestWhichPodsHaveTheLiveTemplate(t *testing.T) {
	image := func(name string) f.Option { return func(p *corev1.Pod) { p.Spec.Containers[0].Image = name } }
	live := workload("Deployment", "", onePerNode, image("web:2"))
	byStatus := statefulSet("updateStrategy: {type: OnDelete}}, status: {updateRevision: old", image("web:2"))
	checkAll(t, map[string]previewCase{
		"those whose image a webhook has moved": {
			cluster: fit.Cluster{Pods: replicas("a b c", onePerNode, image("mirror.example.com/web:2@sha256:0"))},
			live:    live,
			desired: live,
			want:    completes(3, 3),
		},
		"not those of another tag": {
			cluster: fit.Cluster{Pods: replicas("a b c", onePerNode, image("web:1"))},
			live:    live,
			desired: live,
			want:    stalls(0, 3, rollout.ReasonNoNode),
			fix:     oneUnavailable,
		},
		"those that a StatefulSet's status names": {
			cluster: fit.Cluster{Pods: replicas("a b c", image("web@sha256:0"))},
			live:    byStatus,
			desired: byStatus,
			want:    completes(3, 3),
		},
	})
}

func TestAnInitContainerThatBecomesASidecarRolls(t *testing.T) {
	setup := func(more string) f.Option {
		return f.Spec("initContainers: [{name: setup, resources: {requests: {cpu: 3}}" + more + "}]")
	}
	cpu2 := f.Requests("cpu=2")
	cluster := fit.New(fit.Cluster{Nodes: threeNodes(), Pods: replicas("a", cpu2, setup(""))})
	live := workload("Deployment", "replicas: 1", cpu2, setup(""))
	r, err := rollout.Preview(cluster, live, workload("Deployment", "replicas: 1", cpu2, setup(", restartPolicy: Always")))
	if err != nil || r.Outcome != rollout.Stalls {
		t.Error(r.Message, err)
	}
}

func TestANewPodGetsTheSidecarOfTheOld(t *testing.T) {
	sidecar := func(p *corev1.Pod) {
		p.Spec.InitContainers = f.Parse[corev1.PodSpec]("initContainers: [{name: proxy, restartPolicy: Always, resources: {requests: {cpu: 3}}}]").InitContainers
	}
	previewCase{
		cluster: fit.Cluster{Pods: replicas("a b c", sidecar)},
		live:    workload("Deployment", ""),
		desired: workload("Deployment", "", newImage),
		want:    stalls(0, 3, rollout.ReasonNoNode),
		cause:   fit.RuleResource,
		fix:     oneUnavailable,
	}.check(t)
}
