// Package cost_test shows that no valid placement makes a reconcile slow.
package cost_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/validate"
)

func named(layers []layer) []validate.Layer {
	return times(len(layers), func(i int) validate.Layer {
		return validate.Layer{Path: field.NewPath("spec", "layers").Index(i), Scheduling: layers[i]}
	})
}

func TestWorstInputsAreValid(t *testing.T) {
	for _, in := range worst {
		if errs := validate.Layers(named(in.build()), validate.NumericTolerations()); errs != nil {
			t.Errorf("%s: %v", in.name, errs[0])
		}
	}
}

// measure reports the cost of a call in JSON round trips of the given layers. The
// two take turns, so that a busy machine slows both.
func measure(b *testing.B, name string, layers []layer, call func()) {
	b.Run(name, func(b *testing.B) {
		var roundTrips time.Duration
		for range b.N {
			call()
			b.StopTimer()
			start := time.Now()
			if err := json.Unmarshal([]byte(sample.JSON(b, layers)), new([]layer)); err != nil {
				b.Fatal(err)
			}
			roundTrips += time.Since(start)
			b.StartTimer()
		}
		b.ReportMetric(float64(b.Elapsed())/float64(roundTrips), "roundtrips/op")
	})
}

var dropAll = &placement.Scheduling{DropInherited: podspec.Droppable()}

func BenchmarkWorst(b *testing.B) {
	for _, in := range worst {
		b.Run(in.name, func(b *testing.B) {
			layers := in.build()
			merged := placement.Merge(layers...)
			all := append(slices.Clone(layers), merged)
			reversed := merged.DeepCopy()
			reverse(reflect.ValueOf(reversed))
			lowest := sample.Spec(b, layers[0])
			applied := sample.Spec(b, merged)
			live := sample.Spec(b, reversed)

			measure(b, "Merge", all, func() { placement.Merge(layers...) })
			measure(b, "ApplyTo", all, func() { spec := *lowest; layers[min(1, len(layers)-1)].ApplyTo(&spec) })
			measure(b, "ApplyAgain", []layer{merged, reversed}, func() { spec := *applied; reversed.ApplyTo(&spec) })
			measure(b, "Equal", []layer{merged, reversed}, func() { placement.Equal(merged, reversed) })
			measure(b, "Hash", all, func() { placement.Hash(merged) })
			measure(b, "Sync", []layer{merged, reversed}, func() { spec := *live; placement.Sync(&spec, merged) })
			measure(b, "Layers", all, func() { validate.Layers(named(layers), validate.NumericTolerations()) })
			measure(b, "Resolve", all, func() { validate.Resolve(named(layers), validate.NumericTolerations()) })
			measure(b, "ResolveDropped", append(slices.Clone(layers), dropAll), func() { // a warning for every entry
				validate.Resolve(append(named(layers), validate.Layer{Scheduling: dropAll, Fixed: true}), validate.NumericTolerations())
			})
			measure(b, "Warnings", all, func() {
				for _, layer := range named(layers) {
					validate.Warnings(layer.Scheduling, layer.Path)
				}
			})
		})
	}
}

// reverse reverses every list within v.
func reverse(v reflect.Value) {
	switch v := reflect.Indirect(v); v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			reverse(v.Field(i))
		}
	case reflect.Slice:
		for i := range v.Len() / 2 {
			reflect.Swapper(v.Interface())(i, v.Len()-1-i)
		}
		for i := range v.Len() {
			reverse(v.Index(i))
		}
	}
}
