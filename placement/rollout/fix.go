package rollout

import (
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A fix is an edit of a change or of the cluster that might end a stall.
type fix struct {
	// The words for it come before or after "it completes".
	before, after string

	edit          func(*change)
	with, without []runtime.Object
}

// text returns a clause such as "with maxUnavailable 1 it completes".
func (f fix) text(outcome Outcome) string {
	completes := "it completes"
	if outcome == CompletesAfterScaleUp {
		completes += " after a scale-up"
	}
	if f.before == "" {
		return printable.Clip(completes + " " + f.after)
	}
	return printable.Clip(f.before + " " + completes)
}

// applyTo returns the cluster with the fix's objects, or cluster itself if it has none.
func (f fix) applyTo(cluster *snapshot.Snapshot) *snapshot.Snapshot {
	// Neither call can fail, as the objects are like the cluster's own.
	if len(f.without) > 0 {
		cluster, _ = cluster.Without(f.without...)
	}
	if len(f.with) > 0 {
		cluster, _ = cluster.With(f.with...)
	}
	return cluster
}

var (
	sameReplicas = fix{
		before: "with the replicas as they were",
		edit:   func(c *change) { c.wanted = int(object.PodsWanted(c.live)) },
	}
	resume = fix{
		before: "once it is resumed",
		edit:   func(c *change) { c.strategy.paused = false },
	}
	recreateStrategy = fix{
		before: "with the strategy Recreate, which first stops every pod,",
		edit:   func(c *change) { c.strategy.name = recreate },
	}
	replaceNotSurge = fix{
		before: "with maxSurge 0 and maxUnavailable 1",
		edit:   func(c *change) { c.strategy = oneAtATime },
	}
	oneUnavailable = moreUnavailable(1)

	oneAtATime = strategy{name: rollingUpdate, maxUnavailable: intstr.FromInt32(1)}
)

func moreUnavailable(pods int) fix {
	return fix{
		before: fmt.Sprint("with maxUnavailable ", pods),
		edit:   func(c *change) { c.strategy.maxUnavailable = intstr.FromInt(pods) },
	}
}

func deletePod(pod *corev1.Pod) fix {
	return fix{before: "once " + pod.Name + " is deleted", without: []runtime.Object{pod}}
}

// deleteDeadNodes is empty if no dead node is among the blockers.
func deleteDeadNodes(blockers []Finding, cluster *snapshot.Snapshot) []fix {
	var f fix
	var names []string
	for _, blocker := range blockers {
		if node := cluster.Node(blocker.Name); node != nil && blocker.Reason == ReasonDeadNode {
			f.without = append(f.without, node)
			names = append(names, node.Name)
		}
	}
	if len(names) == 0 {
		return nil
	}
	f.before = "once node " + printable.List(names) + " is deleted"
	return []fix{f}
}

// candidateFixes returns what might end a stall, the likeliest first.
func candidateFixes(c *change, e ending, r Result, cluster *snapshot.Snapshot) []fix {
	fixes := slices.Concat(deleteDeadNodes(r.Blockers, cluster), e.fixes)
	switch first := r.Blockers[0]; first.Reason {
	case ReasonVolumeInUse:
		slices.Reverse(fixes) // Recreate is what such a workload needs
	case ReasonNotReady:
		if pod := cluster.Pod(first.Namespace, first.Name); pod != nil && !slices.Contains(c.update.pods, pod) {
			fixes = append(fixes, deletePod(pod))
		}
	}
	if e.stuck == nil || e.stuck.Pod().Labels[c.kind.RevisionLabel] != c.update.hash && c.kind.Rolls() {
		return fixes
	}
	if e.stuck.Existing != nil && !c.kind.Rolls() {
		return fixes // no edit of the template replaces that pod
	}
	const most = 3 // each costs a preview
	suggestions := r.Unplaced[0].Fit.Suggestions()
	for _, s := range suggestions[:min(len(suggestions), most)] {
		fixes = append(fixes, fix{after: "if you " + s.Change, edit: func(c *change) { c.setSpec(s.Pod.Spec) }})
	}
	return fixes
}

// setSpec gives desired's template the spec of one of its pods.
func (c *change) setSpec(spec corev1.PodSpec) {
	c.desired = c.desired.DeepCopyObject()
	own := c.template().Spec
	spec.Volumes = own.Volumes // without an ordinal's claims
	if _, isDaemonSet := c.desired.(*appsv1.DaemonSet); isDaemonSet {
		spec.Affinity = own.Affinity // without the one node's name
	}
	*own = spec
}

// with returns a preview in which a fix was made for one change.
func (p *preview) with(position int, f fix) *preview {
	cluster := f.applyTo(p.cluster)
	changes := slices.Clone(p.changes)
	for i, original := range changes {
		if i != position && cluster == p.cluster {
			continue
		}
		c := *original
		if i == position && f.edit != nil {
			f.edit(&c)
		}
		if cluster != p.cluster {
			_ = c.lookUp(cluster) // it has succeeded for this selector before
		} else if c.desired != original.desired {
			c.findRevisions(cluster)
		}
		changes[i] = &c
	}
	if cluster != p.cluster {
		return newPreview(cluster, changes)
	}
	return &preview{cluster: cluster, changes: changes, start: p.start}
}

// checkFixes returns the fixes with which a change completes, and no other starts to stall.
func (p *preview) checkFixes(position int, fixes []fix, before []ending, byChance []bool) (texts []string) {
	for _, f := range fixes {
		fixed := p.with(position, f)
		play, after := fixed.run(usual, 0)
		_, after = fixed.race(play, after, slices.Clone(byChance))
		works := true
		for i, e := range after {
			works = works && (!e.stalls() || i != position && before[i].stalls())
		}
		if works {
			texts = append(texts, f.text(after[position].outcome()))
		}
	}
	return texts
}

// heldBack says how it would end if the pods that the strategy leaves alone were
// replaced too, since one day they will be. It returns nil if there are none.
func (p *preview) heldBack(position int, r Result) *rule.Finding {
	c := p.changes[position]
	if !c.strategy.holdsBack() || r.Placed == r.Wanted || len(r.Unplaced) > 0 || len(r.Fixes) > 0 {
		return nil
	}
	lift := resume
	switch {
	case c.strategy.name == onDelete:
		lift = fix{before: "OnDelete keeps the other pods as they are, and if they are deleted", edit: replaceNotSurge.edit}
	case c.strategy.partition > 0:
		lift = fix{
			before: "the partition keeps the other pods as they are, and with no partition",
			edit:   func(c *change) { c.strategy.partition = 0 },
		}
	}
	play, endings := p.with(position, lift).run(usual, 0)
	e := endings[position]
	later := Result{Outcome: e.outcome(), Wanted: e.wanted, Placed: e.placed, NewNodes: play.Cluster.Grown()}
	text := lift.before + " it " + later.Headline()
	if stranded := namesOfRunning(e.unreplaced); len(stranded) > 0 && !slices.Equal(stranded, r.Stranded) {
		text += " and strands " + printable.Names(stranded)
	}
	return c.Finding(string(ReasonHeldBack), text)
}
