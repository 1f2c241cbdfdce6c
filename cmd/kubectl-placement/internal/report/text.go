package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/cli"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/placement/fit"
)

const (
	// maxLines is for one result. With a blank line and the report's caveats, that is under 25.
	maxLines       = 20
	maxSuggestions = 3
)

// lines returns the result for people, within cli.Width and maxLines whatever the
// size of the cluster and of its names.
func (r *Result) lines() []string {
	head := cli.Wrap("", "  ", r.title(), 4)
	for _, list := range r.podLists() {
		if prefix := "  " + list.label + ": "; len(list.items) > 0 {
			head = append(head, cli.Wrap(prefix, "", some(list.items, cli.Width-len(prefix)), 1)...)
		}
	}
	var foot []string
	advice := list{"try", r.Suggestions}
	if len(r.Fixes) > 0 { // they are for all the pods, and not only the next
		advice = list{"fix", r.Fixes}
	}
	for _, item := range advice.items[:min(len(advice.items), maxSuggestions)] {
		if lines := cli.Wrap("  "+advice.label+": ", "       ", item, 2); len(foot)+len(lines) <= 4 {
			foot = append(foot, lines...)
		}
	}
	if len(r.Unjudged) > 0 {
		foot = append(foot, cli.Wrap("  not judged: ", "    ", strings.Join(r.Unjudged, ", "), 2)...)
	}
	if r.Scheduler != "" && (r.OK || len(r.Unjudged) > 0) { // it may know better
		head = append(head, cli.Wrap("  the scheduler says: ", "    ", r.Scheduler, 2)...)
	}
	if r.Fit == nil || r.OK {
		return append(head, foot...)
	}
	if r.Kind != "Pod" {
		head = append(head, cli.Wrap("  ", "", "the next pod "+r.Fit.Headline(), 1)...)
	}
	return slices.Concat(head, r.Fit.table(maxLines-len(head)-len(foot)), foot)
}

func (r *Result) title() string {
	return fmt.Sprintf("%s %s/%s: %s", r.Kind, r.Namespace, cmp.Or(r.Name, "*"), r.Message)
}

type list struct {
	label string
	items []string
}

func (r *Result) podLists() []list {
	return []list{{"pods", r.Pods}, {"stranded", r.Stranded}, {"deleted for good", r.Removed}}
}

// Growth returns text such as "pool a adds 2 nodes" after a prefix, or nothing.
func Growth(prefix string, newNodes map[string]int) (text string) {
	for _, pool := range slices.Sorted(maps.Keys(newNodes)) {
		text += prefix + "pool " + pool + " adds " + printable.Count(newNodes[pool], "node")
		prefix = " and "
	}
	return text
}

// Headline returns text such as "fits on 0 of 6 nodes, but would if pods left".
func (f *Fit) Headline() string {
	text, _, _ := strings.Cut(f.Summary, "; ")
	text, _, _ = strings.Cut(text, ": ")
	return text
}

// A group is the nodes and pools that fail one rule on one subject.
type group struct {
	Cause          // of the nearest
	nearest string // the first with the fewest causes
	others  int    // how many more causes that has
	nodes   int
	only    int // how many have no other cause
}

// groups returns first those of the nodes that come nearest to fitting.
func (f *Fit) groups() []*group {
	var all []*group
	byCause := map[[2]string]*group{}
	for _, r := range f.Rejections {
		var own []*group
		var causes []Cause
		for _, c := range r.Causes {
			if r.repeats(c) {
				continue
			}
			key := [2]string{string(c.Rule), c.Subject}
			if byCause[key] == nil {
				byCause[key] = &group{}
				all = append(all, byCause[key])
			}
			if !slices.Contains(own, byCause[key]) {
				own = append(own, byCause[key])
				causes = append(causes, c)
			}
		}
		for i, g := range own {
			if g.nodes == 0 || len(own)-1 < g.others {
				g.Cause, g.nearest, g.others = causes[i], r.name(), len(own)-1
			}
			g.nodes++
			if len(own) == 1 {
				g.only++
			}
		}
	}
	// Of those equally near, a cause that pods bring about may pass by itself.
	lasting := func(g *group) int {
		if len(g.Pods) > 0 || g.Rule == fit.RuleResource || g.Rule == fit.RuleSpread {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(all, func(a, b *group) int {
		return cmp.Or(a.others-b.others, lasting(a)-lasting(b), b.only-a.only, b.nodes-a.nodes)
	})
	return all
}

// repeats reports whether a cause is only the taint that comes with the node's cordon.
func (r Rejection) repeats(c Cause) bool {
	return c.Rule == fit.RuleTaint && strings.HasPrefix(c.Subject, corev1.TaintNodeUnschedulable) &&
		slices.ContainsFunc(r.Causes, func(other Cause) bool { return other.Rule == fit.RuleCordon })
}

func (r Rejection) name() string { return cmp.Or(r.Node, "pool "+r.Pool) }

// table returns as many of the groups as fit in a number of lines.
func (f *Fit) table(room int) []string {
	groups := f.groups()
	if len(groups) == 0 {
		return nil
	}
	longest := len("RULE")
	for _, g := range groups {
		longest = max(longest, len(g.Rule))
	}
	lines := []string{fmt.Sprintf("  NODES  ONLY  %-*s  NEAREST MISS", longest, "RULE")}
	for i, g := range groups {
		cells := fmt.Sprintf("  %5d  %4d  %-*s  ", g.nodes, g.only, longest, g.Rule)
		row := cli.Wrap(cells, strings.Repeat(" ", len(cells)), g.nearest+": "+g.Message, 3)
		if left := len(groups) - i; len(lines)+len(row)+min(left-1, 1) > room {
			return append(lines, "  and "+printable.Count(left, "more cause")+": -o wide has them all")
		}
		lines = append(lines, row...)
	}
	return lines
}

// some lists as many names as fit in some columns, and counts the rest.
func some(names []string, columns int) string {
	text := names[0]
	for i := 1; i < len(names); i++ {
		longer := text + ", " + names[i]
		if len(longer) > columns-len(" and 150000 more") {
			return fmt.Sprintf("%s and %d more", text, len(names)-i)
		}
		text = longer
	}
	return text
}
