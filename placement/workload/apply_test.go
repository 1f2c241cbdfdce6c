package workload_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

func object(t *testing.T, text string) *unstructured.Unstructured {
	t.Helper()
	u := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(sample.Expand(text)), u); err != nil {
		t.Fatal(err)
	}
	return u
}

func TestApplyReachesEveryKind(t *testing.T) {
	layer := placement.Merge(sample.Typical(t, "a", 1), sample.Layer(t, "{priorityClassName: a, schedulerName: b, runtimeClassName: c}"))
	for _, kind := range sample.Kinds() {
		typed := sample.Workload(kind)
		u := sample.Unstructured(t, typed)
		if err := errors.Join(workload.Apply(typed, layer), workload.Apply(u, layer), workload.Apply(u, nil)); err != nil {
			t.Fatalf("%s: %v", kind, err)
		}
		if diff := cmp.Diff(layer, placement.From(sample.PodSpec(t, typed))); diff != "" {
			t.Errorf("%s:\n%s", kind, diff)
		}
		if diff := cmp.Diff(sample.Unstructured(t, typed), u); diff != "" {
			t.Errorf("%s (-typed +unstructured):\n%s", kind, diff)
		}
	}
}

func TestUnknownFieldsSurvive(t *testing.T) {
	const pod = "{apiVersion: v1, kind: Pod, spec: {containers: [{resources: {limits: {cpu: $CPU}}}], future: 1, "
	for name, c := range map[string]struct{ in, layer, want string }{
		"in entries that stay": {
			in:    "nodeSelector: {}, tolerations: [{key: a, future: 1}]",
			layer: "tolerations: [{key: b}]",
			want:  "nodeSelector: {}, tolerations: [{key: a, future: 1}, {key: b}]",
		},
		"in entries that change": {
			in:    "tolerations: [{key: a, tolerationSeconds: 1, future: 1}], topologySpreadConstraints: [{topologyKey: z, maxSkew: 1, whenUnsatisfiable: A, future: 1}]",
			layer: "{tolerations: [{key: a, operator: Equal, tolerationSeconds: 2}], topologySpreadConstraints: [{topologyKey: z, maxSkew: 2, whenUnsatisfiable: B}]}",
			want:  "tolerations: [{key: a, operator: Equal, tolerationSeconds: 2, future: 1}], topologySpreadConstraints: [{topologyKey: z, maxSkew: 2, whenUnsatisfiable: B, future: 1}]",
		},
		"in each joined term": {
			in:    "affinity: {future: 1, nodeAffinity: {REQUIRED: {nodeSelectorTerms: [{future: 2, matchExpressions: [{key: a, operator: Exists, future: 3}]}]}}}",
			layer: sample.Required("b Exists", "c Exists"),
			want: `affinity: {future: 1, nodeAffinity: {REQUIRED: {nodeSelectorTerms: [
			  {future: 2, matchExpressions: [{key: a, operator: Exists, future: 3}, {key: b, operator: Exists}]},
			  {future: 2, matchExpressions: [{key: a, operator: Exists, future: 3}, {key: c, operator: Exists}]}]}}}`,
		},
		"in the term that they came from": {
			in: `affinity: {nodeAffinity: {REQUIRED: {nodeSelectorTerms: [{future: 0},
			  {future: 1, matchExpressions: [{key: a, operator: Exists}]}, {future: 2, matchExpressions: [{key: b, operator: Exists}]}]}}}`,
			layer: "affinity: {nodeAffinity: {REQUIRED: {nodeSelectorTerms: [{matchFields: [{key: c, operator: In}]}]}}}",
			want: `affinity: {nodeAffinity: {REQUIRED: {nodeSelectorTerms: [{future: 0},
			  {future: 1, matchExpressions: [{key: a, operator: Exists}], matchFields: [{key: c, operator: In}]},
			  {future: 2, matchExpressions: [{key: b, operator: Exists}], matchFields: [{key: c, operator: In}]}]}}}`,
		},
		"beside a dropped part": {
			in:    "affinity: {future: 1, podAffinity: null, nodeAffinity: {PREFERRED: [{weight: 1}]}}",
			layer: "dropInherited: [nodeAffinity]",
			want:  "affinity: {future: 1}",
		},
		"not in a dropped entry": {
			in:    "nodeSelector: {a: b}, tolerations: [{key: a, future: 1}]",
			layer: "{dropInherited: [tolerations, nodeSelector], tolerations: [{key: b}]}",
			want:  "tolerations: [{key: b}]",
		},
	} {
		u := object(t, pod+c.in+"}}")
		err := workload.Apply(u, sample.Layer(t, c.layer))
		if diff := cmp.Diff(object(t, pod+c.want+"}}"), u); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestErrors(t *testing.T) {
	for name, c := range map[string]struct {
		obj         runtime.Object
		want        string
		unsupported bool
	}{
		"another type": {obj: &corev1.Service{}, want: "Service", unsupported: true},
		"another group": {
			obj:         object(t, "{apiVersion: batch.example.com/v1, kind: Job}"),
			want:        "batch.example.com",
			unsupported: true,
		},
		"no content":       {obj: &unstructured.Unstructured{}, want: "not a kind", unsupported: true},
		"nil":              {obj: nil, want: "nil", unsupported: false},
		"typed nil":        {obj: (*appsv1.Deployment)(nil), want: "nil", unsupported: false},
		"unstructured nil": {obj: (*unstructured.Unstructured)(nil), want: "nil", unsupported: false},
		"no template":      {obj: &corev1.ReplicationController{}, want: "spec.template: required", unsupported: false},
		"no pod spec": {
			obj:         object(t, "{apiVersion: batch/v1, kind: Job, spec: {template: x}}"),
			want:        "spec.template.spec: required",
			unsupported: false,
		},
		"a number for text": {
			obj:         object(t, "{apiVersion: v1, kind: Pod, spec: {nodeSelector: {a: 1}}}"),
			want:        "spec.nodeSelector: found a number where text belongs",
			unsupported: false,
		},
		"a number for a list": {
			obj:         object(t, "{apiVersion: v1, kind: Pod, spec: {tolerations: 1}}"),
			want:        "spec.tolerations: expected",
			unsupported: false,
		},
		"a map for a list": {
			obj:         object(t, "{apiVersion: v1, kind: Pod, spec: {tolerations: {key: a}}}"),
			want:        "spec.tolerations: expected",
			unsupported: false,
		},
	} {
		_, syncErr := workload.Sync(c.obj, nil)
		for _, err := range []error{workload.Apply(c.obj, nil), syncErr} {
			if err == nil || !strings.Contains(err.Error(), c.want) || errors.Is(err, workload.ErrUnsupportedKind) != c.unsupported {
				t.Errorf("%s: got %v, want an error with %q", name, err, c.want)
			}
		}
	}
}

func TestFillSelectors(t *testing.T) {
	layer := placement.SpreadAcross("zone", nil, placement.Required)
	filled := func(obj runtime.Object, opts ...workload.Option) string {
		t.Helper()
		if err := workload.Apply(obj, layer, opts...); err != nil {
			t.Fatal(err)
		}
		return metav1.FormatLabelSelector(sample.PodSpec(t, obj).TopologySpreadConstraints[0].LabelSelector)
	}
	for _, kind := range sample.Kinds() {
		want := "app=web"
		if strings.Contains(kind, "Pod") || strings.Contains(kind, "Job") {
			want = "app=web,version=1"
		}
		typed := sample.Workload(kind)
		for _, obj := range []runtime.Object{sample.Unstructured(t, typed), typed} {
			if unasked, got := filled(obj), filled(obj, workload.FillSelectors()); unasked != "<none>" || got != want {
				t.Errorf("%s: got %s without the option and %s with it", kind, unasked, got)
			}
		}
	}

	rc := sample.Workload("ReplicationController").(*corev1.ReplicationController)
	rc.Spec.Selector = nil
	if filled(rc, workload.FillSelectors()) != "app=web,version=1" {
		t.Error("a ReplicationController's selector did not default to its pods' labels")
	}

	job := &batchv1.Job{}
	job.Spec.Template.Labels = map[string]string{"job-name": "a", "controller-uid": "b", batchv1.JobNameLabel: "a", batchv1.ControllerUidLabel: "b"}
	for _, obj := range []runtime.Object{job, &appsv1.Deployment{}} {
		before := obj.DeepCopyObject()
		if err := workload.Apply(obj, placement.Merge(layer, placement.DedicatedPool("a", "b")), workload.FillSelectors()); err == nil || !cmp.Equal(before, obj) {
			t.Errorf("%T with nothing to fill from: %v\n%s", obj, err, cmp.Diff(before, obj))
		}
		if err := workload.Apply(obj, placement.DedicatedPool("a", "b"), workload.FillSelectors()); err != nil {
			t.Errorf("%T with nothing to fill: %v", obj, err)
		}
	}
}
