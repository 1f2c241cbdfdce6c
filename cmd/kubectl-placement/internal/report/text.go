package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement/rollout"
)

const indent = "  "

// The most lines of a result, and of its parts.
const (
	resultLines   = 20
	titleLines    = 4
	itemLines     = 3
	warningLines  = 4
	adviceLines   = 4
	unjudgedLines = 2
	// closingLines is for each of the lists that end a report.
	closingLines = 8
)

// lines returns the result for people, within cli.Width and resultLines whatever the
// size of the cluster and of its names.
func (r *Result) lines() []string {
	if !r.OK && len(r.Unjudged) == 0 {
		// The scheduler's message adds something only where it may know better.
		extract(&r.Warnings, rollout.ReasonUnschedulable)
	}
	head := cli.Wrap("", indent, r.title(), titleLines)
	for _, pods := range r.podLists() {
		head = append(head, pods.oneLine(indent)...)
	}
	head = append(head, r.warnings().counted(indent, warningLines)...)

	advice := r.fixes() // they are for all the pods, and not only the next
	if len(advice.items) == 0 {
		advice = r.suggestions()
	}
	foot, _ := advice.first(indent, adviceLines)
	foot = append(foot, r.unjudged().joined(indent, unjudgedLines)...)

	if r.Fit == nil {
		return append(head, foot...)
	}
	if r.Kind != "Pod" {
		head = append(head, cli.Wrap(indent, "", "the next pod "+r.check.Headline(), 1)...)
	}
	return slices.Concat(head, table(r.Fit, resultLines-len(head)-len(foot)), foot)
}

// closingLines returns the notes that bear on all results.
func (n *Notes) closingLines() []string {
	return slices.Concat(
		n.preempted().oneLine(""),
		n.warnings().counted("", closingLines),
		n.fixes().counted("", closingLines),
		n.unjudged().joined("", closingLines),
	)
}

func (r *Result) title() string {
	name := cmp.Or(r.Name, "*")
	if r.Namespace != "" {
		name = r.Namespace + "/" + name
	}
	return fmt.Sprintf("%s %s: %s", r.Kind, name, r.Message)
}

// A list is printed after its label.
type list struct {
	label string
	items []string
}

func (r *Result) podLists() []list {
	return []list{{"pods", r.Pods}, {"stranded", r.Stranded}, {"deleted for good", r.Removed}, r.preempted()}
}

func (r *Result) suggestions() list { return list{"try", r.Suggestions} }
func (n *Notes) preempted() list    { return list{"preempted", n.Preempted} }
func (n *Notes) fixes() list        { return list{"fix", n.Fixes} }
func (n *Notes) unjudged() list     { return list{"not judged", n.Unjudged} }

func (n *Notes) warnings() list {
	l := list{label: "warning"}
	for _, warning := range n.Warnings {
		l.items = append(l.items, warning.Message)
	}
	return l
}

// oneLine returns the first few items on one line, and counts the rest.
func (l list) oneLine(prefix string) []string {
	if len(l.items) == 0 {
		return nil
	}
	return cli.Wrap(prefix+l.label+": ", prefix+indent, printable.List(l.items), 2)
}

// joined returns the items as one paragraph.
func (l list) joined(prefix string, room int) []string {
	if len(l.items) == 0 {
		return nil
	}
	return cli.Wrap(prefix+l.label+": ", prefix+indent, strings.Join(l.items, "; "), room)
}

// first returns as many items as fit in some lines, each after the label, and how many are left.
func (l list) first(prefix string, room int) (lines []string, left int) {
	prefix += l.label + ": "
	for i, item := range l.items {
		more := cli.Wrap(prefix, strings.Repeat(" ", len(prefix)), item, itemLines)
		if len(lines)+len(more) > room {
			return lines, len(l.items) - i
		}
		lines = append(lines, more...)
	}
	return lines, 0
}

// counted is [list.first], with a line for the items that are left.
func (l list) counted(prefix string, room int) []string {
	lines, left := l.first(prefix, room)
	if left > 0 {
		lines = append(lines, fmt.Sprintf("%sand %d more: -o wide has them all", prefix, left))
	}
	return lines
}
