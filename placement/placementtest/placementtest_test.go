package placementtest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/placementtest"
	"github.com/podplacement/podplacement/placement/workload"
)

func ExampleUnplaced() {
	want := placement.DedicatedPool("pool", "batch")
	var backup batchv1.CronJob
	want.ApplyTo(&backup.Spec.JobTemplate.Spec.Template.Spec)
	var migration batchv1.Job // which the operator forgot
	migration.Name = "migration"

	fmt.Println(placementtest.Unplaced(want, &backup, &migration, &corev1.Service{}).ToAggregate())
	// Output: spec.template.spec: Invalid value: "Job migration": applying the placement would change nodeSelector, tolerations
}

func TestEveryKind(t *testing.T) {
	want := sample.Typical(t, "a", 1)
	for _, kind := range sample.Kinds() {
		obj := sample.Workload(kind)
		if errs := placementtest.Unplaced(want, obj, sample.Unstructured(t, obj)); len(errs) != 2 || errs[0].Error() != errs[1].Error() {
			t.Errorf("%s without the placement: %v", kind, errs)
		}
		if err := workload.Apply(obj, placement.Merge(sample.Typical(t, "more", 1), want)); err != nil {
			t.Fatal(err)
		}
		if errs := placementtest.Unplaced(want, obj, sample.Unstructured(t, obj)); errs != nil {
			t.Errorf("%s with it: %v", kind, errs)
		}
	}
}

func TestFindsPodSpecsByShape(t *testing.T) {
	const pod, placed = "{containers: [{name: a, image: b}]}", "{containers: [{name: a, image: b}], tolerations: [{key: a, operator: Equal}]}"
	for text, want := range map[string]string{
		"spec: {jobs: [{spec: POD}, {spec: PLACED}, {podSpec: POD}]}":                        "spec.jobs[0].spec spec.jobs[2].podSpec",
		"spec: {roles: {status: {spec: POD}}}":                                               "spec.roles.status.spec",
		"spec: {template: {spec: {containers: [{image: b}]}}}":                               "spec.template.spec",
		"spec: {podTemplate: {spec: {containers: [{name: a}]}}}":                             "spec.podTemplate.spec",
		"spec: {podSpec: {containers: [{name: a}]}, mainPodSpec: {containers: [{name: a}]}}": "spec.mainPodSpec spec.podSpec",
		"items: [{metadata: {}, spec: POD, status: {spec: POD}}]":                            "items[0].spec",
		"spec: {containers: [{name: a, image: b}], nodeSelector: {a: 1}}":                    "spec",
		"status: {template: {spec: POD}}":                                                    "",
		"data: {pod.yaml: 'spec: POD', containers: text}":                                    "",
		"spec: {versions: [{schema: {openAPIV3Schema: {default: {spec: POD}}}}]}":            "",
		"containers: [{name: a, usage: {cpu: 1m}}]":                                          "",
		"spec: {containers: [{name: a, limits: {cpu: 1}}]}":                                  "",
		"spec: {pattern: {spec: {containers: [{name: '*', image: 'example.com/images'}]}}}":  "",
		"spec: {pattern: {spec: {containers: [{image: '!*:latest'}]}}}":                      "",
		"spec: {template: {spec: {containers: [a, b]}}}":                                     "",
	} {
		u := &unstructured.Unstructured{}
		if err := yaml.Unmarshal([]byte(strings.NewReplacer("POD", pod, "PLACED", placed).Replace(text)), &u.Object); err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, err := range placementtest.Unplaced(sample.Layer(t, "tolerations: [{key: a}]"), u) {
			got = append(got, err.Field)
		}
		if diff := cmp.Diff(want, strings.Join(got, " ")); diff != "" {
			t.Errorf("%s:\n%s", text, diff)
		}
	}
}

func TestListsAndNil(t *testing.T) {
	list := &corev1.PodList{Items: []corev1.Pod{*sample.Workload("Pod").(*corev1.Pod)}}
	errs := placementtest.Unplaced(placement.DedicatedPool("a", "b"), []runtime.Object{list, nil, (*corev1.Pod)(nil)}...)
	if len(errs) != 3 || errs[0].Field != "items[0].spec" || errs[0].BadValue != "PodList" || errs[1].Field != "objs[1]" || errs[2].Field != "objs[2]" {
		t.Error(errs)
	}
	if errs := placementtest.Unplaced(nil, list); errs != nil {
		t.Error(errs)
	}
}
