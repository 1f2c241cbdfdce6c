// Package workload_test holds the three-way merge to its promises.
package workload_test

import (
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"pgregory.net/rapid"

	"github.com/podplacement/podplacement/e2e/generate"
	"github.com/podplacement/podplacement/internal/affinity"
	"github.com/podplacement/podplacement/internal/compare"
	"github.com/podplacement/podplacement/internal/placementtest"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

func sync(t *rapid.T, obj placementtest.Object, desired *placement.Scheduling) workload.Action {
	action, err := workload.Sync(obj, desired)
	if err != nil {
		t.Fatal(err)
	}
	obj.SetResourceVersion("1")
	return action
}

func TestWhatOthersAddStays(outer *testing.T) {
	extras := []*placement.Scheduling{{}, placementtest.Typical(outer, "other", 1)}
	generate.Check(outer, func(t *rapid.T, g *generate.Generator) {
		obj, extra := placementtest.Workload("Deployment"), generate.Pick(g, extras...)
		sync(t, obj, g.Placement())
		spec := placementtest.PodSpec(outer, obj)
		for range 3 {
			extra.ApplyTo(spec)
			// An empty term stays empty, so it cannot carry what others add.
			lost := slices.ContainsFunc(affinity.Of(spec.Affinity).NodeRequired, func(t corev1.NodeSelectorTerm) bool { return compare.EmptyNodeTerm(&t) })
			desired := g.Placement()
			if sync(t, obj, desired); lost {
				extra.ApplyTo(spec)
			}
			if got, want := placement.From(spec), placement.Merge(desired, extra); !placement.Equal(got, want) {
				t.Fatalf("\n got %s\nwant %s", placementtest.JSON(outer, got), placementtest.JSON(outer, want))
			}
		}
	})
}

func TestSettlesWhateverOthersDid(outer *testing.T) {
	generate.Check(outer, func(t *rapid.T, g *generate.Generator) {
		obj := placementtest.Workload("Deployment")
		sync(t, obj, g.Placement())
		spec := placementtest.PodSpec(outer, obj)
		g.Layer().ApplyTo(spec)

		twin, before, desired := *spec, placementtest.JSON(outer, spec), g.Placement()
		sync(t, obj, desired)
		if placementtest.JSON(outer, twin) != before || placementtest.Shared(spec, desired) {
			t.Fatal("memory was written through or is shared")
		}
		settled := placementtest.JSON(outer, placement.From(spec))
		for _, same := range []*placement.Scheduling{desired, g.Respell(desired)} {
			if action := sync(t, obj, same); action != workload.Unchanged {
				t.Fatalf("%v for %s\nfrom %s\n  to %s", action, placementtest.JSON(outer, same), settled, placementtest.JSON(outer, placement.From(spec)))
			}
		}
	})
}
