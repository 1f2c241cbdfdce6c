package fit_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

const recording = "../../testdata/fit/scheduler.yaml"

var recorded = sync.OnceValue(func() []f.Scenario { return f.Recorded[f.Scenario](recording) })

// eachRecorded calls check with each pod that the real scheduler has judged, and
// a y or an n for each node of its cluster.
func eachRecorded(t *testing.T, check func(name string, c fit.Cluster, pod *corev1.Pod, answers string)) {
	t.Helper()
	pairs := 0
	for _, s := range recorded() {
		for i, answers := range strings.Fields(s.Answers) {
			check(s.Name, fit.Cluster{Nodes: s.Nodes, Pods: s.Pods, Namespaces: s.Namespaces}, &s.Candidates[i], answers)
			pairs += len(answers)
		}
	}
	if pairs < 2000 {
		t.Errorf("only %d answers are recorded", pairs)
	}
}

func TestCheckGivesTheSchedulersAnswers(t *testing.T) {
	eachRecorded(t, func(name string, c fit.Cluster, pod *corev1.Pod, answers string) {
		result := fit.New(c).Check(pod)
		rejections := result.Rejections()
		for i, node := range c.Nodes {
			fits := slices.Contains(result.Nodes, node.Name)
			explained := slices.ContainsFunc(rejections, func(r fit.Rejection) bool { return r.Node == node.Name })
			if fits != (answers[i] == 'y') || fits == explained {
				t.Errorf("%s, %s on %s: the scheduler says %c, but fits is %t with %+v", name, pod.Name, node.Name, answers[i], fits, rejections)
			}
		}
	})
}

// The last node of each cluster is empty, so it is what a pool would add.
func TestAPoolGetsTheAnswerOfItsNextNode(t *testing.T) {
	eachRecorded(t, func(name string, c fit.Cluster, pod *corev1.Pod, answers string) {
		last := len(c.Nodes) - 1
		c.Nodes, c.Pools = c.Nodes[:last], []fit.Pool{{Name: "p", Template: c.Nodes[last], Room: 1}}
		if pools := fit.New(c).Check(pod).Pools; (len(pools) == 1) != (answers[last] == 'y') {
			t.Errorf("%s, %s: the scheduler says %c, but the pools are %v", name, pod.Name, answers[last], pools)
		}
	})
}

func TestEverySuggestionFits(t *testing.T) {
	suggestions := 0
	eachRecorded(t, func(name string, c fit.Cluster, pod *corev1.Pod, _ string) {
		snapshot := fit.New(c)
		for _, s := range snapshot.Check(pod).Suggestions() {
			suggestions++
			if nodes := snapshot.Check(s.Pod).Nodes; len(nodes) == 0 || !slices.Equal(nodes, s.Nodes) {
				t.Errorf("%s, %s: %q promises %v, but its pod fits %v", name, pod.Name, s, s.Nodes, nodes)
			}
		}
	})
	if suggestions < 200 {
		t.Errorf("only %d suggestions were made", suggestions)
	}
}
