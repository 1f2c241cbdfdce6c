package volume

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A waitingClaim is a claim that waits for its first pod, and what it can get.
type waitingClaim struct {
	*claim
	*supply
	size          int64
	free          [][]*freeVolume  // those of each of the supply's groups that it may take
	provisioned   snapshot.NodeSet // where its class makes volumes; nil if it makes none
	needsCapacity snapshot.NodeSet // where that depends on a CSIStorageCapacity

	shared   *snapshot.Binding // what it got for an assumed pod, if one names it
	sharedOn func(*snapshot.Node) bool
}

// An outcome is what a claim gets on a node: a free volume, a new one, or an obstacle.
type outcome struct {
	obstacle obstacle
	volume   *freeVolume
	capacity *storagev1.CSIStorageCapacity // that a new volume takes from, if the driver reports any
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
	obstacleCount
)

// spentCapacity is how many bytes the assumed pods' new volumes take of each capacity.
type spentCapacity map[*storagev1.CSIStorageCapacity]int64

func newWaitingClaim(s *rule.State, c *claim) *waitingClaim {
	size, hasSize := c.Spec.Resources.Requests[corev1.ResourceStorage]
	w := &waitingClaim{claim: c, supply: suppliesOf(s.View)[c.className], size: bytesOf(&size), needsCapacity: s.SetOf()}
	provisioner := c.class.Provisioner
	if provisioner == "" || provisioner == noProvisioner {
		return w
	}
	w.provisioned = accessibleNodes(s.View, allowedTopologies(c.class), csiDriverName(provisioner))

	d := s.CSIDrivers[provisioner]
	reportsCapacity := d != nil && ptr.Deref(d.Spec.StorageCapacity, false)
	if d == nil && w.hasCapacity || reportsCapacity && s.Capacities.IsEmpty() {
		s.Note(rule.CaveatVolumes)
	}
	if reportsCapacity && hasSize {
		// A new node reports its own capacity once it is up.
		w.needsCapacity = s.Where(func(n *snapshot.Node) bool { return !s.IsTemplate(n) || len(w.capacities[n.Number]) > 0 })
		if w.needsCapacity.Len() < s.Indexed() {
			s.Note(rule.CaveatVolumes)
		}
	}
	return w
}

// findFree mirrors the tests of FindMatchingVolume that do not read the node. A
// volume that is reserved for the claim is the only one that it may take.
func (w *waitingClaim) findFree(taken sets.Set[*corev1.PersistentVolume]) {
	selector := labels.Everything()
	if w.Spec.Selector != nil {
		selector, _ = metav1.LabelSelectorAsSelector(w.Spec.Selector) // fault has seen that it is valid
	}
	kind := kindOf(w.Spec.VolumeMode, w.Spec.VolumeAttributesClassName)
	modes := modesOf(w.Spec.AccessModes)
	w.free = make([][]*freeVolume, len(w.groups))
	all := make([]*freeVolume, 0, len(w.groups)) // holds the groups, of which local volumes make many
	for i, group := range w.groups {
		start := len(all)
		for _, volume := range group {
			switch {
			case volume.size < w.size || volume.kind != kind || taken.Has(volume.PersistentVolume):
			case volume.reserved == nil:
				if volume.modes&modes == modes && (selector.Empty() || selector.Matches(labels.Set(volume.Labels))) {
					all = append(all, volume)
				}
			case w.isNamedBy(volume.reserved):
				clear(w.free)
				w.free[i] = []*freeVolume{volume}
				return
			}
		}
		w.free[i] = all[start:]
	}
}

// isNamedBy mirrors IsVolumeBoundToClaim.
func (c *claim) isNamedBy(ref *corev1.ObjectReference) bool {
	return ref.Namespace == snapshot.Namespace(c) && ref.Name == c.Name && (ref.UID == "" || ref.UID == c.UID)
}

// markTaken takes a volume, which may be of another class, out of those that are free.
func (w *waitingClaim) markTaken(volume *freeVolume) {
	if volume.group < len(w.free) {
		w.free[volume.group] = slices.DeleteFunc(w.free[volume.group], func(other *freeVolume) bool { return other == volume })
	}
}

// bind finds the claim a volume on a node, other than those chosen for the pod's other claims.
func (w *waitingClaim) bind(n *snapshot.Node, chosen []outcome, spent spentCapacity) outcome {
	selected, isSelected := w.Annotations[annSelectedNode]
	switch {
	case w.shared != nil && w.sharedOn(n):
		return outcome{}
	case w.shared != nil:
		return outcome{obstacle: sharedElsewhere}
	case isSelected && selected != n.Name:
		return outcome{obstacle: selectedElsewhere}
	case isSelected:
		return w.provision(n, spent)
	}
	var smallest *freeVolume
	for _, group := range w.reachable[n.Like] {
		i := slices.IndexFunc(w.free[group], func(volume *freeVolume) bool { return !slices.Contains(chosen, outcome{volume: volume}) })
		if i >= 0 && (smallest == nil || compareSizes(w.free[group][i], smallest) < 0) {
			smallest = w.free[group][i]
		}
	}
	if smallest == nil {
		return w.provision(n, spent)
	}
	return outcome{volume: smallest}
}

// provision mirrors checkVolumeProvisions and hasEnoughCapacity. The scheduler
// learns of spent capacity only when a volume cannot be made; this counts it first.
func (w *waitingClaim) provision(n *snapshot.Node, spent spentCapacity) outcome {
	switch {
	case w.provisioned == nil:
		return outcome{obstacle: noVolume}
	case !w.provisioned.Has(n.Like):
		return outcome{obstacle: noTopology}
	case !w.needsCapacity.Has(n.Like):
		return outcome{}
	}
	for _, capacity := range w.capacities[n.Like] {
		largest := cmp.Or(capacity.MaximumVolumeSize, capacity.Capacity)
		isSpent := spent[capacity] > 0 && capacity.Capacity != nil && w.size > bytesOf(capacity.Capacity)-spent[capacity]
		if largest != nil && w.size <= bytesOf(largest) && !isSpent {
			return outcome{capacity: capacity}
		}
	}
	return outcome{obstacle: noCapacity}
}

func (w *waitingClaim) outsideTopologies(nodes snapshot.NodeSet) rule.Cause {
	return w.outside("VolumeBinding", "can be provisioned only", allowedTopologies(w.class), nodes)
}

// sharing returns a test for the nodes that reach the volume which the claim got on
// its first node. A new volume is for that node alone, unless many may mount it.
func (w *waitingClaim) sharing(v *snapshot.View, b *snapshot.Binding, first *snapshot.Node) func(*snapshot.Node) bool {
	if b.Volume != nil {
		return append(w.affinityCauses(v, b.Volume), w.zoneCauses(v, b.Volume)...).Allows
	}
	if !slices.Contains(w.Spec.AccessModes, corev1.ReadWriteMany) && !slices.Contains(w.Spec.AccessModes, corev1.ReadOnlyMany) {
		return func(n *snapshot.Node) bool { return n.Number == first.Number }
	}
	keys := keysOf(allowedTopologies(w.class))
	if d := driversOf(v)[csiDriverName(w.class.Provisioner)]; d != nil {
		keys = append(keys, d.topologyKeys...)
	}
	var topologies []snapshot.Topology
	for _, key := range keys {
		topologies = append(topologies, v.Topology(key))
	}
	return func(n *snapshot.Node) bool {
		return !slices.ContainsFunc(topologies, func(t snapshot.Topology) bool { return t.Domain(n) != t.Domain(first) })
	}
}
