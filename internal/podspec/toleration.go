package podspec

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// The numeric operators of Kubernetes 1.35, which older k8s.io/api lacks.
const (
	TolerationOpLt corev1.TolerationOperator = "Lt"
	TolerationOpGt corev1.TolerationOperator = "Gt"
)

// SameToleration reports whether a and b match the same taints in the same way.
func SameToleration(a, b *corev1.Toleration) bool {
	return a.Key == b.Key && a.Value == b.Value && a.Effect == b.Effect && TolerationOperator(a) == TolerationOperator(b)
}

// TolerationOperator returns the operator of t, which is Equal when omitted.
func TolerationOperator(t *corev1.Toleration) corev1.TolerationOperator {
	return cmp.Or(t.Operator, corev1.TolerationOpEqual)
}

// Tolerates reports whether t matches the taint. It mirrors Toleration.ToleratesTaint,
// whose signature differs between the supported versions.
func Tolerates(t *corev1.Toleration, taint *corev1.Taint) bool {
	return includes(t.Effect, taint.Effect) && includes(t.Key, taint.Key) && admits(t, taint.Value)
}

// Covers reports whether wide tolerates every taint that narrow does.
func Covers(wide, narrow *corev1.Toleration) bool {
	if !includes(wide.Effect, narrow.Effect) || !includes(wide.Key, narrow.Key) {
		return false
	}
	switch {
	case wide.Operator == corev1.TolerationOpExists:
		return true
	case TolerationOperator(narrow) == corev1.TolerationOpEqual:
		return admits(wide, narrow.Value)
	default:
		return wide.Operator == narrow.Operator && (wide.Value == narrow.Value || admits(wide, narrow.Value))
	}
}

// Compete reports whether the order of a and b can decide how long a pod stays
// on a tainted node: one NoExecute taint matches both, and their seconds differ.
func Compete(a, b *corev1.Toleration) bool {
	if !Evicts(a) || !Evicts(b) || ptr.Equal(a.TolerationSeconds, b.TolerationSeconds) || !includes(a.Key, b.Key) && !includes(b.Key, a.Key) {
		return false
	}
	switch {
	case a.Operator == corev1.TolerationOpExists || b.Operator == corev1.TolerationOpExists:
		return true
	case TolerationOperator(a) == corev1.TolerationOpEqual:
		return admits(b, a.Value)
	case TolerationOperator(b) == corev1.TolerationOpEqual:
		return admits(a, b.Value)
	default:
		return a.Operator == b.Operator || admits(a, b.Value)
	}
}

// Overlapping visits the position of each toleration, with those of the earlier
// ones whose key and value may match the same taint. It reuses the slice.
func Overlapping(list []corev1.Toleration, visit func(i int, earlier []int)) {
	type scope struct{ key, test, value string } // a set of taints
	exactly, within := map[scope][]int{}, map[scope][]int{}
	var earlier []int
	for i, t := range list {
		scopes := []scope{{}, {key: t.Key}, {key: t.Key, test: "whole"}, {t.Key, "equal", t.Value}} // each holds the next
		_, whole := Integer(t.Value)
		switch {
		case t.Key == "":
			scopes = scopes[:1]
		case t.Operator == corev1.TolerationOpExists:
			scopes = scopes[:2]
		case TolerationOperator(&t) != corev1.TolerationOpEqual:
			scopes = scopes[:3]
		case !whole:
			scopes = slices.Delete(scopes, 2, 3)
		}
		own := scopes[len(scopes)-1]
		earlier = append(earlier[:0], within[own]...)
		for _, scope := range scopes {
			earlier = append(earlier, exactly[scope]...)
		}
		visit(i, earlier)
		exactly[own] = append(exactly[own], i)
		for _, scope := range scopes[:len(scopes)-1] {
			within[scope] = append(within[scope], i)
		}
	}
}

// Evicts reports whether t applies to NoExecute taints, which evict pods.
func Evicts(t *corev1.Toleration) bool { return includes(t.Effect, corev1.TaintEffectNoExecute) }

// Integer reads a value as the Lt and Gt operators do: in decimal, with no
// plus sign and no leading zero.
func Integer(value string) (int64, bool) {
	if digits := strings.TrimPrefix(value, "-"); digits < "1" || digits[0] > '9' {
		return 0, value == "0"
	}
	n, err := strconv.ParseInt(value, 10, 64)
	return n, err == nil
}

// includes matches a key or an effect, where empty stands for all.
func includes[S ~string](pattern, s S) bool { return pattern == "" || pattern == s }

func admits(t *corev1.Toleration, taintValue string) bool {
	switch TolerationOperator(t) {
	case corev1.TolerationOpExists:
		return true
	case corev1.TolerationOpEqual:
		return t.Value == taintValue
	case TolerationOpLt, TolerationOpGt:
		if t.Operator == TolerationOpLt && !less(taintValue, t.Value) || t.Operator == TolerationOpGt && !less(t.Value, taintValue) {
			return false
		}
		_, boundOK := Integer(t.Value)
		_, ok := Integer(taintValue)
		return boundOK && ok
	default:
		return false
	}
}

// less orders the texts of two integers. Parsing each pair of a long list is too slow.
func less(a, b string) bool {
	if strings.HasPrefix(b, "-") {
		return strings.HasPrefix(a, "-") && less(b[1:], a[1:])
	}
	return strings.HasPrefix(a, "-") || len(a) < len(b) || len(a) == len(b) && a < b
}
