// Package podspec knows the placement fields of a pod spec: their names, the
// lists within an affinity, what a toleration matches, and how required node
// terms are joined.
//
// It tells rules apart in two ways. Two rules are identical if they are spelt
// alike. They are the same if they differ only in order and repeats, and then
// they have the same key. Either way, a nil list or map equals an empty one.
package podspec
