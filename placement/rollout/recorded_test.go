package rollout_test

import (
	"path/filepath"
	"testing"

	f "github.com/podplacement/podplacement/internal/testing/fixture"
	"github.com/podplacement/podplacement/internal/testing/rollouttest"
)

func TestResultsAreThoseOfTheRealControllers(t *testing.T) {
	recordings, err := filepath.Glob("../../testdata/rollout/*.yaml")
	if err != nil || len(recordings) == 0 {
		t.Fatalf("found no recordings: %v", err)
	}
	for _, recording := range recordings {
		t.Run(filepath.Base(recording), func(t *testing.T) {
			cases := f.Recorded[rollouttest.Case](recording)
			stalls := 0
			for _, c := range cases {
				got, err := c.Predict()
				if err != nil {
					t.Fatalf("%s: %v", c.Name, err)
				}
				if !c.Resembles(got.Ending) {
					t.Errorf("%s ended as %+v, but got %+v", c.Name, c.Ending, got)
				}
				if c.Stalls {
					stalls++
				}
			}
			if stalls == 0 || stalls == len(cases) {
				t.Errorf("%d of the %d recorded cases stall", stalls, len(cases))
			}
		})
	}
}
