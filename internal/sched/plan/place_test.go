package plan_test

import (
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/admission"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
)

// A replay is a cluster to which each assumed pod and node is really added.
type replay struct {
	f.Scenario
	pools []snapshot.Pool
}

func recorded() []f.Scenario { return f.Recorded[f.Scenario]("../../../testdata/fit/scheduler.yaml") }

func (r *replay) cluster() *snapshot.Snapshot {
	return snapshot.New(snapshot.Objects{Nodes: slices.Clone(r.Nodes), Pods: slices.Clone(r.Pods), Namespaces: r.Namespaces, Pools: r.pools})
}

func (r *replay) fitting(pod *corev1.Pod) (nodes, pools []string) {
	c := r.cluster()
	return c.Names(filter.Prepare(c.View, c.Parse(pod)).Feasible())
}

// bind adds the pod as the API server would store it, with its label keys
// folded into the selectors that later pods must respect.
func (r *replay) bind(pod *corev1.Pod, node string) {
	pod = admission.Defaulted(pod)
	pod.Spec.NodeName = node
	if a := pod.Spec.Affinity; a != nil && a.PodAntiAffinity != nil && pod.Labels["rev"] != "" {
		for _, term := range a.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution {
			for operator, keys := range map[string][]string{"in": term.MatchLabelKeys, "notin": term.MismatchLabelKeys} {
				if len(keys) > 0 {
					folded := f.Selector(fmt.Sprintf("rev %s (%s)", operator, pod.Labels["rev"]))
					term.LabelSelector.MatchExpressions = append(term.LabelSelector.MatchExpressions, folded.MatchExpressions...)
				}
			}
		}
	}
	r.Pods = append(r.Pods, *pod)
}

// Place keeps its counts up to date as it goes. Here each of its steps is judged
// from scratch instead, by the code that is tested against the real scheduler.
func TestPlaceAgreesWithAFreshCheckAtEveryStep(t *testing.T) {
	const copies = 7
	onNodes, onNewNodes := 0, 0
	for seed, s := range recorded() {
		r := &replay{Scenario: s}
		r.pools = []snapshot.Pool{{Name: "p", Template: r.Nodes[5], Room: 3}}
		r.Nodes = r.Nodes[:5]
		c := r.cluster().Fork()
		names := []string{"n0", "n1", "n2", "n3", "n4", "the template"}
		for i := range r.Candidates[:12] {
			pod := &r.Candidates[i]
			// A fork that is thrown away must leave no trace.
			plan.Place(filter.Try(c.Fork(), c.Parse(&r.Candidates[i+8])), copies)

			placed := plan.Place(filter.Try(c, c.Parse(pod)), copies)
			for _, node := range placed {
				nodes, pools := r.fitting(pod)
				if node == len(names) {
					if len(nodes) > 0 || len(pools) == 0 {
						t.Fatalf("seed %d, %s: the pool grew, but the pod fits %v and %v", seed, pod.Name, nodes, pools)
					}
					added := r.pools[0].Template.DeepCopy()
					added.Name = fmt.Sprint("added-", node)
					added.Labels[f.Host] = added.Name
					r.Nodes, names = append(r.Nodes, *added), append(names, added.Name)
					r.pools[0].Room--
					onNewNodes++
				} else if !slices.Contains(nodes, names[node]) {
					t.Fatalf("seed %d, %s: placed on %s, but fits only %v", seed, pod.Name, names[node], nodes)
				}
				onNodes++
				r.bind(pod, names[node])
			}
			if nodes, pools := r.fitting(pod); len(placed) < copies && len(nodes)+len(pools) > 0 {
				t.Fatalf("seed %d, %s: stopped at %d, but one more fits %v and %v", seed, pod.Name, len(placed), nodes, pools)
			}
		}
	}
	if onNodes < 500 || onNewNodes < 50 {
		t.Errorf("placed only %d pods on nodes and %d on new ones", onNodes, onNewNodes)
	}
}
