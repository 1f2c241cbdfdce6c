package rollout

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podplacement/podplacement/internal/later"
	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/simulate"
)

// statefulSet mirrors the StatefulSet controller. Its lists go by a pod's index,
// which is its ordinal less the first.
type statefulSet struct {
	*simulate.Owner
	change   *change
	object   *appsv1.StatefulSet
	parallel bool
	// current is the revision that the set had before its rollout began.
	current *revision
	// maxUnavailable is 0 where the cluster has that feature turned off.
	maxUnavailable int

	group        *simulate.Group
	members      []member
	condemned    []member // outside the range of ordinals, the highest first
	unsettled    []int    // the members that may not be available, in order
	firstUpdated int      // the members from this index on have the update revision
	onCurrent    int      // status.currentReplicas

	// shared has a batch for the pods of each revision that have no claim yet. It is nil
	// if the template's rules read a label that each pod has of its own.
	shared map[*revision]*simulate.Batch
}

type member struct {
	*simulate.Replica // nil until it is created
	revision          *revision
	original          *simulate.Replica
	ordinal           int
}

func newStatefulSet(o *simulate.Owner, c *change) *statefulSet {
	set := &statefulSet{
		Owner:        o,
		change:       c,
		object:       c.desired.(*appsv1.StatefulSet),
		current:      currentRevision(c),
		group:        simulate.NewSpreadGroup(),
		members:      make([]member, c.wanted),
		firstUpdated: c.wanted,
	}
	set.parallel = set.object.Spec.PodManagementPolicy == appsv1.ParallelPodManagement
	if live, _ := c.live.(*appsv1.StatefulSet); later.HonorsMaxUnavailable(live) {
		_, set.maxUnavailable = c.strategy.limits(c.wanted, false)
	}
	spec := c.template().Spec
	rules := fmt.Sprint(spec.Affinity, spec.TopologySpreadConstraints)
	if !strings.Contains(rules, appsv1.PodIndexLabel) && !strings.Contains(rules, appsv1.StatefulSetPodNameLabel) {
		set.shared = map[*revision]*simulate.Batch{}
	}
	for index := range set.members {
		set.members[index].ordinal = object.FirstOrdinal(set.object) + index
		set.unsettled = append(set.unsettled, index)
	}
	for _, r := range c.all {
		for _, pod := range r.pods {
			set.adoptMember(r, pod)
		}
	}
	for _, replaced := range o.Replicas {
		if replaced.IsTerminating() { // on a dead node, where it keeps its name
			set.adoptMember(c.update, replaced.Existing)
		}
	}
	slices.SortFunc(set.condemned, func(a, b member) int { return cmp.Compare(b.ordinal, a.ordinal) })
	return set
}

// currentRevision returns the one that the status names, or else the oldest.
func currentRevision(c *change) *revision {
	if live, exists := c.live.(*appsv1.StatefulSet); exists {
		for _, r := range c.all {
			if r.hash == live.Status.CurrentRevision {
				return r
			}
		}
	}
	return c.all[0]
}

func (set *statefulSet) adoptMember(of *revision, pod *corev1.Pod) {
	ordinal, err := strconv.Atoi(strings.TrimPrefix(pod.Name, set.Name+"-"))
	if err != nil || ordinal < 0 || pod.Name != set.Name+"-"+strconv.Itoa(ordinal) {
		return // the controller ignores it
	}
	r := set.Adopt(pod, set.group, nil)
	m := member{Replica: r, revision: of, original: r, ordinal: ordinal}
	set.count(m, 1)
	if index := ordinal - object.FirstOrdinal(set.object); index >= 0 && index < len(set.members) {
		set.members[index] = m
	} else {
		set.condemned = append(set.condemned, m)
	}
}

func (set *statefulSet) count(m member, delta int) {
	if m.revision == set.current {
		set.onCurrent += delta
	}
}

// Lose implements [simulate.Controller].
func (set *statefulSet) Lose(lost *simulate.Replica) {
	isLost := func(m member) bool { return m.Replica == lost }
	if index := slices.IndexFunc(set.members, isLost); index >= 0 {
		set.unsettle(index)
	} else if i := slices.IndexFunc(set.condemned, isLost); i >= 0 {
		set.count(set.condemned[i], -1)
	}
}

// unsettle follows the deletion of a member's pod.
func (set *statefulSet) unsettle(index int) {
	set.count(set.members[index], -1)
	if at, found := slices.BinarySearch(set.unsettled, index); !found {
		set.unsettled = slices.Insert(set.unsettled, at, index)
	}
}

// Step mirrors updateStatefulSet: missing pods come first, then pods that are too
// many, and then the update.
func (set *statefulSet) Step() bool {
	if set.createMissing() {
		return true
	}
	if set.Refusal != nil || !set.parallel && len(set.unsettled) > 0 {
		return false
	}
	if set.deleteCondemned() {
		return true
	}
	if set.change.strategy.name == onDelete || !set.parallel && len(set.condemned) > 0 {
		return false
	}
	return set.update()
}

// createMissing mirrors processReplica. Unless the policy is Parallel, it stops at the
// first pod that is not available.
func (set *statefulSet) createMissing() (changed bool) {
	var unavailable []int
	for i, index := range set.unsettled {
		m := &set.members[index]
		if m.IsTerminating() {
			set.Awaited = m.Replica
		} else if !m.Exists() && set.Refusal == nil {
			changed = set.create(index) || changed
		}
		if m.IsAvailable() {
			continue
		}
		if !set.parallel {
			set.unsettled = set.unsettled[i:]
			return changed
		}
		unavailable = append(unavailable, index)
	}
	set.unsettled = unavailable
	return changed
}

// deleteCondemned mirrors processCondemned. Unless the policy is Parallel, a pod that is
// not available goes only if it is the lowest such.
func (set *statefulSet) deleteCondemned() (changed bool) {
	isUnavailable := func(m member) bool { return !m.IsAvailable() }
	for ; len(set.condemned) > 0; set.condemned = set.condemned[1:] {
		m := set.condemned[0]
		if !set.parallel && isUnavailable(m) && slices.ContainsFunc(set.condemned[1:], isUnavailable) {
			break
		}
		if m.Exists() {
			set.Delete(m.Replica)
			set.count(m, -1)
			changed = true
		}
		if !set.parallel && m.IsTerminating() {
			set.Awaited = m.Replica
			break
		}
	}
	return changed
}

// update deletes outdated pods, from the highest ordinal down. With maxUnavailable it
// mirrors updateStatefulSetAfterInvariantEstablished.
func (set *statefulSet) update() (changed bool) {
	replace := func(index int) {
		if m := set.members[index]; m.Exists() && m.revision != set.change.update {
			set.Delete(m.Replica)
			set.unsettle(index)
			changed = true
		}
	}
	partition := set.change.strategy.partition
	for _, index := range slices.Clone(set.unsettled) {
		// It is not available anyway. But one that was just made of the old revision would be again.
		if m := set.members[index]; set.maxUnavailable > 0 && index >= partition && m.Replica == m.original {
			replace(index)
		}
	}
	for ; set.firstUpdated > partition; set.firstUpdated-- {
		if set.maxUnavailable > 0 && len(set.unsettled) >= set.maxUnavailable {
			break
		}
		replace(set.firstUpdated - 1)
		if set.maxUnavailable == 0 && !set.members[set.firstUpdated-1].IsAvailable() {
			break
		}
	}
	return changed
}

// create mirrors newVersionedStatefulSetPod.
func (set *statefulSet) create(index int) bool {
	m := &set.members[index]
	strategy := set.object.Spec.UpdateStrategy
	goesByStatus := strategy.Type == appsv1.RollingUpdateStatefulSetStrategyType && strategy.RollingUpdate == nil
	of := set.change.update
	if index < set.change.strategy.partition || goesByStatus && index < set.onCurrent {
		of = set.current
	}
	r := set.Create(set.batchFor(m, of))
	if r == nil {
		return false
	}
	r.Name = set.nameOf(*m)
	m.Replica = r
	m.revision = of
	set.count(*m, 1)
	return true
}

func (set *statefulSet) nameOf(m member) string { return set.Name + "-" + strconv.Itoa(m.ordinal) }

func (set *statefulSet) batchFor(m *member, of *revision) *simulate.Batch {
	if set.shared[of] != nil && len(set.object.Spec.VolumeClaimTemplates) == 0 {
		return set.shared[of]
	}
	pod := set.change.newPod(of)
	object.SetOrdinal(pod, set.object, m.ordinal)
	hasClaims := false
	for i, claim := range set.object.Spec.VolumeClaimTemplates {
		volume := &pod.Spec.Volumes[i]
		// A pod that existed had its claims, even if the snapshot lacks them.
		if m.original != nil || set.Cluster.Claims.Get(set.Namespace, volume.PersistentVolumeClaim.ClaimName) != nil {
			hasClaims = true
			continue
		}
		// A claim that is yet to be created is to the scheduler and to quota what an ephemeral volume is.
		template := &corev1.PersistentVolumeClaimTemplate{ObjectMeta: metav1.ObjectMeta{Annotations: claim.Annotations}, Spec: claim.Spec}
		volume.VolumeSource = corev1.VolumeSource{Ephemeral: &corev1.EphemeralVolumeSource{VolumeClaimTemplate: template}}
	}
	isShared := set.shared != nil && !hasClaims
	if isShared && set.shared[of] != nil {
		return set.shared[of]
	}
	if isShared {
		pod.Name = set.Name + object.NewSuffix
	}
	b := set.NewBatch(set.Cluster.Parse(pod), set.group)
	b.FailsLike = of.failingPod()
	if set.shared != nil {
		b.Family = &of.family
	}
	if isShared {
		set.shared[of] = b
	}
	return b
}

func (set *statefulSet) end() ending {
	c := set.change
	e := ending{Owner: set.Owner, wanted: c.wanted, done: len(set.condemned) == 0, subject: "the next pod"}
	e.awaitsReadiness = c.partlyUpdated()
	if !set.parallel {
		// One that another has deleted is not waited for.
		e.awaitsReadiness = slices.DeleteFunc(slices.Clone(c.pods), func(pod *corev1.Pod) bool {
			return slices.ContainsFunc(set.Lost, func(r *simulate.Replica) bool { return r.Existing == pod })
		})
	}
	for index, m := range set.members {
		isOutdated := m.revision != c.update && c.strategy.name != onDelete && index >= c.strategy.partition
		e.done = e.done && m.Exists() && !isOutdated
		if m.IsPlaced() && m.revision == c.update {
			e.placed++
		}
		if m.original != nil && m.original.Deleted && !m.IsPlaced() {
			e.unreplaced = append(e.unreplaced, m.original)
		}
	}
	all := slices.Concat(set.members, set.condemned)
	if i := slices.IndexFunc(all, func(m member) bool { return !m.Exists() }); i >= 0 {
		e.subject = set.nameOf(all[i])
	}
	if set.parallel {
		slices.Reverse(all)
	}
	if i := slices.IndexFunc(all, member.IsWaiting); i >= 0 {
		set.describeStuck(&e, all[i], i >= len(set.members) && !set.parallel)
	}
	return e
}

// describeStuck says whether the controller would ever replace a pod that has no node.
func (set *statefulSet) describeStuck(e *ending, m member, isCondemned bool) {
	e.stuck = m.Replica
	e.subject = m.Name
	switch {
	case isCondemned:
		e.consequence = ", which is one too many; the controller waits for it while a lower one has no node either, so someone has to delete " + m.Name
	case m.revision != set.change.update:
		e.consequence = ", which has an old template; the controller will never replace it, so someone has to delete " + m.Name
	case !set.parallel || set.change.strategy.name == onDelete:
		e.consequence = "; the controller will never replace it, even if the template is changed or reverted, so someone then has to delete " + m.Name
	}
	if m.Existing != nil && (isCondemned || m.revision != set.change.update) {
		e.fixes = []fix{deletePod(m.Existing)}
	}
}
