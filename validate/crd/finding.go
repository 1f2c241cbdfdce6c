package crd

import "fmt"

// A Consequence is what the API server does because of a [Finding].
type Consequence string

const (
	// Pruned means that valid placement is accepted, and then not stored.
	Pruned Consequence = "pruned"
	// Refused means that an object with valid placement is rejected.
	Refused Consequence = "refused"
	// Unchecked means that a value of the wrong type can be stored. One such
	// object stops an operator from listing any of its kind.
	Unchecked Consequence = "unchecked"
)

// A Finding is one fault in the schema of a placement field. Control characters
// in the names that it quotes are escaped.
type Finding struct {
	// CRD is the name of the CustomResourceDefinition.
	CRD string `json:"crd"`
	// Version names the version whose schema it is. Where versions share one, as
	// v1beta1 CRDs allow, their names are joined with commas.
	Version string `json:"version"`
	// Path is the field in a custom resource, with [*] for any item of a list or
	// value of a map: spec.tolerations[*].tolerationSeconds.
	Path        string      `json:"path"`
	Consequence Consequence `json:"consequence"`
	// Detail says what is wrong, and Remedy what [Fix] would do about it. Both
	// are for people, and their wording may change.
	Detail string `json:"detail"`
	Remedy string `json:"remedy"`
}

// String returns the finding as one line.
func (f Finding) String() string {
	return fmt.Sprintf("%s %s: %s: %s: %s; %s", f.CRD, f.Version, f.Path, f.Consequence, f.Detail, f.Remedy)
}
