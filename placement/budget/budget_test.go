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
		"no budgets, no limit":         {budgets: nil, total: 20, unavailable: 3, want: 17},
		"none active, no limit":        {budgets: budgets{closed}, total: 20, unavailable: 3, want: 17},
		"unset is ten percent":         {budgets: budgets{{}}, total: 100, unavailable: 0, want: 10},
		"a percentage rounds up":       {budgets: budgets{{}}, total: 21, unavailable: 0, want: 3},
		"one percent of one is one":    {budgets: budgets{{MaxUnavailable: text("1%")}}, total: 1, unavailable: 0, want: 1},
		"an exact percentage stays":    {budgets: budgets{{MaxUnavailable: text("7%")}}, total: 100, unavailable: 0, want: 7},
		"a percentage is of the total": {budgets: budgets{{MaxUnavailable: text("50%")}}, total: 20, unavailable: 8, want: 2},
		"zero percent":                 {budgets: budgets{{MaxUnavailable: text("0%")}}, total: 20, unavailable: 0, want: 0},
		"all of the largest total": {
			budgets:     budgets{{MaxUnavailable: text("100%")}},
			total:       math.MaxInt,
			unavailable: 0,
			want:        math.MaxInt,
		},
		"zero is not unset":          {budgets: budgets{{MaxUnavailable: count(0)}}, total: 20, unavailable: 0, want: 0},
		"less what is unavailable":   {budgets: budgets{{MaxUnavailable: count(5)}}, total: 20, unavailable: 2, want: 3},
		"never below zero":           {budgets: budgets{{MaxUnavailable: count(5)}}, total: 20, unavailable: 9, want: 0},
		"never above the available":  {budgets: budgets{{MaxUnavailable: count(50)}}, total: 20, unavailable: 2, want: 18},
		"more unavailable than pods": {budgets: nil, total: 2, unavailable: 3, want: 0},
		"no pods":                    {budgets: budgets{{}}, total: 0, unavailable: 0, want: 0},
		"the smallest active decides": {
			budgets:     budgets{{MaxUnavailable: count(5)}, open, closed, {MaxUnavailable: text("50%")}},
			total:       20,
			unavailable: 0,
			want:        2,
		},
		"its reason": {
			budgets:     budgets{{MaxUnavailable: count(1), Reasons: []string{"Upgrade", "Move"}}},
			total:       20,
			unavailable: 0,
			want:        1,
		},
		"another reason": {
			budgets:     budgets{{MaxUnavailable: count(1), Reasons: []string{"Upgrade"}}},
			total:       20,
			unavailable: 0,
			want:        20,
		},
		"empty reasons are all": {
			budgets:     budgets{{MaxUnavailable: count(1), Reasons: []string{}}},
			total:       20,
			unavailable: 0,
			want:        1,
		},
		"a zone without a schedule": {
			budgets:     budgets{{MaxUnavailable: count(1), TimeZone: "Asia/Tokyo"}},
			total:       20,
			unavailable: 0,
			want:        1,
		},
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
