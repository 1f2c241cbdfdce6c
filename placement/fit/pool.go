package fit

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A Pool is a group of like nodes that an autoscaler can add to. Pools may share
// a name, as the zones or shapes of one node group do.
type Pool struct {
	Name string
	// Template has the labels, taints and allocatable resources of a new node.
	// Allocatable needs "pods" too. Its name, its hostname label and the taints in
	// [Cluster.PassingTaints] are ignored. The snapshot's DaemonSets are charged to
	// it, so subtract only those that the snapshot does not have.
	Template corev1.Node
	// Room is how many more nodes the pool can have: its maximum size, less its
	// nodes that are ready.
	Room int
	// Limit, unless it is nil, bounds the pool as well as Room does.
	Limit *Limit
}

// A Limit bounds what the pools that point to it can add between them.
type Limit struct {
	// Left is how much more of each resource their nodes may have. A node counts
	// with its capacity, or what is allocatable if it states none, and as one of
	// "nodes". A resource that is not listed has no limit.
	Left corev1.ResourceList
}

// PoolLike returns a pool that can add room more nodes like a real one. The
// template has no transient taint, cordon or label that holds the node's name, and
// shares no memory with the node. That of a nil node is empty, and fits no pod.
func PoolLike(name string, node *corev1.Node, room int) Pool {
	pool := Pool{Name: name, Room: room}
	if node == nil {
		return pool
	}
	own := node.DeepCopy()
	maps.DeleteFunc(own.Labels, func(key, value string) bool {
		return key == corev1.LabelHostname || value != "" && (value == node.Name || value == node.Labels[corev1.LabelHostname])
	})
	pool.Template.Labels = own.Labels
	pool.Template.Spec.Taints = slices.DeleteFunc(own.Spec.Taints, snapshot.IsTransient)
	pool.Template.Status = corev1.NodeStatus{Capacity: own.Status.Capacity, Allocatable: own.Status.Allocatable}
	return pool
}
