// Package laws_test holds random placements to the laws of docs/precedence.md.
package laws_test

import (
	"encoding/json"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"pgregory.net/rapid"

	"github.com/podplacement/podplacement/e2e/generate"
	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
)

func text[T any](t *rapid.T, value T) string {
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func expectSame[T any](t *rapid.T, got, want T) {
	t.Helper()
	if got, want := text(t, got), text(t, want); got != want {
		t.Fatalf("\n got %s\nwant %s", got, want)
	}
}

func apply(spec *corev1.PodSpec, layers ...*placement.Scheduling) *corev1.PodSpec {
	out := spec.DeepCopy()
	for _, layer := range layers {
		layer.ApplyTo(out)
	}
	return out
}

// withoutShells leaves out the parts of a layer that say nothing.
func withoutShells(s *placement.Scheduling) *placement.Scheduling {
	out := s.DeepCopy()
	r := podspec.RulesOf(s.Affinity)
	if out.Affinity = nil; !r.Empty() {
		out.Affinity = &corev1.Affinity{
			NodeAffinity:    podspec.NodeAffinity(r.NodeRequired, r.NodePreferred),
			PodAffinity:     podspec.PodAffinity(r.Pod),
			PodAntiAffinity: (*corev1.PodAntiAffinity)(podspec.PodAffinity(r.AntiPod)),
		}
	}
	for _, name := range []**string{&out.PriorityClassName, &out.SchedulerName, &out.RuntimeClassName} {
		if *name != nil && **name == "" {
			*name = nil
		}
	}
	return out
}

func TestEmptyMeansUnchanged(outer *testing.T) {
	var empties []*placement.Scheduling
	for _, spelling := range []string{
		`{nodeSelector: {}, affinity: {}, tolerations: [], topologySpreadConstraints: [], dropInherited: []}`,
		`{priorityClassName: "", schedulerName: "", runtimeClassName: ""}`,
		`affinity: {nodeAffinity: {}, podAffinity: {}, podAntiAffinity: {}}`,
		`affinity: {nodeAffinity: {REQUIRED: {nodeSelectorTerms: []}, PREFERRED: []}, podAffinity: {REQUIRED: []}, podAntiAffinity: {PREFERRED: []}}`,
	} {
		empties = append(empties, sample.Layer(outer, spelling))
	}
	generate.Check(outer, func(t *rapid.T, g *generate.Generator) {
		spec := sample.Spec(outer, g.Placement())
		expectSame(t, apply(spec, nil, generate.Pick(g, empties...)), spec)

		result := placement.From(apply(sample.Spec(outer, withoutShells(g.Placement())), g.Layer()))
		expectSame(t, result, withoutShells(result))
	})
}

func TestAsWritten(t *testing.T) {
	generate.Check(t, func(t *rapid.T, g *generate.Generator) {
		layer := g.Placement()
		expectSame(t, placement.From(apply(&corev1.PodSpec{}, layer)), withoutShells(layer))
	})
}

func TestIdempotent(outer *testing.T) {
	generate.Check(outer, func(t *rapid.T, g *generate.Generator) {
		spec := sample.Spec(outer, g.Placement())
		layer := g.Layer()
		expectSame(t, apply(spec, layer, layer), apply(spec, layer))
	})
}

func TestNoSharing(outer *testing.T) {
	generate.Check(outer, func(t *rapid.T, g *generate.Generator) {
		spec := sample.Spec(outer, g.Placement())
		a := g.Layer()
		b := g.Layer()
		twin := *spec
		original := spec.DeepCopy()
		layers := text(t, []*placement.Scheduling{a, b})
		a.ApplyTo(spec)
		merged := placement.Merge(a, b)
		if sample.Shared(spec, a) || sample.Shared(merged, a) || sample.Shared(merged, b) || sample.Shared(placement.From(spec), spec) {
			t.Fatal("memory is shared")
		}
		placement.Sync(spec, b)
		expectSame(t, &twin, original)
		expectSame(t, text(t, []*placement.Scheduling{a, b}), layers)
	})
}

func TestAssociative(outer *testing.T) {
	generate.Check(outer, func(t *rapid.T, g *generate.Generator) {
		spec := sample.Spec(outer, g.Placement())
		a := g.Layer()
		b := g.Layer()
		c := g.Layer()
		want := placement.From(apply(spec, a, b, c))
		for _, merged := range []*placement.Scheduling{placement.Merge(a, b, c), placement.Merge(a, placement.Merge(b, c))} {
			if got := placement.From(apply(spec, merged)); !placement.Equal(got, want) {
				t.Fatalf("\n got %s\nwant %s", text(t, got), text(t, want))
			}
		}
	})
}

func TestNeverWider(t *testing.T) {
	nodes := generate.Nodes()
	generate.Check(t, func(t *rapid.T, g *generate.Generator) {
		a := g.NodeRules()
		b := g.NodeRules()
		a.NodeSelector = nil
		b.NodeSelector = nil
		inA := generate.Admitted(nodes, a)
		inB := generate.Admitted(nodes, b)
		for i, got := range generate.Admitted(nodes, a, b) {
			if got != (inA[i] && inB[i]) {
				t.Fatalf("%s admits %v: %v", text(t, placement.Merge(a, b)), nodes[i].ObjectMeta, got)
			}
		}
	})
}

// The golden files and pinned hashes keep the bytes from release to release.
func TestDeterministic(outer *testing.T) {
	generate.Check(outer, func(t *rapid.T, g *generate.Generator) {
		spec := sample.Spec(outer, g.Placement())
		layer := g.Layer()
		first := apply(spec, layer)
		second := apply(spec, layer.DeepCopy())
		expectSame(t, second, first)
		expectSame(t, placement.Hash(placement.From(second)), placement.Hash(placement.From(first)))
	})
}

func TestEqualHashAndSyncAgree(outer *testing.T) {
	nodes := generate.Nodes()
	generate.Check(outer, func(t *rapid.T, g *generate.Generator) {
		a := g.Placement()
		respelt := g.Respell(a)
		if !placement.Equal(a, respelt) || placement.Hash(a) != placement.Hash(respelt) || !placement.Equal(a, placement.Merge(a, respelt)) {
			t.Fatalf("%s and %s are told apart", text(t, a), text(t, respelt))
		}

		b := g.Placement()
		live := sample.Spec(outer, a)
		equal := placement.Equal(a, b)
		if (placement.Hash(a) == placement.Hash(b)) != equal || placement.Sync(live, b) == equal || !placement.Equal(placement.From(live), b) {
			t.Fatalf("Equal is %v for %s and %s, and Hash or Sync disagrees", equal, text(t, a), text(t, b))
		}

		if x, y := g.NodeRules(), g.NodeRules(); placement.Equal(x, placement.Merge(x, y)) {
			expectSame(t, generate.Admitted(nodes, x, y), generate.Admitted(nodes, x))
		}
	})
}
