package scheduler

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// volumeBinding mirrors VolumeBinding.PreFilter and checkBoundClaims. The claims
// that wait for their first pod are left to delayedBinding.
func volumeBinding(cy *Cycle) filter {
	var causes []Cause
	for i := range cy.podClaims {
		c := &cy.podClaims[i]
		if cy.mayBeReplaced(c) {
			continue
		}
		if fault := cy.faultOf(c); fault != "" {
			causes = append(causes, c.cause("VolumeBinding", fault, cy.except(nil)))
		}
		if c.volume != nil {
			causes = append(causes, cy.affinityCauses(c, c.volume)...)
		}
	}
	return refuse(causes...)
}

// mayBeReplaced reports whether the cycle is for a later time, by which another
// claim may have taken this one's name.
func (cy *Cycle) mayBeReplaced(c *claim) bool {
	return cy.claimsBound && (c.DeletionTimestamp != nil || c.ownedByOtherPod())
}

// ownedByOtherPod reports whether an ephemeral volume's name is that of a claim which is not the pod's.
func (c *claim) ownedByOtherPod() bool { return c.of.Ephemeral != nil && !c.isNew && !c.isOwned() }

// faultOf says why a claim keeps the pod off every node, or returns "". It mirrors podHasPVCs.
func (cy *Cycle) faultOf(c *claim) string {
	_, selectorErr := metav1.LabelSelectorAsSelector(c.Spec.Selector)
	switch {
	case c.Status.Phase == corev1.ClaimLost:
		return "has lost its volume " + c.Spec.VolumeName
	case c.DeletionTimestamp != nil:
		return "is being deleted"
	case c.ownedByOtherPod():
		return "was not created for this pod"
	case c.isBound():
		return ""
	case selectorErr != nil:
		return "has an invalid selector: " + selectorErr.Error()
	case c.waitsForPod() || c.isNew || cy.claimsBound:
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
func (cy *Cycle) affinityCauses(c *claim, volume *corev1.PersistentVolume) []Cause {
	plugin, _ := diskOf(&volume.Spec.PersistentVolumeSource)
	outside := func(selector *corev1.NodeSelector) Cause {
		return c.outside("VolumeAffinity", "has its volume", selector, cy.except(cy.accessibleNodes(selector, driverOf(plugin))))
	}
	own, m := outside(affinityOf(volume)), migrations[plugin]
	if m.zoneKey == "" {
		return []Cause{own}
	}
	// As tryTranslatePVToCSI does.
	migrated, migrating := outside(m.affinityOf(volume)), cy.migrating(plugin)
	own.Nodes.remove(migrating)
	migrated.Nodes.remove(cy.except(migrating))
	return []Cause{own, migrated}
}
