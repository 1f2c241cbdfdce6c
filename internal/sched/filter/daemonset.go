package filter

import (
	"math"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// ParseDaemon is [snapshot.View.Parse] for a DaemonSet's pod, on any one of its nodes.
func ParseDaemon(v *snapshot.View, pod *corev1.Pod) *snapshot.Pod {
	p := v.Parse(pod)
	// The real pod's affinity names its node, and one domain has no skew.
	for i := range p.Spread {
		if p.Spread[i].HonorAffinity {
			p.Spread[i].MaxSkew = math.MaxInt32
		}
	}
	return p
}
