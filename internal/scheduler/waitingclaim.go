package scheduler

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
)

// A waitingClaim is a claim that waits for its first pod, and what it can get.
type waitingClaim struct {
	*claim
	*supply
	size          int64
	free          [][]*freeVolume // those of each of the supply's lists that it may take
	provisioned   NodeSet         // where its class makes volumes; nil if it makes none
	needsCapacity NodeSet         // where that depends on a CSIStorageCapacity

	shared   *binding // what it got for an assumed pod, if one names it
	sharedOn func(*node) bool
}

func (cy *Cycle) newWaitingClaim(c *claim) *waitingClaim {
	size, sized := c.Spec.Resources.Requests[corev1.ResourceStorage]
	w := &waitingClaim{claim: c, supply: cy.supplies()[c.className], size: bytesOf(&size), needsCapacity: cy.setOf()}
	provisioner := c.class.Provisioner
	if provisioner == "" || provisioner == noProvisioner {
		return w
	}
	w.provisioned = cy.accessibleNodes(allowedTopologies(c.class), driverOf(provisioner))

	d := cy.CSIDrivers[provisioner]
	reports := d != nil && ptr.Deref(d.Spec.StorageCapacity, false)
	if d == nil && w.reported || reports && cy.Capacities.Len() == 0 {
		cy.caveats.Insert("Volumes")
	}
	if reports && sized {
		// A new node reports its own capacity once it is up.
		w.needsCapacity = cy.where(func(n *node) bool { return n.number < cy.existing || len(w.capacities[n.number]) > 0 })
		if w.needsCapacity.Len() < cy.indexed() {
			cy.caveats.Insert("Volumes")
		}
	}
	return w
}

// findFree mirrors the tests of FindMatchingVolume that do not read the node. A
// volume that is reserved for the claim is the only one that it may take.
func (w *waitingClaim) findFree(taken sets.Set[*corev1.PersistentVolume]) {
	var selector labels.Selector
	if w.Spec.Selector != nil {
		selector, _ = metav1.LabelSelectorAsSelector(w.Spec.Selector) // faultOf has seen that it is valid
	}
	kind, modes := kindOf(w.Spec.VolumeMode, w.Spec.VolumeAttributesClassName), modesOf(w.Spec.AccessModes)
	w.free = make([][]*freeVolume, len(w.volumes))
	all := make([]*freeVolume, 0, len(w.volumes)) // holds the lists, of which local volumes make many
	for i, list := range w.volumes {
		start := len(all)
		for _, volume := range list {
			switch {
			case volume.size < w.size || volume.kind != kind || taken.Has(volume.PersistentVolume):
			case volume.reserved == nil:
				if modes&^volume.modes == 0 && (selector == nil || selector.Matches(labels.Set(volume.Labels))) {
					all = append(all, volume)
				}
			case w.is(volume.reserved):
				clear(w.free)
				w.free[i] = []*freeVolume{volume}
				return
			}
		}
		w.free[i] = all[start:]
	}
}

// is mirrors IsVolumeBoundToClaim.
func (c *claim) is(ref *corev1.ObjectReference) bool {
	return namespacedName(c) == types.NamespacedName{Namespace: ref.Namespace, Name: ref.Name} && (ref.UID == "" || ref.UID == c.UID)
}

// markTaken takes the volume of a binding out of those that are free.
func (w *waitingClaim) markTaken(b *binding) {
	if b.list < len(w.free) {
		if i := slices.Index(w.free[b.list], b.volume); i >= 0 {
			w.free[b.list] = slices.Delete(w.free[b.list], i, i+1)
		}
	}
}

// bind finds the claim a volume on a node, other than those chosen for the pod's other claims.
func (w *waitingClaim) bind(n *node, chosen []*freeVolume, spent map[*storagev1.CSIStorageCapacity]int64) (binding, obstacle) {
	selected, isSelected := w.Annotations[annSelectedNode]
	switch {
	case w.shared != nil && w.sharedOn(n):
		return binding{}, noObstacle
	case w.shared != nil:
		return binding{}, sharedElsewhere
	case isSelected && selected != n.Name:
		return binding{}, selectedElsewhere
	case isSelected:
		return w.provision(n, spent)
	}
	var smallest binding
	for _, list := range w.lists[n.like] {
		i := slices.IndexFunc(w.free[list], func(volume *freeVolume) bool { return !slices.Contains(chosen, volume) })
		if i >= 0 && (smallest.volume == nil || compareSizes(w.free[list][i], smallest.volume) < 0) {
			smallest = binding{volume: w.free[list][i], list: list}
		}
	}
	if smallest.volume == nil {
		return w.provision(n, spent)
	}
	return smallest, noObstacle
}

// provision mirrors checkVolumeProvisions and hasEnoughCapacity. The scheduler
// learns of spent capacity only when a volume cannot be made; this counts it first.
func (w *waitingClaim) provision(n *node, spent map[*storagev1.CSIStorageCapacity]int64) (binding, obstacle) {
	switch {
	case w.provisioned == nil:
		return binding{}, noVolume
	case !w.provisioned.has(n.like):
		return binding{}, noTopology
	case !w.needsCapacity.has(n.like):
		return binding{}, noObstacle
	}
	for _, capacity := range w.capacities[n.like] {
		largest := cmp.Or(capacity.MaximumVolumeSize, capacity.Capacity)
		isSpent := spent[capacity] > 0 && capacity.Capacity != nil && w.size > bytesOf(capacity.Capacity)-spent[capacity]
		if largest != nil && w.size <= bytesOf(largest) && !isSpent {
			return binding{capacity: capacity, size: w.size}, noObstacle
		}
	}
	return binding{}, noCapacity
}

func (w *waitingClaim) outsideTopologies(nodes NodeSet) Cause {
	return w.outside("VolumeBinding", "can be provisioned only", allowedTopologies(w.class), nodes)
}

// sharing returns a test for the nodes that reach the volume which a claim got on
// its first node. A new volume is for that node alone, unless many may mount it.
func (cy *Cycle) sharing(w *waitingClaim, b *binding, first *node) func(*node) bool {
	if b.volume != nil {
		volume := b.volume.PersistentVolume
		return refuse(append(cy.affinityCauses(w.claim, volume), cy.zoneCauses(w.claim, volume)...)...).allows
	}
	if !slices.Contains(w.Spec.AccessModes, corev1.ReadWriteMany) && !slices.Contains(w.Spec.AccessModes, corev1.ReadOnlyMany) {
		return func(n *node) bool { return n.number == first.number }
	}
	keys := keysOf(allowedTopologies(w.class))
	if d := cy.drivers()[driverOf(w.class.Provisioner)]; d != nil {
		keys = append(keys, d.topologyKeys...)
	}
	topologies := make([]topology, len(keys))
	for i, key := range keys {
		topologies[i] = cy.topology(key)
	}
	return func(n *node) bool {
		return !slices.ContainsFunc(topologies, func(t topology) bool { return t.domain(n) != t.domain(first) })
	}
}
