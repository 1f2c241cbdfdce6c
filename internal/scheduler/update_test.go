package scheduler_test

import (
	"fmt"
	"testing"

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
		c := scheduler.New(scheduler.Objects{Nodes: s.Nodes, Pods: s.Pods, Namespaces: s.Namespaces})
		for i := range s.Candidates {
			pod := c.Parse(&s.Candidates[i])
			cy := c.Fork().Prepare(pod)
			original := answer(cy)
			for _, node := range cy.Place(3) {
				cy.Remove(pod, node)
			}
			for j := range s.Pods {
				want := answer(scheduler.New(scheduler.Objects{Nodes: s.Nodes, Pods: s.Pods[j:], Namespaces: s.Namespaces}).Prepare(pod))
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
