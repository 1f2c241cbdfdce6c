// Package podspec knows the placement fields of a pod spec: their names, the
// lists within an affinity, what a toleration matches, and when two rules are
// the same.
//
// Two rules are identical if they are spelt alike, and the same if they differ
// only in order and repeats. Nil lists and maps are as good as empty ones.
package podspec
