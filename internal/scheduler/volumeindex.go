package scheduler

import (
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/types"
)

// A volumeIndex finds storage by node. Each part is built when a pod first needs
// it, so a snapshot that judges no volume pays nothing.
type volumeIndex struct {
	supplies func() map[string]*supply // by class
	drivers  func() map[string]*driver // by name
}

// newVolumeIndex is called whenever the nodes or the stored objects change.
func newVolumeIndex(x *nodeIndex, s stored) volumeIndex {
	return volumeIndex{
		supplies: sync.OnceValue(func() map[string]*supply { return indexSupplies(x, &s) }),
		drivers:  sync.OnceValue(func() map[string]*driver { return indexDrivers(x, &s) }),
	}
}

// A supply is what the unbound claims of a class can get.
type supply struct {
	volumes    [][]*corev1.PersistentVolume      // in lists that share a node affinity, the smallest first
	lists      [][]int                           // by node, the lists that it reaches
	capacities [][]*storagev1.CSIStorageCapacity // by node, sorted by name
	reported   bool                              // the class has some CSIStorageCapacity
}

func indexSupplies(x *nodeIndex, s *stored) map[string]*supply {
	all := map[string]*supply{}
	for name := range s.storageClasses {
		all[name] = &supply{lists: make([][]int, x.indexed()), capacities: make([][]*storagev1.CSIStorageCapacity, x.indexed())}
	}
	positions := map[[2]string]int{}
	for _, volume := range s.untakenVolumes() {
		class := classNameOf(volume.Annotations, volume.Spec.StorageClassName)
		supply := all[class]
		if supply == nil {
			continue
		}
		key := [2]string{class, affinityOf(volume).String()}
		if _, seen := positions[key]; !seen {
			positions[key], supply.volumes = len(supply.volumes), append(supply.volumes, nil)
			for _, number := range x.selectedBy(affinityOf(volume)) {
				supply.lists[number] = append(supply.lists[number], positions[key])
			}
		}
		supply.volumes[positions[key]] = append(supply.volumes[positions[key]], volume)
	}
	for _, name := range slices.SortedFunc(maps.Keys(s.capacities), compareNames) {
		capacity := s.capacities[name]
		if supply := all[capacity.StorageClassName]; supply != nil {
			supply.reported = true
			for _, number := range x.selectedBy(topologyOf(capacity)) {
				supply.capacities[number] = append(supply.capacities[number], capacity)
			}
		}
	}
	return all
}

// untakenVolumes returns the volumes that are available or reserved for an unbound claim.
func (s *stored) untakenVolumes() (volumes []*corev1.PersistentVolume) {
	for _, volume := range s.volumes {
		untaken := volume.Status.Phase == corev1.VolumeAvailable || volume.Status.Phase == "" // as in a manifest
		if ref := volume.Spec.ClaimRef; ref != nil {
			c := s.claims[types.NamespacedName{Namespace: ref.Namespace, Name: ref.Name}]
			untaken = c == nil && ref.UID == "" || c != nil && c.Spec.VolumeName == ""
		}
		if untaken && volume.DeletionTimestamp == nil {
			volumes = append(volumes, volume)
		}
	}
	slices.SortFunc(volumes, compareSizes)
	return volumes
}

func compareSizes(a, b *corev1.PersistentVolume) int {
	return cmp.Or(cmp.Compare(bytesOf(a.Spec.Capacity.Storage()), bytesOf(b.Spec.Capacity.Storage())), cmp.Compare(a.Name, b.Name))
}

func bytesOf(size *resource.Quantity) int64 { return valueOf(corev1.ResourceStorage, *size) }

// A driver is what the nodes say of one CSI driver.
type driver struct {
	registered   NodeSet     // the nodes whose CSINode has it
	limits       map[int]int // by node, for those that have one
	lowest       int         // of the limits
	topologyKeys []string
	unknown      bool // a node has it, and the snapshot lacks that node's CSINode
}

func indexDrivers(x *nodeIndex, s *stored) map[string]*driver {
	all := map[string]*driver{}
	named := func(name string) *driver {
		if all[name] == nil {
			all[name] = &driver{registered: x.setOf(), limits: map[int]int{}, lowest: math.MaxInt}
		}
		return all[name]
	}
	for number, n := range x.objects[:x.existing] {
		csiNode := s.csiNodes[n.Name]
		if csiNode == nil {
			var nodeIDs map[string]string // by driver, as the kubelet writes them
			_ = json.Unmarshal([]byte(n.Annotations["csi.volume.kubernetes.io/nodeid"]), &nodeIDs)
			for name := range nodeIDs {
				named(name).unknown = true
				named(name).registered.add(number)
			}
			continue
		}
		for _, entry := range csiNode.Spec.Drivers {
			d := named(entry.Name)
			d.registered.add(number)
			if len(d.topologyKeys) == 0 {
				d.topologyKeys = entry.TopologyKeys
			}
			if entry.Allocatable != nil && entry.Allocatable.Count != nil {
				d.limits[number] = int(*entry.Allocatable.Count)
				d.lowest = min(d.lowest, d.limits[number])
			}
		}
	}
	return all
}
