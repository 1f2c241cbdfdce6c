package scheduler

import (
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// ParseDaemon is [Cluster.Parse] for a DaemonSet's pod, on any one of its nodes.
func (c *Cluster) ParseDaemon(pod *corev1.Pod) *Pod {
	p := c.Parse(pod)
	// The real pod's affinity names its node, and one domain has no skew.
	for i := range p.spread {
		if p.spread[i].honorAffinity {
			p.spread[i].maxSkew = math.MaxInt32
		}
	}
	return p
}

// DaemonNodes mirrors NodeShouldRunDaemonPod, for the result of [Cluster.ParseDaemon].
func (c *Cluster) DaemonNodes(p *Pod) (shouldRun, shouldContinueRunning func(number int) bool) {
	// A NoSchedule taint keeps a new pod away, but evicts none.
	running := *p
	running.Pod = ptr.To(*p.Pod)
	running.Spec.Tolerations = append(slices.Clip(p.Spec.Tolerations), corev1.Toleration{Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoSchedule})
	return c.daemonNodes(p).has, c.daemonNodes(&running).has
}

func (c *Cluster) daemonNodes(p *Pod) NodeSet {
	cy, eligible := c.Prepare(p), c.except(nil)
	for _, prepare := range []rule{nodeName, nodeAffinity, taintToleration} {
		eligible.remove(refusedBy(prepare(cy)))
	}
	return eligible
}
