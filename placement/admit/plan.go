package admit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/explain"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// Plan returns a decision for each of in.Groups, at the same index.
//
// Room goes first to the snapshot's pods that wait for a node and to the pods
// that admitted groups still lack, and then to the waiting groups in order.
func Plan(in Input) []Decision {
	cluster := withLimits(in)
	p := &planner{
		snapshot: cluster,
		search:   plan.Bounded(),
		reserved: cluster.Fork(),
		quota:    cluster.Admission().Ledger(),
		backfill: in.Backfill,
	}

	decisions := make([]Decision, len(in.Groups))
	var admitted, waiting []*group
	for _, i := range queueOrder(in.Groups) {
		g, err := parse(&in.Groups[i], &decisions[i])
		switch {
		case err != nil:
			decisions[i] = Decision{State: Never, Reason: ReasonInvalid, Message: printable.Clip(err.Error())}
		case g.Admitted:
			admitted = append(admitted, g)
		default:
			waiting = append(waiting, g)
		}
	}
	p.reserve(admitted, waiting)
	for _, g := range waiting {
		*g.decision = p.decide(g)
	}
	p.awaitPartners(slices.Concat(admitted, waiting))
	return decisions
}

// queueOrder returns the groups' indexes in the order of service.
func queueOrder(groups []Group) []int {
	order := make([]int, len(groups))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int {
		a, b := &groups[i], &groups[j]
		return cmp.Or(cmp.Compare(b.Priority, a.Priority), a.Created.Compare(b.Created),
			cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	return order
}

// A planner is the state of one pass.
type planner struct {
	snapshot *snapshot.Snapshot
	search   plan.Planner
	// These two have the pods that have a reservation, or were admitted in this pass.
	reserved *snapshot.Fork
	quota    *admission.Ledger

	backfill bool
	ahead    []*group // in strict order, the groups that others queue behind
}

// decide judges a waiting group.
func (p *planner) decide(g *group) Decision {
	for _, s := range g.sets {
		p.prepare(g, s)
	}
	least := g.least()
	refusal := p.checkAdmission(g, least)
	ahead := slices.IndexFunc(p.ahead, g.queuesBehind)
	switch {
	case refusal != nil && refusal.Cause != admission.QuotaExceeded:
		return Decision{State: Never, Reason: reasonOf(refusal), Message: refusal.Message}
	case sum(least) > snapshot.MaxPods:
		message := fmt.Sprintf("needs %d pods, and a cluster supports %d", sum(least), snapshot.MaxPods)
		return Decision{State: Never, Reason: ReasonNoRoom, Message: message}
	case ahead >= 0:
		return p.wait(g, Decision{State: Waiting, Reason: ReasonQueued, Message: "queued behind " + printable.Clip(p.ahead[ahead].String())})
	case refusal != nil:
		return p.wait(g, Decision{State: Waiting, Reason: ReasonQuota, Message: refusal.Message})
	}
	placement := p.search.PlaceGroup(p.reserved, g.podSets(least))
	if !placement.Complete() {
		return p.wait(g, g.noRoom(Waiting, placement, ""))
	}
	return p.admit(g, least, placement)
}

// wait amends a decision to wait with whether that can help. If it can, the group holds up its queue.
func (p *planner) wait(g *group, d Decision) Decision {
	sets := g.podSets(g.least())
	outlook, unproven := p.search.Foresee(p.reserved.View, sets)
	switch {
	case outlook == plan.Never:
		g.unplaceable = true
		return g.noRoom(Never, plan.IfPodsLeft(p.reserved.View, sets), ", even if other pods left")
	case d.Reason != ReasonNoRoom:
	case outlook == plan.AfterNodesStart:
		d.Message += "; it fits once nodes are ready"
	case outlook == plan.AfterRecovery:
		d.Reason = ReasonUnproven
		d.Message += "; it fits only if claims get volumes, or lost nodes or devices come back"
	case outlook == plan.Unproven:
		d.Reason = ReasonUnproven
		d.Message += "; it may never fit, depending on " + explain.Join(unproven, " and ")
	}
	if outlook <= plan.AfterNodesStart && d.Reason != ReasonQueued {
		p.block(g)
	}
	return d
}

// awaitPartners takes Never back from each group that may fit once other pods
// have a node. It holds up nobody, since those may be behind it in its queue.
func (p *planner) awaitPartners(groups []*group) {
	// A group's own gated pods get a node only if the group does.
	isOfGroup := func(pod *corev1.Pod) bool {
		return object.IsGated(pod) && slices.ContainsFunc(groups, func(g *group) bool { return g.hasGated(pod) })
	}
	others := sync.OnceValue(func() (pods []*corev1.Pod) {
		for _, pod := range p.snapshot.Unbound() {
			if !isOfGroup(pod) {
				pods = append(pods, pod)
			}
		}
		return pods
	})
	unbound := func(yield func(*corev1.Pod, int) bool) {
		for _, pod := range others() {
			if !yield(pod, 1) {
				return
			}
		}
		for _, g := range groups {
			for _, s := range g.sets {
				if g.decision.State != Never && s.pod != nil && !yield(s.pod.Pod, int(s.Count)) {
					return
				}
			}
		}
	}
	search := plan.Bounded() // p.reserved has some of those pods already
	for changed := true; changed; {
		changed = false
		for _, g := range groups {
			if g.unplaceable && search.Awaits(p.snapshot.View, g.podSets(g.least()), unbound) {
				g.decision.State = Waiting
				g.decision.Reason = ReasonUnproven
				g.decision.Message += "; it may fit once other waiting pods have a node"
				g.unplaceable = false
				changed = true
			}
		}
	}
}

func (p *planner) block(g *group) {
	if !p.backfill {
		p.ahead = append(p.ahead, g)
	}
}

// queuesBehind lets gated pods pass a group that waits for their namespace's
// quota. They are charged already, and free their share only by running.
func (g *group) queuesBehind(ahead *group) bool {
	if g.Queue != ahead.Queue {
		return false
	}
	return ahead.decision.Reason != ReasonQuota || ahead.namespace != g.namespace ||
		slices.ContainsFunc(g.sets, func(s *set) bool { return !s.Gated })
}

// admit charges for the pods that were placed on nodes, and adds as many as
// it can to the elastic sets.
func (p *planner) admit(g *group, counts []int, placement *plan.Placement) Decision {
	nodes := placement.Nodes
	for i, s := range g.sets {
		p.quota.Charge(s.toCreate(counts[i]))
	}
	d := Decision{State: Admitted, Reason: ReasonFits, Counts: make([]int32, len(counts))}
	for i, s := range g.sets {
		wanted := min(int(s.Count)-counts[i], snapshot.MaxPods-sum(counts))
		if allowed := p.affordable(s, wanted); allowed > 0 {
			more := plan.Place(filter.Try(p.reserved, s.pod), allowed)
			p.quota.Charge(s.toCreate(len(more)))
			counts[i] += len(more)
			nodes = append(nodes, more...)
		}
		d.Counts[i] = int32(counts[i])
	}
	d.Placed = int32(len(nodes))
	d.NewNodes = p.reserved.NewNodes(nodes)
	d.Message = "room for " + printable.Count(len(nodes), "pod")
	if d.NewNodes != nil {
		d.Reason = ReasonScaleUp
		d.Message += " after a scale-up of pool " + printable.Clip(strings.Join(slices.Sorted(maps.Keys(d.NewNodes)), " and "))
	}
	for _, caveat := range p.quota.Caveats() {
		if caveat.Object.Namespace == g.namespace {
			d.Message += "; " + caveat.Message
			break
		}
	}
	d.Message += notJudged(placement)
	return d
}

func (g *group) noRoom(state State, p *plan.Placement, when string) Decision {
	text := fmt.Sprintf("room for %d of %s%s", len(p.Nodes), printable.Count(sum(g.least()), "pod"), when)
	if len(g.sets) > 1 {
		text += fmt.Sprintf(", short in sets[%d]", p.Short)
	}
	if why := p.Why(); why != "" {
		text += ": " + why
	}
	return Decision{State: state, Reason: ReasonNoRoom, Placed: int32(len(p.Nodes)), Message: text + notJudged(p)}
}

func notJudged(p *plan.Placement) string {
	all := slices.Sorted(slices.Values(p.Caveats))
	// Gates are what admission is there to lift.
	return explain.NotJudged(slices.DeleteFunc(slices.Compact(all), func(what rule.Caveat) bool { return what == rule.CaveatSchedulingGates }))
}

func sum(counts []int) (total int) {
	for _, n := range counts {
		total += n
	}
	return total
}
