package rollout

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
)

func readDeployment(d *appsv1.Deployment) *workload {
	w := &workload{
		kind:      &kind{"Deployment", "ReplicaSet", appsv1.DefaultDeploymentUniqueLabelKey, recreate, newDeployment},
		namespace: d.Namespace, name: d.Name, selector: d.Spec.Selector, template: d.Spec.Template,
		replicas: int(ptr.Deref(d.Spec.Replicas, 1)), paused: d.Spec.Paused,
		strategy: cmp.Or(string(d.Spec.Strategy.Type), rollingUpdate), maxSurge: intstr.FromString("25%"), maxUnavailable: intstr.FromString("25%"),
	}
	if limits := d.Spec.Strategy.RollingUpdate; limits != nil {
		w.setLimits(limits.MaxSurge, limits.MaxUnavailable)
	}
	return w
}

// deployment mirrors the Deployment controller, and with it the ReplicaSet controller.
type deployment struct {
	*change
	*simulation
	active             []*replicaSet // oldest first
	update             *replicaSet
	surge, unavailable int
	scaled             bool
	neverScaled        bool          // scale did nothing, so the controller tries it again for ever
	running            int           // how many pods ran at the start
	stopped            []*corev1.Pod // those of them that were deleted, in order
	choices            int           // what is left of change.order, of which each sort takes a digit
}

type replicaSet struct {
	batch
	replicas []*replica // the next to be deleted is last
	unsorted int        // how many may be deleted before they are sorted again
}

func newDeployment(c *change, s *simulation) controller {
	d := &deployment{change: c, simulation: s, choices: c.order}
	d.surge, d.unavailable = c.desired.limits(c.desired.replicas, false)
	revisions, update := revisionsOf(c.pods, c.live, c.desired)
	if len(update.pods) == 0 {
		revisions = append(revisions, update)
	}
	for _, r := range revisions {
		next := r.newPod(c.desired)
		if i := slices.IndexFunc(r.pods, func(pod *corev1.Pod) bool { return pod.Spec.NodeName == "" }); i >= 0 {
			next = replacement(r.pods[i]) // admission may have made it larger than its template
		}
		set := &replicaSet{batch: batch{pod: s.cluster.Parse(next), peers: spreading{}}}
		for _, pod := range r.pods {
			set.replicas = append(set.replicas, s.adopt(&set.batch, pod))
		}
		if r == update {
			d.update = set
		}
		d.active, d.running = append(d.active, set), d.running+set.bound
	}
	return d
}

// step mirrors syncDeployment.
func (d *deployment) step() bool {
	if !d.scaled {
		d.scaled = true
		if d.live != nil && (d.desired.paused || d.live.replicas != d.desired.replicas) {
			d.scale()
			return true
		}
	}
	switch {
	case d.desired.paused || d.neverScaled:
		return false
	case d.desired.strategy == recreate:
		return d.scaleDownOld(math.MaxInt, (*replicaSet).size) || d.resize(d.update, d.desired.replicas)
	default:
		return d.reconcileNewReplicaSet() || d.reconcileOldReplicaSets()
	}
}

// scale mirrors the controller's function of that name. A change of replicas
// comes before the rollout, and so may add pods of the old template.
func (d *deployment) scale() {
	sets := slices.DeleteFunc(slices.Clone(d.active), func(set *replicaSet) bool { return set.size() == 0 })
	switch {
	case len(sets) == 0 && d.desired.paused && sameTemplate(&d.live.template, &d.desired.template):
		d.resize(d.update, d.desired.replicas)
	case len(sets) == 1:
		d.resize(sets[0], d.desired.replicas)
	case len(sets) > 1 && d.desired.strategy == recreate:
		d.neverScaled = d.live.replicas != d.desired.replicas
	case len(sets) > 1:
		// Each keeps its share, and the largest takes what rounding leaves.
		slices.SortStableFunc(sets, func(a, b *replicaSet) int { return a.size() - b.size() })
		total, allowed := d.total((*replicaSet).size), d.desired.replicas+d.surge
		for _, set := range sets {
			share := int(math.Round(float64(set.size()) * float64(allowed) / float64(total)))
			total, allowed = total-set.size(), allowed-share
			d.resize(set, share)
		}
	}
}

func (d *deployment) reconcileNewReplicaSet() bool {
	room := max(0, d.desired.replicas+d.surge-d.total((*replicaSet).size))
	return d.resize(d.update, min(d.update.size()+room, d.desired.replicas))
}

func (d *deployment) reconcileOldReplicaSets() bool {
	minAvailable := d.desired.replicas - d.unavailable
	maxScaledDown := d.total((*replicaSet).size) - minAvailable - d.update.pending()
	if maxScaledDown <= 0 {
		return false
	}
	cleaned := d.scaleDownOld(maxScaledDown, (*replicaSet).pending)
	return d.scaleDownOld(d.total((*replicaSet).available)-minAvailable, (*replicaSet).size) || cleaned
}

// scaleDownOld deletes up to count pods from the old ReplicaSets, and up to a
// limit from each.
func (d *deployment) scaleDownOld(count int, limit func(*replicaSet) int) (changed bool) {
	for _, set := range d.active {
		if n := min(count, limit(set)); set != d.update && n > 0 {
			d.resize(set, set.size()-n)
			count, changed = count-n, true
		}
	}
	return changed
}

func (d *deployment) resize(set *replicaSet, size int) (changed bool) {
	changed = set.size() != size
	for set.size() < size {
		set.replicas = append(set.replicas, d.create(&set.batch))
	}
	if set.size() > size && set.unsorted <= 0 {
		d.sortForDeletion(set)
	}
	for set.size() > size {
		last := set.replicas[set.size()-1]
		set.replicas, set.unsorted = set.replicas[:set.size()-1], set.unsorted-1
		d.delete(last)
		if last.wasRunning() {
			d.stopped = append(d.stopped, last.existing)
		}
	}
	return changed
}

// sortForDeletion mirrors ActivePodsWithRanks.Less, backwards: the pods that go
// first have no node, then a low cost, and then the most of the Deployment's pods
// beside them. The rest is close to random. A large set is not sorted anew for
// each pod, or the cost would grow with the square of its size.
func (d *deployment) sortForDeletion(set *replicaSet) {
	type ranked struct {
		*replica
		rank [3]int
	}
	all := make([]ranked, set.size())
	for i, r := range set.replicas {
		all[i].replica = r
		if !r.bound() {
			all[i].rank[0] = 1
		}
		if r.existing != nil {
			cost, _ := strconv.ParseInt(r.existing.Annotations[corev1.PodDeletionCost], 10, 32)
			all[i].rank[1] = -int(cost)
		}
		all[i].rank[2] = d.total(func(set *replicaSet) int { return set.peers[r.node] })
	}
	turn := d.choices % len(all)
	all, d.choices = slices.Concat(all[turn:], all[:turn]), d.choices/len(all)
	if d.contrary {
		slices.Reverse(all)
	}
	slices.SortStableFunc(all, func(a, b ranked) int { return slices.Compare(a.rank[:], b.rank[:]) })
	for i := range all {
		set.replicas[i] = all[i].replica
	}
	set.unsorted = set.size() / 16
}

func (set *replicaSet) size() int      { return len(set.replicas) }
func (set *replicaSet) available() int { return set.bound }
func (set *replicaSet) pending() int   { return set.size() - set.bound }

func (d *deployment) total(of func(*replicaSet) int) (sum int) {
	for _, set := range d.active {
		sum += of(set)
	}
	return sum
}

// report takes the last pods that were deleted for those that nothing replaced.
func (d *deployment) report(r *Result) {
	r.Wanted, r.Placed = d.desired.replicas, min(d.update.bound, d.desired.replicas)
	lost := min(d.running, d.desired.replicas) - d.total((*replicaSet).available)
	r.Stranded = sortedNames(d.stopped[len(d.stopped)-max(0, lost):])
}

func (d *deployment) stuck(waiting []*replica) stuckPod {
	r := waiting[len(waiting)-1]
	stuck := stuckPod{r.pod.Pod, "no node for the next pod", d.obstacles(r)}
	switch {
	case r.batch != &d.update.batch:
		stuck.reason = "no node for a pod of an old template"
	case d.halted() != "" || !d.hasOldPods():
	case d.unavailable == 0:
		stuck.reason = "no node for a surge pod, and maxUnavailable is 0"
	default:
		stuck.reason += fmt.Sprintf(", and maxUnavailable of %d lets no more old pods go", d.unavailable)
	}
	return stuck
}

func (d *deployment) halted() string {
	switch {
	case d.neverScaled:
		return "under Recreate, the controller cannot change the replicas of several ReplicaSets, and does nothing else until it has"
	case d.desired.paused && (d.update.size() != d.desired.replicas || d.hasOldPods()):
		return "the Deployment is paused"
	default:
		return ""
	}
}

func (d *deployment) hasOldPods() bool { return d.total((*replicaSet).size) > d.update.size() }

func (d *deployment) fixes() []fix {
	switch {
	case d.desired.paused:
		return []fix{resume}
	case d.neverScaled:
		return []fix{sameReplicas}
	case !d.hasOldPods():
		return nil
	case d.unavailable == 0:
		return []fix{oneUnavailable, recreateStrategy}
	default:
		return []fix{recreateStrategy}
	}
}
