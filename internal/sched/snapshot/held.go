package snapshot

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"

	"github.com/podplacement/podplacement/internal/admission"
)

// This file has what a pod holds on its node besides resources: host ports and volumes.

// AnyAddress is the address of a host port that names none.
const AnyAddress = "0.0.0.0"

// A HostPort is a port of a node, with the API server's defaults.
type HostPort struct {
	Address  string
	Protocol corev1.Protocol
	Number   int32
}

// hostPorts mirrors util.GetHostPorts: it returns those of the containers that
// run for as long as the pod does.
func hostPorts(pod *corev1.Pod) (ports []HostPort) {
	add := func(c *corev1.Container) {
		for _, p := range c.Ports {
			if p.HostPort > 0 {
				ports = append(ports, HostPort{
					Address:  cmp.Or(p.HostIP, AnyAddress),
					Protocol: cmp.Or(p.Protocol, corev1.ProtocolTCP),
					Number:   p.HostPort,
				})
			}
		}
	}
	for i := range pod.Spec.InitContainers {
		if c := &pod.Spec.InitContainers[i]; admission.IsSidecar(c) {
			add(c)
		}
	}
	for i := range pod.Spec.Containers {
		add(&pod.Spec.Containers[i])
	}
	return ports
}

// A Volume is a volume that the volume rules read: a claim or an in-tree disk.
type Volume struct {
	*corev1.Volume
	Pod *corev1.Pod
	// Binding is what an unbound claim got when the pod was assumed on its node.
	Binding *Binding

	claimHash uint64 // of the claim that it names, if it names one
}

// A Binding is a volume that exists, or else a new one.
type Binding struct {
	Volume *corev1.PersistentVolume
	// Capacity is what a new volume takes its Size from, if the driver reports any.
	Capacity *storagev1.CSIStorageCapacity
	Size     int64
}

// VolumesOf returns those of a pod's volumes that the volume rules read.
func VolumesOf(pod *corev1.Pod) (volumes []Volume) {
	for i := range pod.Spec.Volumes {
		v := Volume{Volume: &pod.Spec.Volumes[i], Pod: pod}
		if claim := v.PersistentVolumeClaim; claim != nil {
			v.claimHash = hash(Namespace(pod), claim.ClaimName)
		}
		if v.IsClaim() || v.isDisk() {
			volumes = append(volumes, v)
		}
	}
	return volumes
}

// IsClaim reports whether the volume names a claim, or has a template for one.
func (v Volume) IsClaim() bool { return v.PersistentVolumeClaim != nil || v.Ephemeral != nil }

func (v Volume) isDisk() bool {
	return v.AWSElasticBlockStore != nil || v.AzureDisk != nil || v.Cinder != nil ||
		v.GCEPersistentDisk != nil || v.ISCSI != nil || v.PortworxVolume != nil || v.RBD != nil
}

// SameClaim reports whether two volumes name one claim.
func (v Volume) SameClaim(other Volume) bool {
	if v.claimHash != other.claimHash || v.PersistentVolumeClaim == nil || other.PersistentVolumeClaim == nil {
		return false
	}
	return v.PersistentVolumeClaim.ClaimName == other.PersistentVolumeClaim.ClaimName && Namespace(v.Pod) == Namespace(other.Pod)
}
