// Package limit holds the bounds on input that package crd and its command
// share.
package limit

const (
	// Size is the most bytes that a manifest may have.
	Size = 32 << 20

	// Place is the most bytes that may name a placement field: its CRD, version
	// and path. Every finding repeats them.
	Place = 2048

	// Added is the most fields that the repairs of one manifest may declare. One
	// line can call for a whole affinity, which has about 170.
	Added = 100_000
)
