package workload_test

import (
	"fmt"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

func ExampleApply() {
	var backup batchv1.CronJob
	pod := &backup.Spec.JobTemplate.Spec.Template
	pod.Labels = map[string]string{"app": "backup"}

	layer := placement.SpreadAcross(corev1.LabelTopologyZone, nil, placement.Preferred)
	err := workload.Apply(&backup, layer, workload.FillSelectors())

	fmt.Println(pod.Spec.TopologySpreadConstraints[0].LabelSelector.MatchLabels, err)
	// Output: map[app:backup] <nil>
}

func ExampleAt() {
	var ray unstructured.Unstructured
	_ = ray.UnmarshalJSON([]byte(`{"apiVersion": "ray.io/v1", "kind": "RayCluster", "spec": {
		"headGroupSpec": {"template": {"spec": {}}},
		"workerGroupSpecs": [{"groupName": "gpu", "template": {"spec": {}}}]}}`))
	desired := &placement.Scheduling{NodeSelector: map[string]string{"pool": "ray"}}

	action, err := workload.Sync(&ray, desired,
		workload.At("spec", "headGroupSpec", "template", "spec"),
		workload.At("spec", "workerGroupSpecs", "*", "template", "spec"))

	fmt.Println(action, err)
	fmt.Println(unstructured.NestedSlice(ray.Object, "spec", "workerGroupSpecs"))
	// Output:
	// Update <nil>
	// [map[groupName:gpu template:map[spec:map[nodeSelector:map[pool:ray]]]]] true <nil>
}

func ExampleSync() {
	var job batchv1.Job
	fmt.Println(workload.Sync(&job, placement.DedicatedPool("pool", "btach")))

	job.ResourceVersion = "1" // the Job has been created
	fmt.Println(workload.Sync(&job, placement.DedicatedPool("pool", "btach")))
	fmt.Println(workload.Sync(&job, placement.DedicatedPool("pool", "batch")))
	// Output:
	// Update <nil>
	// Unchanged <nil>
	// Recreate <nil>
}

func ExampleOverwritten() {
	desired := &placement.Scheduling{NodeSelector: map[string]string{"pool": "gpu"}}
	var job batchv1.CronJob
	_, _ = workload.Sync(&job, desired)

	// The API server stores it, after a webhook has changed it.
	job.ResourceVersion = "1"
	job.Spec.JobTemplate.Spec.Template.Spec.NodeSelector["pool"] = "general"

	fmt.Println(workload.Overwritten(&job, desired))
	// Output: [admission changed spec.jobTemplate.spec.template.spec.nodeSelector[pool] from "gpu" to "general"] <nil>
}
