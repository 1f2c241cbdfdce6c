package budget_test

import (
	"testing"
	"time"

	"github.com/podplacement/podplacement/placement/budget"
)

func freeze(schedule, duration, zone string) budget.Budgets {
	return budget.Budgets{{MaxUnavailable: count(0), Schedule: schedule, Duration: duration, TimeZone: zone}}
}

func frozen(t testing.TB, b budget.Budgets, now time.Time) bool {
	t.Helper()
	allowed, err := b.Allowed(now, 1, 0, "")
	if err != nil {
		t.Fatal(err)
	}
	return allowed == 0
}

func TestWindows(t *testing.T) {
	const newYork = "America/New_York"
	for name, tc := range map[string]struct {
		budgets budget.Budgets
		from    string
		active  bool
		changes []string
	}{
		"office hours": {
			budgets: freeze("0 9 * * mon-fri", "8h", ""),
			from:    "2026-06-05T12:00Z",
			active:  true,
			changes: []string{"2026-06-05T17:00Z", "2026-06-08T09:00Z"},
		},
		"the zone of now is not the budget's": {
			budgets: freeze("@daily", "1h", ""),
			from:    "2026-06-05T00:30+09:00",
			active:  false,
			changes: []string{"2026-06-05T00:00Z", "2026-06-05T01:00Z"},
		},
		"a zone off the hour": {
			budgets: freeze("@daily", "90m", "Asia/Kathmandu"),
			from:    "2026-06-05T00:00Z",
			active:  false,
			changes: []string{"2026-06-06T00:00+05:45", "2026-06-06T01:30+05:45"},
		},
		"stray white space": {
			budgets: freeze(" @daily\r\n", " 1h\n", "Asia/Tokyo\n"),
			from:    "2026-06-05T00:00Z",
			active:  false,
			changes: []string{"2026-06-06T00:00+09:00"},
		},
		"a date or a weekday": {
			budgets: freeze("0 0 10 * mon", "1h", ""),
			from:    "2026-06-07T00:00Z",
			active:  false,
			changes: []string{"2026-06-08T00:00Z", "2026-06-08T01:00Z", "2026-06-10T00:00Z"},
		},
		"overlapping windows": {
			budgets: freeze("0 9-11 * * *", "2h", ""),
			from:    "2026-06-05T00:00Z",
			active:  false,
			changes: []string{"2026-06-05T09:00Z", "2026-06-05T13:00Z"},
		},
		"touching windows": {
			budgets: freeze("* * * 1-11 *", "1m", ""),
			from:    "2026-01-05T00:00Z",
			active:  true,
			changes: []string{"2026-12-01T00:00Z", "2027-01-01T00:00Z"},
		},
		"a hole within a day": {
			budgets: freeze("0 1,2,5 * * *", "2h", ""),
			from:    "2026-06-04T12:00Z",
			active:  false,
			changes: []string{"2026-06-05T01:00Z", "2026-06-05T04:00Z", "2026-06-05T05:00Z"},
		},
		"a hole of one minute": {
			budgets: freeze("0 1,2 * * *", "59m", ""),
			from:    "2026-06-05T00:00Z",
			active:  false,
			changes: []string{"2026-06-05T01:00Z", "2026-06-05T01:59Z", "2026-06-05T02:00Z"},
		},
		"a hole only in leap years": {
			budgets: freeze("@yearly", "8760h", ""),
			from:    "2025-01-05T00:00Z",
			active:  true,
			changes: []string{"2028-12-31T00:00Z", "2029-01-01T00:00Z"},
		},
		"always open": {
			budgets: freeze("* * * * *", "1m", newYork),
			from:    "2026-06-05T00:00Z",
			active:  true,
			changes: []string{"never"},
		},
		"never fires": {
			budgets: freeze("0 0 30 2 *", "8h", newYork),
			from:    "2026-03-02T05:00Z",
			active:  false,
			changes: []string{"never"},
		},
		"longest open": {
			budgets: freeze("@monthly", "2562047h", ""),
			from:    "2026-06-05T00:00Z",
			active:  true,
			changes: []string{"never"},
		},
		"eight years between leap days": {
			budgets: freeze("0 0 29 2 *", "1h", ""),
			from:    "2096-03-01T00:00Z",
			active:  false,
			changes: []string{"2104-02-29T00:00Z"},
		},
		"the last day of a distant leap year": {
			budgets: freeze("0 12 31 12 *", "1h", newYork),
			from:    "2040-12-01T00:00Z",
			active:  false,
			changes: []string{"2040-12-31T12:00-05:00", "2040-12-31T13:00-05:00"},
		},
		"the summer after that day": {
			budgets: freeze("0 12 1 7 *", "1h", newYork),
			from:    "2040-12-01T00:00Z",
			active:  false,
			changes: []string{"2041-07-01T12:00-04:00"},
		},
		"a skipped time opens at the jump": {
			budgets: freeze("30 2 * * *", "1h", newYork),
			from:    "2026-03-08T00:00-05:00",
			active:  false,
			changes: []string{"2026-03-08T03:00-04:00", "2026-03-08T04:00-04:00", "2026-03-09T02:30-04:00"},
		},
		"a skipped midnight": {
			budgets: freeze("0 0 * * sun", "1h", "America/Santiago"),
			from:    "2025-09-05T00:00Z",
			active:  false,
			changes: []string{"2025-09-07T01:00-03:00", "2025-09-07T02:00-03:00"},
		},
		"a skipped day": {
			budgets: freeze("0 12 30 12 *", "1h", "Pacific/Apia"),
			from:    "2011-12-01T00:00Z",
			active:  false,
			changes: []string{"2011-12-31T00:00+14:00", "2011-12-31T01:00+14:00"},
		},
		"a repeated time opens twice": {
			budgets: freeze("30 1 * * *", "10m", newYork),
			from:    "2025-11-02T00:00-04:00",
			active:  false,
			changes: []string{"2025-11-02T01:30-04:00", "2025-11-02T01:40-04:00", "2025-11-02T01:30-05:00", "2025-11-02T01:40-05:00"},
		},
		"the time at which clocks go back opens once": {
			budgets: freeze("0 2 * * *", "10m", newYork),
			from:    "2025-11-02T00:00-04:00",
			active:  false,
			changes: []string{"2025-11-02T02:00-05:00", "2025-11-02T02:10-05:00", "2025-11-03T02:00-05:00"},
		},
		"duration is elapsed time": {
			budgets: freeze("@daily", "24h", newYork),
			from:    "2025-01-01T00:00Z",
			active:  true,
			changes: []string{"2025-11-02T23:00-05:00", "2025-11-03T00:00-05:00"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			now := at(t, tc.from)
			active := tc.active
			if frozen(t, tc.budgets, now) != active {
				t.Fatalf("at %v, want active = %t", now, active)
			}
			for _, change := range tc.changes {
				got, err := tc.budgets.NextChange(now)
				if err != nil || !got.Equal(at(t, change)) {
					t.Fatalf("NextChange(%v) = %v, %v; want %s", now, got, err, change)
				}
				if got.IsZero() {
					return
				}
				if frozen(t, tc.budgets, got.Add(-time.Nanosecond)) != active || frozen(t, tc.budgets, got) == active {
					t.Fatalf("Allowed does not change at exactly %v", got)
				}
				now = got
				active = !active
			}
		})
	}
}
