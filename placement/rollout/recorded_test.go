package rollout_test

import (
	"testing"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/internal/testing/rollouttest"
)

func TestResultsAreThoseOfTheRealControllers(t *testing.T) {
	cases := f.Recorded[rollouttest.Case]("../../testdata/rollout/controllers.yaml")
	stalls := 0
	for _, c := range cases {
		r, got, err := c.Predict()
		if err != nil {
			t.Fatalf("%s: %v", c.Name, err)
		}
		// How far a stall gets depends on the order in which the real ones took pods and nodes.
		if got.Stalls != c.Stalls || !c.Stalls && got != c.Ending || (got.Stranded > 0) != (c.Stranded > 0) {
			t.Errorf("%s ended as %+v, but got %+v: %s", c.Name, c.Ending, got, r.Message)
		}
		if c.Stalls {
			stalls++
		}
	}
	if len(cases) < 50 || stalls < len(cases)/6 {
		t.Errorf("%d cases are recorded, and %d stall", len(cases), stalls)
	}
}
