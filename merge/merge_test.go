package merge_test

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/testing/sample"
	"github.com/podplacement/podplacement/merge"
)

// The golden files of package placement show each field's rule. These tests
// cover the algorithm that the lists share, and the promises about memory.

func TestByKey(t *testing.T) {
	// An entry such as "a1" is a constraint with key a and maxSkew 1.
	list := func(text string) (out []corev1.TopologySpreadConstraint) {
		for _, entry := range strings.Fields(text) {
			out = append(out, corev1.TopologySpreadConstraint{TopologyKey: entry[:1], MaxSkew: int32(entry[1] - '0')})
		}
		return out
	}
	for name, c := range map[string]struct{ lower, higher, want string }{
		"appends":             {lower: "a1", higher: "c1 b1", want: "a1 c1 b1"},
		"replaces in place":   {lower: "a1 b1 c1", higher: "c2 a2", want: "a2 b1 c2"},
		"one for one":         {lower: "a1 b1 a2", higher: "a3 a4", want: "a3 b1 a4"},
		"surplus lower go":    {lower: "a1 a2 b1", higher: "a1", want: "a1 b1"},
		"surplus at the end":  {lower: "b1 a1 a2", higher: "a1", want: "b1 a1"},
		"surplus higher stay": {lower: "a1 b1", higher: "a2 c1 a3", want: "a2 b1 c1 a3"},
		"other repeats stay":  {lower: "b1 b1", higher: "a1 a1", want: "b1 b1 a1 a1"},
		"nothing new":         {lower: "b1 c1 a1", higher: "a1 b1", want: "b1 c1 a1"},
	} {
		lower := list(c.lower)
		got := merge.TopologySpreadConstraints(lower, list(c.higher))
		if fmt.Sprint(got) != fmt.Sprint(list(c.want)) || fmt.Sprint(lower) != fmt.Sprint(list(c.lower)) {
			t.Errorf("%s: got %v from %v", name, got, lower)
		}
	}
}

func TestSpareCapacityIsNotWritten(t *testing.T) {
	backing := []corev1.Toleration{{Key: "a"}, {Key: "another pod's"}}
	got := merge.Tolerations(backing[:1], []corev1.Toleration{{Key: "b"}})
	if len(got) != 2 || backing[1].Key != "another pod's" {
		t.Errorf("got %v, and the array holds %v", got, backing)
	}
}

func TestJoinedTermsShareNothing(t *testing.T) {
	lower := sample.Layer(t, sample.Required("zone In a")).Affinity
	higher := sample.Layer(t, sample.Required("x In 1", "y In 2")).Affinity
	terms := merge.Affinity(lower, higher).NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms
	if sample.Shared(&terms[0], &terms[1]) || sample.Shared(&terms, higher) {
		t.Error("the terms share memory with each other or with higher")
	}
}

func Example() {
	lower := []corev1.Toleration{{Key: "spot", Operator: "Exists"}}
	higher := []corev1.Toleration{{Key: "gpu", Operator: "Exists"}, {Key: "spot", Operator: "Exists"}}

	for _, t := range merge.Tolerations(lower, higher) {
		fmt.Println(t.Key)
	}
	// Output:
	// spot
	// gpu
}
