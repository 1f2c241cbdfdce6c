package podspec_test

import (
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/podspec"
)

func TestTolerates(t *testing.T) {
	taint := &corev1.Taint{Key: "sla", Value: "95", Effect: corev1.TaintEffectNoSchedule}
	for tol, want := range map[corev1.Toleration]bool{
		{Operator: "Exists"}:                            true,
		{Key: "sla", Value: "95"}:                       true,
		{Key: "sla"}:                                    false,
		{Key: "other", Operator: "Exists"}:              false,
		{Operator: "Exists", Effect: "NoExecute"}:       false,
		{Key: "sla", Operator: "Gt", Value: "90"}:       true,
		{Key: "sla", Operator: "Gt", Value: "95"}:       false,
		{Key: "sla", Operator: "Lt", Value: "96"}:       true,
		{Key: "sla", Operator: "Lt", Value: "096"}:      false,
		{Key: "sla", Operator: "Sometime", Value: "95"}: false,
	} {
		if got := podspec.Tolerates(&tol, taint); got != want {
			t.Errorf("Tolerates(%v) = %v", tol, got)
		}
	}
}

func TestToleratesOrdersNumbers(t *testing.T) {
	ascending := []string{"-100", "-11", "-10", "-9", "0", "9", "10", "11", "100"}
	for i, value := range ascending {
		for j, bound := range ascending {
			taint := &corev1.Taint{Value: value}
			lt := &corev1.Toleration{Operator: "Lt", Value: bound}
			gt := &corev1.Toleration{Operator: "Gt", Value: bound}
			if podspec.Tolerates(lt, taint) != (i < j) || podspec.Tolerates(gt, taint) != (i > j) {
				t.Errorf("%s and %s are in the wrong order", value, bound)
			}
		}
	}
}

func smallWorld() (all []corev1.Toleration, taints []corev1.Taint) {
	for _, effect := range []corev1.TaintEffect{"", "NoSchedule", "NoExecute"} {
		all = append(all, corev1.Toleration{Operator: "Exists", Effect: effect})
		for _, key := range []string{"a", "b"} {
			all = append(all, corev1.Toleration{Key: key, Operator: "Exists", Effect: effect})
			for _, op := range []corev1.TolerationOperator{"", "Equal", "Gt", "Lt"} {
				all = append(all, corev1.Toleration{Key: key, Operator: op, Value: "2", Effect: effect},
					corev1.Toleration{Key: key, Operator: op, Value: "5", Effect: effect})
			}
		}
	}
	for _, key := range []string{"a", "b", "c"} {
		for _, value := range []string{"", "1", "2", "3", "5", "6"} {
			taints = append(taints, corev1.Taint{Key: key, Value: value, Effect: "NoSchedule"}, corev1.Taint{Key: key, Value: value, Effect: "NoExecute"})
		}
	}
	return all, taints
}

func TestOverlappingMissesNone(t *testing.T) {
	all, taints := smallWorld()
	podspec.Overlapping(all, func(i int, earlier []int) {
		for j := range i {
			both := func(taint corev1.Taint) bool {
				return podspec.Tolerates(&all[i], &taint) && podspec.Tolerates(&all[j], &taint)
			}
			if slices.ContainsFunc(taints, both) && !slices.Contains(earlier, j) {
				t.Errorf("%v overlaps %v", all[i], all[j])
			}
		}
	})
}

// Covers and Compete are judged by trying every taint of a small world.
func TestAgainstEveryTaint(t *testing.T) {
	all, taints := smallWorld()
	for _, a := range all {
		for _, b := range all {
			covers := true
			overlap := false
			for _, taint := range taints {
				inA := podspec.Tolerates(&a, &taint)
				inB := podspec.Tolerates(&b, &taint)
				covers = covers && (inA || !inB)
				overlap = overlap || inA && inB && taint.Effect == "NoExecute"
			}
			timed := b
			timed.TolerationSeconds = ptr.To[int64](1)
			if podspec.Covers(&a, &b) != covers || podspec.Compete(&a, &timed) != overlap || podspec.Compete(&a, &b) {
				t.Errorf("%v and %v: want covers %v, overlap %v", a, b, covers, overlap)
			}
		}
	}
}
