package rollout

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// A start is the cluster as it will be in a moment: without the pods that are
// terminating, and with the pending ones that fit.
type start struct {
	base *snapshot.Fork
	// rivals are others' pending pods that may take the room that a change frees, in
	// lists of pods that are alike.
	rivals [][]*corev1.Pod
}

// mostRetried bounds how many lists of waiting pods are tried again after each
// step, or the cost would grow with the square of their number.
const mostRetried = 16

// newStart leaves alone the pods that are to be replaced, with pods of the spec.
func newStart(cluster *snapshot.Snapshot, replaced []*corev1.Pod, spec *corev1.PodSpec) (start, error) {
	var terminating []*corev1.Pod
	own := sets.New(replaced...)
	for pod := range cluster.BoundPods() {
		if pod.DeletionTimestamp != nil && !own.Has(pod) {
			terminating = append(terminating, pod)
		}
	}
	cluster, err := cluster.Without(objects(terminating)...)
	if err != nil {
		return start{}, err
	}
	s := start{base: cluster.Fork()}
	pending := plan.Pending(cluster.View, []*corev1.PodSpec{spec})
	if len(pending) == 0 {
		return s, nil
	}
	freed, err := cluster.Without(objects(replaced)...)
	if err != nil {
		return start{}, err
	}
	priority := ptr.Deref(cluster.Parse(&corev1.Pod{Spec: *spec}).Spec.Priority, 0)
	for _, alike := range pending {
		waiting := s.place(slices.DeleteFunc(alike, own.Has))
		// A pod of a lower priority would be preempted.
		if len(waiting) == 0 || len(s.rivals) == mostRetried || ptr.Deref(waiting[0].Spec.Priority, 0) < priority {
			continue
		}
		if nodes, _ := freed.Names(filter.Prepare(freed.View, freed.Parse(waiting[0])).Feasible()); len(nodes) > 0 {
			s.rivals = append(s.rivals, waiting)
		}
	}
	return s, nil
}

// place assumes pods that are alike, and returns those that lack room. A pod that
// has room, yet was refused, is held by something that is not judged, and left out.
func (s start) place(alike []*corev1.Pod) (waiting []*corev1.Pod) {
	if len(alike) == 0 {
		return nil
	}
	placer := plan.NewPlacer(s.base, s.base.Parse(alike[0]), nil, false)
	if nodes, _ := s.base.Names(placer.Feasible()); len(nodes) == 0 {
		return alike
	}
	return slices.DeleteFunc(alike, func(pod *corev1.Pod) bool {
		if wasRefused(pod) {
			return true
		}
		_, placed := placer.PlaceOne(false)
		return placed
	})
}

func wasRefused(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Reason == corev1.PodReasonUnschedulable })
}

// simulate returns a new simulation. In a contrary one, the rivals come too late.
func (s start) simulate(contrary bool) *simulation {
	sim := &simulation{cluster: s.base.Fork(), contrary: contrary}
	if contrary {
		return sim
	}
	for _, alike := range s.rivals {
		b := &batch{pod: s.base.Parse(alike[0]), peers: spreading{}, judged: true}
		for _, pod := range alike {
			b.waiting = append(b.waiting, &replica{batch: b, name: pod.Name, node: unbound, target: unbound})
		}
		sim.rivals = append(sim.rivals, b)
	}
	return sim
}

func objects[T runtime.Object](list []T) (all []runtime.Object) {
	for _, obj := range list {
		all = append(all, obj)
	}
	return all
}
