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
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/printable"
)

func readStatefulSet(set *appsv1.StatefulSet) *workload {
	w := &workload{
		kind:      &kind{"StatefulSet", "StatefulSet", appsv1.StatefulSetRevisionLabel, onDelete, newStatefulSet},
		namespace: set.Namespace, name: set.Name, selector: set.Spec.Selector, template: set.Spec.Template,
		replicas: int(ptr.Deref(set.Spec.Replicas, 1)), strategy: cmp.Or(string(set.Spec.UpdateStrategy.Type), rollingUpdate),
		parallel: set.Spec.PodManagementPolicy == appsv1.ParallelPodManagement, claims: set.Spec.VolumeClaimTemplates,
	}
	if set.Spec.Ordinals != nil {
		w.firstOrdinal = int(set.Spec.Ordinals.Start)
	}
	if limits := set.Spec.UpdateStrategy.RollingUpdate; limits != nil {
		w.partition = int(ptr.Deref(limits.Partition, 0))
		w.maxUnavailableAboveOne = limits.MaxUnavailable != nil && limits.MaxUnavailable.String() != "1"
	}
	return w
}

// statefulSet mirrors the StatefulSet controller. Its lists go by a pod's index,
// which is its ordinal less the first.
type statefulSet struct {
	*change
	*simulation
	current, update *revision
	members         []member
	condemned       []member // outside the range of ordinals, the highest first
	peers           spreading
	alike           map[*revision]*batch // for the pods that have nothing of their own
	byOrdinal       bool                 // the template's rules read a label that each pod has of its own

	ready   int // the members before this index exist, and unless the policy is Parallel, have nodes
	updated int // the members from this index on are of the update revision, and have nodes
}

type member struct {
	*replica // nil until it is created
	revision *revision
	original *corev1.Pod
	ordinal  int // if it has an original
}

func (m member) waits() bool { return m.replica != nil && !m.bound() }

func newStatefulSet(c *change, s *simulation) controller {
	w := c.desired
	set := &statefulSet{change: c, simulation: s, members: make([]member, w.replicas), updated: w.replicas, peers: spreading{}, alike: map[*revision]*batch{}}
	rules := fmt.Sprint(w.template.Spec.Affinity, w.template.Spec.TopologySpreadConstraints)
	set.byOrdinal = strings.Contains(rules, appsv1.PodIndexLabel) || strings.Contains(rules, appsv1.StatefulSetPodNameLabel)

	revisions, update := revisionsOf(c.pods, c.live, w)
	set.current, set.update = update, update
	if len(revisions) > 0 {
		set.current = revisions[0]
	} else if c.live != nil && !sameTemplate(&c.live.template, &w.template) {
		set.current = &revision{hash: "current", template: &c.live.template}
	}
	for _, r := range revisions {
		for _, pod := range r.pods {
			set.adoptMember(r, pod)
		}
	}
	slices.SortFunc(set.condemned, func(a, b member) int { return cmp.Compare(b.ordinal, a.ordinal) })
	return set
}

func (set *statefulSet) adoptMember(of *revision, pod *corev1.Pod) {
	ordinal, err := strconv.Atoi(strings.TrimPrefix(pod.Name, set.desired.name+"-"))
	if err != nil || ordinal < 0 || pod.Name != set.desired.name+"-"+strconv.Itoa(ordinal) {
		return // the controller ignores it
	}
	m := member{set.adopt(&batch{peers: set.peers}, pod), of, pod, ordinal}
	if pod == set.deleted {
		set.delete(m.replica)
		m.replica = nil
	}
	if i := ordinal - set.desired.firstOrdinal; i >= 0 && i < len(set.members) {
		set.members[i] = m
	} else if m.replica != nil {
		set.condemned = append(set.condemned, m)
	}
}

// step mirrors updateStatefulSet: missing pods come first, then pods that are too
// many, and then the update, from the highest ordinal down.
func (set *statefulSet) step() (changed bool) {
	for ; set.ready < len(set.members); set.ready++ {
		if set.members[set.ready].replica == nil {
			set.createMember(set.ready)
			changed = true
		}
		if !set.desired.parallel && !set.members[set.ready].bound() {
			return changed
		}
	}
	for ; len(set.condemned) > 0; set.condemned = set.condemned[1:] {
		// As in processCondemned, a pod with no node goes only if no lower one has none.
		if !set.desired.parallel && set.condemned[0].waits() && slices.ContainsFunc(set.condemned[1:], member.waits) {
			return changed
		}
		set.delete(set.condemned[0].replica)
		changed = true
	}
	if changed || set.desired.strategy == onDelete {
		return changed
	}
	for ; set.updated > set.desired.partition; set.updated-- {
		m := set.members[set.updated-1]
		if m.revision != set.update {
			set.delete(m.replica)
			set.createMember(set.updated - 1)
			return true
		}
		if !m.bound() {
			break
		}
	}
	return false
}

// createMember mirrors newVersionedStatefulSetPod.
func (set *statefulSet) createMember(index int) {
	m, w := &set.members[index], set.desired
	m.revision = set.update
	if index < w.partition {
		m.revision = set.current
	}
	pod := m.revision.newPod(w)
	owner := &appsv1.StatefulSet{ObjectMeta: metav1.ObjectMeta{Name: w.name}, Spec: appsv1.StatefulSetSpec{VolumeClaimTemplates: w.claims}}
	object.SetOrdinal(pod, owner, w.firstOrdinal+index)

	isAlike := !set.byOrdinal
	for i, claim := range w.claims {
		// A pod that existed had its claims, even if the snapshot lacks them.
		volume := &pod.Spec.Volumes[i]
		if m.original != nil || set.cluster.Claims.Get(w.namespace, volume.PersistentVolumeClaim.ClaimName) != nil {
			isAlike = false
			continue
		}
		// A claim that is yet to be created is to the scheduler what an ephemeral volume is.
		template := &corev1.PersistentVolumeClaimTemplate{ObjectMeta: metav1.ObjectMeta{Annotations: claim.Annotations}, Spec: claim.Spec}
		volume.VolumeSource = corev1.VolumeSource{Ephemeral: &corev1.EphemeralVolumeSource{VolumeClaimTemplate: template}}
	}
	name := pod.Name
	if isAlike {
		pod.Name = w.name + newSuffix
	}
	b := set.alike[m.revision]
	if b == nil || !isAlike {
		b = &batch{pod: set.cluster.Parse(pod), peers: set.peers}
	}
	if !set.byOrdinal {
		b.of = m.revision
	}
	if isAlike {
		set.alike[m.revision] = b
	}
	m.replica = set.create(b)
	m.name = name
}

func (set *statefulSet) report(r *Result) {
	r.Wanted = len(set.members)
	var stranded []*corev1.Pod
	for _, m := range set.members {
		switch {
		case m.replica == nil:
		case m.bound() && m.revision == set.update:
			r.Placed++
		case !m.bound() && m.original != nil && m.original.Spec.NodeName != "":
			stranded = append(stranded, m.original)
		}
	}
	r.Stranded = sortedNames(stranded)
}

func (set *statefulSet) halted() string { return "" }

// blocker returns the pod for which the controller waits, once the rollout has stalled.
func (set *statefulSet) blocker() member {
	all := slices.Concat(set.members, set.condemned)
	if set.desired.parallel {
		slices.Reverse(all)
	}
	return all[slices.IndexFunc(all, member.waits)]
}

func (set *statefulSet) stuck([]*replica) stuckPod {
	m := set.blocker()
	name := printable.Clip(m.name)
	stuck := stuckPod{m.pod.Pod, "no node for " + name, set.obstacles(m.replica)}
	switch {
	case !slices.ContainsFunc(set.members, member.waits):
		stuck.reason += ", which is one too many; the controller waits for it while a lower one has no node either, so someone has to delete " + name
	case m.revision != set.update:
		stuck.reason += ", which has an old template; the controller will never replace it, so someone has to delete " + name
	case !set.desired.parallel || set.desired.strategy == onDelete:
		stuck.reason += "; the controller will never replace it, even if the template is changed or reverted, so someone then has to delete " + name
	}
	return stuck
}

func (set *statefulSet) fixes() []fix {
	m := set.blocker()
	if m.existing == nil || m.revision == set.update && slices.ContainsFunc(set.members, member.waits) {
		return nil
	}
	return []fix{{"once it is deleted %s", func(c *change) { c.deleted = m.existing }}}
}
