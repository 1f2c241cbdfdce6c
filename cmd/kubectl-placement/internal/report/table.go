package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement/fit"
)

// A miss is a rejection, and how far its node is from fitting.
type miss struct {
	Rejection
	// unsuited counts the causes for which the node is of the wrong kind. No GPU pod
	// comes near to fitting on a node without GPUs, however few its other causes.
	unsuited int
	// distinct has one cause for each row that the node counts in.
	distinct []Cause
}

func compareMisses(a, b miss) int {
	return cmp.Or(a.unsuited-b.unsuited, len(a.distinct)-len(b.distinct))
}

func (r Rejection) name() string { return cmp.Or(r.Node, "pool "+r.Pool) }

// nearestFirst measures the rejections, and sorts them.
func nearestFirst(rejections []Rejection) []miss {
	misses := make([]miss, len(rejections))
	for i, rejection := range rejections {
		m := miss{Rejection: rejection}
		for _, c := range rejection.Causes {
			if c.unsuited {
				m.unsuited++
			}
			sameRow := func(other Cause) bool { return keyOf(other) == keyOf(c) }
			if !slices.ContainsFunc(m.distinct, sameRow) && !rejection.comesWithCordon(c) {
				m.distinct = append(m.distinct, c)
			}
		}
		misses[i] = m
	}
	slices.SortStableFunc(misses, compareMisses)
	return misses
}

// comesWithCordon reports whether a cause is only the taint that comes with the node's cordon.
func (r Rejection) comesWithCordon(c Cause) bool {
	return c.Rule == fit.RuleTaint && c.Subject == object.CordonTaint.ToString() &&
		slices.ContainsFunc(r.Causes, func(other Cause) bool { return other.Rule == fit.RuleCordon })
}

type rowKey struct {
	rule    fit.Rule
	subject string
}

func keyOf(c Cause) rowKey { return rowKey{c.Rule, c.Subject} }

// A row is the nodes and pools that fail one rule on one subject.
type row struct {
	Cause   // of the nearest
	nearest miss
	nodes   int
	only    int // how many of the nodes have no other cause
}

// lasting is 0 for a cause that pods bring about, which may pass by itself, and otherwise 1.
func (r *row) lasting() int {
	if len(r.Pods) > 0 || r.Rule == fit.RuleResource || r.Rule == fit.RuleSpread {
		return 0
	}
	return 1
}

// rowsOf returns first those of the nodes that come nearest to fitting.
func rowsOf(f *Fit) []*row {
	var rows []*row
	byKey := map[rowKey]*row{}
	for _, m := range nearestFirst(f.Rejections) {
		for _, c := range m.distinct {
			r := byKey[keyOf(c)]
			if r == nil {
				r = &row{Cause: c, nearest: m}
				byKey[keyOf(c)] = r
				rows = append(rows, r)
			}
			r.nodes++
			if len(m.distinct) == 1 {
				r.only++
			}
		}
	}
	slices.SortStableFunc(rows, func(a, b *row) int {
		return cmp.Or(compareMisses(a.nearest, b.nearest), a.lasting()-b.lasting(), b.only-a.only, b.nodes-a.nodes)
	})
	return rows
}

// table returns as many of the rows as fit in a number of lines.
func table(f *Fit, room int) []string {
	rows := rowsOf(f)
	if len(rows) == 0 {
		return nil
	}
	longest := len("RULE")
	for _, r := range rows {
		longest = max(longest, len(r.Rule))
	}
	lines := []string{fmt.Sprintf("  NODES  ONLY  %-*s  NEAREST MISS", longest, "RULE")}
	for i, r := range rows {
		cells := fmt.Sprintf("  %5d  %4d  %-*s  ", r.nodes, r.only, longest, r.Rule)
		more := cli.Wrap(cells, strings.Repeat(" ", len(cells)), r.nearest.name()+": "+r.Message, itemLines)
		left := len(rows) - i
		needed := len(lines) + len(more)
		if left > 1 {
			needed++ // for the line that counts the rest
		}
		if needed > room {
			return append(lines, "  and "+printable.Count(left, "more cause")+": -o wide has them all")
		}
		lines = append(lines, more...)
	}
	return lines
}
