package simulate

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A Replica is a pod that exists, or that a controller has created.
type Replica struct {
	Owner *Owner
	Group *Group
	// Batch is nil for a pod that had its node from the start.
	Batch *Batch
	// Existing is nil for a pod that the snapshot lacks.
	Existing *corev1.Pod
	// Name is empty if it is yet to be generated.
	Name string
	// Node is the number of its node, or [snapshot.None].
	Node int
	// Target is the only node for a DaemonSet's pod, or [snapshot.None].
	Target int
	// Obstacle is what keeps it from being ready, other than the lack of a node.
	Obstacle *rule.Finding
	// Deleted says that its deletion has begun, and Gone that it has ended. On a dead node it never does.
	Deleted, Gone bool
	// Successor is the pod that took its place, if its controller replaces pods one for one.
	Successor *Replica

	onNode *snapshot.Pod
}

// unknownNode is the Node of a replica that runs, but takes no room that is known.
const unknownNode = -2

// Pod returns the pod as it is stored.
func (r *Replica) Pod() *corev1.Pod {
	if r.Existing != nil {
		return r.Existing
	}
	return r.Batch.Pod.Pod
}

// IsBound reports whether the replica has got a node.
func (r *Replica) IsBound() bool { return r.Node != snapshot.None }

func (r *Replica) takesRoom() bool { return r.Node >= 0 }

// Exists reports whether the replica, which may be nil, was created and not deleted.
func (r *Replica) Exists() bool { return r != nil && !r.Deleted }

// IsTerminating reports whether the replica, which may be nil, is deleted and still there.
func (r *Replica) IsTerminating() bool { return r != nil && r.Deleted && !r.Gone }

// IsWaiting reports whether the replica, which may be nil, waits for a node.
func (r *Replica) IsWaiting() bool { return r.Exists() && !r.IsBound() && r.Obstacle == nil }

// IsAvailable reports whether the replica, which may be nil, is ready.
func (r *Replica) IsAvailable() bool { return r.Exists() && r.IsBound() && r.Obstacle == nil }

// IsPlaced is like [Replica.IsAvailable], but also true if only its own containers fail.
func (r *Replica) IsPlaced() bool { return r.Exists() && r.IsBound() && r.canRun() }

// WasRunning reports whether the replica, which may be nil, could run on a node from the start.
func (r *Replica) WasRunning() bool {
	return r != nil && r.Existing != nil && r.Existing.Spec.NodeName != "" && r.canRun()
}

func (r *Replica) canRun() bool { return r.Obstacle == nil || r.Obstacle.Reason == reasonNotReady }

// Latest returns the last of the replica's successors, or the replica if it has none.
func (r *Replica) Latest() *Replica {
	for r.Successor != nil {
		r = r.Successor
	}
	return r
}

// A Group is the replicas that a controller counts together, such as those of one ReplicaSet.
type Group struct {
	// Peers counts them by node, for the scheduler's default spreading. It is nil for
	// pods that the scheduler does not spread.
	Peers     map[int]int
	Available int
}

// NewSpreadGroup returns a group for the pods of a ReplicaSet or StatefulSet.
func NewSpreadGroup() *Group { return &Group{Peers: map[int]int{}} }

// Family marks batches that differ only in their volumes, so that one placer serves them
// all. Only its address counts.
type Family byte

// A Batch is replicas that are all the same to the scheduler.
type Batch struct {
	Pod   *snapshot.Pod
	Group *Group
	// Family may be nil.
	Family *Family
	// FailsLike is nil, or a pod of the same template whose containers fail.
	FailsLike *corev1.Pod
	// Unjudged is set once the scheduler has tried the batch.
	Unjudged []rule.Caveat

	waiting []*Replica
	claims  []*corev1.PersistentVolumeClaim // whose volumes attach to one node
	queued  bool

	failures int // tries in a row that bound nothing
	retryAt  int // the round in which its backoff ends
	failedAt int // Simulation.Changes after the last try
}
