package volume

import (
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A migration is the CSI driver that the scheduler takes an in-tree plugin for,
// as csi-translation-lib has it.
type migration struct{ driver, zoneKey string }

// migrations has the plugins of the scheduler's isCSIMigrationOn.
var migrations = map[string]migration{
	"kubernetes.io/aws-ebs":         {"ebs.csi.aws.com", "topology.ebs.csi.aws.com/zone"},
	"kubernetes.io/azure-disk":      {"disk.csi.azure.com", ""},
	"kubernetes.io/cinder":          {"cinder.csi.openstack.org", "topology.cinder.csi.openstack.org/zone"},
	"kubernetes.io/gce-pd":          {"pd.csi.storage.gke.io", "topology.gke.io/zone"},
	"kubernetes.io/portworx-volume": {"pxd.portworx.com", ""},
}

// csiDriverName returns the CSI driver of a provisioner or an in-tree plugin.
func csiDriverName(plugin string) string {
	if m, ok := migrations[plugin]; ok {
		return m.driver
	}
	return plugin
}

// diskOf returns the CSI driver or in-tree plugin of a volume, and its name for the disk.
func diskOf(s *corev1.PersistentVolumeSource) (plugin, handle string) {
	switch {
	case s.CSI != nil:
		return s.CSI.Driver, s.CSI.VolumeHandle
	case s.AWSElasticBlockStore != nil:
		return "kubernetes.io/aws-ebs", path.Base(s.AWSElasticBlockStore.VolumeID)
	case s.AzureDisk != nil:
		return "kubernetes.io/azure-disk", s.AzureDisk.DataDiskURI
	case s.Cinder != nil:
		return "kubernetes.io/cinder", s.Cinder.VolumeID
	case s.GCEPersistentDisk != nil:
		return "kubernetes.io/gce-pd", s.GCEPersistentDisk.PDName
	case s.PortworxVolume != nil:
		return "kubernetes.io/portworx-volume", s.PortworxVolume.VolumeID
	}
	return "", ""
}

func inlineDiskOf(v *corev1.Volume) (plugin, handle string) {
	s := corev1.PersistentVolumeSource{
		AWSElasticBlockStore: v.AWSElasticBlockStore,
		AzureDisk:            v.AzureDisk,
		GCEPersistentDisk:    v.GCEPersistentDisk,
		PortworxVolume:       v.PortworxVolume,
	}
	if v.Cinder != nil {
		s.Cinder = &corev1.CinderPersistentVolumeSource{VolumeID: v.Cinder.VolumeID}
	}
	return diskOf(&s)
}

// DriverOf returns the CSI driver of a volume, or of the in-tree plugin that it has
// migrated from. It returns "" for a volume that has none.
func DriverOf(volume *corev1.PersistentVolume) string {
	plugin, _ := diskOf(&volume.Spec.PersistentVolumeSource)
	return csiDriverName(plugin)
}

// migratedNodes has the nodes on which each in-tree plugin has migrated.
type migratedNodes map[string]snapshot.NodeSet

// indexMigratedNodes mirrors isPluginMigratedToCSIOnNode.
func indexMigratedNodes(v *snapshot.View) migratedNodes {
	migrated := migratedNodes{}
	for plugin := range migrations {
		migrated[plugin] = v.Where(func(n *snapshot.Node) bool {
			csiNode := v.CSINodes[n.Name]
			return csiNode != nil && slices.Contains(strings.Split(csiNode.Annotations[corev1.MigratedPluginsAnnotationKey], ","), plugin)
		})
	}
	return migrated
}

// affinityOf mirrors translateTopologyFromInTreeToCSI, which puts a volume's zone
// under the driver's own label.
func (m migration) affinityOf(volume *corev1.PersistentVolume) *corev1.NodeSelector {
	selector := affinityOf(volume).DeepCopy()
	zoneKey := zoneKeyOf(volume)

	// A volume whose affinity names no zone gets one from its label.
	var fromLabel []corev1.NodeSelectorRequirement
	zones := slices.DeleteFunc(strings.Split(volume.Labels[zoneKey], "__"), func(zone string) bool { return zone == "" })
	if len(zones) > 0 && !slices.Contains(keysOf(selector), zoneKey) {
		fromLabel = append(fromLabel, labelIn(m.zoneKey, zones...))
	}
	if selector == nil && fromLabel == nil {
		return nil
	}
	if selector == nil {
		selector = &corev1.NodeSelector{NodeSelectorTerms: make([]corev1.NodeSelectorTerm, 1)}
	}
	for i := range selector.NodeSelectorTerms {
		term := &selector.NodeSelectorTerms[i]
		for j, r := range term.MatchExpressions {
			if r.Key == zoneKey {
				term.MatchExpressions[j].Key = m.zoneKey
			} else if r.Key == corev1.LabelFailureDomainBetaRegion && zoneKey == corev1.LabelFailureDomainBetaZone {
				term.MatchExpressions[j].Key = corev1.LabelTopologyRegion
			}
		}
		term.MatchExpressions = append(term.MatchExpressions, fromLabel...)
	}
	return selector
}

// zoneKeyOf mirrors getTopologyLabel: the key that a volume's affinity reads, or else that it has as a label.
func zoneKeyOf(volume *corev1.PersistentVolume) string {
	const stable, beta = corev1.LabelTopologyZone, corev1.LabelFailureDomainBetaZone
	switch read := keysOf(affinityOf(volume)); {
	case slices.Contains(read, stable):
		return stable
	case slices.Contains(read, beta), volume.Labels[stable] == "" && volume.Labels[beta] != "":
		return beta
	default:
		return stable
	}
}
