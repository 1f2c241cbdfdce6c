package volume

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A supply is what the unbound claims of a class can get.
type supply struct {
	groups      [][]*freeVolume                   // of volumes that share a node affinity, the smallest first
	reachable   [][]int                           // by node: the groups that it reaches
	capacities  [][]*storagev1.CSIStorageCapacity // by node, sorted by name
	hasCapacity bool                              // the class has some CSIStorageCapacity
}

// A freeVolume is available, or reserved for an unbound claim. It has at hand
// what each claim asks of it.
type freeVolume struct {
	*corev1.PersistentVolume
	size     int64
	kind     volumeKind
	modes    accessModes
	reserved *corev1.ObjectReference
	group    int // in its supply
}

// A volumeKind is what a claim and its volume must have alike.
type volumeKind struct {
	isBlock         bool
	attributesClass string
}

func kindOf(mode *corev1.PersistentVolumeMode, attributesClass *string) volumeKind {
	return volumeKind{
		isBlock:         ptr.Deref(mode, "") == corev1.PersistentVolumeBlock,
		attributesClass: ptr.Deref(attributesClass, ""),
	}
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

// suppliesOf returns the supply of each class, and of each class name that a free volume has.
func suppliesOf(v *snapshot.View) map[string]*supply { return snapshot.Index(v, indexSupplies) }

func indexSupplies(v *snapshot.View) map[string]*supply {
	all := map[string]*supply{}
	supplyOf := func(class string) *supply {
		if all[class] == nil {
			all[class] = &supply{
				reachable:  make([][]int, v.Indexed()),
				capacities: make([][]*storagev1.CSIStorageCapacity, v.Indexed()),
			}
		}
		return all[class]
	}
	for class := range v.StorageClasses {
		supplyOf(class)
	}
	type groupKey struct{ class, affinity string }
	groups := map[groupKey]int{}
	for _, volume := range freeVolumes(v) {
		class := classNameOf(volume.Annotations, volume.Spec.StorageClassName)
		affinity := affinityOf(volume.PersistentVolume)
		s := supplyOf(class)
		key := groupKey{class, affinity.String()}
		if _, seen := groups[key]; !seen {
			groups[key] = len(s.groups)
			s.groups = append(s.groups, nil)
			for number := range selectedBy(v, affinity).All {
				s.reachable[number] = append(s.reachable[number], groups[key])
			}
		}
		volume.group = groups[key]
		s.groups[volume.group] = append(s.groups[volume.group], volume)
	}
	for capacity := range v.Capacities.All() {
		if s := all[capacity.StorageClassName]; s != nil {
			s.hasCapacity = true
			for number := range selectedBy(v, topologyOf(capacity)).All {
				s.capacities[number] = append(s.capacities[number], capacity)
			}
		}
	}
	return all
}

// freeVolumes returns the smallest first.
func freeVolumes(v *snapshot.View) (volumes []*freeVolume) {
	for _, volume := range v.Volumes {
		if !isFree(v, volume) {
			continue
		}
		volumes = append(volumes, &freeVolume{
			PersistentVolume: volume,
			size:             bytesOf(volume.Spec.Capacity.Storage()),
			kind:             kindOf(volume.Spec.VolumeMode, volume.Spec.VolumeAttributesClassName),
			modes:            modesOf(volume.Spec.AccessModes),
			reserved:         volume.Spec.ClaimRef,
		})
	}
	slices.SortFunc(volumes, compareSizes)
	return volumes
}

func isFree(v *snapshot.View, volume *corev1.PersistentVolume) bool {
	if volume.DeletionTimestamp != nil {
		return false
	}
	ref := volume.Spec.ClaimRef
	if ref == nil {
		return volume.Status.Phase == corev1.VolumeAvailable || volume.Status.Phase == "" // as in a manifest
	}
	if claim := v.Claims.Get(ref.Namespace, ref.Name); claim != nil {
		return claim.Spec.VolumeName == ""
	}
	return ref.UID == ""
}

func compareSizes(a, b *freeVolume) int {
	return cmp.Or(cmp.Compare(a.size, b.size), cmp.Compare(a.Name, b.Name))
}

func bytesOf(size *resource.Quantity) int64 { return snapshot.ValueOf(corev1.ResourceStorage, *size) }
