package workload

import (
	"errors"

	"github.com/podplacement/podplacement/internal/podspec"
)

// Required terms multiply when they are joined. This is the API server's limit on a
// request. It is twice etcd's on an object, which allows for the expressions that
// two terms share, and that join counts twice.
const maxJoinedBytes = 3 << 20

var errTooManyTerms = errors.New("affinity.nodeAffinity: joining another writer's required terms with the desired ones would add more than 3 MiB, which the API server would not store")

// A nodeRule is another writer's required terms. With none, it admits every node.
type nodeRule struct {
	terms []term
	index podspec.TermIndex
	bytes int
}

func newNodeRule(terms []term) *nodeRule {
	r := &nodeRule{terms: distinct(terms)}
	r.index = podspec.IndexTerms(r.terms)
	for i := range r.terms {
		r.bytes += r.terms[i].Size()
	}
	return r
}

// A pair is terms, and the rule that is to narrow them, if any.
type pair struct {
	terms []term
	rule  *nodeRule
}

// join returns what each term of the pairs becomes. If that is too much to store, it
// builds nothing, and returns the terms as they are and false.
func join(pairs ...pair) (joined [][]term, ok bool) {
	var rules []*nodeRule // for each term, the one that it does not meet yet
	var added int64
	for _, p := range pairs {
		for i := range p.terms {
			var rule *nodeRule
			if p.rule != nil && len(p.rule.terms) > 0 && !p.rule.index.Implies(&p.terms[i]) {
				rule = p.rule
				added += int64(len(rule.terms)-1)*int64(p.terms[i].Size()) + int64(rule.bytes)
			}
			joined, rules = append(joined, p.terms[i:i+1]), append(rules, rule)
		}
	}
	if added > maxJoinedBytes {
		return joined, false
	}
	for i, rule := range rules {
		if rule != nil {
			joined[i] = both(joined[i], rule.terms)
		}
	}
	return joined, true
}
