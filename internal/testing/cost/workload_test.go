package cost_test

import (
	"reflect"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/placement"
	"github.com/podplacement/podplacement/placement/workload"
)

// BenchmarkWorstWorkload calls workload.Sync on a live Deployment, after each thing
// that another writer or the user may have done since the last call.
func BenchmarkWorstWorkload(b *testing.B) {
	for _, in := range worst {
		b.Run(in.name, func(b *testing.B) {
			layers := in.build()
			last := fitting(b, layers[len(layers)-1])
			b.Run("Merged", func(b *testing.B) { measureSync(b, fitting(b, placement.Merge(layers...)), last) })
			b.Run("Lowest", func(b *testing.B) { measureSync(b, fitting(b, layers[0]), last) })
		})
	}
}

func measureSync(b *testing.B, applied, other layer) {
	synced := sample.Workload("Deployment").(*appsv1.Deployment)
	if _, err := workload.Sync(synced, applied); err != nil {
		b.Fatal(err)
	}
	synced.ResourceVersion = "1"
	run := func(name string, live, desired layer) {
		b.Run(name, func(b *testing.B) {
			synced.Spec.Template.Spec = *sample.Spec(b, live)
			var obj appsv1.Deployment
			var err error
			sync := func() { obj = *synced; _, err = workload.Sync(&obj, desired) }
			sync()
			all := []layer{live, applied, desired}
			outcome := "Refused" // for a result that no server would store
			if err == nil {
				all = append(all, placement.From(&obj.Spec.Template.Spec))
				outcome = "Synced"
			}
			measure(b, outcome, all, sync)
		})
	}
	// edited changes the last expression of every required node term.
	edited := func(edit func(*corev1.NodeSelectorRequirement)) layer {
		s := applied.DeepCopy()
		for _, term := range podspec.RulesOf(s.Affinity).NodeRequired {
			edit(&term.MatchExpressions[len(term.MatchExpressions)-1])
		}
		return s
	}
	toleration := sample.Layer(b, "tolerations: [{key: foreign}]")
	rule := required(1, func(int) expressions { return exist("foreign") })
	reversed := applied.DeepCopy()
	reverse(reflect.ValueOf(reversed))

	run("Toleration", placement.Merge(applied, toleration), applied)
	run("Narrowed", placement.Merge(reversed, toleration, rule), applied)
	run("Edited", edited(func(e *corev1.NodeSelectorRequirement) {
		e.Operator = "In"
		e.Values = append(e.Values, "edited")
	}), applied)
	run("Replaced", edited(func(e *corev1.NodeSelectorRequirement) { e.Key += "x" }), applied)
	run("Changed", placement.Merge(applied, toleration, rule), other)
}

// fitting shortens the lists of s until its record fits in an annotation.
func fitting(b *testing.B, s layer) layer {
	s = s.DeepCopy()
	for len(sample.JSON(b, s)) > 250<<10 {
		r := podspec.RulesOf(s.Affinity)
		r.AntiPod.Required = shorter(r.AntiPod.Required)
		s.Tolerations = shorter(s.Tolerations)
		s.Affinity = &corev1.Affinity{
			NodeAffinity:    podspec.NodeAffinity(shorter(r.NodeRequired), shorter(r.NodePreferred)),
			PodAntiAffinity: (*corev1.PodAntiAffinity)(podspec.PodAffinity(r.AntiPod)),
		}
	}
	return s
}

func shorter[T any](list []T) []T { return list[:len(list)*9/10] }
