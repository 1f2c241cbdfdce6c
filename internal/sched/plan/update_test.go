package plan_test

import (
	"fmt"
	"testing"

	"github.com/podplacement/podplacement/internal/sched/explain"
	"github.com/podplacement/podplacement/internal/sched/filter"
	"github.com/podplacement/podplacement/internal/sched/plan"
	"github.com/podplacement/podplacement/internal/sched/snapshot"
)

func answer(cy *filter.Cycle) string {
	nodes, _ := cy.Names(cy.Feasible())
	return fmt.Sprint(nodes, explain.Summary(cy))
}

// A cycle follows each pod that is removed. Here it is prepared anew instead, on
// a cluster that never had the pod.
func TestRemoveAgreesWithANewCluster(t *testing.T) {
	changed := 0
	for _, s := range recorded()[:20] {
		c := snapshot.New(snapshot.Objects{Nodes: s.Nodes, Pods: s.Pods, Namespaces: s.Namespaces})
		for i := range s.Candidates {
			pod := c.Parse(&s.Candidates[i])
			cy := filter.Try(c.Fork(), pod)
			original := answer(cy.Cycle)
			for _, node := range plan.Place(cy, 3) {
				cy.Remove(pod, node)
			}
			for j := range s.Pods {
				want := answer(filter.Prepare(snapshot.New(snapshot.Objects{Nodes: s.Nodes, Pods: s.Pods[j:], Namespaces: s.Namespaces}).View, pod))
				if got := answer(cy.Cycle); got != want {
					t.Fatalf("%s, %s, less %d pods:\n got %s\nwant %s", s.Name, pod.Name, j, got, want)
				}
				if node, takesRoom := c.NodeOf(&s.Pods[j]); takesRoom {
					cy.Remove(c.ParseBound(&s.Pods[j]), node)
				}
			}
			if answer(cy.Cycle) != original {
				changed++
			}
			if got := answer(filter.Prepare(c.View, pod)); got != original {
				t.Fatalf("%s: the fork changed its cluster: %s", s.Name, got)
			}
		}
	}
	if changed < 100 {
		t.Errorf("removing the pods changed only %d answers", changed)
	}
}
