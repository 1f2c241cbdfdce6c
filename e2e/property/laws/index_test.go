package laws_test

import (
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"pgregory.net/rapid"

	"github.com/podplacement/podplacement/e2e/generate"
	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/placement"
)

// An index looks at spellings only to save time, so it finds what the keys do.
func TestIndexAgreesWithKeys(t *testing.T) {
	generate.Check(t, func(t *rapid.T, g *generate.Generator) {
		a := g.Placement()
		b := g.Placement()
		c := g.Respell(a)
		x := podspec.RulesOf(a.Affinity)
		y := podspec.RulesOf(b.Affinity)
		z := podspec.RulesOf(c.Affinity)
		findsByKey(t, &podspec.NodeTerms, x.NodeRequired, y.NodeRequired, z.NodeRequired)
		findsByKey(t, &podspec.Preferences, x.NodePreferred, y.NodePreferred, z.NodePreferred)
		findsByKey(t, &podspec.PodTerms, x.Pod.Required, y.Pod.Required, z.Pod.Required)
		findsByKey(t, &podspec.WeightedPodTerms, x.Pod.Preferred, y.Pod.Preferred, z.Pod.Preferred)
		findsByKey(t, &podspec.Tolerations, a.Tolerations, b.Tolerations, c.Tolerations)
	})
}

func findsByKey[T any](t *rapid.T, kind *podspec.Kind[T], lists ...[]T) {
	list := slices.Concat(lists...)
	for i := range list {
		index := kind.Index(list)
		want := slices.IndexFunc(list, func(entry T) bool { return kind.Key(&entry) == kind.Key(&list[i]) })
		if got := index.Find(&list[i]); got != want {
			t.Fatalf("entry %d of %s is found at %d, not %d", i, text(t, list), got, want)
		}
	}
}

// Long lists are merged by other means than short ones, with the same result.
func TestLengthDoesNotMatter(t *testing.T) {
	var first, second []corev1.Toleration
	for i := range 150 {
		first = append(first, corev1.Toleration{Key: fmt.Sprint("first", i)})
		second = append(second, corev1.Toleration{Key: fmt.Sprint("second", i)})
	}
	generate.Check(t, func(t *rapid.T, g *generate.Generator) {
		a := g.Placement().Tolerations
		b := g.Placement().Tolerations
		short := placement.Merge(&placement.Scheduling{Tolerations: a}, &placement.Scheduling{Tolerations: b})
		long := placement.Merge(&placement.Scheduling{Tolerations: slices.Concat(first, a)}, &placement.Scheduling{Tolerations: slices.Concat(b, second)})
		expectSame(t, long.Tolerations, slices.Concat(first, short.Tolerations, second))
	})
}
