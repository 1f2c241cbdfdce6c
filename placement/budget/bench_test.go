package budget_test

import "testing"

// Within each schedule, the month should cost no more than the minute.
func BenchmarkAllowed(b *testing.B) {
	now := at(b, "2026-04-15T12:34Z") // the month spans a change of the clocks
	for _, schedule := range []struct{ name, cron, zone string }{
		{name: "everyMinute", cron: "* * * * *"},
		{name: "weekdays", cron: "0 9 * * mon-fri"},
		{name: "yearly", cron: "@yearly"},
		{name: "weekdaysInBerlin", cron: "0 9 * * mon-fri", zone: "Europe/Berlin"},
	} {
		for _, window := range []struct{ name, duration string }{{name: "minute", duration: "1m"}, {name: "month", duration: "744h"}} {
			budgets := freeze(schedule.cron, window.duration, schedule.zone)
			b.Run(schedule.name+"/"+window.name, func(b *testing.B) {
				b.ReportAllocs()
				for range b.N {
					if _, err := budgets.Allowed(now, 100, 0, ""); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// The dearest case is a window that never closes, as it is followed for years.
func BenchmarkNextChange(b *testing.B) {
	now := at(b, "2026-04-15T12:34Z")
	for _, schedule := range []struct{ name, cron string }{{name: "weekdays", cron: "0 9 * * mon-fri"}, {
		name: "alwaysOpen",
		cron: "* * * * *",
	}} {
		budgets := freeze(schedule.cron, "8h", "Europe/Berlin")
		b.Run(schedule.name, func(b *testing.B) {
			for range b.N {
				if _, err := budgets.NextChange(now); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
