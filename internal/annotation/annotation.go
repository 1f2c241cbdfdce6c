// Package annotation names the annotations that the library stores on users'
// objects. Their keys and formats never change.
package annotation

const prefix = "podplacement.podplacement.github.io/"

const (
	// Applied holds, as JSON, the placement that was last applied to a workload.
	Applied = prefix + "applied"

	// ReleasedAt holds, in RFC 3339 form, the time at which held work was let go.
	ReleasedAt = prefix + "released-at"
)
