// Package fit says which nodes can run a pod, and why the others cannot, before
// the pod is created.
//
// It judges by the hard filters of the default scheduler, and knows of node
// pools that can grow, also from zero. It does not choose among the nodes that
// fit, reserve anything or talk to a cluster, and the scheduler has the last
// word. What it cannot judge, such as devices, is listed in [Result.Unjudged].
package fit

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/scheduler"
)

// A Cluster is the objects that decide where pods fit, as the API server lists
// them. [Snapshot.With] adds volumes, classes and DaemonSets.
type Cluster struct {
	Nodes []corev1.Node
	// Pods are those of all namespaces. Pods that are finished, unbound or on an
	// unknown node take no room.
	Pods []corev1.Pod
	// Namespaces are needed only for the namespace selectors of pod affinity.
	Namespaces []corev1.Namespace
	Pools      []Pool
	// PassingTaints are the keys of the cluster's own taints that a node loses by
	// itself, such as start-up taints. Those of Kubernetes, cluster-autoscaler and
	// Karpenter are known already.
	PassingTaints []string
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
		pools[i] = scheduler.Pool{Name: pool.Name, Template: pool.Template, Room: pool.Room, Limit: (*scheduler.Limit)(pool.Limit)}
	}
	objects := scheduler.Objects{Nodes: c.Nodes, Pods: c.Pods, Namespaces: c.Namespaces, Pools: pools, PassingTaints: c.PassingTaints}
	return &Snapshot{scheduler.New(objects).Handle()}
}

// With returns a snapshot that also has the objects, in any order, each in place
// of any with its kind, namespace and name. It leaves s as it is, shares with it
// all that did not change, and copies no object.
//
// The objects are typed pointers, as a lister gives them: Node, Pod, Namespace,
// PersistentVolume, PersistentVolumeClaim, StorageClass, CSINode, CSIDriver,
// CSIStorageCapacity, RuntimeClass, PriorityClass and DaemonSet. Another kind, a
// nil pointer or an object with no name is an error.
func (s *Snapshot) With(objs ...runtime.Object) (*Snapshot, error) {
	return snapshotOf(scheduler.Of(s).With(objs...))
}

// Without is the inverse of [Snapshot.With], and reads only each object's kind,
// namespace and name. A node takes its pods with it. An object that the snapshot
// does not have is no error.
func (s *Snapshot) Without(objs ...runtime.Object) (*Snapshot, error) {
	return snapshotOf(scheduler.Of(s).Without(objs...))
}

func snapshotOf(c *scheduler.Cluster, err error) (*Snapshot, error) {
	if err != nil {
		return nil, err
	}
	return &Snapshot{c.Handle()}, nil
}

// Check judges the pod as one more pod of the cluster. The pod need not exist:
// it gets the API server's defaults, such as requests from limits, and with no
// namespace it is in "default". A pod of the snapshot that has its name is left
// out, so a pod is not in its own way. Check neither modifies nor keeps it.
//
// A nil pod never fits, for the cause [RuleInvalid].
func (s *Snapshot) Check(pod *corev1.Pod) Result {
	cluster := scheduler.Of(s).WithoutPod(pod)
	parsed := cluster.Parse(pod)
	r := Result{cycle: cluster.Prepare(parsed)}
	r.Nodes, r.Pools = cluster.Names(r.cycle.Feasible())

	outlook, unproven := scheduler.Unproven, []string(nil)
	if len(r.Nodes) == 0 {
		outlook, unproven = foresee(r.cycle, parsed)
	}
	switch {
	case len(r.Nodes) > 0:
		r.Verdict = FitsNow
	case len(r.Pools) > 0:
		r.Verdict, unproven = FitsAfterScaleUp, nil
	default:
		r.Verdict = [...]Verdict{
			scheduler.AfterPodsLeave: FitsAfterPodsLeave, scheduler.AfterNodesStart: FitsLater, scheduler.AfterRecovery: FitsLater,
			scheduler.Unproven: MayFit, scheduler.Never: NeverFits,
		}[outlook]
	}
	for _, what := range append(r.cycle.Caveats(outlook == scheduler.AfterPodsLeave), unproven...) {
		if !slices.Contains(r.Unjudged, Caveat(what)) {
			r.Unjudged = append(r.Unjudged, Caveat(what))
		}
	}
	return r
}

// foresee returns the outlook of a pod. Unlike a group that waits to be admitted,
// it exists, or will, and so may preempt.
func foresee(cy *scheduler.Cycle, pod *scheduler.Pod) (scheduler.Outlook, []string) {
	alone := []scheduler.PodSet{{Pod: pod, Count: 1}}
	switch outlook, unproven := cy.Foresee(alone); {
	case outlook != scheduler.Never:
		return outlook, unproven
	case cy.Awaits(alone, cy.Unbound):
		return scheduler.Unproven, []string{string(CaveatUnboundPods)}
	case cy.MayPreemptDaemon():
		return scheduler.Unproven, []string{string(CaveatPreemption)}
	default:
		return scheduler.Never, nil
	}
}
