package volume

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// delayedBinding mirrors the part of VolumeBinding.Filter and Reserve that finds
// volumes for WaitForFirstConsumer claims.
func delayedBinding(s *rule.State) rule.Filter {
	var waiting []*waitingClaim
	for _, c := range claimsOf(s) {
		if c.waitsForPod() && !c.mayBeReplaced(s.View) && c.fault(s.View) == "" {
			waiting = append(waiting, newWaitingClaim(s, c))
		}
	}
	if waiting == nil {
		return nil
	}
	if s.ClaimsBound {
		return outsideAllowedTopologies(s, waiting)
	}
	slices.SortStableFunc(waiting, func(a, b *waitingClaim) int { return cmp.Compare(a.size, b.size) })
	f := &bindingFilter{state: s, claims: waiting}
	f.loadAssumedBindings()
	return f
}

// outsideAllowedTopologies has the nodes that will not do even if volumes and capacity appear:
// those for which a class provisions nothing, and has no volume either.
func outsideAllowedTopologies(s *rule.State, waiting []*waitingClaim) (causes rule.Fixed) {
	for _, w := range waiting {
		if w.provisioned == nil {
			continue
		}
		outside := s.Where(func(n *snapshot.Node) bool { return !w.provisioned.Has(n.Number) && len(w.reachable[n.Number]) == 0 })
		causes = append(causes, w.outsideTopologies(outside))
	}
	return causes
}

type bindingFilter struct {
	state  *rule.State
	claims []*waitingClaim // the smallest first
	spent  spentCapacity
}

// loadAssumedBindings reads what the claims of the assumed pods have taken.
func (f *bindingFilter) loadAssumedBindings() {
	f.spent = spentCapacity{}
	for _, w := range f.claims {
		w.shared = nil
	}
	seen := sets.New[*snapshot.Binding]()
	taken := sets.New[*corev1.PersistentVolume]()
	for _, n := range f.state.Nodes {
		if !n.HasAssumed() {
			continue
		}
		for _, v := range n.Volumes {
			if v.Binding != nil && !seen.Has(v.Binding) {
				seen.Insert(v.Binding)
				taken.Insert(v.Binding.Volume)
				f.recordBinding(v, n)
			}
		}
	}
	for _, w := range f.claims {
		w.findFree(taken)
	}
}

// recordBinding takes account of a binding's capacity, and confines the pod if it names the same claim.
func (f *bindingFilter) recordBinding(v snapshot.Volume, n *snapshot.Node) {
	if capacity := v.Binding.Capacity; capacity != nil {
		f.spent[capacity] += v.Binding.Size
	}
	for _, w := range f.claims {
		if w.source.SameClaim(v) {
			w.shared = v.Binding
			w.sharedOn = w.sharing(f.state.View, v.Binding, n)
		}
	}
}

// bind mirrors FindPodVolumes. It appends what each claim gets on a node to an empty list.
func (f *bindingFilter) bind(outcomes []outcome, n *snapshot.Node) []outcome {
	for _, w := range f.claims {
		outcomes = append(outcomes, w.bind(n, outcomes, f.spent))
	}
	return outcomes
}

func (f *bindingFilter) Allows(n *snapshot.Node) bool {
	outcomes := f.bind(make([]outcome, 0, 4), n) // which allocates nothing for most pods
	return !slices.ContainsFunc(outcomes, func(o outcome) bool { return o.obstacle != noObstacle })
}

// Follow gives a new copy of the pod its bindings. They are kept on its node, so
// that later cycles find them, and they go when the pod does.
func (f *bindingFilter) Follow(p *snapshot.Pod, n *snapshot.Node, delta int) {
	if len(p.Volumes) == 0 {
		return
	}
	if p != f.state.Pod || delta < 0 {
		f.loadAssumedBindings()
		return
	}
	held := n.Volumes[len(n.Volumes)-len(p.Volumes):]
	for i, got := range f.bind(nil, n) {
		w := f.claims[i]
		v := &held[slices.Index(p.Volumes, w.source)]
		if w.shared != nil {
			v.Binding = w.shared
			continue
		}
		v.Binding = &snapshot.Binding{Capacity: got.capacity, Size: w.size}
		if got.volume != nil {
			v.Binding.Volume = got.volume.PersistentVolume
			for _, each := range f.claims {
				each.markTaken(got.volume)
			}
		}
		f.recordBinding(*v, n)
	}
}

func (f *bindingFilter) Explain() (causes []rule.Cause) {
	s := f.state
	refused := make([][obstacleCount]snapshot.NodeSet, len(f.claims))
	for i := range refused {
		for why := range obstacleCount {
			refused[i][why] = s.SetOf()
		}
	}
	for _, n := range s.Nodes[:s.Indexed()] {
		for i, got := range f.bind(nil, n) {
			refused[i][got.obstacle].Add(n.Number)
		}
	}
	for i, w := range f.claims {
		size := snapshot.QuantityOf(corev1.ResourceEphemeralStorage, w.size).String()
		cause := func(why obstacle, text string) rule.Cause { return w.cause("VolumeBinding", text, refused[i][why]) }
		causes = append(causes,
			cause(sharedElsewhere, "gets its volume where another pod uses it first"),
			cause(selectedElsewhere, "is being provisioned for node "+w.Annotations[annSelectedNode]),
			cause(noVolume, "finds no free volume of "+size+" in class "+w.className),
			w.outsideTopologies(refused[i][noTopology]),
			cause(noCapacity, "needs "+size+", more than the capacity of class "+w.className))
	}
	return causes
}
