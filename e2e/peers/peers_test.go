// Package peers_test measures other ways of putting placement on a pod beside
// this library, and checks what docs/comparison.md says of them. It is a module
// of its own because their dependencies are large.
package peers_test

import (
	"slices"
	"testing"

	"dario.cat/mergo"
	"github.com/google/go-cmp/cmp"
	tekton "github.com/tektoncd/pipeline/pkg/apis/pipeline/pod"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"sigs.k8s.io/kueue/pkg/podset"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

// A peer prepares a layer once, and returns the function that applies it.
type peer struct {
	name    string
	prepare func(t testing.TB, layer *placement.Scheduling) func(*corev1.PodSpec)
}

var peers = []peer{
	{name: "ApplyTo", prepare: func(_ testing.TB, layer *placement.Scheduling) func(*corev1.PodSpec) { return layer.ApplyTo }},
	{
		name: "mergo",
		prepare: func(t testing.TB, layer *placement.Scheduling) func(*corev1.PodSpec) {
			source := specOf(layer)
			return func(spec *corev1.PodSpec) {
				must(t, mergo.Merge(spec, source, mergo.WithOverride, mergo.WithAppendSlice))
			}
		},
	},
	{
		name: "StrategicMergePatch",
		prepare: func(t testing.TB, layer *placement.Scheduling) func(*corev1.PodSpec) {
			patch := []byte(sample.JSON(t, layer))
			return func(spec *corev1.PodSpec) {
				original, err := json.Marshal(spec)
				must(t, err)
				patched, err := strategicpatch.StrategicMergePatch(original, patch, spec)
				must(t, err)
				*spec = corev1.PodSpec{}
				must(t, json.Unmarshal(patched, spec))
			}
		},
	},
	{
		name: "Kueue",
		prepare: func(t testing.TB, layer *placement.Scheduling) func(*corev1.PodSpec) {
			info := podset.PodSetInfo{NodeSelector: layer.NodeSelector, Affinity: layer.Affinity, Tolerations: layer.Tolerations}
			return func(spec *corev1.PodSpec) { must(t, podset.Merge(&metav1.ObjectMeta{}, spec, info)) }
		},
	},
	{
		name: "Tekton",
		prepare: func(_ testing.TB, layer *placement.Scheduling) func(*corev1.PodSpec) {
			template := func(s *corev1.PodSpec) *tekton.Template {
				return &tekton.Template{NodeSelector: s.NodeSelector, Affinity: s.Affinity, Tolerations: s.Tolerations, TopologySpreadConstraints: s.TopologySpreadConstraints}
			}
			source := specOf(layer)
			return func(spec *corev1.PodSpec) {
				m := tekton.MergePodTemplateWithDefault(template(source), template(spec))
				spec.NodeSelector = m.NodeSelector
				spec.Affinity = m.Affinity
				spec.Tolerations = m.Tolerations
				spec.TopologySpreadConstraints = m.TopologySpreadConstraints
			}
		},
	},
}

func specOf(s *placement.Scheduling) *corev1.PodSpec {
	return &corev1.PodSpec{NodeSelector: s.NodeSelector, Affinity: s.Affinity, Tolerations: s.Tolerations, TopologySpreadConstraints: s.TopologySpreadConstraints}
}

func must(t testing.TB, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

// BenchmarkPopulated gives each call a pod of its own, made outside the timer,
// because some peers write through the maps and pointers that a pod holds.
func BenchmarkPopulated(b *testing.B) {
	layer := sample.Typical(b, "layer", 1)
	own := specOf(sample.Typical(b, "pod", 1))
	for _, p := range peers {
		b.Run(p.name, func(b *testing.B) {
			apply := p.prepare(b, layer)
			pods := make([]corev1.PodSpec, 256)
			b.ReportAllocs()
			for i := range b.N {
				if i%len(pods) == 0 {
					b.StopTimer()
					for j := range pods {
						own.DeepCopyInto(&pods[j])
					}
					b.StartTimer()
				}
				apply(&pods[i%len(pods)])
			}
		})
	}
	b.Run("Validate", func(b *testing.B) {
		b.ReportAllocs()
		for range b.N {
			validate.Scheduling(layer, nil)
		}
	})
}

func TestWhatEachLeavesUndone(t *testing.T) {
	type outcome struct {
		Required                           string
		KeepsTolerations, Idempotent, Safe bool
	}
	want := map[string]outcome{
		"ApplyTo":             {Required: "both hold", KeepsTolerations: true, Idempotent: true, Safe: true},
		"mergo":               {Required: "either holds", KeepsTolerations: true, Idempotent: false, Safe: false},
		"StrategicMergePatch": {Required: "the layer's only", KeepsTolerations: false, Idempotent: true, Safe: true},
		"Kueue":               {Required: "the pod's only", KeepsTolerations: true, Idempotent: false, Safe: false},
		"Tekton":              {Required: "the layer's only", KeepsTolerations: false, Idempotent: true, Safe: false},
	}
	for _, p := range peers {
		layer := sample.Typical(t, "layer", 1)
		spec := specOf(sample.Typical(t, "pod", 1))
		p.prepare(t, layer)(spec)
		got := outcome{
			Required:         describe(podspec.RulesOf(spec.Affinity).NodeRequired),
			KeepsTolerations: slices.ContainsFunc(spec.Tolerations, func(t corev1.Toleration) bool { return t.Key == "pod0-pool" }),
			Safe:             !sample.Shared(spec, layer),
		}
		once := sample.JSON(t, spec)
		p.prepare(t, layer.DeepCopy())(spec) // as a later reconcile would, from a fresh copy
		got.Idempotent = sample.JSON(t, spec) == once
		if diff := cmp.Diff(want[p.name], got); diff != "" {
			t.Errorf("%s:\n%s", p.name, diff)
		}
	}
}

func describe(terms []corev1.NodeSelectorTerm) string {
	switch {
	case len(terms) > 1:
		return "either holds"
	case len(terms[0].MatchExpressions) == 4:
		return "both hold"
	case terms[0].MatchExpressions[0].Key == "pod0-zone":
		return "the pod's only"
	default:
		return "the layer's only"
	}
}
