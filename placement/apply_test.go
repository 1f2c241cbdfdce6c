package placement_test

import (
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
)

const names = "{priorityClassName: high, schedulerName: packer, runtimeClassName: gvisor}"

func full(t *testing.T, name string) *placement.Scheduling {
	t.Helper()
	return placement.Merge(sample.Typical(t, name, 1), sample.Layer(t, names))
}

func TestNilIsEmpty(t *testing.T) {
	spec := sample.Spec(t, full(t, "pod"))
	want := spec.DeepCopy()
	(*placement.Scheduling)(nil).ApplyTo(spec)
	(*placement.SnakeCase)(nil).ApplyTo(spec)
	full(t, "layer").ApplyTo(nil)
	if diff := cmp.Diff(want, spec); diff != "" {
		t.Errorf("a nil layer changed the pod:\n%s", diff)
	}
	for name, got := range map[string]*placement.Scheduling{
		"Merge()":      placement.Merge(),
		"Merge(nil)":   placement.Merge(nil, nil),
		"From":         placement.From(nil),
		"WithSelector": placement.WithSelector(nil, nil),
		"SnakeCase":    (*placement.SnakeCase)(nil).Scheduling(),
	} {
		if diff := cmp.Diff(&placement.Scheduling{}, got); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestNoSharing(t *testing.T) {
	layer := full(t, "layer")
	own := sample.Spec(t, full(t, "pod"))
	for name, spec := range map[string]*corev1.PodSpec{"bare": {}, "populated": own} {
		twin := *spec
		want := spec.DeepCopy()
		layer.ApplyTo(spec)
		if sample.Shared(spec, layer) {
			t.Errorf("the %s pod shares memory with the layer", name)
		}
		if diff := cmp.Diff(want, &twin); diff != "" {
			t.Errorf("a pod that shared memory with the %s one changed:\n%s", name, diff)
		}
	}
	snake := (*placement.SnakeCase)(layer)
	if sample.Shared(placement.Merge(layer), layer) || sample.Shared(placement.From(own), own) ||
		sample.Shared(snake.Scheduling(), snake) {
		t.Error("Merge, From or Scheduling shares memory with its input")
	}
}

func TestMergePassesOverNilLayers(t *testing.T) {
	layer := placement.DedicatedPool("a", "b")
	if diff := cmp.Diff(layer, placement.Merge(nil, layer, nil)); diff != "" {
		t.Error(diff)
	}
}

func TestMergeKeepsTheUnionOfDrops(t *testing.T) {
	got := placement.Merge(
		sample.Layer(t, "dropInherited: [tolerations, affinity]"),
		sample.Layer(t, "dropInherited: [nodeSelector, tolerations]"))
	if diff := cmp.Diff([]string{"tolerations", "affinity", "nodeSelector"}, got.DropInherited); diff != "" {
		t.Error(diff)
	}
}

func TestSteadyStateAllocatesNothing(t *testing.T) {
	layer := full(t, "layer")
	dropping := full(t, "layer")
	large := sample.Typical(t, "large", 500)
	dropping.DropInherited = podspec.Droppable()
	same := layer.DeepCopy()
	empty := sample.Layer(t, "affinity: {podAffinity: {}}")
	populated := sample.Spec(t, full(t, "pod"))
	other := sample.Spec(t, full(t, "pod"))
	exact := sample.Spec(t, layer)

	for name, call := range map[string]func(){ // AllocsPerRun does not count its first call
		"an empty layer":           func() { empty.ApplyTo(populated) },
		"a layer again":            func() { layer.ApplyTo(populated) },
		"a large layer again":      func() { large.ApplyTo(populated) },
		"a layer with drops again": func() { dropping.ApplyTo(other) },
		"Equal":                    func() { placement.Equal(layer, same) },
		"Sync":                     func() { placement.Sync(exact, layer) },
	} {
		if n := testing.AllocsPerRun(5, call); n != 0 {
			t.Errorf("%s: %v allocations", name, n)
		}
	}
}

// Another method, such as IsZero, would be promoted into users' types.
func TestMethodSets(t *testing.T) {
	for typ, want := range map[reflect.Type][]string{
		reflect.TypeFor[*placement.Scheduling](): {"ApplyTo", "DeepCopy", "DeepCopyInto"},
		reflect.TypeFor[*placement.SnakeCase]():  {"ApplyTo", "DeepCopy", "DeepCopyInto", "Scheduling"},
	} {
		var got []string
		for i := range typ.NumMethod() {
			got = append(got, typ.Method(i).Name)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s:\n%s", typ, diff)
		}
	}
}
