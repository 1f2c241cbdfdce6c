package simulate

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/podspec"
	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

// Choices says what to do wherever the real cluster is free to choose: which pod comes
// first, and which of several nodes it gets. The zero value makes the usual choices.
type Choices struct {
	// Contrary makes the opposite ones. If that ends otherwise, the outcome depends on them.
	Contrary bool
	// Random, unless it is nil, lets the pods of different owners arrive in any order,
	// and breaks ties between nodes by chance.
	Random *rand.Rand
}

func (s *Simulation) preference(b *Batch) plan.Preference {
	how := plan.Preference{Peers: b.Group.Peers, Attraction: s.attraction(b.Pod)}
	switch {
	case s.Contrary:
		how.Fullest = true
		how.Shift = len(s.Cluster.Nodes)
	case s.Random != nil:
		how.Shift = 1 + s.Random.IntN(len(s.Cluster.Nodes)+1)
	}
	return how
}

// attraction mirrors the hardPodAffinityWeight of InterPodAffinity.Score: a pod is drawn to
// the pods that have required affinity to it. Only the owners' pods are looked at.
func (s *Simulation) attraction(pod *snapshot.Pod) func(*snapshot.Node) float32 {
	byKey := map[string]*snapshot.DomainCounts{}
	for r, terms := range s.affinities {
		for _, term := range terms {
			if r.Gone || !s.Cluster.Selects(term, pod) {
				continue
			}
			if byKey[term.Key] == nil {
				byKey[term.Key] = s.Cluster.Topology(term.Key).Count(nil)
			}
			byKey[term.Key].Add(s.Cluster.Nodes[r.Node], 1)
		}
	}
	if len(byKey) == 0 {
		return nil
	}
	score := func(n *snapshot.Node) (sum int) {
		for _, counts := range byKey {
			sum += counts.Around(n)
		}
		return sum
	}
	highest := 1
	for _, n := range s.Cluster.Nodes {
		highest = max(highest, score(n))
	}
	return func(n *snapshot.Node) float32 { return float32(score(n)) / float32(highest) }
}

// noteAffinity remembers the required affinity of a replica that has a node.
func (s *Simulation) noteAffinity(r *Replica) {
	switch {
	case len(podspec.RulesOf(r.Pod().Spec.Affinity).Pod.Required) == 0:
	case r.Batch != nil:
		s.affinities[r] = r.Batch.Pod.Affinity
	default:
		s.affinities[r] = s.Cluster.Parse(r.Existing).Affinity
	}
}

// A turn lets up to some number of a batch's replicas try for a node.
type turn struct {
	batch   *Batch
	pods    int
	arrival float64
}

// turns returns the order in which the waiting replicas reach the scheduler.
func (s *Simulation) turns() (turns []turn) {
	for i, b := range s.queue {
		switch {
		case s.Contrary:
			turns = append(turns, turn{batch: b, pods: math.MaxInt, arrival: float64(-i)})
		case s.Random == nil:
			turns = append(turns, turn{batch: b, pods: math.MaxInt, arrival: -float64(snapshot.Priority(b.Pod.Pod))})
		default:
			turns = append(turns, s.slowStart(b, i)...)
		}
	}
	slices.SortStableFunc(turns, func(a, b turn) int {
		return cmp.Or(cmp.Compare(schedulersNeeded(a.batch.Pod.Pod), schedulersNeeded(b.batch.Pod.Pod)), cmp.Compare(a.arrival, b.arrival))
	})
	return turns
}

// slowStart mirrors slowStartBatch: a controller creates one pod, then two, then four, each
// after a random time of up to 1. Workloads are applied one after another.
func (s *Simulation) slowStart(b *Batch, position int) (turns []turn) {
	const betweenWorkloads = 0.25
	arrival := betweenWorkloads * float64(position)
	for pods := 1; pods <= len(b.waiting); pods *= 2 {
		arrival += s.Random.Float64()
		turns = append(turns, turn{batch: b, pods: pods, arrival: arrival})
	}
	return turns
}

// schedulersNeeded is 0 for a pod that names its node, and so comes before all others.
func schedulersNeeded(pod *corev1.Pod) int {
	if pod.Spec.NodeName != "" {
		return 0
	}
	return 1
}
