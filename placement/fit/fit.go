// Package fit says which nodes can run a pod, and why the others cannot, before
// the pod is created.
//
// It judges by admission and the hard filters of the default scheduler, and knows
// of node pools that can grow, also from zero. It does not choose among the nodes that
// fit, reserve anything or talk to a cluster, and the scheduler has the last
// word. What it cannot judge, such as devices, is listed in [Result.Unjudged].
package fit

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A Cluster is the objects that decide where pods fit, as the API server lists
// them. [Snapshot.With] adds volumes, classes, quotas, budgets and workloads.
type Cluster struct {
	Nodes []corev1.Node
	// Pods are those of all namespaces. Finished pods, and those on unknown nodes, take
	// no room. An unbound pod takes room only on a node that it is nominated for.
	Pods []corev1.Pod
	// Namespaces are needed for the namespace selectors of pod affinity, and for the
	// node selector and tolerations that a namespace gives its pods.
	Namespaces []corev1.Namespace
	Pools      []Pool
	// PassingTaints are the keys of the cluster's own taints that a node loses by
	// itself, such as start-up taints. Those of Kubernetes, cluster-autoscaler and
	// Karpenter are known already.
	PassingTaints []string
	// AllClaims says that the snapshot will be given every PersistentVolumeClaim of the
	// pods' namespaces. A pod whose claim it lacks then fits nowhere, and gets no caveat.
	AllClaims bool
}

// A Snapshot is a cluster at one moment, indexed for checks. It is safe for
// concurrent use. A nil Snapshot, like the zero one, is a cluster with no nodes.
type Snapshot struct{ handle }

type handle = snapshot.Handle

// New indexes a cluster. The Snapshot never modifies the objects but refers to
// them, so they must not change while it or one of its results is in use.
func New(c Cluster) *Snapshot {
	pools := make([]snapshot.Pool, len(c.Pools))
	for i, pool := range c.Pools {
		pools[i] = snapshot.Pool{Name: pool.Name, Template: pool.Template, Room: pool.Room, Limit: (*snapshot.Limit)(pool.Limit)}
	}
	objects := snapshot.Objects{
		Nodes:           c.Nodes,
		Pods:            c.Pods,
		Namespaces:      c.Namespaces,
		Pools:           pools,
		TransientTaints: c.PassingTaints,
		AllClaims:       c.AllClaims,
	}
	return &Snapshot{snapshot.New(objects).Handle()}
}

// With returns a snapshot that also has the objects, in any order, each in place
// of any with its kind, namespace and name. It leaves s as it is, shares with it
// all that did not change, and copies no object.
//
// The objects are typed pointers, as a lister gives them: Node, Pod, Namespace,
// PersistentVolume, PersistentVolumeClaim, StorageClass, CSINode, CSIDriver,
// CSIStorageCapacity, RuntimeClass, PriorityClass, ResourceQuota, LimitRange,
// PodDisruptionBudget, Deployment, ReplicaSet, StatefulSet, DaemonSet and Job.
// Another kind, a nil pointer or an object with no name is an error.
func (s *Snapshot) With(objs ...runtime.Object) (*Snapshot, error) {
	return snapshotOf(snapshot.Of(s).With(objs...))
}

// Without is the inverse of [Snapshot.With], and reads only each object's kind,
// namespace and name. A node takes its pods with it. An object that the snapshot
// does not have is no error.
func (s *Snapshot) Without(objs ...runtime.Object) (*Snapshot, error) {
	return snapshotOf(snapshot.Of(s).Without(objs...))
}

func snapshotOf(c *snapshot.Snapshot, err error) (*Snapshot, error) {
	if err != nil {
		return nil, err
	}
	return &Snapshot{c.Handle()}, nil
}
