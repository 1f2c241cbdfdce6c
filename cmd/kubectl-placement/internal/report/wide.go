package report

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/podplacement/podplacement/internal/printable"
)

// wideLines returns the whole result, with a line for each cause on each node.
func (r *Result) wideLines() []string {
	return slices.Concat(
		[]string{printable.String(r.title())},
		inFull(indent, append(r.podLists(), r.warnings())...),
		wideTable(r.Fit),
		inFull(indent, r.fixes(), r.suggestions(), r.unjudged()),
	)
}

// inFull returns a line, of any length, for each item.
func inFull(indent string, lists ...list) (lines []string) {
	for _, list := range lists {
		for _, item := range list.items {
			lines = append(lines, indent+list.label+": "+printable.String(item))
		}
	}
	return lines
}

// wideTable has the nodes that fit, and then the nearest misses first.
func wideTable(f *Fit) []string {
	if f == nil {
		return nil
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "  NODE\tRULE\tDETAIL")
	for _, node := range f.Nodes {
		fmt.Fprintf(table, "  %s\t-\tfits\n", printable.String(node))
	}
	for _, pool := range f.Pools {
		fmt.Fprintf(table, "  pool %s\t-\tfits\n", printable.String(pool))
	}
	for _, miss := range nearestFirst(f.Rejections) {
		for _, c := range miss.Causes {
			fmt.Fprintf(table, "  %s\t%s\t%s\n", printable.String(miss.name()), c.Rule, c.Message)
		}
	}
	_ = table.Flush() // to memory
	return strings.Split(strings.TrimSuffix(text.String(), "\n"), "\n")
}
