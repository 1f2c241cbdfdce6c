package rollout

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podplacement/podplacement/internal/printable"
)

// A fix is an edit of a change that might let it complete.
type fix struct {
	clause string // with %s for "it completes"
	edit   func(*change)
}

var (
	sameReplicas     = fix{"with the replicas as they were %s", func(c *change) { c.desired.replicas = c.live.replicas }}
	resume           = fix{"once it is resumed %s", func(c *change) { c.desired.paused = false }}
	recreateStrategy = fix{"with the strategy Recreate, which first stops every pod, %s", func(c *change) { c.desired.strategy = recreate }}
	oneUnavailable   = fix{"with maxUnavailable 1 %s", func(c *change) { c.desired.maxUnavailable = intstr.FromInt32(1) }}
	replaceNotSurge  = fix{"with maxSurge 0 and maxUnavailable 1 %s", func(c *change) {
		c.desired.maxSurge, c.desired.maxUnavailable = intstr.FromInt32(0), intstr.FromInt32(1)
	}}
)

// with previews a copy of the change, edited.
func (c *change) with(edit func(*change)) Result {
	edited, desired := *c, *c.desired
	edited.desired = &desired
	edit(&edited)
	return edited.play(false).Result
}

// checked returns the fixes that a preview confirms.
func (c *change) checked(fixes []fix) (clauses []string) {
	for _, f := range fixes {
		switch c.with(f.edit).Outcome {
		case Completes:
			clauses = append(clauses, strings.Replace(f.clause, "%s", "it completes", 1))
		case CompletesAfterScaleUp:
			clauses = append(clauses, strings.Replace(f.clause, "%s", "it completes after a scale-up", 1))
		}
	}
	return clauses
}

// templateFixes returns the first few of fit's suggestions for a pod of the
// desired template, as edits of that template.
func (c *change) templateFixes(u Unplaced) (fixes []fix) {
	if !c.desired.made(u.Pod) {
		return nil
	}
	const most = 3 // each costs a preview
	suggestions := u.Fit.Suggestions()
	for _, s := range suggestions[:min(len(suggestions), most)] {
		fixes = append(fixes, fix{"%s if you " + printable.Clip(s.Change), func(c *change) {
			spec, own := s.Pod.Spec, &c.desired.template.Spec
			spec.Volumes = own.Volumes // without an ordinal's claims
			if c.desired.podOwner == "DaemonSet" {
				spec.Affinity, spec.TopologySpreadConstraints = own.Affinity, own.TopologySpreadConstraints // without the one node's name
			}
			*own = spec
		}})
	}
	return fixes
}

// heldBack says how it would end if the pods that the strategy leaves alone were
// replaced too, since one day they will be.
func (c *change) heldBack(r Result) string {
	if !c.desired.holdsBack() || r.Placed == r.Wanted || len(r.Unplaced) > 0 || len(r.Fixes) > 0 {
		return ""
	}
	later := c.with(func(c *change) {
		c.desired.paused, c.desired.partition = false, 0
		if c.desired.strategy == onDelete {
			c.desired.strategy, c.desired.maxSurge, c.desired.maxUnavailable = rollingUpdate, intstr.FromInt32(0), intstr.FromInt32(1)
		}
	})
	when := "the partition keeps the other pods as they are, and with no partition"
	switch {
	case c.desired.paused:
		when = "once it is resumed"
	case c.desired.strategy == onDelete:
		when = "OnDelete keeps the other pods as they are, and if they are deleted"
	}
	text := fmt.Sprintf("%s it %s", when, later.progress())
	if len(later.Stranded) > 0 && !slices.Equal(later.Stranded, r.Stranded) {
		text += " and strands " + names(later.Stranded)
	}
	return text
}
