// Package merge combines two values of one PodSpec placement field. Most
// programs want package placement, which does so for every field at once.
//
// Each function takes the lower layer's value and then the higher's, and the
// higher wins where they conflict. None modifies an argument. A result shares no
// memory with higher. It may share with lower, and is lower itself when higher
// adds nothing, as when higher is nil or empty.
//
// The lists merge by key: the higher entries for a key take the places of the
// lower entries for that key, one for one. Surplus lower entries for that key
// go, and the other higher entries are appended. Repeats within one layer stay.
//
// The package does not validate, and does not simplify what it is given.
package merge
