package volume

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// volumeZone mirrors VolumeZone.Filter, which passes over ephemeral volumes.
func volumeZone(s *rule.State) rule.Filter {
	var causes rule.Fixed
	for _, c := range claimsOf(s) {
		if c.volume != nil && c.source.Ephemeral == nil && !c.mayBeReplaced(s.View) {
			causes = append(causes, c.zoneCauses(s.View, c.volume)...)
		}
	}
	return causes
}

// zoneLabels are a volume's labels, each with the one that a node may have instead.
var zoneLabels = [...]struct{ key, successor string }{
	{corev1.LabelTopologyZone, corev1.LabelTopologyZone},
	{corev1.LabelTopologyRegion, corev1.LabelTopologyRegion},
	{corev1.LabelFailureDomainBetaZone, corev1.LabelTopologyZone},
	{corev1.LabelFailureDomainBetaRegion, corev1.LabelTopologyRegion},
}

// zonedNodes has the nodes that have each of the zoneLabels.
type zonedNodes map[string]snapshot.NodeSet

func indexZonedNodes(v *snapshot.View) zonedNodes {
	zoned := zonedNodes{}
	for _, label := range zoneLabels {
		zoned[label.key] = v.SetOf(v.ByValue(label.key)...)
	}
	return zoned
}

func (c *claim) zoneCauses(v *snapshot.View, volume *corev1.PersistentVolume) (causes rule.Fixed) {
	for _, label := range zoneLabels {
		// As in LabelZonesToSet, a label with an empty part is ignored.
		zones := strings.Split(volume.Labels[label.key], "__")
		if slices.Contains(zones, "") {
			continue
		}
		zoned := snapshot.Index(v, indexZonedNodes)
		within := v.WithLabel(label.successor, zones...)
		within.Remove(zoned[label.key])
		within.AddAll(v.WithLabel(label.key, zones...))

		// A node with none of the labels is taken for one of a cluster with one zone.
		refused := v.SetOf()
		for _, nodes := range zoned {
			refused.AddAll(nodes)
		}
		refused.Remove(within)

		cause := c.cause("VolumeAffinity", "has its volume in "+label.key+" "+strings.Join(zones, " or "), refused)
		cause.Detail = func(n *snapshot.Node) string {
			if _, found := n.Labels[label.key]; found {
				return rule.ShowLabel(label.key)(n)
			}
			return rule.ShowLabel(label.successor)(n)
		}
		causes = append(causes, cause)
	}
	return causes
}
