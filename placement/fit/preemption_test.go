package fit_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

func TestCheckNamesTheVictims(t *testing.T) {
	cluster := fit.Cluster{
		Nodes: nodes{f.Node("a", ""), f.Node("b", "")},
		Pods: []corev1.Pod{
			f.Pod("important", "", f.On("a"), cpu3, f.Spec("priority: 5")),
			f.Pod("large", "", f.On("b"), cpu3),
			f.Pod("small", "", f.On("b"), f.Requests("cpu=1")),
		},
	}
	want := &fit.Preemption{Node: "b", Victims: []types.NamespacedName{{Namespace: "default", Name: "large"}}}
	if diff := cmp.Diff(want, check(cluster, "", cpu3, f.Spec("priority: 9")).Preemption); diff != "" {
		t.Error(diff)
	}
	if r := check(cluster, "", cpu3); r.Preemption != nil {
		t.Errorf("with no priority it %s", r.Summary())
	}
	if r := check(cluster, "", cpu3, f.Spec("priorityClassName: unknown")); r.Preemption != nil || !slices.Contains(r.Unjudged, fit.CaveatPreemption) {
		t.Errorf("with an unknown priority it %s", r.Summary())
	}
}

// From 1.35 every pod that awaits binding is nominated, which must not draw a caveat.
func TestANominatedPodHoldsItsRoomAndNoOther(t *testing.T) {
	nominated := f.Pod("nominated", "", cpu3, f.Spec("priority: 5"))
	nominated.Status.NominatedNodeName = "a"
	cluster := fit.Cluster{Nodes: nodes{f.Node("a", ""), f.Node("b", "")}, Pods: []corev1.Pod{nominated}}
	for priority, want := range map[string][]string{"5": {"b"}, "6": {"a", "b"}} {
		if r := check(cluster, "", cpu3, f.Spec("priority: "+priority)); !slices.Equal(r.Nodes, want) || len(r.Unjudged) > 0 {
			t.Errorf("priority %s: fits on %v, with the caveats %v", priority, r.Nodes, r.Unjudged)
		}
	}
}
