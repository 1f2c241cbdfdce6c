package volume

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// SingleNodeClaims returns those of a pod's claims whose volumes attach to one node at a
// time. The scheduler does not look at that, so a pod can get a node and never start.
func SingleNodeClaims(view *snapshot.View, pod *corev1.Pod) (claims []*corev1.PersistentVolumeClaim) {
	for _, v := range snapshot.VolumesOf(pod) {
		if v.PersistentVolumeClaim == nil {
			continue
		}
		if c := claimOf(view, v); c != nil && c.attaches(view) && !c.allowsMultiAttach() {
			claims = append(claims, c.PersistentVolumeClaim)
		}
	}
	return claims
}

// attaches reports whether the claim's volume is attached to a node before it is mounted.
func (c *claim) attaches(v *snapshot.View) bool {
	var driver string
	switch {
	case c.volume != nil:
		if spec := c.volume.Spec; spec.ISCSI != nil || spec.FC != nil || spec.VsphereVolume != nil {
			return true
		}
		driver = DriverOf(c.volume)
	case c.class != nil:
		// A provisioner that is not known as a CSI driver may make local or NFS volumes.
		driver = csiDriverName(c.class.Provisioner)
		if v.CSIDrivers[driver] == nil && driversOf(v)[driver] == nil {
			return false
		}
	}
	if object := v.CSIDrivers[driver]; object != nil {
		return ptr.Deref(object.Spec.AttachRequired, true)
	}
	return driver != ""
}

// allowsMultiAttach mirrors IsMultiAttachAllowed. A volume that is yet to be
// provisioned gets the modes of its claim.
func (c *claim) allowsMultiAttach() bool {
	modes := c.Spec.AccessModes
	if c.volume != nil {
		modes = c.volume.Spec.AccessModes
	}
	return len(modes) == 0 || slices.Contains(modes, corev1.ReadWriteMany) || slices.Contains(modes, corev1.ReadOnlyMany)
}
