package volume

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// volumeBinding mirrors VolumeBinding.PreFilter and checkBoundClaims. The claims
// that wait for their first pod are left to delayedBinding.
func volumeBinding(s *rule.State) rule.Filter {
	causes := missingClaims(s)
	for _, c := range claimsOf(s) {
		if c.isUnknown(s.View) {
			s.Note(rule.CaveatVolumes)
		}
		if c.mayBeReplaced(s.View) {
			continue
		}
		if fault := c.fault(s.View); fault != "" {
			causes = append(causes, c.cause("VolumeBinding", fault, s.Everywhere()))
		}
		if c.volume != nil {
			causes = append(causes, c.affinityCauses(s.View, c.volume)...)
		}
	}
	return causes
}

// missingClaims has a cause for each claim that is known not to exist, and notes those that the snapshot only lacks.
func missingClaims(s *rule.State) (causes rule.Fixed) {
	for _, v := range s.Pod.Volumes {
		source := v.PersistentVolumeClaim
		switch {
		case source == nil || s.Claims.Get(s.Pod.Namespace, source.ClaimName) != nil:
		case !s.AllClaims:
			s.Note(rule.CaveatVolumes)
		case !s.ClaimsBound:
			causes = append(causes, rule.Cause{
				Rule:    "VolumeBinding",
				Subject: source.ClaimName,
				Text:    "claim " + source.ClaimName + " does not exist",
				Nodes:   s.Everywhere(),
			})
		}
	}
	return causes
}

// fault says why a claim keeps the pod off every node, or returns "". It mirrors podHasPVCs.
func (c *claim) fault(v *snapshot.View) string {
	_, selectorErr := metav1.LabelSelectorAsSelector(c.Spec.Selector)
	switch {
	case c.Status.Phase == corev1.ClaimLost:
		return "has lost its volume " + c.Spec.VolumeName
	case c.DeletionTimestamp != nil:
		return "is being deleted"
	case c.isOwnedByOtherPod():
		return "was not created for this pod"
	case c.isBound():
		return ""
	case selectorErr != nil:
		return "has an invalid selector: " + selectorErr.Error()
	case c.hasNoSuchClass(v):
		return "names StorageClass " + c.className + ", which does not exist"
	case c.waitsForPod() || c.isJustCreated(v) || v.ClaimsBound:
		return ""
	case c.Spec.VolumeName != "":
		return "is not bound to its volume " + c.Spec.VolumeName + " yet"
	case c.className == "":
		return "is not bound yet, and has no class"
	case c.class == nil: // which may wait for the pod
		return ""
	default:
		return "is not bound yet"
	}
}

// affinityCauses has the nodes that are outside a volume's node affinity.
func (c *claim) affinityCauses(v *snapshot.View, volume *corev1.PersistentVolume) rule.Fixed {
	outside := func(selector *corev1.NodeSelector) rule.Cause {
		return c.outside("VolumeAffinity", "has its volume", selector, v.Except(accessibleNodes(v, selector, DriverOf(volume))))
	}
	inTree := outside(affinityOf(volume))
	plugin, _ := diskOf(&volume.Spec.PersistentVolumeSource)
	if migrations[plugin].zoneKey == "" {
		return rule.Fixed{inTree}
	}
	// On a node that has migrated the plugin, tryTranslatePVToCSI gives the volume another affinity.
	translated := outside(migrations[plugin].affinityOf(volume))
	migrated := snapshot.Index(v, indexMigratedNodes)[plugin]
	inTree.Nodes.Remove(migrated)
	translated.Nodes.Keep(migrated)
	return rule.Fixed{inTree, translated}
}
