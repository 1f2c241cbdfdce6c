package podspec

import (
	"cmp"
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
	if !Evicts(a) || !Evicts(b) || ptr.Equal(a.TolerationSeconds, b.TolerationSeconds) {
		return false
	}
	if !includes(a.Key, b.Key) && !includes(b.Key, a.Key) {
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

// A scope is a set of taints: all of them, those with one key, those with that
// key and an integer value, or those with that key and one value. Two scopes
// either have no taint in common, or one of them contains the other.
type scope struct{ key, values, value string }

// appendScopes appends the scopes that contain every taint that t matches, from
// the widest to the narrowest.
func appendScopes(scopes []scope, t *corev1.Toleration) []scope {
	scopes = append(scopes, scope{})
	if t.Key == "" {
		return scopes
	}
	scopes = append(scopes, scope{key: t.Key})
	if t.Operator == corev1.TolerationOpExists {
		return scopes
	}
	equal := TolerationOperator(t) == corev1.TolerationOpEqual
	if _, integer := Integer(t.Value); integer || !equal {
		scopes = append(scopes, scope{key: t.Key, values: "integers"})
	}
	if equal {
		scopes = append(scopes, scope{key: t.Key, values: "one", value: t.Value})
	}
	return scopes
}

// Overlapping calls visit with the position of each toleration, and the positions
// of the earlier ones whose key and value may match the same taint. That spares
// callers from comparing every pair. The slice is in no order, and is reused.
func Overlapping(list []corev1.Toleration, visit func(i int, earlier []int)) {
	narrowest := map[scope][]int{} // the tolerations whose narrowest scope it is
	inside := map[scope][]int{}    // those that have a narrower scope inside it
	var earlier []int
	for i := range list {
		scopes := appendScopes(make([]scope, 0, 4), &list[i])
		own := scopes[len(scopes)-1]
		earlier = append(earlier[:0], inside[own]...)
		for _, scope := range scopes {
			earlier = append(earlier, narrowest[scope]...)
		}
		visit(i, earlier)
		narrowest[own] = append(narrowest[own], i)
		for _, scope := range scopes[:len(scopes)-1] {
			inside[scope] = append(inside[scope], i)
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

// admits reports whether the operator and value of t match a taint's value.
func admits(t *corev1.Toleration, taintValue string) bool {
	switch TolerationOperator(t) {
	case corev1.TolerationOpExists:
		return true
	case corev1.TolerationOpEqual:
		return t.Value == taintValue
	case TolerationOpLt:
		return less(taintValue, t.Value)
	case TolerationOpGt:
		return less(t.Value, taintValue)
	default:
		return false
	}
}

// less reports whether a and b are integers, and a is the smaller. It compares the
// texts first, because parsing every pair of a long list is slow.
func less(a, b string) bool {
	if !textLess(a, b) {
		return false
	}
	_, aIsInteger := Integer(a)
	_, bIsInteger := Integer(b)
	return aIsInteger && bIsInteger
}

func textLess(a, b string) bool {
	if strings.HasPrefix(b, "-") {
		return strings.HasPrefix(a, "-") && textLess(b[1:], a[1:])
	}
	return strings.HasPrefix(a, "-") || len(a) < len(b) || len(a) == len(b) && a < b
}
