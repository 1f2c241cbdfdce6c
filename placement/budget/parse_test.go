package budget_test

import (
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podplacement/podplacement/placement/budget"
)

func TestBadBudgets(t *testing.T) {
	type bad = budget.Budget
	scheduled := func(schedule string) bad { return bad{Schedule: schedule, Duration: "1h"} }
	lasting := func(duration string) bad { return bad{Schedule: "@daily", Duration: duration} }
	for name, tc := range map[string]struct {
		budget        bad
		field, advice string
	}{
		"negative":            {budget: bad{MaxUnavailable: count(-1)}, field: "maxUnavailable", advice: "negative"},
		"quoted number":       {budget: bad{MaxUnavailable: text("5")}, field: "maxUnavailable", advice: "without quotes"},
		"over 100%":           {budget: bad{MaxUnavailable: text("101%")}, field: "maxUnavailable", advice: "100%"},
		"fraction":            {budget: bad{MaxUnavailable: text("2.5%")}, field: "maxUnavailable", advice: "whole"},
		"signed percentage":   {budget: bad{MaxUnavailable: text("-5%")}, field: "maxUnavailable", advice: "0%"},
		"schedule alone":      {budget: lasting(""), field: "duration", advice: "both"},
		"duration alone":      {budget: scheduled(""), field: "schedule", advice: "both"},
		"blank schedule":      {budget: scheduled(" "), field: "schedule", advice: "both"},
		"TZ":                  {budget: scheduled("TZ=UTC 0 9 * * *"), field: "schedule", advice: "set timeZone"},
		"CRON_TZ":             {budget: scheduled("CRON_TZ=Asia/Tokyo @daily"), field: "schedule", advice: "set timeZone"},
		"TZ with no space":    {budget: scheduled("TZ=UTC"), field: "schedule", advice: "set timeZone"},
		"six fields":          {budget: scheduled("0 0 9 * * *"), field: "schedule", advice: "5 fields"},
		"hour 24":             {budget: scheduled("0 24 * * *"), field: "schedule", advice: "above maximum"},
		"@every":              {budget: scheduled("@every 1h"), field: "schedule", advice: "no fixed start"},
		"no minute":           {budget: scheduled(", * * * *"), field: "schedule", advice: "no value"},
		"no hour":             {budget: scheduled("* , * * *"), field: "schedule", advice: "no value"},
		"no date":             {budget: scheduled("* * , * *"), field: "schedule", advice: "no value"},
		"no month":            {budget: scheduled("* * * , *"), field: "schedule", advice: "no value"},
		"no weekday":          {budget: scheduled("* * * * ,"), field: "schedule", advice: "no value"},
		"long schedule":       {budget: scheduled(strings.Repeat("1,", 252) + "1 * * * *"), field: "schedule", advice: "512"},
		"terminal escape":     {budget: scheduled("@\x1b[2J"), field: "schedule", advice: "unrecognized"},
		"days":                {budget: lasting("2d"), field: "duration", advice: `"48h"`},
		"no unit":             {budget: lasting("8"), field: "duration", advice: "hours"},
		"zero duration":       {budget: lasting("0s"), field: "duration", advice: "positive"},
		"negative duration":   {budget: lasting("-1h"), field: "duration", advice: "positive"},
		"endless duration":    {budget: lasting("9999999h"), field: "duration", advice: "hours"},
		"unknown zone":        {budget: bad{TimeZone: "Europe/Atlantis"}, field: "timeZone", advice: "IANA"},
		"the operator's zone": {budget: bad{TimeZone: "Local"}, field: "timeZone", advice: "where the operator runs"},
		"the machine's zone":  {budget: bad{TimeZone: "localtime"}, field: "timeZone", advice: "IANA"},
		"empty reason":        {budget: bad{Reasons: []string{"Upgrade", ""}}, field: "reasons[1]", advice: "every reason"},
	} {
		t.Run(name, func(t *testing.T) {
			budgets := budget.Budgets{{}, tc.budget}
			errs := budgets.Validate(field.NewPath("spec", "limits"))
			if len(errs) != 1 || errs[0].Field != "spec.limits[1]."+tc.field || !strings.Contains(errs[0].Detail, tc.advice) {
				t.Errorf("Validate = %v; want one error at %s that says %q", errs, tc.field, tc.advice)
			}
			allowed, err := budgets.Allowed(time.Time{}, 10, 0, "Move")
			if allowed != 0 || err == nil || !strings.HasPrefix(err.Error(), "budgets[1]."+tc.field+": ") {
				t.Fatalf("Allowed = %d, %v; want 0 and an error that names the field", allowed, err)
			}
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Errorf("control character in %q", err)
			}
			if next, nextErr := budgets.NextChange(time.Time{}); !next.IsZero() || nextErr == nil || nextErr.Error() != err.Error() {
				t.Errorf("NextChange = %v, %v; want the error of Allowed", next, nextErr)
			}
		})
	}
}

func TestValidateReportsEveryFault(t *testing.T) {
	var got []string
	for _, err := range (budget.Budgets{{MaxUnavailable: text("x"), Schedule: "x", TimeZone: "x"}, {Duration: "1h"}}).Validate(nil) {
		got = append(got, err.Field)
	}
	want := []string{"budgets[0].maxUnavailable", "budgets[0].timeZone", "budgets[0].schedule", "budgets[0].duration", "budgets[1].schedule"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestLimits(t *testing.T) {
	most := make(budget.Budgets, 50)
	most[0] = budget.Budget{Schedule: strings.Repeat("1,", 251) + "11 * * * *", Duration: "1h"}
	if errs := most.Validate(nil); len(errs) > 0 {
		t.Errorf("at the limits: %v", errs)
	}
	if errs := append(most, budget.Budget{}).Validate(nil); len(errs) != 1 || errs[0].Type != field.ErrorTypeTooMany {
		t.Errorf("51 budgets: %v; want one error, too many", errs)
	}
}

// The three methods agree on what is valid, and on when a window changes.
func FuzzBudget(f *testing.F) {
	f.Add("10%", "0 9 * * mon-fri", "8h", "Europe/Berlin", uint32(1774746000))
	f.Add("100%", "*/7 1-3 29 2 ?", "1ns", "Australia/Lord_Howe", uint32(4e9))
	f.Add("5", "TZ=", "-1h", "../x", uint32(0))
	f.Add("0%", "@yearly", "2562047h", "", uint32(1))
	f.Fuzz(func(t *testing.T, amount, schedule, duration, zone string, seconds uint32) {
		now := time.Unix(int64(seconds), 0)
		b := budget.Budgets{{MaxUnavailable: text(amount), Schedule: schedule, Duration: duration, TimeZone: zone}}
		invalid := len(b.Validate(nil)) > 0
		allowed, err := b.Allowed(now, 10, 1, "")
		next, nextErr := b.NextChange(now)
		if (err != nil) != invalid || (nextErr != nil) != invalid || allowed < 0 || allowed > 9 || invalid && allowed != 0 {
			t.Fatalf("invalid = %t, but Allowed = %d, %v and NextChange = %v, %v", invalid, allowed, err, next, nextErr)
		}
		if next.IsZero() {
			return
		}
		b[0].MaxUnavailable = count(0)
		was := frozen(t, b, now)
		if !next.After(now) || frozen(t, b, next.Add(-time.Nanosecond)) != was || frozen(t, b, next) == was {
			t.Fatalf("NextChange(%v) = %v, which is not when Allowed changes", now, next)
		}
	})
}
