package object

// The keys and formats of these annotations never change, since users store them.
const prefix = "podplacement.podplacement.github.io/"

const (
	// AppliedAnnotation holds, as JSON, the placement that was last applied to a workload.
	AppliedAnnotation = prefix + "applied"

	// OthersAnnotation holds, as JSON, the rules of other writers that could be taken for applied ones.
	OthersAnnotation = prefix + "others"

	// AppliedAtAnnotation holds the values of those two for each pod spec that was named by its path, by its [Location] ID.
	AppliedAtAnnotation = prefix + "applied-at"

	// ReleasedAtAnnotation holds, in RFC 3339 form, the time at which a suspended Job or gated Pod was released.
	ReleasedAtAnnotation = prefix + "released-at"
)
