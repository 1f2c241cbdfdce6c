package admit_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/podplacement/podplacement/internal/testing/admittest"
	f "github.com/podplacement/podplacement/internal/testing/fixture"
)

func TestPlanGivesTheServersAnswers(t *testing.T) {
	data, err := os.ReadFile("../../testdata/admit/quota.txt")
	if err != nil {
		t.Fatal(err)
	}
	var want, got []string
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n") {
		if strings.HasPrefix(line, "#") {
			continue
		}
		answers := fmt.Sprint(len(got), " ")
		for _, d := range admittest.Predict(f.RandomTenant(len(got))) {
			answers += fmt.Sprint(d.Counts[0])
		}
		want, got = append(want, line), append(got, answers)
	}
	if diff := cmp.Diff(want, got); diff != "" || len(want) <= f.FirstPodLevelSeed {
		t.Errorf("%d seeds (-server +plan):\n%s", len(want), diff)
	}
}
