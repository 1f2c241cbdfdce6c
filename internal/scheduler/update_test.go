package scheduler_test

import (
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/podplacement/podplacement/internal/scheduler"
)

func answer(cy *scheduler.Cycle) string {
	nodes, _ := cy.Names(cy.Feasible())
	return fmt.Sprint(nodes, cy.Summary())
}

// A cycle follows each pod that is removed. Here it is prepared anew instead, on
// a cluster that never had the pod.
func TestRemoveAgreesWithANewCluster(t *testing.T) {
	changed := 0
	for _, s := range recorded()[:20] {
		c := scheduler.New(s.Nodes, s.Pods, s.Namespaces, nil)
		for i := range s.Candidates {
			pod := scheduler.Parse(&s.Candidates[i])
			cy := c.Fork().Prepare(pod)
			original := answer(cy)
			for _, node := range cy.Place(3) {
				cy.Remove(pod, node)
			}
			for j := range s.Pods {
				want := answer(scheduler.New(s.Nodes, s.Pods[j:], s.Namespaces, nil).Prepare(pod))
				if got := answer(cy); got != want {
					t.Fatalf("%s, %s, less %d pods:\n got %s\nwant %s", s.Name, pod.Name, j, got, want)
				}
				if node, takesRoom := c.NodeOf(&s.Pods[j]); takesRoom {
					cy.Remove(c.ParseBound(&s.Pods[j]), node)
				}
			}
			if answer(cy) != original {
				changed++
			}
			if got := answer(c.Prepare(pod)); got != original {
				t.Fatalf("%s: the fork changed its cluster: %s", s.Name, got)
			}
		}
	}
	if changed < 100 {
		t.Errorf("removing the pods changed only %d answers", changed)
	}
}

func TestNodesComeAndGo(t *testing.T) {
	for _, s := range recorded() {
		gone := []*corev1.Node{&s.Nodes[1]}
		staying := slices.DeleteFunc(slices.Clone(s.Pods), func(p corev1.Pod) bool { return p.Spec.NodeName == gone[0].Name })
		others := slices.Concat(s.Nodes[:1], s.Nodes[2:])
		whole, lacking := scheduler.New(s.Nodes, s.Pods, s.Namespaces, nil), scheduler.New(others, s.Pods, s.Namespaces, nil)
		for name, pair := range map[string][2]*scheduler.Cluster{
			"added":       {lacking.With(gone, nil), whole},
			"removed":     {whole.Without(gone, nil), lacking},
			"added again": {whole.Without(gone, nil).With(gone, nil), scheduler.New(s.Nodes, staying, s.Namespaces, nil)},
		} {
			for i := range s.Candidates {
				pod := scheduler.Parse(&s.Candidates[i])
				if got, want := answer(pair[0].Prepare(pod)), answer(pair[1].Prepare(pod)); got != want {
					t.Errorf("%s, %s, node %s:\n got %s\nwant %s", s.Name, pod.Name, name, got, want)
				}
			}
		}
	}
}
