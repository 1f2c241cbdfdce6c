// Package podspec knows the placement fields of a pod spec: their names, the
// lists within an affinity, what a toleration matches, and when two rules are
// the same, which is when they differ only in order and repeats. They are
// identical if they are spelt alike. Nil lists and maps are as good as empty ones.
package podspec
