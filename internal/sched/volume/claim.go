package volume

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// The names of component-helpers' storage/volume, which imports client-go.
const (
	annBindCompleted = "pv.kubernetes.io/bind-completed"
	annSelectedNode  = "volume.kubernetes.io/selected-node"
	noProvisioner    = "kubernetes.io/no-provisioner"
)

// A claim is the claim of one of a pod's volumes, with the objects that it names.
type claim struct {
	*corev1.PersistentVolumeClaim
	source    snapshot.Volume
	isNew     bool // it is made from the volume's template
	className string
	class     *storagev1.StorageClass  // nil if it has none, or the snapshot lacks it
	volume    *corev1.PersistentVolume // likewise
}

// claimsOf returns the claims of the pod that is being judged, each once, but for those that the snapshot lacks.
func claimsOf(s *rule.State) (claims []*claim) {
	for i, v := range s.Pod.Volumes {
		if !v.IsClaim() || slices.ContainsFunc(s.Pod.Volumes[:i], v.SameClaim) {
			continue
		}
		if c := claimOf(s.View, v); c != nil {
			claims = append(claims, c)
		}
	}
	return claims
}

// claimOf returns the claim of a volume. It is nil unless the snapshot has it, or it can be made from a template.
func claimOf(view *snapshot.View, v snapshot.Volume) *claim {
	namespace := snapshot.Namespace(v.Pod)
	c := &claim{source: v}
	if v.PersistentVolumeClaim != nil {
		c.PersistentVolumeClaim = view.Claims.Get(namespace, v.PersistentVolumeClaim.ClaimName)
		if c.PersistentVolumeClaim == nil {
			return nil
		}
	} else {
		name := cmp.Or(v.Pod.Name, "(new pod)") + "-" + v.Name
		c.PersistentVolumeClaim = view.Claims.Get(namespace, name)
		// The claim of an earlier pod of this name goes with that pod.
		if c.PersistentVolumeClaim == nil || !c.isOwned() && !isStored(v.Pod) {
			c.PersistentVolumeClaim = newClaim(namespace, name, v.Ephemeral.VolumeClaimTemplate)
			c.isNew = true
		}
	}
	field := ptr.Deref(c.Spec.StorageClassName, "")
	if c.Spec.StorageClassName == nil && c.CreationTimestamp.IsZero() {
		field = view.Admission().DefaultStorageClass()
	}
	c.className = classNameOf(c.Annotations, field)
	c.class = view.StorageClasses[c.className]
	c.volume = view.Volumes[c.Spec.VolumeName]
	return c
}

func isStored(pod *corev1.Pod) bool { return !pod.CreationTimestamp.IsZero() }

// newClaim returns the claim that the ephemeral volume controller would make.
func newClaim(namespace, name string, template *corev1.PersistentVolumeClaimTemplate) *corev1.PersistentVolumeClaim {
	template = cmp.Or(template, &corev1.PersistentVolumeClaimTemplate{})
	return &corev1.PersistentVolumeClaim{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name, Annotations: template.Annotations},
		Spec:       template.Spec,
	}
}

// classNameOf mirrors GetPersistentVolumeClaimClass and GetPersistentVolumeClass.
func classNameOf(annotations map[string]string, field string) string {
	if name, found := annotations[corev1.BetaStorageClassAnnotation]; found {
		return name
	}
	return field
}

// isOwned mirrors ephemeral.VolumeIsForPod.
func (c *claim) isOwned() bool { return metav1.IsControlledBy(c, c.source.Pod) }

// isOwnedByOtherPod reports whether an ephemeral volume's name is that of a claim which is not the pod's.
func (c *claim) isOwnedByOtherPod() bool {
	return c.source.Ephemeral != nil && !c.isNew && !c.isOwned()
}

// mayBeReplaced reports whether the view is of a later time, by which another claim may have taken this one's name.
func (c *claim) mayBeReplaced(v *snapshot.View) bool {
	return v.ClaimsBound && (c.DeletionTimestamp != nil || c.isOwnedByOtherPod())
}

// IsUnstored reports whether a claim comes from a manifest, and not from the API server.
func IsUnstored(claim *corev1.PersistentVolumeClaim) bool {
	return claim.UID == "" && claim.CreationTimestamp.IsZero() && claim.Status.Phase == ""
}

// isJustCreated reports whether no controller has had the time to give the claim a volume.
func (c *claim) isJustCreated(v *snapshot.View) bool {
	return c.isNew || v.ClaimsCreated && IsUnstored(c.PersistentVolumeClaim)
}

// isBound mirrors isPVCFullyBound, and takes the phase for an annotation that was trimmed.
func (c *claim) isBound() bool {
	return c.Spec.VolumeName != "" && (metav1.HasAnnotation(c.ObjectMeta, annBindCompleted) || c.Status.Phase == corev1.ClaimBound)
}

// waitsForPod reports whether it is for the scheduler to find the claim a volume.
func (c *claim) waitsForPod() bool {
	if c.Spec.VolumeName != "" || c.class == nil {
		return false
	}
	return ptr.Deref(c.class.VolumeBindingMode, "") == storagev1.VolumeBindingWaitForFirstConsumer
}

// hasNoSuchClass reports whether the claim can get no volume because its class does not
// exist. A snapshot with no class at all cannot tell, and a static volume needs only the name.
func (c *claim) hasNoSuchClass(v *snapshot.View) bool {
	if c.Spec.VolumeName != "" || c.className == "" || c.class != nil || len(v.StorageClasses) == 0 {
		return false
	}
	return suppliesOf(v)[c.className] == nil
}

// isUnknown reports whether the snapshot cannot tell where the claim's volume is.
func (c *claim) isUnknown(v *snapshot.View) bool {
	switch {
	case c.hasNoSuchClass(v):
		return false
	case c.isNew && isStored(c.source.Pod): // its real claim may be bound
		return true
	case c.Spec.VolumeName != "":
		return c.volume == nil && c.Status.Phase != corev1.ClaimLost
	case c.isJustCreated(v): // if it binds at once, its provisioner chooses where
		return !c.waitsForPod()
	default:
		return c.className != "" && c.class == nil
	}
}

// cause returns a cause whose text goes on from the claim's name.
func (c *claim) cause(name rule.Name, text string, nodes snapshot.NodeSet) rule.Cause {
	return rule.Cause{Rule: name, Subject: c.Name, Text: "claim " + c.Name + " " + text, Nodes: nodes}
}

// OwnClaims names the pod's ephemeral claims that have a volume or a node
// already. They set it apart from the pods that share its template.
func OwnClaims(view *snapshot.View, pod *corev1.Pod) (names string) {
	for _, v := range snapshot.VolumesOf(pod) {
		if v.Ephemeral == nil {
			continue
		}
		if c := claimOf(view, v); c.Spec.VolumeName != "" || metav1.HasAnnotation(c.ObjectMeta, annSelectedNode) {
			names += " " + c.Name
		}
	}
	return names
}
