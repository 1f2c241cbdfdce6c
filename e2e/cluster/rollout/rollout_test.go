// Package rollout_test compares package rollout with the real controllers.
package rollout_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/podplacement/podplacement/e2e/record"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/internal/testing/rollouttest"
)

var (
	from   = flag.Int("from", 0, "the first seed")
	seeds  = flag.Int("seeds", 4, "how many scenarios of each family to run")
	keep   = flag.String("keep", "", "a `directory` in which to keep the real endings, so that a later run needs no control plane")
	update = flag.Bool("update", false, "rewrite the recordings")
)

const (
	recordings     = "../../../testdata/rollout"
	recordedHeader = `Where the real controllers and scheduler ended, twice, after a change to workloads or a drain.
A case that package rollout misses is logged, and not recorded.
To rewrite it: go test ./cluster/rollout -seeds 24 -update, in e2e/.`
)

func TestResultsAgreeWithTheControllers(t *testing.T) {
	var total tally
	for family, cases := range realEndings(t) {
		var count tally
		var agreed []rollouttest.Case
		for _, c := range cases {
			predicted, err := c.Predict()
			if err != nil {
				t.Fatalf("%s: %v", c.Name, err)
			}
			count.add(c.Ending, predicted)
			total.add(c.Ending, predicted)
			switch {
			case predicted.Stalls != c.Stalls:
				t.Logf("miss: %s ended as %+v, not as %+v", c.Name, c.Ending, predicted)
			case !c.Resembles(predicted.Ending):
				t.Logf("differs in detail: %s ended as %+v, not as %+v", c.Name, c.Ending, predicted)
			default:
				agreed = append(agreed, c)
			}
		}
		t.Logf("%s: %+v", family, count)
		if count.Cases >= 100 {
			count.check(t, family)
		}
		if *update {
			record.Write(t, filepath.Join(recordings, family+".yaml"), recordedHeader, agreed)
		}
	}
	total.check(t, "all families")
}

// A tally compares real endings with the library's.
type tally struct {
	Cases      int
	Stalls     int
	Preemptive int // the real scheduler preempted a pod
	Misses     int
	Unwarned   int // misses without the caveat NodeChoice
	FalseYeses int
	ByChance   int // answers with that caveat
	SameDetail int
}

func (n *tally) add(actual rollouttest.Ending, predicted rollouttest.Prediction) {
	countIf := func(counter *int, condition bool) {
		if condition {
			*counter++
		}
	}
	n.Cases++
	countIf(&n.Stalls, actual.Stalls)
	countIf(&n.Preemptive, actual.Preempted > 0)
	countIf(&n.Misses, actual.Stalls != predicted.Stalls)
	countIf(&n.Unwarned, actual.Stalls != predicted.Stalls && !predicted.ByChance)
	countIf(&n.ByChance, predicted.ByChance)
	countIf(&n.FalseYeses, actual.Stalls && !predicted.Stalls)
	countIf(&n.SameDetail, actual.Resembles(predicted.Ending))
}

// check holds a large run to the shares. A small one may miss what it warned of, and one
// case more, since two real runs can agree by chance.
func (n *tally) check(t *testing.T, name string) {
	switch {
	case n.Stalls < n.Cases/6 || n.Stalls == n.Cases:
		t.Errorf("%s: the cases are too much alike: %+v", name, *n)
	case n.Cases < 100:
		if n.Unwarned > 1 {
			t.Errorf("%s: too many misses: %+v", name, *n)
		}
	case n.Misses > n.Cases*3/100:
		t.Errorf("%s: less than 97%% agree: %+v", name, *n)
	case n.FalseYeses > n.Cases/100:
		t.Errorf("%s: more than 1%% are a false yes: %+v", name, *n)
	}
}

// realEndings runs each scenario twice, since the real cluster makes random choices.
// It returns, by family, the cases whose two runs agree on whether they stall.
func realEndings(t *testing.T) map[string][]rollouttest.Case {
	const seedsPerRun = 12 // so that a control plane has few enough nodes to stay fast
	endings := map[string][]rollouttest.Case{}
	for first := *from; first < *from+*seeds; first += seedsPerRun {
		end := min(first+seedsPerRun, *from+*seeds)
		for _, pair := range runOrRecall(t, first, end) {
			if pair.Stalls != pair.Second.Stalls {
				t.Logf("left out: %s ended as %+v and as %+v", pair.Name, pair.Ending, pair.Second)
				continue
			}
			endings[pair.Family] = append(endings[pair.Family], pair.Case)
		}
	}
	return endings
}

// A pairOfRuns is a case, and how it ended the second time.
type pairOfRuns struct {
	Family string             `json:"family"`
	Second rollouttest.Ending `json:"second"`
	rollouttest.Case
}

func runOrRecall(t *testing.T, firstSeed, endSeed int) (pairs []pairOfRuns) {
	name := fmt.Sprint("seeds-", firstSeed, "-", endSeed-1)
	kept := filepath.Join(*keep, name+".yaml")
	if _, err := os.Stat(kept); *keep != "" && err == nil {
		return f.Recorded[pairOfRuns](kept)
	}
	if !t.Run(name, func(t *testing.T) { pairs = runTwice(t, firstSeed, endSeed) }) {
		t.FailNow()
	}
	if *keep != "" {
		record.Write(t, kept, "Where two real runs of each case ended.", pairs)
	}
	return pairs
}

func runTwice(t *testing.T, firstSeed, endSeed int) []pairOfRuns {
	const again = "-again"
	var scenarios []*scenario
	familyOf := map[string]string{}
	for _, family := range families {
		for seed := firstSeed; seed < endSeed; seed++ {
			name := fmt.Sprint(family.name, seed)
			familyOf[name] = family.name
			scenarios = append(scenarios, newScenario(family, seed, name), newScenario(family, seed, name+again))
		}
	}
	cases := run(t, scenarios)

	var pairs []pairOfRuns
	for twins := range slices.Chunk(scenarios, 2) {
		name := twins[0].name
		for i, c := range cases[name] {
			pairs = append(pairs, pairOfRuns{Family: familyOf[name], Case: c, Second: cases[name+again][i].Ending})
		}
	}
	return pairs
}
