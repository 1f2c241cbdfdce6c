package placement_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
)

func measure(b *testing.B, name string, call func()) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		for range b.N {
			call()
		}
	})
}

func BenchmarkApplyToEmpty(b *testing.B) {
	layer := sample.Typical(b, "layer", 1)
	spec := &corev1.PodSpec{}
	copied := &placement.Scheduling{}
	measure(b, "DeepCopy", func() { layer.DeepCopyInto(copied) })
	measure(b, "ApplyTo", func() {
		spec.NodeSelector = nil
		spec.Affinity = nil
		spec.Tolerations = nil
		spec.TopologySpreadConstraints = nil
		layer.ApplyTo(spec)
	})
}

func BenchmarkEqual(b *testing.B) {
	x := sample.Typical(b, "layer", 1)
	y := sample.Typical(b, "layer", 1)
	measure(b, "Semantic", func() { equality.Semantic.DeepEqual(x, y) })
	measure(b, "Equal", func() { placement.Equal(x, y) })
}

// BenchmarkScale grows the layer, and leaves the pod's own placement typical.
func BenchmarkScale(b *testing.B) {
	own := sample.Spec(b, sample.Typical(b, "pod", 1))
	for _, size := range []struct {
		name  string
		scale int
	}{{name: "1x", scale: 1}, {name: "10x", scale: 10}} {
		layer := sample.Typical(b, "layer", size.scale)
		same := sample.Typical(b, "layer", size.scale)
		both := sample.Spec(b, sample.Typical(b, "pod", size.scale))
		spec := &corev1.PodSpec{}
		measure(b, "Empty/"+size.name, func() { *spec = corev1.PodSpec{}; layer.ApplyTo(spec) })
		measure(b, "Populated/"+size.name, func() { *spec = *own; layer.ApplyTo(spec) })
		measure(b, "Again/"+size.name, func() { layer.ApplyTo(spec) })
		measure(b, "BothGrow/"+size.name, func() { *spec = *both; layer.ApplyTo(spec) })
		measure(b, "Equal/"+size.name, func() { placement.Equal(layer, same) })
		measure(b, "Hash/"+size.name, func() { placement.Hash(layer) })
	}
}
