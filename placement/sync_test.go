package placement_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
)

const (
	liveSpelling = "{tolerations: [{key: b}, {key: a}], affinity: {}, schedulerName: default-scheduler}"
	ownSpelling  = "{tolerations: [{key: a, operator: Equal}, {key: b}]}"
)

func TestSync(t *testing.T) {
	everything := sample.JSON(t, full(t, "live"))
	for name, c := range map[string]struct {
		live, desired, want string
		changed             bool
	}{
		"equal":           {live: liveSpelling, desired: ownSpelling, want: liveSpelling, changed: false},
		"adds everything": {live: "", desired: everything, want: everything, changed: true},
		"removes all":     {live: everything, want: "", changed: true},
		"replaces selector": {
			live:    "nodeSelector: {a: x}",
			desired: "nodeSelector: {b: y}",
			want:    "nodeSelector: {b: y}",
			changed: true,
		},
		"leaves no shell": {
			live:    sample.Required("a Exists"),
			desired: `{affinity: {nodeAffinity: {}}, runtimeClassName: ""}`,
			want:    "",
			changed: true,
		},
		"only what differs": {
			live:    liveSpelling,
			desired: "{tolerations: [{key: a}, {key: b}], priorityClassName: high}",
			want:    "{tolerations: [{key: b}, {key: a}], affinity: {}, schedulerName: default-scheduler, priorityClassName: high}",
			changed: true,
		},
		"tolerations": {live: "", desired: ownSpelling, want: ownSpelling, changed: true},
		"spread":      {live: "topologySpreadConstraints: [{maxSkew: 1}]", want: "", changed: true},
		"scheduler":   {live: "schedulerName: packer", want: "", changed: true},
		"runtime":     {live: "runtimeClassName: runc", want: "", changed: true},
	} {
		t.Run(name, func(t *testing.T) {
			live := sample.Spec(t, sample.Layer(t, c.live))
			desired := sample.Layer(t, c.desired)
			if changed := placement.Sync(live, desired); changed != c.changed {
				t.Errorf("Sync = %v", changed)
			}
			if diff := cmp.Diff(sample.Spec(t, sample.Layer(t, c.want)), live); diff != "" {
				t.Error(diff)
			}
			if sample.Shared(live, desired) {
				t.Error("the pod shares memory with the layer")
			}
		})
	}
	if placement.Sync(nil, full(t, "a")) || placement.Sync(&corev1.PodSpec{}, nil) {
		t.Error("Sync with nil reported a change")
	}
}

func TestKeep(t *testing.T) {
	live := sample.Spec(t, sample.Layer(t, liveSpelling))
	desired := sample.Spec(t, sample.Layer(t, ownSpelling))
	if !placement.Keep(desired, live) || !cmp.Equal(desired, live) || sample.Shared(desired, live) {
		t.Errorf("Keep did not copy the live spelling:\n%s", cmp.Diff(live, desired))
	}

	desired.PriorityClassName = "high"
	desired.Affinity = nil
	want := desired.DeepCopy()
	if placement.Keep(desired, live) || placement.Keep(desired, nil) || placement.Keep(nil, live) || !cmp.Equal(want, desired) {
		t.Errorf("Keep copied a different placement:\n%s", cmp.Diff(want, desired))
	}
}
