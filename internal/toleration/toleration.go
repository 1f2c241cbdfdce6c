// Package toleration matches tolerations with taints and with each other.
// Kubernetes' own matchers change signature between the supported versions.
package toleration

import (
	"strconv"

	corev1 "k8s.io/api/core/v1"
)

// The numeric operators of Kubernetes 1.35, which older k8s.io/api lacks.
const (
	OpLt corev1.TolerationOperator = "Lt"
	OpGt corev1.TolerationOperator = "Gt"
)

// A Key identifies a toleration, whatever its seconds.
type Key struct {
	Key      string
	Operator corev1.TolerationOperator
	Value    string
	Effect   corev1.TaintEffect
}

// KeyOf returns the key of t, in which an omitted operator is Equal.
func KeyOf(t *corev1.Toleration) Key {
	return Key{t.Key, Operator(t), t.Value, t.Effect}
}

// SameKey reports whether a and b match the same taints in the same way.
func SameKey(a, b *corev1.Toleration) bool {
	return a.Key == b.Key && a.Value == b.Value && a.Effect == b.Effect && Operator(a) == Operator(b)
}

// Operator returns the operator of t, which is Equal when omitted.
func Operator(t *corev1.Toleration) corev1.TolerationOperator {
	if t.Operator == "" {
		return corev1.TolerationOpEqual
	}
	return t.Operator
}

// Tolerates reports whether t matches the taint.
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
	case Operator(narrow) == corev1.TolerationOpEqual:
		return admits(wide, narrow.Value)
	default:
		return wide.Operator == narrow.Operator && (wide.Value == narrow.Value || admits(wide, narrow.Value))
	}
}

// Compete reports whether the order of a and b can decide how long a pod stays
// on a tainted node: one NoExecute taint matches both, and their seconds differ.
func Compete(a, b *corev1.Toleration) bool {
	if !Evicts(a) || !Evicts(b) || SameSeconds(a, b) || !includes(a.Key, b.Key) && !includes(b.Key, a.Key) {
		return false
	}
	switch {
	case a.Operator == corev1.TolerationOpExists || b.Operator == corev1.TolerationOpExists:
		return true
	case Operator(a) == corev1.TolerationOpEqual:
		return admits(b, a.Value)
	case Operator(b) == corev1.TolerationOpEqual:
		return admits(a, b.Value)
	default:
		return a.Operator == b.Operator || admits(a, b.Value)
	}
}

// Evicts reports whether t applies to NoExecute taints, which evict pods.
func Evicts(t *corev1.Toleration) bool {
	return includes(t.Effect, corev1.TaintEffectNoExecute)
}

// SameSeconds reports whether a and b have the same tolerationSeconds.
func SameSeconds(a, b *corev1.Toleration) bool {
	x, y := a.TolerationSeconds, b.TolerationSeconds
	return x == y || x != nil && y != nil && *x == *y
}

// Integer reads a value as the Lt and Gt operators do: in decimal, with no
// plus sign and no leading zero.
func Integer(value string) (int64, bool) {
	n, err := strconv.ParseInt(value, 10, 64)
	return n, err == nil && strconv.FormatInt(n, 10) == value
}

// includes matches a key or an effect, where empty stands for all.
func includes[S ~string](pattern, s S) bool {
	return pattern == "" || pattern == s
}

func admits(t *corev1.Toleration, taintValue string) bool {
	switch Operator(t) {
	case corev1.TolerationOpExists:
		return true
	case corev1.TolerationOpEqual:
		return t.Value == taintValue
	case OpLt, OpGt:
		bound, boundOK := Integer(t.Value)
		n, ok := Integer(taintValue)
		return boundOK && ok && (t.Operator == OpLt && n < bound || t.Operator == OpGt && n > bound)
	default:
		return false
	}
}
