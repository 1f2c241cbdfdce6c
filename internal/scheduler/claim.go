package scheduler

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
)

// The names of component-helpers' storage/volume, which imports client-go.
const (
	annBindCompleted = "pv.kubernetes.io/bind-completed"
	annSelectedNode  = "volume.kubernetes.io/selected-node"
	noProvisioner    = "kubernetes.io/no-provisioner"
)

// A podVolume is a volume that the volume rules read: a claim or an in-tree disk.
type podVolume struct {
	*corev1.Volume
	pod       *corev1.Pod
	claimHash hash     // of the claim that it names, if it names one
	binding   *binding // what its unbound claim got when the pod was assumed
}

func appendVolumes(list []podVolume, pod *corev1.Pod) []podVolume {
	for i := range pod.Spec.Volumes {
		switch v := &pod.Spec.Volumes[i]; {
		case v.PersistentVolumeClaim != nil:
			list = append(list, podVolume{Volume: v, pod: pod, claimHash: hashOf(Namespace(pod), v.PersistentVolumeClaim.ClaimName)})
		case isAttached(v):
			list = append(list, podVolume{Volume: v, pod: pod})
		}
	}
	return list
}

func isClaim(v *corev1.Volume) bool { return v.PersistentVolumeClaim != nil || v.Ephemeral != nil }

// isAttached reports whether the scheduler's volume filters look at the volume.
func isAttached(v *corev1.Volume) bool {
	return isClaim(v) || v.AWSElasticBlockStore != nil || v.AzureDisk != nil || v.Cinder != nil ||
		v.GCEPersistentDisk != nil || v.ISCSI != nil || v.PortworxVolume != nil || v.RBD != nil
}

// sameClaim reports whether two volumes name one claim.
func (v podVolume) sameClaim(other podVolume) bool {
	return v.claimHash == other.claimHash && v.PersistentVolumeClaim != nil && other.PersistentVolumeClaim != nil &&
		v.PersistentVolumeClaim.ClaimName == other.PersistentVolumeClaim.ClaimName && Namespace(v.pod) == Namespace(other.pod)
}

// A claim is the claim of one of a pod's volumes, with the objects that it names.
type claim struct {
	*corev1.PersistentVolumeClaim
	of        podVolume
	isNew     bool // it is made from the volume's template
	className string
	class     *storagev1.StorageClass  // nil if it has none, or the snapshot lacks it
	volume    *corev1.PersistentVolume // likewise
}

// claimOf returns the claim of a volume, if the snapshot has it or it can be made
// from a template.
func (s *stored) claimOf(v podVolume) (c claim, found bool) {
	name := types.NamespacedName{Namespace: Namespace(v.pod)}
	if v.PersistentVolumeClaim != nil {
		name.Name = v.PersistentVolumeClaim.ClaimName
	} else {
		name.Name = cmp.Or(v.pod.Name, "(new pod)") + "-" + v.Name
	}
	c = claim{PersistentVolumeClaim: s.Claims.Get(name.Namespace, name.Name), of: v}
	// The claim of an earlier pod of this name goes with that pod.
	if v.Ephemeral != nil && (c.PersistentVolumeClaim == nil || !c.isOwned() && !isStored(v.pod)) {
		c.PersistentVolumeClaim, c.isNew = newClaim(name, v.Ephemeral.VolumeClaimTemplate), true
	}
	if c.PersistentVolumeClaim == nil {
		return c, false
	}
	field := ptr.Deref(c.Spec.StorageClassName, "")
	if c.Spec.StorageClassName == nil && c.CreationTimestamp.IsZero() { // as admission would
		field = s.defaultClassName()
	}
	c.className = classNameOf(c.Annotations, field)
	c.class, c.volume = s.StorageClasses[c.className], s.Volumes[c.Spec.VolumeName]
	return c, true
}

func isStored(pod *corev1.Pod) bool { return !pod.CreationTimestamp.IsZero() }

// isOwned mirrors ephemeral.VolumeIsForPod.
func (c *claim) isOwned() bool { return metav1.IsControlledBy(c, c.of.pod) }

// newClaim returns the claim that the ephemeral volume controller would make.
func newClaim(name types.NamespacedName, template *corev1.PersistentVolumeClaimTemplate) *corev1.PersistentVolumeClaim {
	t := ptr.Deref(template, corev1.PersistentVolumeClaimTemplate{})
	return &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: name.Namespace, Name: name.Name, Annotations: t.Annotations}, Spec: t.Spec}
}

// defaultClassName mirrors util.GetDefaultClass: of several, the newest counts.
func (s *stored) defaultClassName() string {
	var defaults []*storagev1.StorageClass
	for _, class := range s.StorageClasses {
		if class.Annotations["storageclass.kubernetes.io/is-default-class"] == "true" || class.Annotations["storageclass.beta.kubernetes.io/is-default-class"] == "true" {
			defaults = append(defaults, class)
		}
	}
	if len(defaults) == 0 {
		return ""
	}
	return slices.MinFunc(defaults, func(a, b *storagev1.StorageClass) int {
		return cmp.Or(b.CreationTimestamp.Compare(a.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	}).Name
}

// classNameOf mirrors GetPersistentVolumeClaimClass and GetPersistentVolumeClass.
func classNameOf(annotations map[string]string, field string) string {
	if name, ok := annotations[corev1.BetaStorageClassAnnotation]; ok {
		return name
	}
	return field
}

// isBound mirrors isPVCFullyBound, and takes the phase for an annotation that was trimmed.
func (c *claim) isBound() bool {
	return c.Spec.VolumeName != "" && (metav1.HasAnnotation(c.ObjectMeta, annBindCompleted) || c.Status.Phase == corev1.ClaimBound)
}

// waitsForPod reports whether it is for the scheduler to find the claim a volume.
func (c *claim) waitsForPod() bool {
	return c.Spec.VolumeName == "" && c.class != nil && ptr.Deref(c.class.VolumeBindingMode, "") == storagev1.VolumeBindingWaitForFirstConsumer
}

// cause returns a cause whose text goes on from the claim's name.
func (c *claim) cause(rule, text string, nodes NodeSet) Cause {
	return Cause{Rule: rule, Subject: c.Name, Text: "claim " + c.Name + " " + text, Nodes: nodes}
}

// findClaims returns the pod's claims, each once, and notes what the snapshot
// lacks to judge them.
func (cy *Cycle) findClaims() (claims []claim) {
	for i, v := range cy.pod.volumes {
		if !isClaim(v.Volume) || slices.ContainsFunc(cy.pod.volumes[:i], v.sameClaim) {
			continue
		}
		c, found := cy.claimOf(v)
		if !found || c.isUnknown() {
			cy.caveats.Insert("Volumes")
		}
		if found {
			claims = append(claims, c)
		}
	}
	return claims
}

// ownVolumes names the pod's ephemeral claims that have a volume or a node
// already. They set it apart from the pods that share its template.
func (s *stored) ownVolumes(pod *corev1.Pod) (names string) {
	for _, v := range appendVolumes(nil, pod) {
		if v.Ephemeral == nil {
			continue
		}
		if c, _ := s.claimOf(v); c.Spec.VolumeName != "" || metav1.HasAnnotation(c.ObjectMeta, annSelectedNode) {
			names += " " + c.Name
		}
	}
	return names
}

// isUnknown reports whether the snapshot cannot tell where the claim's volume is.
func (c *claim) isUnknown() bool {
	switch {
	case c.isNew && isStored(c.of.pod): // its real claim may be bound
		return true
	case c.Spec.VolumeName != "":
		return c.volume == nil && c.Status.Phase != corev1.ClaimLost
	case c.isNew: // if it binds at once, its provisioner chooses where
		return !c.waitsForPod()
	default:
		return c.className != "" && c.class == nil
	}
}
