package scheduler

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/utils/ptr"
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
	volumes    [][]*freeVolume                   // in lists that share a node affinity, the smallest first
	lists      [][]int                           // by node, the lists that it reaches
	capacities [][]*storagev1.CSIStorageCapacity // by node, sorted by name
	reported   bool                              // the class has some CSIStorageCapacity
}

// A freeVolume is available, or reserved for an unbound claim. It has at hand
// what each claim asks of it.
type freeVolume struct {
	*corev1.PersistentVolume
	size     int64
	kind     volumeKind
	modes    accessModes
	reserved *corev1.ObjectReference
}

// A volumeKind is what a claim and its volume must have alike.
type volumeKind struct {
	isBlock         bool
	attributesClass string
}

func kindOf(mode *corev1.PersistentVolumeMode, attributesClass *string) volumeKind {
	return volumeKind{ptr.Deref(mode, "") == corev1.PersistentVolumeBlock, ptr.Deref(attributesClass, "")}
}

// accessModes has a bit for each mode, and one for all that are unknown.
type accessModes uint8

func modesOf(list []corev1.PersistentVolumeAccessMode) (modes accessModes) {
	known := []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce, corev1.ReadOnlyMany, corev1.ReadWriteMany, corev1.ReadWriteOncePod}
	for _, mode := range list {
		modes |= 1 << (slices.Index(known, mode) + 1)
	}
	return modes
}

func indexSupplies(x *nodeIndex, s *stored) map[string]*supply {
	all := map[string]*supply{}
	for name := range s.StorageClasses {
		all[name] = &supply{lists: make([][]int, x.indexed()), capacities: make([][]*storagev1.CSIStorageCapacity, x.indexed())}
	}
	positions := map[[2]string]int{}
	for _, volume := range s.freeVolumes() {
		class := classNameOf(volume.Annotations, volume.Spec.StorageClassName)
		supply := all[class]
		if supply == nil {
			continue
		}
		affinity := affinityOf(volume.PersistentVolume)
		key := [2]string{class, affinity.String()}
		if _, seen := positions[key]; !seen {
			positions[key], supply.volumes = len(supply.volumes), append(supply.volumes, nil)
			for _, number := range x.selectedBy(affinity) {
				supply.lists[number] = append(supply.lists[number], positions[key])
			}
		}
		supply.volumes[positions[key]] = append(supply.volumes[positions[key]], volume)
	}
	for capacity := range s.Capacities.All() {
		if supply := all[capacity.StorageClassName]; supply != nil {
			supply.reported = true
			for _, number := range x.selectedBy(topologyOf(capacity)) {
				supply.capacities[number] = append(supply.capacities[number], capacity)
			}
		}
	}
	return all
}

// freeVolumes returns the smallest first.
func (s *stored) freeVolumes() (volumes []*freeVolume) {
	for _, volume := range s.Volumes {
		isFree := volume.Status.Phase == corev1.VolumeAvailable || volume.Status.Phase == "" // as in a manifest
		if ref := volume.Spec.ClaimRef; ref != nil {
			c := s.Claims.Get(ref.Namespace, ref.Name)
			isFree = c == nil && ref.UID == "" || c != nil && c.Spec.VolumeName == ""
		}
		if isFree && volume.DeletionTimestamp == nil {
			spec := &volume.Spec
			volumes = append(volumes, &freeVolume{
				volume, bytesOf(spec.Capacity.Storage()), kindOf(spec.VolumeMode, spec.VolumeAttributesClassName), modesOf(spec.AccessModes), spec.ClaimRef,
			})
		}
	}
	slices.SortFunc(volumes, compareSizes)
	return volumes
}

func compareSizes(a, b *freeVolume) int {
	return cmp.Or(cmp.Compare(a.size, b.size), cmp.Compare(a.Name, b.Name))
}

func bytesOf(size *resource.Quantity) int64 { return valueOf(corev1.ResourceStorage, *size) }

// A driver is what the nodes say of one CSI driver.
type driver struct {
	registered   NodeSet // the nodes whose CSINode has it
	limits       []int   // by node
	lowest       int     // of the limits
	topologyKeys []string
	unknown      bool // a node has it, and the snapshot lacks that node's CSINode
}

const noLimit = math.MaxInt

func indexDrivers(x *nodeIndex, s *stored) map[string]*driver {
	all := map[string]*driver{}
	named := func(name string) *driver {
		if all[name] == nil {
			all[name] = &driver{registered: x.setOf(), limits: slices.Repeat([]int{noLimit}, x.existing), lowest: noLimit}
		}
		return all[name]
	}
	for number, n := range x.objects[:x.existing] {
		csiNode := s.CSINodes[n.Name]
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
