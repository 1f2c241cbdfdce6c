package scheduler

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// volumeZone mirrors VolumeZone.Filter, which passes over ephemeral volumes.
func volumeZone(cy *Cycle) filter {
	var causes []Cause
	for i := range cy.podClaims {
		if c := &cy.podClaims[i]; c.volume != nil && c.of.Ephemeral == nil && !cy.mayBeReplaced(c) {
			causes = append(causes, cy.zoneCauses(c, c.volume)...)
		}
	}
	return refuse(causes...)
}

// zoneLabels are a volume's labels, each with the one that a node may have instead.
var zoneLabels = [...]struct{ key, successor string }{
	{corev1.LabelTopologyZone, corev1.LabelTopologyZone},
	{corev1.LabelTopologyRegion, corev1.LabelTopologyRegion},
	{corev1.LabelFailureDomainBetaZone, corev1.LabelTopologyZone},
	{corev1.LabelFailureDomainBetaRegion, corev1.LabelTopologyRegion},
}

func (cy *Cycle) zoneCauses(c *claim, volume *corev1.PersistentVolume) (causes []Cause) {
	for _, label := range zoneLabels {
		zones := splitZones(volume.Labels[label.key])
		if zones == nil {
			continue
		}
		keyOn := func(n *node) string {
			if _, ok := n.Labels[label.key]; ok {
				return label.key
			}
			return label.successor
		}
		// A node with none of the labels is taken for one of a cluster with one zone.
		refused := cy.setOf()
		for _, other := range zoneLabels {
			refused.add(slices.Concat(cy.byValue(other.key)...)...)
		}
		refused.remove(cy.where(func(n *node) bool { return slices.Contains(zones, n.Labels[keyOn(n)]) }))
		cause := c.cause("VolumeAffinity", "has its volume in "+label.key+" "+strings.Join(zones, " or "), refused)
		cause.detail = func(n *node) string { return showLabel(keyOn(n))(n) }
		causes = append(causes, cause)
	}
	return causes
}

// splitZones mirrors LabelZonesToSet. It returns nil for a label that the scheduler ignores.
func splitZones(label string) []string {
	zones := strings.Split(label, "__")
	if slices.Contains(zones, "") {
		return nil
	}
	return zones
}
