// Package merge combines two values of one PodSpec placement field. Most
// programs want package placement, which does so for every field at once.
//
// Each function takes the lower layer's value and then the higher's, and the
// higher wins where they conflict. No function modifies an argument. A result
// shares no memory with higher, but may share some with lower. If higher adds
// nothing, as when it is nil or empty, the result is lower itself.
//
// Lists merge by key. A higher entry replaces, in place, the first lower entry
// with its key that has not been replaced yet. If there is none, it is appended.
// A lower entry that is left over is removed if higher has its key, and
// otherwise stays.
//
// The package does not validate, and does not simplify what it is given.
package merge
