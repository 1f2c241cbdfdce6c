// Package workload_test holds the three-way merge to its promises.
package workload_test

import (
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"pgregory.net/rapid"

	"github.com/podplacement/podplacement/e2e/generate"
	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

func sync(t *rapid.T, obj sample.Object, desired *placement.Scheduling) workload.Action {
	action, err := workload.Sync(obj, desired)
	if err != nil {
		t.Fatal(err)
	}
	obj.SetResourceVersion("1")
	return action
}

func TestWhatOthersAddStays(outer *testing.T) {
	extras := []*placement.Scheduling{{}, sample.Typical(outer, "other", 1)}
	generate.Check(outer, func(t *rapid.T, g *generate.Generator) {
		obj, extra := sample.Workload("Deployment"), generate.Pick(g, extras...)
		sync(t, obj, g.Placement())
		spec := sample.PodSpec(outer, obj)
		for range 3 {
			extra.ApplyTo(spec)
			// An empty term stays empty, so it cannot carry what others add.
			lost := slices.ContainsFunc(podspec.RulesOf(spec.Affinity).NodeRequired, func(t corev1.NodeSelectorTerm) bool { return podspec.EmptyNodeTerm(&t) })
			desired := g.Placement()
			if sync(t, obj, desired); lost {
				extra.ApplyTo(spec)
			}
			if got, want := placement.From(spec), placement.Merge(desired, extra); !placement.Equal(got, want) {
				t.Fatalf("\n got %s\nwant %s", sample.JSON(outer, got), sample.JSON(outer, want))
			}
		}
	})
}

func TestSettlesWhateverOthersDid(outer *testing.T) {
	generate.Check(outer, func(t *rapid.T, g *generate.Generator) {
		obj := sample.Workload("Deployment")
		sync(t, obj, g.Placement())
		spec := sample.PodSpec(outer, obj)
		g.Layer().ApplyTo(spec)

		twin, before, desired := *spec, sample.JSON(outer, spec), g.Placement()
		sync(t, obj, desired)
		if sample.JSON(outer, twin) != before || sample.Shared(spec, desired) {
			t.Fatal("memory was written through or is shared")
		}
		settled := sample.JSON(outer, placement.From(spec))
		for _, same := range []*placement.Scheduling{desired, g.Respell(desired)} {
			if action := sync(t, obj, same); action != workload.Unchanged {
				t.Fatalf("%v for %s\nfrom %s\n  to %s", action, sample.JSON(outer, same), settled, sample.JSON(outer, placement.From(spec)))
			}
		}
	})
}
