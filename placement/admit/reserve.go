package admit

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// reserve keeps room for the pods that wait for a node, and room and quota for
// those that admitted groups still lack.
func (p *planner) reserve(admitted, waiting []*group) {
	var specs []*corev1.PodSpec
	for _, g := range slices.Concat(admitted, waiting) {
		for _, s := range g.sets {
			specs = append(specs, &s.Template.Spec)
		}
	}
	ungated := slices.DeleteFunc(slices.Clone(p.snapshot.Unbound()), object.IsGated)
	pending := plan.Alike(p.snapshot.View, ungated, specs)
	var all []*plan.Reservation
	for _, alike := range pending {
		all = append(all, &plan.Reservation{Sets: []plan.PodSet{{Pod: p.snapshot.Parse(alike[0]), Count: len(alike)}}})
	}
	unbound := make([]unboundPods, len(admitted))
	for i, g := range admitted {
		unbound[i] = p.unboundPodsOf(g)
		if len(unbound[i].Sets) > 0 {
			all = append(all, &unbound[i].Reservation)
		}
	}
	p.search.Reserve(p.reserved, all)

	nodeOf := map[*corev1.Pod]int{}
	for i, alike := range pending {
		for j, node := range all[i].Nodes {
			nodeOf[alike[j]] = node
		}
	}
	for i, g := range admitted {
		nodes := unbound[i].Nodes
		unplaced := sum(unbound[i].Unplaced)
		var stuck *corev1.Pod
		for _, pod := range unbound[i].pending {
			if node, placed := nodeOf[pod]; placed {
				nodes = append(nodes, node)
			} else {
				unplaced++
				stuck = pod
			}
		}
		*g.decision = p.confirm(g, unplaced, stuck)
		g.decision.NewNodes = p.reserved.NewNodes(nodes)
	}
}

// unboundPods are the pods of an admitted group that have no node.
type unboundPods struct {
	plan.Reservation               // those that are gated or do not exist
	pending          []*corev1.Pod // the others
}

// unboundPodsOf compares a group with its pods in the snapshot, and charges
// quota for those that are missing.
func (p *planner) unboundPodsOf(g *group) unboundPods {
	var u unboundPods
	for _, s := range g.sets {
		missing := min(int(s.Count), snapshot.MaxPods)
		gated := 0
		for pod := range p.snapshot.Pods(g.namespace, s.selector) {
			if !object.IsActive(pod) {
				continue
			}
			missing = max(0, missing-1)
			if object.IsGated(pod) {
				gated++
			} else if pod.Spec.NodeName == "" {
				u.pending = append(u.pending, pod)
			}
		}
		if missing+gated > 0 {
			p.prepare(g, s)
			p.quota.Charge(s.toCreate(missing))
			u.Sets = append(u.Sets, plan.PodSet{Pod: s.pod, Count: missing + gated})
		}
	}
	return u
}

// confirm returns the decision for an admitted group. One that has lost its
// room holds up a strict queue, or newcomers would take the room as it frees.
// stuck is one of its Pending pods that has no room, if there is one.
func (p *planner) confirm(g *group, unplaced int, stuck *corev1.Pod) Decision {
	d := Decision{State: Admitted, Reason: ReasonReserved, Message: "admitted earlier", Counts: make([]int32, len(g.sets))}
	counts := make([]int, len(g.sets))
	for i, s := range g.sets {
		d.Counts[i] = s.Count
		counts[i] = min(int(s.Count), snapshot.MaxPods)
	}
	d.Placed = int32(min(max(0, sum(counts)-unplaced), snapshot.MaxPods))
	if unplaced == 0 {
		return d
	}
	d.Message += ", but there is no room now for " + printable.Count(unplaced, "pod")
	for _, s := range g.sets {
		p.prepare(g, s)
	}
	// Admission may have made a pod larger than its template.
	if sum(counts) <= snapshot.MaxPods && p.fitsAfterWaiting(g.podSets(counts)...) &&
		(stuck == nil || p.fitsAfterWaiting(plan.PodSet{Pod: p.snapshot.Parse(stuck), Count: 1})) {
		p.block(g)
	}
	return d
}

func (p *planner) fitsAfterWaiting(sets ...plan.PodSet) bool {
	outlook, _ := p.search.Foresee(p.reserved.View, sets)
	return outlook <= plan.AfterNodesStart
}
