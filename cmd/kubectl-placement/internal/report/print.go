package report

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/printable"
)

// A Printer prints results as they come, as each may have thousands of nodes.
// Only for JSON does it keep them.
type Printer struct {
	Report
	format string
	out    *bufio.Writer
	blocks int
}

// NewPrinter returns a printer for a format: "", "wide" or "json".
func NewPrinter(w io.Writer, format string) *Printer {
	return &Printer{Report: Report{OK: true, Results: []Result{}}, format: format, out: bufio.NewWriter(w)}
}

// Say gives the report its message, with each sentence on a line of its own.
func (p *Printer) Say(sentences ...string) {
	p.Message = strings.Join(sentences, " ")
	var lines []string
	for _, sentence := range sentences {
		lines = append(lines, cli.Wrap("", "  ", sentence, 3)...)
	}
	p.print(lines)
}

// Add adds a result. One that is not OK makes the answer no.
func (p *Printer) Add(r Result) {
	p.OK = p.OK && r.OK
	switch p.format {
	case "json":
		p.Results = append(p.Results, r)
	case "wide":
		p.print(r.wideLines())
	default:
		p.print(r.lines())
	}
}

// NotJudged adds what bears on all results.
func (p *Printer) NotJudged(what string) { p.Unjudged = append(p.Unjudged, what) }

// Close ends the report.
func (p *Printer) Close() error {
	if len(p.Unjudged) > 0 {
		p.print(cli.Wrap("not judged: ", "  ", strings.Join(p.Unjudged, "; "), 3))
	}
	if p.format == "json" {
		if err := cli.WriteJSON(p.out, p.Report); err != nil {
			return err
		}
	}
	return p.out.Flush()
}

func (p *Printer) print(lines []string) {
	if p.format == "json" || len(lines) == 0 {
		return
	}
	if p.blocks > 0 {
		fmt.Fprintln(p.out)
	}
	p.blocks++
	fmt.Fprintln(p.out, strings.Join(lines, "\n"))
}

// wideLines returns a line for each cause on each node, the nearest misses first.
func (r *Result) wideLines() []string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, printable.String(r.title()))
	each := func(lists ...list) {
		for _, list := range lists {
			for _, item := range list.items {
				fmt.Fprintf(table, "  %s: %s\n", list.label, printable.String(item))
			}
		}
	}
	each(r.podLists()...)
	if r.Scheduler != "" {
		each(list{"the scheduler says", []string{r.Scheduler}})
	}
	if f := r.Fit; f != nil {
		fmt.Fprintln(table, "  NODE\tRULE\tDETAIL")
		for _, node := range f.Nodes {
			fmt.Fprintf(table, "  %s\t-\tfits\n", printable.String(node))
		}
		for _, pool := range f.Pools {
			fmt.Fprintf(table, "  pool %s\t-\tfits\n", printable.String(pool))
		}
		nearest := func(a, b Rejection) int { return len(a.Causes) - len(b.Causes) }
		for _, rejection := range slices.SortedStableFunc(slices.Values(f.Rejections), nearest) {
			for _, c := range rejection.Causes {
				fmt.Fprintf(table, "  %s\t%s\t%s\n", printable.String(rejection.name()), c.Rule, c.Message)
			}
		}
	}
	each(list{"fix", r.Fixes}, list{"try", r.Suggestions}, list{"not judged", r.Unjudged})
	_ = table.Flush() // to memory
	return strings.Split(strings.TrimSuffix(text.String(), "\n"), "\n")
}
