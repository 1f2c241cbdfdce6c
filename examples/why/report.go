package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement/fit"
)

const (
	maxRows  = 20 // of nodes that do not fit
	maxNames = 3  // in one row
)

// report prints a verdict, a table of the nodes, and what to try.
func report(w io.Writer, name string, r fit.Result) error {
	rejections := r.Rejections()
	verdict := map[fit.Verdict]string{fit.FitsAfterPodsLeave: ", but would if pods left", fit.NeverFits: ", even if pods left"}[r.Verdict]
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s fits on %d of %d nodes%s\n", name, len(r.Nodes), len(r.Nodes)+len(rejections), verdict)
	fmt.Fprintln(table, "  NODES\tRULE\tDETAIL")
	if len(r.Nodes) > 0 {
		fmt.Fprintf(table, "  %s\t-\tfits\n", list(r.Nodes))
	}
	hidden := 0
	for i, row := range rows(rejections) {
		if i >= maxRows {
			hidden += len(row.nodes)
			continue
		}
		nodes := list(row.nodes)
		for _, cause := range row.causes {
			fmt.Fprintf(table, "  %s\t%s\t%s\n", nodes, cause.Rule, cause.Message)
			nodes = ""
		}
	}
	if hidden > 0 {
		fmt.Fprintf(table, "  and %d more, with as many causes or more\n", hidden)
	}
	for _, suggestion := range r.Suggestions() {
		fmt.Fprintln(table, "  try:", suggestion)
	}
	for _, caveat := range r.Unjudged {
		fmt.Fprintln(table, "  not judged:", caveat)
	}
	return table.Flush()
}

// A row is the nodes that fail in the same way.
type row struct {
	nodes  []string
	causes []fit.Cause
}

// rows groups the nodes, those with the fewest causes first.
func rows(rejections []fit.Rejection) []*row {
	var all []*row
	byCauses := map[string]*row{}
	for _, r := range rejections {
		key := fmt.Sprint(r.Causes)
		if byCauses[key] == nil {
			byCauses[key] = &row{causes: r.Causes}
			all = append(all, byCauses[key])
		}
		byCauses[key].nodes = append(byCauses[key].nodes, r.Node)
	}
	slices.SortStableFunc(all, func(a, b *row) int { return cmp.Compare(len(a.causes), len(b.causes)) })
	return all
}

func list(nodes []string) string {
	if len(nodes) > maxNames {
		return fmt.Sprintf("%s and %d more", printable.String(nodes[0]), len(nodes)-1)
	}
	return printable.String(strings.Join(nodes, ", "))
}
