package placement_test

import (
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/placement"
)

func Example() {
	type MigrationSpec struct {
		Image                string `json:"image"`
		placement.Scheduling `json:",inline"`
	}
	var spec MigrationSpec
	spec.NodeSelector = map[string]string{"pool": "batch"} // as the user wrote it

	var job batchv1.Job
	spec.ApplyTo(&job.Spec.Template.Spec)

	fmt.Println(job.Spec.Template.Spec.NodeSelector)
	// Output: map[pool:batch]
}

// An operator whose resource already has placement fields keeps them.
func ExampleScheduling_ApplyTo() {
	spec := struct {
		Nodes       map[string]string
		Tolerations []corev1.Toleration
	}{Nodes: map[string]string{"pool": "batch"}}
	var job batchv1.Job

	own := placement.Scheduling{NodeSelector: spec.Nodes, Tolerations: spec.Tolerations}
	own.ApplyTo(&job.Spec.Template.Spec)

	fmt.Println(job.Spec.Template.Spec.NodeSelector)
	// Output: map[pool:batch]
}

func ExampleMerge() {
	defaults := &placement.Scheduling{NodeSelector: map[string]string{"pool": "general"}}
	resource := &placement.Scheduling{NodeSelector: map[string]string{"zone": "a"}}
	component := &placement.Scheduling{NodeSelector: map[string]string{"pool": "batch", "kubernetes.io/os": "windows"}}
	mustHold := &placement.Scheduling{NodeSelector: map[string]string{"kubernetes.io/os": "linux"}}

	var pod corev1.PodSpec
	placement.Merge(defaults, resource, component, mustHold).ApplyTo(&pod)

	fmt.Println(pod.NodeSelector)
	// Output: map[kubernetes.io/os:linux pool:batch zone:a]
}

func ExampleSnakeCase() {
	spec := placement.SnakeCase{DropInherited: []string{"node_selector"}}
	pod := corev1.PodSpec{NodeSelector: map[string]string{"pool": "general"}}

	spec.ApplyTo(&pod)

	fmt.Println(pod.NodeSelector, spec.Scheduling().DropInherited)
	// Output: map[] [nodeSelector]
}

func ExampleEqual() {
	a := &placement.Scheduling{Tolerations: []corev1.Toleration{{Key: "x"}, {Key: "y"}}}
	b := &placement.Scheduling{Tolerations: []corev1.Toleration{{Key: "y"}, {Key: "x", Operator: "Equal"}}, Affinity: &corev1.Affinity{}}

	fmt.Println(placement.Equal(a, b), placement.Hash(a) == placement.Hash(b))
	// Output: true true
}

func ExampleSync() {
	live := corev1.PodSpec{NodeSelector: map[string]string{"disk": "ssd"}}
	desired := &placement.Scheduling{NodeSelector: map[string]string{"pool": "batch"}}

	first := placement.Sync(&live, desired)
	second := placement.Sync(&live, desired)

	fmt.Println(first, second, live.NodeSelector)
	// Output: true false map[pool:batch]
}

func ExampleKeep() {
	live := corev1.PodSpec{Tolerations: []corev1.Toleration{{Key: "b"}, {Key: "a"}}}
	desired := corev1.PodSpec{Tolerations: []corev1.Toleration{{Key: "a"}, {Key: "b"}}}

	kept := placement.Keep(&desired, &live)

	fmt.Println(kept, desired.Tolerations[0].Key)
	// Output: true b
}

func ExampleWithSelector() {
	layer := placement.SpreadAcross(corev1.LabelTopologyZone, nil, placement.Required)
	own := &metav1.LabelSelector{MatchLabels: map[string]string{"app": "shop"}}

	filled := placement.WithSelector(layer, own)

	fmt.Println(metav1.FormatLabelSelector(filled.TopologySpreadConstraints[0].LabelSelector))
	// Output: app=shop
}

func ExampleParse() {
	layer, err := placement.Parse([]byte("node_selector: {version: 1.10, gpu: on}"))
	fmt.Println(layer.NodeSelector, err)

	_, err = placement.Parse([]byte("tolerations:\n- key: spot\n-\n"))
	fmt.Println(err)
	// Output:
	// map[gpu:on version:1.10] <nil>
	// line 3: tolerations[1]: empty list item: fill it in or remove it
}

func ExampleParseTolerations() {
	tolerations, err := placement.ParseTolerations("pool=ci:NoSchedule, spot")
	if err != nil {
		panic(err)
	}
	for _, t := range tolerations {
		fmt.Printf("%s %s %q %q\n", t.Key, t.Operator, t.Value, t.Effect)
	}
	// Output:
	// pool Equal "ci" "NoSchedule"
	// spot Exists "" ""
}

func ExampleWithMatchLabelKeys() {
	own := &metav1.LabelSelector{MatchLabels: map[string]string{"app": "db"}}

	spread := placement.SpreadAcross(corev1.LabelTopologyZone, own, placement.Required)
	perRevision := placement.WithMatchLabelKeys(spread, appsv1.DefaultDeploymentUniqueLabelKey)
	perShard := placement.WithMatchLabelKeys(spread, "example.com/shard")

	fmt.Println(perRevision.TopologySpreadConstraints[0].MatchLabelKeys, perShard.TopologySpreadConstraints[0].MatchLabelKeys)
	// Output: [pod-template-hash] [example.com/shard]
}
