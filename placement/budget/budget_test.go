package budget_test

import (
	"math"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/podplacement/podplacement/placement/budget"
)

func count(n int32) *intstr.IntOrString { return ptr.To(intstr.FromInt32(n)) }
func text(s string) *intstr.IntOrString { return ptr.To(intstr.FromString(s)) }

// at reads an RFC 3339 time that has no seconds, or "never".
func at(t testing.TB, s string) time.Time {
	t.Helper()
	if s == "never" {
		return time.Time{}
	}
	parsed, err := time.Parse("2006-01-02T15:04Z07:00", s)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestAllowed(t *testing.T) {
	type budgets = budget.Budgets
	open := budget.Budget{MaxUnavailable: count(2), Schedule: "0 9 * * *", Duration: "8h"}
	closed := budget.Budget{MaxUnavailable: count(0), Schedule: "0 18 * * *", Duration: "1h"}
	for name, tc := range map[string]struct {
		budgets                  budgets
		total, unavailable, want int
	}{
		"no budgets, no limit":         {nil, 20, 3, 17},
		"none active, no limit":        {budgets{closed}, 20, 3, 17},
		"unset is ten percent":         {budgets{{}}, 100, 0, 10},
		"a percentage rounds up":       {budgets{{}}, 21, 0, 3},
		"one percent of one is one":    {budgets{{MaxUnavailable: text("1%")}}, 1, 0, 1},
		"an exact percentage stays":    {budgets{{MaxUnavailable: text("7%")}}, 100, 0, 7},
		"a percentage is of the total": {budgets{{MaxUnavailable: text("50%")}}, 20, 8, 2},
		"zero percent":                 {budgets{{MaxUnavailable: text("0%")}}, 20, 0, 0},
		"all of the largest total":     {budgets{{MaxUnavailable: text("100%")}}, math.MaxInt, 0, math.MaxInt},
		"zero is not unset":            {budgets{{MaxUnavailable: count(0)}}, 20, 0, 0},
		"less what is unavailable":     {budgets{{MaxUnavailable: count(5)}}, 20, 2, 3},
		"never below zero":             {budgets{{MaxUnavailable: count(5)}}, 20, 9, 0},
		"never above the available":    {budgets{{MaxUnavailable: count(50)}}, 20, 2, 18},
		"more unavailable than pods":   {nil, 2, 3, 0},
		"no pods":                      {budgets{{}}, 0, 0, 0},
		"the smallest active decides":  {budgets{{MaxUnavailable: count(5)}, open, closed, {MaxUnavailable: text("50%")}}, 20, 0, 2},
		"its reason":                   {budgets{{MaxUnavailable: count(1), Reasons: []string{"Upgrade", "Move"}}}, 20, 0, 1},
		"another reason":               {budgets{{MaxUnavailable: count(1), Reasons: []string{"Upgrade"}}}, 20, 0, 20},
		"empty reasons are all":        {budgets{{MaxUnavailable: count(1), Reasons: []string{}}}, 20, 0, 1},
		"a zone without a schedule":    {budgets{{MaxUnavailable: count(1), TimeZone: "Asia/Tokyo"}}, 20, 0, 1},
	} {
		t.Run(name, func(t *testing.T) {
			before := tc.budgets.DeepCopy()
			got, err := tc.budgets.Allowed(at(t, "2026-06-01T12:00Z"), tc.total, tc.unavailable, "Move")
			if got != tc.want || err != nil {
				t.Errorf("Allowed = %d, %v; want %d", got, err, tc.want)
			}
			if diff := cmp.Diff(before, tc.budgets); diff != "" {
				t.Errorf("the budgets changed:\n%s", diff)
			}
		})
	}
}

func TestAllowedRefusesNegativeCounts(t *testing.T) {
	for _, counts := range [][2]int{{-1, 0}, {5, -1}} {
		got, err := budget.Budgets{{}}.Allowed(time.Time{}, counts[0], counts[1], "")
		if got != 0 || err == nil || !strings.Contains(err.Error(), "negative") {
			t.Errorf("Allowed%v = %d, %v; want 0 and an error", counts, got, err)
		}
	}
}

func TestNextChangeIsTheEarliestOfAll(t *testing.T) {
	budgets := budget.Budgets{
		{},
		{Schedule: "0 18 * * *", Duration: "1h"},
		{Schedule: "0 9 * * *", Duration: "8h", Reasons: []string{"Upgrade"}},
		{Schedule: "0 0 30 2 *", Duration: "1h"},
		{Schedule: "0 20 * * *", Duration: "1h"},
	}
	got, err := budgets.NextChange(at(t, "2026-06-01T12:00Z").In(time.FixedZone("", 3600)))
	if want := "2026-06-01T18:00:00+01:00"; got.Format(time.RFC3339) != want || err != nil {
		t.Errorf("NextChange = %v, %v; want %s", got, err, want)
	}
	if got, err := budgets[:1].NextChange(got); !got.IsZero() || err != nil {
		t.Errorf("with no window, NextChange = %v, %v; want the zero time", got, err)
	}
}
