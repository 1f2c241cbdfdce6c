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
		"equal":             {liveSpelling, ownSpelling, liveSpelling, false},
		"adds everything":   {"", everything, everything, true},
		"removes all":       {everything, "", "", true},
		"replaces selector": {"nodeSelector: {a: x}", "nodeSelector: {b: y}", "nodeSelector: {b: y}", true},
		"leaves no shell":   {sample.Required("a Exists"), `{affinity: {nodeAffinity: {}}, runtimeClassName: ""}`, "", true},
		"only what differs": {
			liveSpelling, "{tolerations: [{key: a}, {key: b}], priorityClassName: high}",
			"{tolerations: [{key: b}, {key: a}], affinity: {}, schedulerName: default-scheduler, priorityClassName: high}", true,
		},
		"tolerations": {"", ownSpelling, ownSpelling, true},
		"spread":      {"topologySpreadConstraints: [{maxSkew: 1}]", "", "", true},
		"scheduler":   {"schedulerName: packer", "", "", true},
		"runtime":     {"runtimeClassName: runc", "", "", true},
	} {
		t.Run(name, func(t *testing.T) {
			live, desired := sample.Spec(t, sample.Layer(t, c.live)), sample.Layer(t, c.desired)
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
	live, desired := sample.Spec(t, sample.Layer(t, liveSpelling)), sample.Spec(t, sample.Layer(t, ownSpelling))
	if !placement.Keep(desired, live) || !cmp.Equal(desired, live) || sample.Shared(desired, live) {
		t.Errorf("Keep did not copy the live spelling:\n%s", cmp.Diff(live, desired))
	}

	desired.PriorityClassName, desired.Affinity = "high", nil
	want := desired.DeepCopy()
	if placement.Keep(desired, live) || placement.Keep(desired, nil) || placement.Keep(nil, live) || !cmp.Equal(want, desired) {
		t.Errorf("Keep copied a different placement:\n%s", cmp.Diff(want, desired))
	}
}
