package rollout

import (
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/simulate"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A replicaSet is one of a Deployment's.
type replicaSet struct {
	*simulate.Group
	revision           *revision
	batch              *simulate.Batch     // nil until it creates a pod
	size               int                 // spec.replicas
	replicas           []*simulate.Replica // the next to be deleted is last
	deletionsUntilSort int
}

func (d *deployment) newReplicaSet(r *revision) *replicaSet {
	set := &replicaSet{Group: simulate.NewSpreadGroup(), revision: r}
	for _, pod := range r.pods {
		replica := d.Adopt(pod, set.Group, nil)
		set.replicas = append(set.replicas, replica)
		if object.IsActive(pod) {
			set.size++
		}
		if replica.WasRunning() {
			d.running++
		}
	}
	if r.replicaSet != nil {
		set.size = min(max(0, int(object.PodsWanted(r.replicaSet))), snapshot.MaxPods)
	}
	return set
}

func (set *replicaSet) resize(size int) (changed bool) {
	changed = set.size != size
	set.size = size
	return changed
}

func sizeOf(set *replicaSet) int        { return set.size }
func availableOf(set *replicaSet) int   { return set.Available }
func unavailableOf(set *replicaSet) int { return set.size - set.Available }

func placedOf(set *replicaSet) (placed int) {
	for _, r := range set.replicas {
		if r.IsPlaced() {
			placed++
		}
	}
	return placed
}

// manageReplicas mirrors the ReplicaSet controller's function of that name.
func (d *deployment) manageReplicas(set *replicaSet) (changed bool) {
	before := len(set.replicas)
	for len(set.replicas) < set.size {
		if set.batch == nil {
			set.batch = d.NewBatch(d.Cluster.Parse(d.change.newPod(set.revision)), set.Group)
			set.batch.FailsLike = set.revision.failingPod()
		}
		r := d.Create(set.batch)
		if r == nil {
			break
		}
		set.replicas = append(set.replicas, r)
	}
	if len(set.replicas) > set.size && set.deletionsUntilSort <= 0 {
		d.sortForDeletion(set)
	}
	for len(set.replicas) > set.size {
		last := set.replicas[len(set.replicas)-1]
		set.replicas = set.replicas[:len(set.replicas)-1]
		set.deletionsUntilSort--
		d.Delete(last)
		d.noteStopped(last)
	}
	return len(set.replicas) != before
}

// Lose implements [simulate.Controller].
func (d *deployment) Lose(lost *simulate.Replica) {
	for _, set := range d.sets {
		set.replicas = slices.DeleteFunc(set.replicas, func(r *simulate.Replica) bool { return r == lost })
		set.deletionsUntilSort = 0
	}
	d.noteStopped(lost)
}

func (d *deployment) noteStopped(r *simulate.Replica) {
	if r.WasRunning() {
		d.stopped = append(d.stopped, r)
	}
}

// sortForDeletion mirrors ActivePodsWithRanks.Less, backwards: the pods that go first
// have no node, then are not ready, then have a low cost, and then the most of the
// Deployment's pods beside them. The rest is close to random. A large set is not sorted
// anew for each pod, or the cost would grow with the square of its size.
func (d *deployment) sortForDeletion(set *replicaSet) {
	type ranked struct {
		*simulate.Replica
		rank [3]int
	}
	all := make([]ranked, len(set.replicas))
	for i, r := range set.replicas {
		unreadiness := 0
		if !r.IsBound() {
			unreadiness = 2
		} else if !r.IsAvailable() {
			unreadiness = 1
		}
		var cost int64
		if text := r.Pod().Annotations[corev1.PodDeletionCost]; text != "" {
			cost, _ = strconv.ParseInt(text, 10, 32) // the controller takes a bad one for 0
		}
		neighbours := d.total(func(set *replicaSet) int { return set.Peers[r.Node] })
		all[i] = ranked{Replica: r, rank: [3]int{unreadiness, -int(cost), neighbours}}
	}
	turn := d.order % len(all)
	d.order /= len(all)
	all = slices.Concat(all[turn:], all[:turn])
	if d.Contrary {
		slices.Reverse(all)
	}
	slices.SortStableFunc(all, func(a, b ranked) int { return slices.Compare(a.rank[:], b.rank[:]) })
	for i := range all {
		set.replicas[i] = all[i].Replica
	}
	set.deletionsUntilSort = len(all) / 16
}
