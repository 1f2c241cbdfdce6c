// Package volume has the scheduler's rules for volumes. Each is a file with the name
// of its upstream plugin, and the other files have the storage that they read.
package volume

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// Rules are in the order in which their causes are listed. Each passes a pod with no volume.
var Rules = []rule.Rule{
	{Prepare: volumeRestrictions, Reads: readVolumes},
	{Prepare: csiDriverOnNode, Reads: readVolumes},
	{Prepare: nodeVolumeLimits, Reads: readVolumes},
	{Prepare: volumeBinding, Reads: readVolumes},
	{Prepare: delayedBinding, Reads: readVolumes},
	{Prepare: volumeZone, Reads: readVolumes},
}

func readVolumes(to, from *corev1.Pod) {
	to.Spec.Volumes = nil
	for _, v := range snapshot.VolumesOf(from) {
		to.Spec.Volumes = append(to.Spec.Volumes, *v.Volume)
	}
}
