package simulate

import (
	"cmp"
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/object"
	"github.com/podplacement/podplacement/internal/sched/disruption"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A Start is a cluster as it will be in a moment: without the pods that are
// terminating, and with the Pending ones that fit. Simulations may share it, one at a time.
type Start struct {
	cluster *snapshot.Snapshot
	base    *snapshot.Fork
	placed  sets.Set[*corev1.Pod]
	// parsed has the bound pods that a simulation has deleted, since the next will too.
	parsed      map[*corev1.Pod]*snapshot.Pod
	unreachable unreachableNodes
	ownPods     int
	// rivals are others' Pending pods that may take the room that a change frees, in
	// lists of pods that are alike.
	rivals     [][]*corev1.Pod
	firstAlike map[*corev1.Pod]*corev1.Pod // for each Pending pod
	checks     map[*corev1.Pod]check       // by the first of those that are alike
}

// unreachableNodes has those nodes by number.
type unreachableNodes map[int]*corev1.Node

func indexUnreachable(v *snapshot.View) unreachableNodes {
	nodes := unreachableNodes{}
	for _, n := range v.Existing() {
		if object.IsUnreachable(n.Node) {
			nodes[n.Number] = n.Node
		}
	}
	return nodes
}

func (nodes unreachableNodes) isDead(number int) bool {
	return nodes[number] != nil && object.IsDead(nodes[number])
}

// mostRivals bounds the lists of rivals, each of which is tried after each deletion.
const mostRivals = 16

// NewStart leaves the own pods to the controllers that will adopt them. The list next has
// samples of the pods that those will create, after admission.
func NewStart(cluster *snapshot.Snapshot, own, next []*corev1.Pod) *Start {
	s := &Start{
		cluster:     cluster,
		base:        cluster.Fork(),
		placed:      sets.New[*corev1.Pod](),
		firstAlike:  map[*corev1.Pod]*corev1.Pod{},
		parsed:      make(map[*corev1.Pod]*snapshot.Pod, len(own)),
		unreachable: snapshot.Index(cluster.View, indexUnreachable),
		ownPods:     len(own),
		checks:      map[*corev1.Pod]check{},
	}
	s.base.ClaimsCreated = true
	for _, pod := range cluster.Terminating() {
		if node, _ := cluster.NodeOf(pod); !s.unreachable.isDead(node) {
			s.base.Remove(cluster.ParseBound(pod), node)
		}
	}
	if len(cluster.Unbound()) > 0 {
		s.chooseRivals(s.placePending(sets.New(own...), next), own, next)
	}
	return s
}

// placePending assumes the others' Pending pods that fit, and returns those that lack room.
func (s *Start) placePending(own sets.Set[*corev1.Pod], next []*corev1.Pod) (waiting [][]*corev1.Pod) {
	for _, pod := range s.cluster.Nominated() {
		node, exists := s.cluster.Number(pod.Status.NominatedNodeName)
		if exists && !own.Has(pod) && plan.NewPlacer(s.base, s.base.Parse(pod), plan.Preference{}).PlaceOn(node) {
			s.placed.Insert(pod)
		}
	}
	var specs []*corev1.PodSpec
	for _, pod := range next {
		specs = append(specs, &pod.Spec)
	}
	lists := plan.Alike(s.cluster.View, s.cluster.Unbound(), specs)
	slices.SortStableFunc(lists, func(a, b []*corev1.Pod) int { return cmp.Compare(snapshot.Priority(b[0]), snapshot.Priority(a[0])) })
	for _, alike := range lists {
		for _, pod := range alike {
			s.firstAlike[pod] = alike[0]
		}
		alike = slices.DeleteFunc(alike, func(pod *corev1.Pod) bool { return own.Has(pod) || s.placed.Has(pod) || object.IsGated(pod) })
		if unplaced := s.place(alike); len(unplaced) > 0 {
			waiting = append(waiting, unplaced)
		}
	}
	return waiting
}

// place assumes pods that are alike, and returns those that lack room. A pod that
// has room, yet was refused, is held by something that is not judged, and left out.
func (s *Start) place(alike []*corev1.Pod) (unplaced []*corev1.Pod) {
	if len(alike) == 0 {
		return nil
	}
	placer := plan.NewPlacer(s.base, s.base.Parse(alike[0]), plan.Preference{})
	if !hasNode(placer.Cycle) {
		return alike
	}
	for _, pod := range alike {
		if _, refused := object.SchedulerMessage(pod); refused && s.checkNow(pod).hasNode {
			continue
		}
		if _, ok := placer.PlaceOne(false); ok {
			s.placed.Insert(pod)
		} else {
			unplaced = append(unplaced, pod)
		}
	}
	return unplaced
}

// chooseRivals keeps the waiting pods that would fit if the own pods left, and that the
// next ones would not preempt. An owner's own Pending pods are no rivals, since either
// pod fills the same place.
func (s *Start) chooseRivals(waiting [][]*corev1.Pod, own, next []*corev1.Pod) {
	if len(waiting) == 0 {
		return
	}
	preemptsBelow := int32(math.MaxInt32)
	for _, pod := range next {
		preemptsBelow = min(preemptsBelow, snapshot.Priority(pod))
		if ptr.Deref(pod.Spec.PreemptionPolicy, "") == corev1.PreemptNever {
			preemptsBelow = math.MinInt32
		}
	}
	freed := s.base.Fork()
	owners := sets.New[rule.Object]()
	for _, pod := range own {
		if node, takesRoom := s.cluster.NodeOf(pod); takesRoom {
			freed.Remove(s.cluster.ParseBound(pod), node)
			owners.Insert(rule.OwnerOf(pod))
		}
	}
	for _, alike := range waiting {
		first := alike[0]
		if len(owners) == 0 || len(s.rivals) == mostRivals || snapshot.Priority(first) < preemptsBelow {
			return // the rest have no higher priority
		}
		if !owners.Has(rule.OwnerOf(first)) && hasNode(filter.Prepare(freed.View, freed.Parse(first))) {
			s.rivals = append(s.rivals, alike)
		}
	}
}

// A check is what the filters say of a Pending pod while the terminating pods are still there.
type check struct {
	hasNode  bool
	unjudged []rule.Caveat
}

func (s *Start) checkNow(pod *corev1.Pod) check {
	first := s.firstAlike[pod]
	c, known := s.checks[first]
	if !known {
		cycle := filter.Prepare(s.cluster.View, s.cluster.Parse(pod))
		c = check{hasNode: hasNode(cycle), unjudged: cycle.Unjudged}
		s.checks[first] = c
	}
	return c
}

func hasNode(cycle *filter.Cycle) bool {
	for n := range cycle.AcceptedNodes {
		if !cycle.IsTemplate(n) && cycle.Allows(n) {
			return true
		}
	}
	return false
}

// Simulate returns a new simulation. With contrary choices, the rivals come too late.
func (s *Start) Simulate(choices Choices) *Simulation {
	sim := &Simulation{
		Cluster:       s.base.Fork(),
		Budgets:       disruption.New(s.cluster.View),
		Quota:         s.cluster.Admission().LedgerAfterTermination(),
		Choices:       choices,
		Unspread:      &Group{},
		start:         s,
		adopted:       make(map[*corev1.Pod]*Replica, s.ownPods),
		affinities:    map[*Replica][]*snapshot.Term{},
		pending:       map[pendingKey]*Batch{},
		createdClaims: sets.New[*corev1.PersistentVolumeClaim](),
	}
	for pod := range s.placed {
		sim.Budgets.Follow(pod, 1)
	}
	if choices.Contrary {
		return sim
	}
	for _, alike := range s.rivals {
		b := &Batch{Pod: s.base.Parse(alike[0]), Group: sim.Unspread}
		for range alike {
			b.waiting = append(b.waiting, &Replica{Batch: b, Node: snapshot.None, Target: snapshot.None})
		}
		sim.rivals = append(sim.rivals, b)
	}
	return sim
}
