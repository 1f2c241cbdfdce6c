package rollout

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/drainability"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/simulate"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	"github.com/podplacement/podplacement/placement/fit"
)

// Drain says how `kubectl drain --ignore-daemonsets` would end: whether each eviction gets
// through the PodDisruptionBudgets, and whether each evicted pod comes back. The nodes
// are cordoned, and then drained in the order given. To ask about the loss of a zone, name
// all its nodes.
//
// A replacement has its owner's current template if the snapshot has the owner, and is
// otherwise a copy of the pod. A pod with no owner is lost, and the outcome is then [Stalls].
//
// It is an error if the snapshot lacks one of the nodes.
func Drain(cluster *fit.Snapshot, nodes ...string) (Result, error) {
	original := snapshot.Of(cluster)
	cordoned, err := cordon(original, nodes)
	if err != nil {
		return Result{}, err
	}
	d := newDrain(cordoned, nodes)
	play, evictor := d.run(usual)
	byChance := d.outcome(d.run(contrary)) != d.outcome(play, evictor)
	play, evictor = d.race(play, evictor, &byChance)
	r := d.result(newExplainer(play), evictor)
	if byChance {
		r.note(CaveatNodeChoice)
	}
	for _, f := range drainFixes(r, evictor, original, nodes) {
		fixed := newDrain(f.applyTo(cordoned), nodes)
		play, evictor := fixed.run(usual)
		if outcome := fixed.outcome(fixed.race(play, evictor, &byChance)); outcome != Stalls {
			r.Fixes = append(r.Fixes, f.text(outcome))
		}
	}
	r.setMessage()
	return r, nil
}

func cordon(cluster *snapshot.Snapshot, names []string) (*snapshot.Snapshot, error) {
	var nodes []runtime.Object
	for _, name := range names {
		if cluster.Node(name) == nil {
			return nil, fmt.Errorf("there is no node %q", name)
		}
		node := *cluster.Node(name)
		node.Spec.Unschedulable = true
		if !slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.MatchTaint(&object.CordonTaint) }) {
			node.Spec.Taints = append(slices.Clip(node.Spec.Taints), object.CordonTaint)
		}
		nodes = append(nodes, &node)
	}
	return cluster.With(nodes...)
}

// A drain is the pods that have to leave some cordoned nodes.
type drain struct {
	cluster *snapshot.Snapshot
	start   *simulate.Start
	byNode  [][]*corev1.Pod
	// These are what the pods show by themselves.
	blockers, warnings []*rule.Finding
}

func newDrain(cluster *snapshot.Snapshot, nodes []string) *drain {
	d := &drain{cluster: cluster}
	seen := sets.New[string]()
	for _, name := range nodes {
		number, exists := cluster.Number(name)
		if !exists || seen.Has(name) { // a fix may have deleted it
			continue
		}
		seen.Insert(name)
		node := cluster.Nodes[number]
		var leaving []*corev1.Pod
		for _, pod := range slices.SortedFunc(node.Pods, snapshot.ComparePods) {
			status := drainability.Of(pod, node.Node)
			d.blockers = append(d.blockers, status.Blockers...)
			d.warnings = append(d.warnings, status.Warnings...)
			if !status.Skipped {
				leaving = append(leaving, pod)
			}
		}
		d.byNode = append(d.byNode, leaving)
	}
	all := slices.Concat(d.byNode...)
	d.start = simulate.NewStart(cluster, all, all)
	return d
}

func (d *drain) run(choices simulate.Choices) (*play, *evictor) {
	p := newPlay(d.cluster, d.start, choices)
	e := newEvictor(p.NewOwner(rule.Object{}), d.byNode)
	p.Run()
	return p, e
}

// race is [preview.race] for the replacements of several owners.
func (d *drain) race(first *play, e *evictor, byChance *bool) (*play, *evictor) {
	if len(first.bystanders) < 2 || d.outcome(first, e) == Stalls || !first.isWorthRacing(*byChance) {
		return first, e
	}
	choices, found := likelyStall(func(choices simulate.Choices) bool {
		stalls := d.outcome(d.run(choices)) == Stalls
		*byChance = *byChance || stalls
		return stalls
	})
	if !found {
		return first, e
	}
	return d.run(choices)
}

func (d *drain) outcome(p *play, e *evictor) Outcome {
	losesPod := func(c controller) bool { return len(c.end().unreplaced) > 0 }
	switch {
	case len(d.blockers)+len(e.remaining) > 0 || slices.ContainsFunc(p.bystanders, losesPod):
		return Stalls
	case len(p.Cluster.Added()) > 0:
		return CompletesAfterScaleUp
	default:
		return Completes
	}
}

func (d *drain) result(x *explainer, evictor *evictor) Result {
	r := Result{Outcome: d.outcome(x.play, evictor), NewNodes: x.Cluster.Grown()}
	r.block(d.blockers...)
	r.block(evictor.blockers()...)
	r.warn(d.warnings...)
	for _, pod := range slices.Concat(d.byNode...) {
		r.Wanted++
		if x.IsAdopted(pod) && x.ReplicaOf(pod).Deleted && !x.unreplaced.Has(x.ReplicaOf(pod)) {
			r.Placed++
		}
		if unreadable := evictor.unreadableBudgets(pod); len(unreadable) > 0 {
			r.warn(unreadable...)
			r.note(CaveatDisruptionBudget)
		}
	}

	var victims []*simulate.Replica
	slices.SortStableFunc(x.others, func(a, b ending) int { return rule.CompareObjects(a.Object, b.Object) })
	for _, e := range x.others {
		victims = append(victims, e.Victims...)
		x.addOwner(&r, e)
	}
	r.Preempted = namesOfRunning(victims)
	r.Stranded = namesOfRunning(x.unreplaced.UnsortedList())
	if pods := x.Overtakers(); len(pods) > 0 && len(r.Unplaced) > 0 {
		r.warn(overtaken(pods))
	}
	return r
}

// addOwner adds what becomes of the pods that one owner loses in a drain.
func (x *explainer) addOwner(r *Result, e ending) {
	if e.Kind == "Job" && x.Cluster.Jobs.Get(e.Namespace, e.Name) == nil {
		r.warn(e.Finding(string(ReasonUnreadable), e.String()+" is not known, and fails if it has no retry left"))
		r.note(CaveatJobRetries)
	}
	if len(e.unreplaced) == 0 {
		x.addCaveats(r, e)
		return
	}
	x.addFindings(r, e)
	// The pods of a namespace that have no owner come in a row, and are listed together.
	last := len(r.Unplaced) - 1
	if e.Kind != "Pod" {
		r.Unplaced = append(r.Unplaced, x.unplaced(e))
	} else if last < 0 || r.Unplaced[last].Owner != "" || r.Unplaced[last].Namespace != e.Namespace {
		r.Unplaced = append(r.Unplaced, Unplaced{Namespace: e.Namespace})
	}
	u := &r.Unplaced[len(r.Unplaced)-1]
	u.add(e.unreplaced)
	r.note(u.Fit.Unjudged...)
}
