package admit_test

import (
	"fmt"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/placement/admit"
	"github.com/podplacement/podplacement/placement/fit"
)

func ExamplePlan() {
	size := corev1.NodeStatus{Allocatable: corev1.ResourceList{"cpu": resource.MustParse("4"), "pods": resource.MustParse("110")}}
	nodes := []corev1.Node{
		{ObjectMeta: metav1.ObjectMeta{Name: "a"}, Status: size},
		{ObjectMeta: metav1.ObjectMeta{Name: "b"}, Status: size},
	}
	heldJob := func(name string, pods int32, cpu string) *batchv1.Job {
		container := corev1.Container{Name: "main"}
		container.Resources.Requests = corev1.ResourceList{"cpu": resource.MustParse(cpu)}
		job := &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Name: name}}
		job.Spec.Parallelism = &pods
		job.Spec.Template.Spec.Containers = []corev1.Container{container}
		admit.HoldJob(job) // and then create it
		return job
	}
	jobs := []*batchv1.Job{
		heldJob("build-1", 2, "3"),
		heldJob("build-2", 1, "8"),
		heldJob("build-3", 1, "2"),
		heldJob("build-4", 1, "1"),
	}
	var pods []corev1.Pod
	var quotas []corev1.ResourceQuota
	var limitRanges []corev1.LimitRange

	in := admit.Input{
		Snapshot:    fit.New(fit.Cluster{Nodes: nodes, Pods: pods}),
		Quotas:      quotas,
		LimitRanges: limitRanges,
	}
	for _, job := range jobs {
		in.Groups = append(in.Groups, admit.JobGroup(job))
	}
	for i, d := range admit.Plan(in) {
		if d.State == admit.Admitted && admit.ReleaseJob(jobs[i], time.Now()) {
			fmt.Println("update", jobs[i].Name)
		}
		fmt.Printf("%s: %s, %s: %s\n", jobs[i].Name, d.State, d.Reason, d.Message)
	}
	// Output:
	// update build-1
	// build-1: Admitted, Fits: room for 2 pods
	// build-2: Never, NoRoom: room for 0 of 1 pod, even if other pods left: needs 8 cpu, more than is allocatable (2 nodes)
	// build-3: Waiting, NoRoom: room for 0 of 1 pod: needs 2 cpu, more than is free (2 nodes)
	// build-4: Waiting, Queued: queued behind default/build-3
}

func ExamplePlan_elastic() {
	var node corev1.Node
	node.Status.Allocatable = corev1.ResourceList{"cpu": resource.MustParse("10"), "pods": resource.MustParse("110")}
	snapshot := fit.New(fit.Cluster{Pools: []fit.Pool{{Name: "spot", Template: node, Room: 2}}})
	needing := func(cpu string) corev1.PodTemplateSpec {
		container := corev1.Container{Name: "main"}
		container.Resources.Requests = corev1.ResourceList{"cpu": resource.MustParse(cpu)}
		return corev1.PodTemplateSpec{Spec: corev1.PodSpec{Containers: []corev1.Container{container}}}
	}
	driver := needing("1")
	worker := needing("2")

	group := admit.Group{Name: "training", Sets: []admit.PodSet{
		{Template: &driver, Count: 1},
		{Template: &worker, Count: 100, Min: 4},
	}}
	d := admit.Plan(admit.Input{Snapshot: snapshot, Groups: []admit.Group{group}})[0]
	fmt.Println(d.Counts, d.Message)
	// Output: [1 9] room for 10 pods after a scale-up of pool spot
}

func ExamplePodGroup() {
	var node corev1.Node
	node.Name = "a"
	node.Status.Allocatable = corev1.ResourceList{"cpu": resource.MustParse("4"), "pods": resource.MustParse("110")}
	snapshot := fit.New(fit.Cluster{Nodes: []corev1.Node{node}})
	pod := &corev1.Pod{}
	pod.Spec.SchedulingGates = []corev1.PodSchedulingGate{{Name: "example.com/licence"}}

	const gate = "example.com/admission"
	admit.HoldPod(pod, gate) // and then create it

	groups := []admit.Group{admit.PodGroup(gate, pod)}
	if admit.Plan(admit.Input{Snapshot: snapshot, Groups: groups})[0].State == admit.Admitted {
		admit.ReleasePod(pod, gate, time.Now()) // and then update it
	}
	fmt.Println(pod.Spec.SchedulingGates)
	// Output: [{example.com/licence}]
}
