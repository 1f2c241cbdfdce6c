package rollout

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/sched/explain"
	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/rule"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	"github.com/podplacement/podplacement/placement/fit"
)

// A simulation is a fork of a cluster, in which a controller creates and deletes
// replicas and the scheduler's model binds them.
type simulation struct {
	cluster *snapshot.Fork
	// contrary makes the opposite choice wherever the real cluster is free to
	// choose. If that ends otherwise, the outcome depends on those choices.
	contrary bool
	queue    []*batch
	rivals   []*batch     // others' pending pods
	freed    bool         // room, since the rivals were tried
	placing  *batch       // the last that was tried
	placer   *plan.Placer // for that batch; every change to the cluster goes through it
	caveats  []rule.Caveat
}

// adopt makes a replica of one of the snapshot's pods.
func (s *simulation) adopt(b *batch, pod *corev1.Pod) *replica {
	r := &replica{batch: b, name: pod.Name, existing: pod, node: unknownNode, target: unbound}
	if pod.Spec.NodeName == "" {
		if b.pod == nil {
			b.pod = s.cluster.Parse(pod)
		}
		s.enqueue(r)
		return r
	}
	if node, known := s.cluster.NodeOf(pod); known {
		r.node = node
	}
	r.count(1)
	return r
}

func (s *simulation) create(b *batch) *replica {
	r := &replica{batch: b, target: unbound}
	s.enqueue(r)
	return r
}

func (s *simulation) enqueue(r *replica) {
	r.node, r.waiting, r.tried = unbound, append(r.waiting, r), false
	if !r.queued {
		r.queued, s.queue = true, append(s.queue, r.batch)
	}
}

func (s *simulation) delete(r *replica) {
	r.deleted = true
	if !r.bound() {
		return
	}
	r.count(-1)
	if r.node == unknownNode {
		return
	}
	pod := r.pod
	if r.wasRunning() {
		pod = s.cluster.ParseBound(r.existing)
	}
	if s.placer == nil {
		s.placer = plan.NewPlacer(s.cluster, s.cluster.Parse(nil), nil, false)
	}
	s.placer.Remove(pod, r.node)
	s.freed = true
}

// run lets a controller and the scheduler take turns until neither does anything.
// Autoscalers are slower than both, so pools grow only then.
func (s *simulation) run(step func() bool) {
	for progress := true; progress; {
		stepped := step()
		s.placeRivals()
		backOff := stepped && len(s.queue) > mostRetried
		progress = s.schedule(backOff, false) || stepped || s.schedule(false, true)
	}
}

// placeRivals comes first after a deletion, which the scheduler hears of before
// the controller has created the next pod.
func (s *simulation) placeRivals() {
	if s.freed {
		for _, b := range s.rivals {
			s.place(b, false)
		}
	}
	s.freed = false
}

// overtaken names the rivals that took room, if the simulation has stalled.
func (s *simulation) overtaken() string {
	var names []string
	for _, b := range s.rivals {
		if b.bound > 0 {
			names = append(names, snapshot.NameOf(b.pod.Pod).String())
		}
	}
	if names == nil || len(s.waiting()) == 0 {
		return ""
	}
	return "room that is freed goes first to pods that are Pending now, such as " + few(names)
}

// schedule tries the waiting replicas, oldest first, and reports whether it bound any.
func (s *simulation) schedule(backOff, mayGrow bool) (progress bool) {
	for _, b := range s.queue {
		if backOff && b.tried {
			continue
		}
		before := b.bound
		s.place(b, mayGrow)
		progress = progress || b.bound > before
		b.queued, b.tried = len(b.waiting) > 0, true
	}
	s.queue = slices.DeleteFunc(s.queue, func(b *batch) bool { return !b.queued })
	return progress
}

func (s *simulation) place(b *batch, mayGrow bool) {
	for len(b.waiting) > 0 && b.waiting[len(b.waiting)-1].deleted {
		b.waiting = b.waiting[:len(b.waiting)-1]
	}
	if len(b.waiting) == 0 {
		return
	}
	placer := s.placerFor(b)
	if b.waiting[0].target != unbound {
		b.waiting = slices.DeleteFunc(b.waiting, func(r *replica) bool {
			if !r.deleted && placer.PlaceOn(r.target) {
				r.bind(r.target)
			}
			return r.deleted || r.bound()
		})
		return
	}
	for len(b.waiting) > 0 {
		if r := b.waiting[0]; !r.deleted {
			node, ok := placer.PlaceOne(mayGrow)
			if !ok {
				return
			}
			r.bind(node)
		}
		b.waiting = b.waiting[1:]
	}
}

func (s *simulation) placerFor(b *batch) *plan.Placer {
	switch {
	case s.placing == b:
	case s.placing != nil && b.of != nil && b.of == s.placing.of:
		s.placer.Switch(b.pod)
	default:
		s.placer = plan.NewPlacer(s.cluster, b.pod, b.peers, s.contrary)
	}
	s.placing = b
	if !b.judged {
		b.judged, s.caveats = true, append(s.caveats, s.placer.Caveats(false)...)
	}
	return s.placer
}

// result has what every simulation's result has.
func (s *simulation) result() Result {
	r := Result{Outcome: Completes, NewNodes: s.cluster.Grown()}
	switch {
	case len(s.waiting()) > 0:
		r.Outcome = Stalls
	case len(r.NewNodes) > 0:
		r.Outcome = CompletesAfterScaleUp
	}
	for _, caveat := range s.caveats {
		r.note(fit.Caveat(caveat))
	}
	return r
}

// waiting returns the replicas that have no node, oldest first.
func (s *simulation) waiting() (all []*replica) {
	for _, b := range s.queue {
		all = append(all, b.waiting...)
	}
	return slices.DeleteFunc(all, func(r *replica) bool { return r.deleted })
}

// obstacles says what keeps a replica off every node.
func (s *simulation) obstacles(r *replica) string {
	return "what is in the way: " + explain.Summary(s.placerFor(r.batch).Cycle)
}

// unplaced describes an owner's replicas that have no node, and explains pod,
// which stands for the first. The simulation must have ended.
func (s *simulation) unplaced(owner string, replicas []*replica, pod *corev1.Pod) Unplaced {
	u := Unplaced{Namespace: pod.Namespace, Owner: owner, Count: len(replicas), Pod: pod.DeepCopy()}
	for _, r := range replicas {
		if r.name != "" {
			u.Pods = append(u.Pods, r.name)
		}
	}
	var then fit.Snapshot
	snapshot.Set(&then, s.cluster.Snapshot())
	u.Fit = then.Check(pod)
	return u
}
