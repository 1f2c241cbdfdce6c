package admit_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/admit"
	"github.com/podplacement/podplacement/placement/fit"
)

func TestLimitRanges(t *testing.T) {
	const refuses = "limit range r refuses container main: "
	two := f.Spec("containers: [{name: a, resources: {limits: {cpu: 1}}}, {name: b, resources: {limits: {cpu: 1}}}]")
	tests := map[string]struct {
		items string
		pod   []f.Option
		want  string
	}{
		"a default request takes room": {
			items: "{type: Container, defaultRequest: {cpu: 2}}",
			want:  "room for 2 pods",
		},
		"a limit comes before it": {
			items: "{type: Container, defaultRequest: {cpu: 2}}",
			pod:   []f.Option{f.Limits("cpu=1")},
			want:  "room for 4 pods",
		},
		"the last default wins": {
			items: "{type: Container, defaultRequest: {cpu: 2}}, {type: Container, defaultRequest: {cpu: 4}}",
			want:  "room for 1 pod",
		},
		"a request above the default limit": {
			items: "{type: Container, default: {cpu: 1}}",
			pod:   []f.Option{f.Requests("cpu=2")},
			want:  "limit range r refuses the pod: with its defaults, the request of container main is 2 cpu, above its limit of 1",
		},
		"at the bounds": {
			items: "{type: Container, min: {cpu: 1}, max: {cpu: 2}, maxLimitRequestRatio: {cpu: 2}}",
			pod:   []f.Option{f.Requests("cpu=1"), f.Limits("cpu=2")},
			want:  "room for 4 pods",
		},
		"below the minimum": {
			items: "{type: Container, min: {cpu: 1}}",
			pod:   []f.Option{f.Requests("cpu=999m")},
			want:  refuses + "it needs a cpu request, and any limit, of at least 1",
		},
		"above the maximum": {
			items: "{type: Container, max: {cpu: 1}}",
			pod:   []f.Option{f.Requests("cpu=1"), f.Limits("cpu=2")},
			want:  refuses + "it needs a cpu limit, and any request, of at most 1",
		},
		"no limit": {
			items: "{type: Pod, max: {cpu: 1}}",
			want:  "limit range r refuses the pod: it needs a cpu limit, and any request, of at most 1",
		},
		"above the ratio": {
			items: "{type: Container, maxLimitRequestRatio: {cpu: 2}}",
			pod:   []f.Option{f.Requests("cpu=1"), f.Limits("cpu=2001m")},
			want:  refuses + "it needs a cpu request, and a limit of at most 2 times that",
		},
		"requests add up": {
			items: "{type: Pod, max: {cpu: 1}}",
			pod:   []f.Option{f.Spec("containers: [{resources: {limits: {cpu: 1}}}, {resources: {requests: {cpu: 1}}}]")},
			want:  "limit range r refuses the pod: it needs a cpu limit, and any request, of at most 1",
		},
		"containers add up": {
			items: "{type: Pod, max: {cpu: 1500m}}",
			pod:   []f.Option{two},
			want:  "limit range r refuses the pod: it needs a cpu limit, and any request, of at most 1500m",
		},
		"a device with no limit": {
			items: "{type: Container, min: {example.com/gpu: 1}}",
			want:  "limit range r refuses the pod: with its defaults, container main's example.com/gpu request of 1 needs an equal limit",
		},
		"huge pages alone": {
			items: "{type: Container, default: {hugepages-2Mi: 2Mi}}",
			want:  "limit range r refuses the pod: with its defaults, container main asks for hugepages-2Mi, and so must ask for cpu or memory",
		},
		"pod-level huge pages are no limit to a range": {
			items: "{type: Pod, max: {hugepages-2Mi: 4Mi}}",
			pod:   []f.Option{f.Spec("resources: {limits: {cpu: 1, hugepages-2Mi: 2Mi}}")},
			want:  "limit range r refuses the pod: it needs a hugepages-2Mi limit, and any request, of at most 4Mi",
		},
		"claims are not pods": {
			items: "{type: PersistentVolumeClaim, min: {storage: 1Gi}}",
			want:  "room for 9 pods",
		},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			in := strict(group("g", elastic(1, set(9, "", tt.pod...))))
			in.Snapshot, in.LimitRanges = fit.New(fit.Cluster{Nodes: nodes("")}), make([]corev1.LimitRange, 1)
			if err := yaml.UnmarshalStrict([]byte("{metadata: {name: r}, spec: {limits: ["+tt.items+"]}}"), &in.LimitRanges[0]); err != nil {
				t.Fatal(err)
			}
			before := in.Groups[0].Sets[0].Template.DeepCopy()
			d := admit.Plan(in)[0]
			if diff := cmp.Diff(tt.want, d.Message); diff != "" {
				t.Error(diff)
			}
			if d.State != admit.Admitted && (d.State != admit.Never || d.Reason != admit.ReasonLimitRange) {
				t.Errorf("got %s, %s for a pod that is refused", d.State, d.Reason)
			}
			if diff := cmp.Diff(before, in.Groups[0].Sets[0].Template); diff != "" {
				t.Errorf("the template changed:\n%s", diff)
			}
		})
	}
}
