package workload

import (
	"fmt"

	"github.com/podplacement/podplacement/internal/podspec"
)

// Required terms multiply when they are joined. Another writer's rule may add as
// much to ours as validation lets a merged placement have.
const (
	maxAddedTerms = 1024
	maxAddedSize  = 100_000 // expressions and values
)

var errTooManyTerms = fmt.Errorf("affinity.nodeAffinity: joining another writer's required terms with the desired ones would add more than %d terms, or %d expressions and values", maxAddedTerms, maxAddedSize)

// A joiner narrows terms by one rule, until it has overflowed.
type joiner struct {
	rule                  []term
	index                 podspec.TermIndex
	addedTerms, addedSize int
}

func newJoiner(rule []term) *joiner { return &joiner{rule: rule, index: podspec.IndexTerms(rule)} }

func (j *joiner) overflowed() bool { return j.addedTerms > maxAddedTerms || j.addedSize > maxAddedSize }

func (j *joiner) narrow(t term) []term {
	own := []term{t}
	if len(j.rule) == 0 || j.overflowed() || j.index.Implies(&t) {
		return own
	}
	joined := both(own, j.rule)
	j.addedTerms += len(joined) - 1
	j.addedSize += expressionsAndValues(joined) - expressionsAndValues(own)
	return joined
}

func expressionsAndValues(terms []term) (n int) {
	for i := range terms {
		for _, e := range expressions(&terms[i]) {
			n += 1 + len(e.Values)
		}
	}
	return n
}
