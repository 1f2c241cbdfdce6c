package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/podplacement/podplacement/cmd/kubectl-placement/internal/cluster"
	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/placement/fit"
)

// A Format is a value of -o.
type Format string

// The formats.
const (
	Text Format = ""
	Wide Format = "wide"
	JSON Format = "json"
)

// A Cluster is what the answers are about.
type Cluster struct {
	Dump     *cluster.Dump
	Snapshot *fit.Snapshot
}

// A Printer prints results as they come, as each may have thousands of nodes.
// Only for JSON does it keep them.
type Printer struct {
	Report
	cluster Cluster
	format  Format
	out     *bufio.Writer
	started bool
}

// NewPrinter returns a printer whose answer is yes, until a result is not.
func NewPrinter(w io.Writer, format Format, about Cluster) *Printer {
	return &Printer{
		Report:  Report{OK: true, Results: []Result{}},
		cluster: about,
		format:  format,
		out:     bufio.NewWriter(w),
	}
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

// NotJudged adds what bears on all results.
func (p *Printer) NotJudged(what ...string) { p.Unjudged = append(p.Unjudged, what...) }

func (p *Printer) add(r Result) {
	p.OK = p.OK && r.OK
	if r.check != nil && (!r.OK || p.format != Text) {
		r.explain()
	}
	switch p.format {
	case JSON:
		p.Results = append(p.Results, r)
	case Wide:
		p.print(r.wideLines())
	default:
		p.print(r.lines())
	}
}

// Close ends the report.
func (p *Printer) Close() error {
	switch p.format {
	case JSON:
		if err := cli.WriteJSON(p.out, p.Report); err != nil {
			return err
		}
	case Wide:
		p.print(inFull("", p.preempted(), p.warnings(), p.fixes(), p.unjudged()))
	default:
		p.print(p.closingLines())
	}
	return p.out.Flush()
}

// print prints a paragraph.
func (p *Printer) print(lines []string) {
	if p.format == JSON || len(lines) == 0 {
		return
	}
	if p.started {
		fmt.Fprintln(p.out)
	}
	p.started = true
	fmt.Fprintln(p.out, strings.Join(lines, "\n"))
}
