package admit

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/scheduler"
)

// reserve keeps room for the pods that wait for a node, and room and quota for
// those that admitted groups still lack.
func (p *planner) reserve(admitted []*group) {
	runs := p.ix.Pending()
	var promises []*scheduler.Promise
	for _, run := range runs {
		promises = append(promises, &scheduler.Promise{Demands: []scheduler.Demand{{Pod: p.ix.Parse(run[0]), Count: len(run)}}})
	}
	claims := make([]claim, len(admitted))
	for i, g := range admitted {
		if claims[i] = p.claim(g); len(claims[i].Demands) > 0 {
			promises = append(promises, &claims[i].Promise)
		}
	}
	p.now.Keep(promises)

	stuck := sets.New[*corev1.Pod]()
	for i, run := range runs {
		stuck.Insert(run[:promises[i].Unmet[0]]...)
	}
	for i, g := range admitted {
		*g.decision = p.confirm(g, claims[i].unmet(stuck))
	}
}

// A claim is the pods of an admitted group that have no node.
type claim struct {
	scheduler.Promise               // those that are gated or do not exist
	pending           []*corev1.Pod // the others
}

// claim compares a group with its pods in the snapshot, and charges quota for
// those that are missing.
func (p *planner) claim(g *group) (c claim) {
	for _, s := range g.sets {
		missing, gated := min(int(s.Count), scheduler.MaxPods), 0
		for pod := range p.ix.Pods(g.namespace.name, s.selector) {
			p.audit(g.namespace)
			if !isActive(pod) {
				continue
			}
			missing = max(0, missing-1)
			if len(pod.Spec.SchedulingGates) > 0 {
				gated++
			} else if pod.Spec.NodeName == "" {
				c.pending = append(c.pending, pod)
			}
		}
		if missing+gated > 0 {
			p.prepare(g, s)
			s.charge(missing)
			c.Demands = append(c.Demands, scheduler.Demand{Pod: s.pod, Count: missing + gated})
		}
	}
	return c
}

// unmet counts the pods of the claim that found no room.
func (c *claim) unmet(stuck sets.Set[*corev1.Pod]) int {
	unmet := sum(c.Unmet)
	for _, pod := range c.pending {
		if stuck.Has(pod) {
			unmet++
		}
	}
	return unmet
}

// confirm returns the decision for an admitted group. One that has lost its
// room holds up a strict queue, or newcomers would take the room as it frees.
func (p *planner) confirm(g *group, unmet int) Decision {
	d := Decision{State: Admitted, Reason: ReasonReserved, Message: "admitted earlier", Counts: make([]int32, len(g.sets))}
	for i, s := range g.sets {
		d.Counts[i] = s.Count
	}
	if unmet == 0 {
		return d
	}
	d.Message += ", but there is no room now for " + scheduler.Count(unmet, "pod")
	counts := make([]int, len(g.sets))
	for i, s := range g.sets {
		if counts[i] = min(int(s.Count), scheduler.MaxPods); s.pod == nil {
			p.prepare(g, s)
		}
	}
	if sum(counts) <= scheduler.MaxPods && try(p.vacated, g, counts) == nil {
		p.block(g)
	}
	return d
}

func isActive(pod *corev1.Pod) bool {
	return !object.PodFinished(pod) && pod.DeletionTimestamp == nil
}

// audit raises each quota's recorded use to that of the snapshot's pods. A new
// pod ends its group's reservation, so a quota that was read before the pod was
// would promise the pod's share again.
func (p *planner) audit(ns *namespace) {
	if ns.audited || len(ns.quotas) == 0 {
		return
	}
	ns.audited = true
	seen := make([]corev1.ResourceList, len(ns.quotas))
	for pod := range p.ix.Pods(ns.name, labels.Everything()) {
		usage := corev1.ResourceList{podObjects: one()}
		if isActive(pod) {
			usage = usageOf(pod)
		}
		for i, q := range ns.quotas {
			if q.covers(pod) {
				seen[i] = add(seen[i], usage, 1)
			}
		}
	}
	for i, q := range ns.quotas {
		for name, amount := range seen[i] {
			if used, known := q.used[name]; known && amount.Cmp(used) > 0 {
				q.used[name] = amount
			}
		}
	}
}
