package scheduler

import (
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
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
	cy, eligible := &Cycle{Cluster: c, pod: p, caveats: sets.New[string]()}, c.except(nil)
	for _, prepare := range []rule{nodeName, nodeAffinity, taintToleration} {
		eligible.remove(refusedBy(prepare(cy)))
	}
	return eligible
}

// setTemplates gives the template of each pool the pods that the DaemonSets would run on it.
func (u *update) setTemplates() {
	u.daemons, u.assumedTerms = make([][]*Pod, len(u.pools)), nil
	for number := u.existing; number < u.indexed(); number++ {
		u.clear(&u.nodes[number], nil)
	}
	for ds := range u.DaemonSets.All() {
		if ds.DeletionTimestamp != nil || len(u.pools) == 0 {
			continue
		}
		pod, _ := object.NextPod(ds) // cannot fail for this type
		p := u.Parse(pod)
		eligible := u.daemonNodes(p)
		for pool, template := range u.nodes[u.existing:] {
			if p.invalid == nil && eligible.has(template.number) {
				u.daemons[pool] = append(u.daemons[pool], p)
				u.assume(p, template.number)
				template.emptied.add(&template.emptied.assumed, p)
			}
		}
	}
}
