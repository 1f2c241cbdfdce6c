// Package fit_test compares package fit with the real scheduler.
package fit_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/podplacement/podplacement/e2e/random"
	"github.com/podplacement/podplacement/e2e/record"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/placement/fit"
)

var (
	update = flag.Bool("update", false, "record new scenarios from the generator, with their answers")
	seeds  = flag.Int("seeds", 30, "how many clusters to try: the recorded ones, and then new ones")
)

const (
	recording = "../../../testdata/fit/scheduler.yaml"
	header    = `The nodes to which kube-scheduler binds each candidate. The answers have a word
for each candidate, with a letter for each node.
To rewrite it: go test ./cluster/fit -update -seeds 50, in e2e/.`
)

func TestCheckAgreesWithTheScheduler(t *testing.T) {
	j := newJudge(t)
	t.Run("random clusters", func(t *testing.T) { testRandomClusters(t, j) })
	t.Run("corners", func(t *testing.T) { testCorners(t, j) })
}

func testRandomClusters(t *testing.T, j *judge) {
	var scenarios []f.Scenario
	if !*update {
		scenarios = f.Recorded[f.Scenario](recording)
	}
	for len(scenarios) < *seeds {
		scenarios = append(scenarios, random.Scenario(len(scenarios)))
	}
	pairs, fitting, decisive := 0, 0, map[fit.Rule]int{}
	for i, s := range scenarios[:*seeds] {
		snapshot := fit.New(j.load(t, s.Nodes, s.Pods))
		var answers []string
		for _, pod := range s.Candidates {
			result := snapshot.Check(&pod)
			answers = append(answers, j.compare(t, s.Name, &pod, s.Nodes, result))
			pairs, fitting = pairs+len(s.Nodes), fitting+len(result.Nodes)
			for _, r := range result.Rejections() {
				if len(r.Causes) == 1 {
					decisive[r.Causes[0].Rule]++
				}
			}
		}
		scenarios[i].Answers = strings.Join(answers, " ")
		if s.Answers != "" && s.Answers != scenarios[i].Answers {
			t.Errorf("%s: the recorded answers are\n%s\nbut the scheduler now says\n%s", s.Name, s.Answers, scenarios[i].Answers)
		}
	}
	t.Logf("%d pairs, of which %d fit, in %d probes; sole causes: %v", pairs, fitting, j.probes, decisive)
	// A pod with a nodeName never reaches the scheduler, so that rule is not here.
	for _, rule := range []fit.Rule{
		fit.RuleCordon, fit.RuleTaint, fit.RuleNodeSelector, fit.RuleNodeAffinity, fit.RuleResource, fit.RuleHostPort,
		fit.RulePodAffinity, fit.RulePodAntiAffinity, fit.RuleOthersAntiAffinity, fit.RuleSpread,
	} {
		if decisive[rule] < 10 {
			t.Errorf("%s alone decided only %d pairs", rule, decisive[rule])
		}
	}

	if *update {
		record.Write(t, recording, header, scenarios)
	}
}

// compare probes each node, and returns the scheduler's answers as y and n.
func (j *judge) compare(t *testing.T, where string, pod *corev1.Pod, nodes []corev1.Node, result fit.Result) (answers string) {
	for _, node := range nodes {
		fits := slices.Contains(result.Nodes, node.Name)
		bound, why := j.probe(t, pod, node.Name)
		if bound != fits {
			// The scheduler hears of deleted and of new pods on separate queues,
			// so the last probe may still have been in its cache.
			time.Sleep(time.Second)
			t.Logf("%s: asking again for %s on %s", where, pod.Name, node.Name)
			bound, why = j.probe(t, pod, node.Name)
		}
		if bound != fits {
			text, _ := yaml.Marshal(pod)
			t.Errorf("%s, node %s: Check says %t, the scheduler %t %s\n%+v\n%s", where, node.Name, fits, bound, why, result.Rejections(), text)
		}
		answers += map[bool]string{true: "y", false: "n"}[bound]
	}
	return answers
}

// testCorners has what is too rare for the dice, or differs between versions.
func testCorners(t *testing.T, j *judge) {
	red := f.In("red")
	port := func(restartPolicy string, n int) f.Option {
		return f.Spec(fmt.Sprintf("initContainers: [{name: i, image: none, restartPolicy: %s, ports: [{containerPort: 1, hostPort: %d}]}]", restartPolicy, n))
	}
	ports := f.Spec("containers: [{name: main, image: none, ports: [{containerPort: 1, hostPort: 80}]}]")
	nodes := []corev1.Node{f.Node("a", "zone=a,disk=ssd"), f.Node("b", "zone=b"), f.Node("c", ""), f.Node("d", "zone=d", f.Tainted("k", "v"))}
	snapshot := fit.New(j.load(t, nodes, []corev1.Pod{
		f.Pod("a", "app=web,tier=1", red, f.On("a"), f.Requests("cpu=2"), ports),
		f.Pod("b", "app=web", red, f.On("b"), port("Always", 81)),
		f.Pod("c", "app=lost", red, f.On("c"), port("null", 82)),
		f.Pod("d", "tier=2", red, f.On("b")),
	}))
	for _, tt := range []struct {
		since int // earlier minor versions ignore the rule
		pod   corev1.Pod
	}{
		{32, f.Pod("the port of an init container", "", port("null", 80))},
		{34, f.Pod("the port of a sidecar", "", port("Always", 80))},
		{34, f.Pod("the port of another's sidecar", "", port("Always", 81))},
		{32, f.Pod("the port of another's init container", "", port("Always", 82))},
		{34, f.Pod("pod-level requests", "", f.Requests("cpu=1"), f.Spec("resources: {requests: {cpu: 3}}"))},
		{34, f.Pod("pod-level limits", "", f.Spec("resources: {limits: {cpu: 3}}"))},
		{34, f.Pod("pod-level limits over requests", "", f.Requests("cpu=1"), f.Spec("resources: {limits: {cpu: 3}}"))},
		{32, f.Pod("a partner in no domain", "app=lost", f.Near("app=lost", "zone"))},
		{32, f.Pod("a partner for each term, none for both", "", f.Near("app=web", "zone"), f.Near("tier=2", "zone"))},
		{32, f.Pod("spread with a tainted domain", "app=web", f.Spread("app=web", "zone"))},
		{32, f.Pod("spread without it", "app=web", f.Spread("app=web", "zone", "nodeTaintsPolicy: Honor"))},
		{32, f.Pod("domains that lack another constraint's label", "app=web", f.Spread("app=web", "zone"), f.Spread("app=web", "disk"))},
		{32, f.Pod("too few domains", "app=web", f.Spread("app=web", "zone", "{nodeTaintsPolicy: Honor, minDomains: 3}"))},
		{32, f.Pod("spread of everything", "app=web", f.Spread("", "zone"))},
		{32, f.Pod("spread by label keys alone", "app=web", f.Spread("", "zone", "matchLabelKeys: [app]"))},
	} {
		red(&tt.pod)
		result := snapshot.Check(&tt.pod)
		if j.Minor < tt.since {
			result = fit.Result{Nodes: []string{"a", "b", "c"}} // all but the tainted one
		}
		j.compare(t, "corners", &tt.pod, nodes, result)
	}
}
