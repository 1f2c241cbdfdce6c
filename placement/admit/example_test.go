package admit_test

import (
	"fmt"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/placement/admit"
	"github.com/podplacement/podplacement/placement/fit"
)

func ExamplePlan() {
	nodes := []corev1.Node{exampleNode("a", "4"), exampleNode("b", "4")}
	jobs := []*batchv1.Job{
		exampleJob("build-1", 2, "3"),
		exampleJob("build-2", 1, "8"),
		exampleJob("build-3", 1, "2"),
		exampleJob("build-4", 1, "1"),
	}
	for _, job := range jobs {
		admit.HoldJob(job) // and then create it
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
	snapshot := fit.New(fit.Cluster{
		Nodes: []corev1.Node{exampleNode("a", "4")},
		Pools: []fit.Pool{{Name: "spot", Template: exampleNode("", "8"), Room: 2}},
	})
	driver, worker := exampleTemplate("1"), exampleTemplate("2")

	group := admit.Group{Name: "training", Sets: []admit.PodSet{
		{Template: &driver, Count: 1},
		{Template: &worker, Count: 100, Min: 4},
	}}
	d := admit.Plan(admit.Input{Snapshot: snapshot, Groups: []admit.Group{group}})[0]
	fmt.Println(d.Counts, d.Message)
	// Output: [1 9] room for 10 pods after a scale-up of pool spot
}

func ExamplePodGroup() {
	snapshot := fit.New(fit.Cluster{Nodes: []corev1.Node{exampleNode("a", "4")}})
	pod := &corev1.Pod{Spec: exampleTemplate("1").Spec}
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

func exampleNode(name, cpu string) corev1.Node {
	return corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Status:     corev1.NodeStatus{Allocatable: corev1.ResourceList{"cpu": resource.MustParse(cpu), "pods": resource.MustParse("110")}},
	}
}

func exampleTemplate(cpu string) corev1.PodTemplateSpec {
	requests := corev1.ResourceList{"cpu": resource.MustParse(cpu)}
	return corev1.PodTemplateSpec{Spec: corev1.PodSpec{
		Containers: []corev1.Container{{Name: "main", Resources: corev1.ResourceRequirements{Requests: requests}}},
	}}
}

func exampleJob(name string, pods int32, cpu string) *batchv1.Job {
	return &batchv1.Job{
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec:       batchv1.JobSpec{Parallelism: ptr.To(pods), Template: exampleTemplate(cpu)},
	}
}
