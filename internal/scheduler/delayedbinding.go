package scheduler

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/util/sets"
)

// delayedBinding mirrors the part of VolumeBinding.Filter and Reserve that finds
// volumes for WaitForFirstConsumer claims.
func delayedBinding(cy *Cycle) filter {
	var waiting []*waitingClaim
	for i := range cy.podClaims {
		if c := &cy.podClaims[i]; c.waitsForPod() && !cy.mayBeReplaced(c) && cy.faultOf(c) == "" {
			waiting = append(waiting, cy.newWaitingClaim(c))
		}
	}
	if waiting == nil {
		return nil
	}
	if cy.claimsBound {
		return refuse(cy.outsideAllowedTopologies(waiting)...)
	}
	slices.SortStableFunc(waiting, func(a, b *waitingClaim) int { return cmp.Compare(a.size, b.size) })
	f := &bindingFilter{cy: cy, claims: waiting}
	f.loadAssumedBindings()
	return f
}

// outsideAllowedTopologies has the nodes that will not do even if volumes and capacity appear:
// those for which a class provisions nothing, and has no volume either.
func (cy *Cycle) outsideAllowedTopologies(waiting []*waitingClaim) (causes []Cause) {
	for _, w := range waiting {
		if w.provisioned != nil {
			causes = append(causes, w.outsideTopologies(cy.where(func(n *node) bool {
				return !w.provisioned.has(n.number) && len(w.lists[n.number]) == 0
			})))
		}
	}
	return causes
}

// A binding is what a claim gets on a node: a volume, or else a new one.
type binding struct {
	volume   *freeVolume
	list     int                           // of the supply, that has the volume
	capacity *storagev1.CSIStorageCapacity // that a new volume takes from, if the driver reports any
	size     int64
}

type bindingFilter struct {
	cy     *Cycle
	claims []*waitingClaim // the smallest first
	spent  map[*storagev1.CSIStorageCapacity]int64
}

// loadAssumedBindings reads what the claims of the assumed pods have taken.
func (f *bindingFilter) loadAssumedBindings() {
	f.spent = map[*storagev1.CSIStorageCapacity]int64{}
	seen, taken := sets.New[*binding](), sets.New[*corev1.PersistentVolume]()
	for _, w := range f.claims {
		w.shared = nil
	}
	for _, n := range f.cy.nodes {
		if len(n.assumed) == 0 {
			continue
		}
		for _, v := range n.volumes {
			if v.binding != nil && !seen.Has(v.binding) {
				seen.Insert(v.binding)
				if v.binding.volume != nil {
					taken.Insert(v.binding.volume.PersistentVolume)
				}
				f.recordBinding(v, n)
			}
		}
	}
	for _, w := range f.claims {
		w.findFree(taken)
	}
}

// recordBinding takes account of a binding's capacity, and confines the pod if it names the same claim.
func (f *bindingFilter) recordBinding(v podVolume, n *node) {
	if capacity := v.binding.capacity; capacity != nil {
		f.spent[capacity] += v.binding.size
	}
	for _, w := range f.claims {
		if w.of.sameClaim(v) {
			w.shared, w.sharedOn = v.binding, f.cy.sharing(w, v.binding, n)
		}
	}
}

// An obstacle is why a claim gets no volume on a node.
type obstacle int

const (
	noObstacle obstacle = iota
	sharedElsewhere
	selectedElsewhere
	noVolume
	noTopology
	noCapacity
	obstacles
)

// bind mirrors FindPodVolumes. It yields each claim's position and fate, until told to stop.
func (f *bindingFilter) bind(n *node, yield func(int, binding, obstacle) bool) {
	chosen := make([]*freeVolume, 0, 4)
	for i, w := range f.claims {
		b, why := w.bind(n, chosen, f.spent)
		if !yield(i, b, why) {
			return
		}
		chosen = append(chosen, b.volume)
	}
}

func (f *bindingFilter) allows(n *node) (allowed bool) {
	f.bind(n, func(_ int, _ binding, why obstacle) bool {
		allowed = why == noObstacle
		return allowed
	})
	return allowed
}

// follow gives a new copy of the pod its bindings. They are kept on its node, so
// that later cycles find them, and they go when the pod does.
func (f *bindingFilter) follow(p *Pod, n *node, delta int) {
	if len(p.volumes) == 0 {
		return
	}
	if p != f.cy.pod || delta < 0 {
		f.loadAssumedBindings()
		return
	}
	bindings := make([]*binding, len(f.claims))
	f.bind(n, func(i int, b binding, _ obstacle) bool {
		bindings[i] = cmp.Or(f.claims[i].shared, &b)
		return true
	})
	held := n.volumes[len(n.volumes)-len(p.volumes):]
	for i, w := range f.claims {
		v := &held[slices.Index(p.volumes, w.of)]
		v.binding = bindings[i]
		if w.shared != nil {
			continue
		}
		f.recordBinding(*v, n)
		for _, other := range f.claims {
			other.markTaken(v.binding)
		}
	}
}

func (f *bindingFilter) explain() (causes []Cause) {
	refused := make([][obstacles]NodeSet, len(f.claims))
	for i := range refused {
		for why := range obstacles {
			refused[i][why] = f.cy.setOf()
		}
	}
	for _, n := range f.cy.nodes[:f.cy.indexed()] {
		f.bind(n, func(i int, _ binding, why obstacle) bool {
			refused[i][why].add(n.number)
			return true
		})
	}
	for i, w := range f.claims {
		size := quantityOf(corev1.ResourceEphemeralStorage, w.size).String()
		cause := func(why obstacle, text string) Cause { return w.cause("VolumeBinding", text, refused[i][why]) }
		causes = append(causes,
			cause(sharedElsewhere, "gets its volume where another pod uses it first"),
			cause(selectedElsewhere, "is being provisioned for node "+w.Annotations[annSelectedNode]),
			cause(noVolume, "finds no free volume of "+size+" in class "+w.className),
			w.outsideTopologies(refused[i][noTopology]),
			cause(noCapacity, "needs "+size+", more than the capacity of class "+w.className))
	}
	return causes
}
