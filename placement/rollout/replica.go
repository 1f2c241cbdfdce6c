package rollout

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A replica is a pod that exists, or that the controller has created.
type replica struct {
	*batch
	name     string      // if it is known
	existing *corev1.Pod // if it is in the snapshot
	node     int         // or unbound, or unknownNode
	target   int         // the only node for a DaemonSet's pod, or unbound
	deleted  bool
}

const (
	unbound     = -1
	unknownNode = -2 // bound, to a node that the snapshot lacks
)

func (r *replica) bound() bool { return r.node != unbound }

// A batch is replicas that are all the same to the scheduler.
type batch struct {
	pod     *snapshot.Pod // nil until one of them needs a node
	peers   spreading
	of      *revision // if it differs only in its volumes from the other batches that have this
	waiting []*replica
	bound   int
	queued  bool
	tried   bool // since the last replica was added
	judged  bool // its caveats are noted
}

// spreading counts, for each node, the pods that the scheduler spreads by default:
// those of one ReplicaSet or StatefulSet.
type spreading map[int]int

func (r *replica) count(delta int) {
	r.batch.bound += delta
	r.peers[r.node] += delta
}

func (r *replica) wasRunning() bool { return r.existing != nil && r.existing.Spec.NodeName != "" }

// bind follows the placer, which has counted the replica among its peers.
func (r *replica) bind(node int) {
	r.node = node
	r.batch.bound++
}

// replacement returns a pod like one that exists, as its owner would make it.
func replacement(pod *corev1.Pod) *corev1.Pod {
	next := *pod
	// It is another pod, with ephemeral volumes of its own, but has been through admission.
	next.Name, next.UID, next.CreationTimestamp = pod.Name+newSuffix, "replacement", metav1.Time{}
	next.DeletionTimestamp, next.Spec.NodeName, next.Status = nil, "", corev1.PodStatus{}
	return &next
}

// newSuffix stands for the random end of a name that is yet to be generated.
const newSuffix = "-<new>"

func byName(a, b *corev1.Pod) int {
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
}
