// Package rollout_test compares package rollout with the real controllers.
package rollout_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/podplacement/podplacement/e2e/record"
	"github.com/podplacement/podplacement/internal/testing/rollouttest"
)

var (
	update = flag.Bool("update", false, "rewrite the recorded cases")
	from   = flag.Int("from", 0, "the first seed")
	full   = flag.Bool("full", false, "run 150 workloads and 50 drains, which takes a quarter of an hour")
)

const (
	recording = "../../../testdata/rollout/controllers.yaml"
	header    = `Where the real controllers and scheduler ended, after a change to a workload or a drain.
A case that package rollout misses is logged, and not recorded.
To rewrite it: go test ./cluster/rollout -update, in e2e/.`
)

func TestResultsAgreeWithTheControllers(t *testing.T) {
	workloads, drains := 15, 10
	switch {
	case *full:
		workloads, drains = 150, 50
	case *update:
		workloads = 25
	}
	var experiments []experiment
	for seed := range workloads {
		experiments = append(experiments, rolloutExperiment(*from+seed))
	}
	for seed := range drains {
		experiments = append(experiments, drainExperiment(*from+seed))
	}
	first := runAll(t, "first", experiments, *full || *update)

	// The real cluster makes random choices, so what disagrees is run again.
	again := slices.DeleteFunc(experiments, func(e experiment) bool {
		return !slices.ContainsFunc(first, func(c rollouttest.Case) bool { return strings.HasPrefix(c.Name, e.name+"/") && !agrees(t, c) })
	})
	second := map[string]rollouttest.Case{}
	for _, c := range runAll(t, "second", again, true) {
		second[c.Name] = c
	}

	var previews, drained tally
	exact := 0
	for _, c := range first {
		if len(c.Drained) == 0 {
			previews.add(t, c, second[c.Name])
		} else {
			drained.add(t, c, second[c.Name])
		}
		if _, predicted, _ := c.Predict(); predicted == c.Ending {
			exact++
		}
	}
	previews.check(t, "Preview")
	drained.check(t, "Drain")
	t.Logf("%d of %d cases also agree on how many pods are updated and stranded", exact, len(first))
	if *update {
		record.Write(t, recording, header, slices.DeleteFunc(first, func(c rollouttest.Case) bool { return !agrees(t, c) }))
	}
}

// runAll gives each control plane few enough nodes that it stays fast.
func runAll(t *testing.T, name string, experiments []experiment, patient bool) (cases []rollouttest.Case) {
	for some := range slices.Chunk(experiments, 100) {
		if !t.Run(name, func(t *testing.T) { cases = append(cases, run(t, some, patient)...) }) {
			t.FailNow()
		}
	}
	return cases
}

func agrees(t *testing.T, c rollouttest.Case) bool {
	_, predicted, err := c.Predict()
	if err != nil {
		t.Fatalf("%s: %v", c.Name, err)
	}
	return predicted.Stalls == c.Stalls
}

type tally struct{ Cases, Stalls, Misses, MissedStalls, LeftOut int }

func (n *tally) add(t *testing.T, first, second rollouttest.Case) {
	if !agrees(t, first) {
		result, _, _ := first.Predict()
		text := fmt.Sprintf("%s ended as %+v and then as %+v, but: %s", first.Name, first.Ending, second.Ending, result.Message)
		if second.Stalls != first.Stalls && agrees(t, second) {
			t.Log("left out: " + text)
			n.LeftOut++
			return
		}
		t.Log("miss: " + text)
		n.Misses++
		if first.Stalls {
			n.MissedStalls++
		}
	}
	n.Cases++
	if first.Stalls {
		n.Stalls++
	}
}

func (n tally) check(t *testing.T, name string) {
	t.Logf("%s: %+v", name, n)
	if n.Misses > max(1, n.Cases/50) {
		t.Errorf("%s agrees on less than 98%% of the cases", name)
	}
	if n.Stalls < n.Cases/6 {
		t.Errorf("less than a sixth of %s's cases stall", name)
	}
}
