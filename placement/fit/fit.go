// Package fit says which nodes can run a pod, and why the others cannot, before
// the pod is created.
//
// It judges by the hard filters of the default scheduler, and knows of node
// pools that can grow, also from zero. It does not choose among the nodes that
// fit, reserve anything or talk to a cluster, and the scheduler has the last
// word. What it cannot judge, such as volumes, is listed in [Result.Unjudged].
package fit

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/scheduler"
)

// A Cluster is the objects that decide where pods fit, as the API server lists
// them.
type Cluster struct {
	Nodes []corev1.Node
	// Pods are those of all namespaces. Pods that are finished, unbound or on an
	// unknown node take no room.
	Pods []corev1.Pod
	// Namespaces are needed only for the namespace selectors of pod affinity.
	Namespaces []corev1.Namespace
	Pools      []Pool
}

// A Pool is a group of like nodes that an autoscaler can add to.
type Pool struct {
	Name string
	// Template has the labels, taints and allocatable resources of a new node,
	// less what DaemonSets will request on it. Allocatable needs "pods" too.
	// The template's name and hostname label are ignored.
	Template corev1.Node
	// Room is how many more nodes the pool can have: its maximum size, less its
	// nodes that are ready.
	Room int
}

// A Snapshot is a cluster at one moment, indexed for checks. It is safe for
// concurrent use. A nil Snapshot, like the zero one, is a cluster with no nodes.
type Snapshot struct{ handle }

type handle = scheduler.Handle

// New indexes a cluster. The Snapshot never modifies the objects but refers to
// them, so they must not change while it or one of its results is in use.
func New(c Cluster) *Snapshot {
	pools := make([]scheduler.Pool, len(c.Pools))
	for i, pool := range c.Pools {
		pools[i] = scheduler.Pool(pool)
	}
	return &Snapshot{scheduler.New(c.Nodes, c.Pods, c.Namespaces, pools).Handle()}
}

// Check judges the pod as one more pod of the cluster. The pod need not exist:
// it gets the API server's defaults, such as requests from limits, and with no
// namespace it is in "default". Check neither modifies nor keeps it.
//
// A nil pod never fits, for the cause [RuleInvalid].
func (s *Snapshot) Check(pod *corev1.Pod) Result {
	cluster, parsed := scheduler.Of(s), scheduler.Parse(pod)
	r := Result{cycle: cluster.Prepare(parsed)}
	r.Nodes, r.Pools = cluster.Names(r.cycle.Feasible())

	crowdedOut := len(r.Nodes) == 0 && cluster.Emptied().Prepare(parsed).Feasible().Len() > 0
	switch {
	case len(r.Nodes) > 0:
		r.Verdict = FitsNow
	case len(r.Pools) > 0:
		r.Verdict = FitsAfterScaleUp
	case crowdedOut:
		r.Verdict = FitsAfterPodsLeave
	default:
		r.Verdict = NeverFits
	}
	for _, what := range r.cycle.Caveats(crowdedOut) {
		r.Unjudged = append(r.Unjudged, Caveat(what))
	}
	return r
}
