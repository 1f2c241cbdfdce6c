package rollout

import (
	"fmt"
	"math"
	"slices"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/simulate"
)

// deployment mirrors the Deployment controller.
type deployment struct {
	*simulate.Owner
	change *change
	sets   []*replicaSet // oldest first
	update *replicaSet

	surge, unavailable int
	// scaled is set once the controller has dealt with a change of replicas.
	scaled bool
	// cannotScale says that scale did nothing, so the controller tries it again for ever.
	cannotScale bool
	// lacksReplicaSet says that the update's is yet to be created.
	lacksReplicaSet bool

	running int                 // how many pods ran at the start
	stopped []*simulate.Replica // those of them that were deleted, in order
	order   int                 // what is left of play.order, of which each sort takes a digit
}

func newDeployment(o *simulate.Owner, c *change, order int) *deployment {
	d := &deployment{Owner: o, change: c, order: order}
	d.surge, d.unavailable = c.strategy.limits(c.wanted, false)
	d.lacksReplicaSet = c.update != c.ofLive && c.update.replicaSet == nil && len(c.update.pods) == 0
	for _, r := range c.all {
		set := d.newReplicaSet(r)
		if r == c.update {
			d.update = set
		}
		if r == c.update || set.size+len(set.replicas) > 0 {
			d.sets = append(d.sets, set)
		}
	}
	return d
}

// Step implements [simulate.Controller].
func (d *deployment) Step() (changed bool) {
	changed = d.sync()
	for _, set := range d.sets {
		changed = d.manageReplicas(set) || changed
	}
	return changed
}

// sync mirrors syncDeployment, which only sets the sizes of ReplicaSets.
func (d *deployment) sync() bool {
	c := d.change
	if !d.scaled {
		d.scaled = true
		if c.live != nil && (c.strategy.paused || d.changesReplicas()) {
			d.scale()
			return true
		}
	}
	switch {
	case c.strategy.paused || d.cannotScale:
		return false
	case c.strategy.name == recreate:
		return d.scaleDownOld(math.MaxInt, sizeOf) || d.oldPodsAreGone() && d.hasReplicaSet() && d.update.resize(c.wanted)
	default:
		return d.hasReplicaSet() && (d.reconcileNewReplicaSet() || d.reconcileOldReplicaSets())
	}
}

func (d *deployment) changesReplicas() bool {
	return int(object.PodsWanted(d.change.live)) != d.change.wanted
}

// hasReplicaSet creates the update's ReplicaSet if it has to, unless a quota refuses it.
func (d *deployment) hasReplicaSet() bool {
	if d.lacksReplicaSet {
		d.Refusal = d.Quota.CreateObject(d.Namespace, "count/replicasets.apps")
		d.lacksReplicaSet = d.Refusal != nil
	}
	return !d.lacksReplicaSet
}

// oldPodsAreGone mirrors oldPodsRunning.
func (d *deployment) oldPodsAreGone() bool {
	for _, r := range d.Replicas {
		if r.IsTerminating() && r.Group != d.update.Group && d.update.size != d.change.wanted {
			d.Awaited = r
		}
	}
	return d.Awaited == nil
}

// scale mirrors the controller's function of that name. A change of replicas
// comes before the rollout, and so may add pods of the old template.
func (d *deployment) scale() {
	c := d.change
	active := slices.DeleteFunc(slices.Clone(d.sets), func(set *replicaSet) bool { return set.size == 0 })
	switch {
	case len(active) == 0 && c.strategy.paused && c.update == c.ofLive:
		d.update.resize(c.wanted)
	case len(active) == 1:
		active[0].resize(c.wanted)
	case len(active) > 1 && c.strategy.name == recreate:
		d.cannotScale = d.changesReplicas()
	case len(active) > 1:
		// Each keeps its share, and the largest takes what rounding leaves.
		slices.SortStableFunc(active, func(a, b *replicaSet) int { return a.size - b.size })
		total := d.total(sizeOf)
		allowed := c.wanted + d.surge
		for _, set := range active {
			share := int(math.Round(float64(set.size) * float64(allowed) / float64(total)))
			total -= set.size
			allowed -= share
			set.resize(share)
		}
	}
}

func (d *deployment) reconcileNewReplicaSet() bool {
	room := max(0, d.change.wanted+d.surge-d.total(sizeOf))
	return d.update.resize(min(d.update.size+room, d.change.wanted))
}

func (d *deployment) reconcileOldReplicaSets() bool {
	minAvailable := d.change.wanted - d.unavailable
	maxScaledDown := d.total(sizeOf) - minAvailable - unavailableOf(d.update)
	if maxScaledDown <= 0 {
		return false
	}
	cleaned := d.scaleDownOld(maxScaledDown, unavailableOf)
	return d.scaleDownOld(d.total(availableOf)-minAvailable, sizeOf) || cleaned
}

// scaleDownOld takes up to count pods from the old ReplicaSets, and up to a limit from each.
func (d *deployment) scaleDownOld(count int, limit func(*replicaSet) int) (changed bool) {
	for _, set := range d.sets {
		if n := min(count, limit(set)); set != d.update && n > 0 {
			changed = set.resize(set.size - n)
			count -= n
		}
	}
	return changed
}

func (d *deployment) total(of func(*replicaSet) int) (sum int) {
	for _, set := range d.sets {
		sum += of(set)
	}
	return sum
}

func (d *deployment) end() ending {
	c := d.change
	hasOldPods := d.total(sizeOf) > d.update.size
	e := newEnding(d.Owner)
	e.wanted = c.wanted
	e.awaitsReadiness = c.partlyUpdated()
	e.placed = min(placedOf(d.update), c.wanted)
	e.done = d.update.size == c.wanted && !hasOldPods
	// The last pods that were deleted are taken for those that nothing replaced.
	lost := min(d.running, c.wanted) - d.total(placedOf)
	e.unreplaced = d.stopped[len(d.stopped)-min(max(0, lost), len(d.stopped)):]

	switch {
	case d.cannotScale:
		const why = "under Recreate, the controller cannot change the replicas of several ReplicaSets, and does nothing else until it has"
		e.halt = d.Finding(string(ReasonHalted), why)
		e.fixes = []fix{sameReplicas}
	case c.strategy.paused && !e.done:
		e.halt = d.Finding(string(ReasonHalted), "the Deployment is paused")
		e.fixes = []fix{resume}
	case d.lacksReplicaSet:
		e.subject = "the new ReplicaSet"
	case !hasOldPods:
	case d.unavailable == 0:
		e.subject = "a surge pod"
		e.consequence = ", and maxUnavailable is 0"
		e.fixes = []fix{oneUnavailable, recreateStrategy}
	default:
		e.consequence = fmt.Sprintf(", and maxUnavailable of %d lets no more old pods go", d.unavailable)
		e.fixes = []fix{recreateStrategy}
	}
	if e.stuck != nil && e.stuck.Group != d.update.Group {
		e.subject = "a pod of an old template"
	}
	return e
}
