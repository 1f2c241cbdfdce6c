package validate

import "github.com/podplacement/podplacement/internal/podspec"

// An Option adapts the checks to the caller's resource or cluster.
type Option func(*options)

type options struct {
	snakeCase, fillSelectors, numericTolerations bool
}

// SnakeCase spells paths and field names as placement.SnakeCase does.
func SnakeCase() Option {
	return func(o *options) { o.snakeCase = true }
}

// FillSelectors says that missing label selectors will be filled in, by
// placement.WithSelector or workload.FillSelectors, and so are no fault.
func FillSelectors() Option {
	return func(o *options) { o.fillSelectors = true }
}

// NumericTolerations accepts the toleration operators Lt and Gt, as Kubernetes
// does from 1.35 with the TaintTolerationComparisonOperators feature gate.
func NumericTolerations() Option {
	return func(o *options) { o.numericTolerations = true }
}

// spell returns the name of a placement field as the user writes it.
func (o options) spell(name string) string {
	if o.snakeCase {
		return podspec.SnakeCase(name)
	}
	return name
}

func (o options) spellAll(names []string) (spelt []string) {
	for _, name := range names {
		spelt = append(spelt, o.spell(name))
	}
	return spelt
}
