package validate

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/podspec"
)

// An Option adapts the checks to the caller's resource or cluster.
type Option func(*options)

type options struct {
	snakeCase          bool
	fillSelectors      bool
	numericTolerations bool
	ownSelector        *metav1.LabelSelector
	policies           []Policy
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

// Selecting fills each layer's missing label selectors with own, the selector of
// the workload's pods, as placement.WithSelector does. That comes before the
// checks and the merge, so a rule with no selector replaces one that has own.
func Selecting(own *metav1.LabelSelector) Option {
	return func(o *options) { o.ownSelector = own }
}

// Enforcing adds the errors of [Policy.Check] for each layer that is not Fixed.
// If it is given more than once, every policy holds.
func Enforcing(p Policy) Option {
	return func(o *options) { o.policies = append(o.policies, p) }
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

func (o options) spellAll(names []string) []string {
	return podspec.Each(names, func(name *string) string { return o.spell(*name) })
}
