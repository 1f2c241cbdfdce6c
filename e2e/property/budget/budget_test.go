package budget_test

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
	"pgregory.net/rapid"

	"github.com/podplacement/podplacement/placement/budget"
)

const simulated = 4 * 24 * 60 // minutes

// Each simulation starts shortly before one of these.
var scenes = []struct{ zone, at string }{
	{"UTC", "2028-02-29T00:00:00Z"},
	{"Asia/Kathmandu", "2026-12-31T18:15:00Z"},
	{"America/New_York", "2025-03-09T07:00:00Z"},    // forward
	{"America/New_York", "2025-11-02T06:00:00Z"},    // back
	{"Europe/Berlin", "2040-12-31T00:00:00Z"},       // beyond the zone's table of changes
	{"America/Sao_Paulo", "2018-11-04T03:00:00Z"},   // forward, over midnight
	{"America/Sao_Paulo", "2019-02-17T02:00:00Z"},   // back, into the day before
	{"America/Havana", "2024-11-03T05:00:00Z"},      // two midnights
	{"Australia/Lord_Howe", "2024-10-05T15:30:00Z"}, // forward half an hour
	{"Australia/Lord_Howe", "2025-04-05T15:00:00Z"}, // back half an hour
	{"Antarctica/Troll", "2024-10-27T01:00:00Z"},    // back two hours
	{"Pacific/Apia", "2011-12-30T10:00:00Z"},        // forward a whole day
}

// A cronField is a set of values. Nil is "*".
type cronField []int

func (f cronField) has(n int) bool { return f == nil || slices.Contains(f, n) }

func (f cronField) String() string {
	if f == nil {
		return "*"
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint([]int(f)), "[]"), " ", ",")
}

// A model is a budget that shares no code with the library or its cron parser.
type model struct {
	minute, hour, date, month, weekday cronField

	minutes int // 0 for no window
	amount  int
	percent bool
	reasons []string
}

func (m model) fires(clock time.Time) bool {
	date := m.date.has(clock.Day())
	weekday := m.weekday.has(int(clock.Weekday()))
	either := m.date != nil && m.weekday != nil
	return m.minute.has(clock.Minute()) && m.hour.has(clock.Hour()) && m.month.has(int(clock.Month())) &&
		(date && weekday || either && (date || weekday))
}

// simulate watches the clock, and says for each minute whether m is active.
func (m model) simulate(start time.Time) []bool {
	clockAt := func(minute int) time.Time {
		t := start.Add(time.Duration(minute) * time.Minute)
		return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), 0, 0, time.UTC)
	}
	active := make([]bool, simulated)
	remaining := 0
	for minute := -m.minutes; minute < simulated; minute++ {
		fired := m.fires(clockAt(minute))
		for skipped := clockAt(minute - 1).Add(time.Minute); skipped.Before(clockAt(minute)); skipped = skipped.Add(time.Minute) {
			fired = fired || m.fires(skipped)
		}
		if fired {
			remaining = m.minutes
		}
		if minute >= 0 {
			active[minute] = remaining > 0 || m.minutes == 0
		}
		remaining--
	}
	return active
}

func (m model) limit(total int) int {
	n := m.amount
	if m.percent {
		for n = 0; n*100 < m.amount*total; {
			n++
		}
	}
	return n
}

func (m model) budget(zone string) budget.Budget {
	b := budget.Budget{MaxUnavailable: ptr.To(intstr.FromInt32(int32(m.amount))), TimeZone: zone, Reasons: m.reasons}
	if m.percent {
		*b.MaxUnavailable = intstr.FromString(strconv.Itoa(m.amount) + "%")
	}
	if m.minutes > 0 {
		b.Schedule = fmt.Sprintf("%v %v %v %v %v", m.minute, m.hour, m.date, m.month, m.weekday)
		b.Duration = strconv.Itoa(m.minutes) + "m"
	}
	return b
}

var reasons = rapid.SampledFrom([]string{"Placement", "Upgrade", "Repair"})

// models favours the hours at which clocks change, and the dates around the scene.
func models(scene time.Time) *rapid.Generator[model] {
	near := rapid.Map(rapid.IntRange(-2, 2), func(days int) time.Time { return scene.AddDate(0, 0, days) })
	return rapid.Custom(func(t *rapid.T) model {
		field := func(name string, values *rapid.Generator[int]) cronField {
			if rapid.Bool().Draw(t, "every "+name) {
				return nil
			}
			return rapid.SliceOfN(values, 1, 4).Draw(t, name)
		}
		return model{
			minute:  field("minute", rapid.OneOf(rapid.IntRange(0, 59), rapid.SampledFrom([]int{0, 30, 59}))),
			hour:    field("hour", rapid.OneOf(rapid.IntRange(0, 23), rapid.SampledFrom([]int{0, 1, 2, 3, 23}))),
			date:    field("date", rapid.OneOf(rapid.IntRange(28, 31), rapid.Map(near, time.Time.Day))),
			month:   field("month", rapid.Map(near, func(t time.Time) int { return int(t.Month()) })),
			weekday: field("weekday", rapid.IntRange(0, 6)),
			minutes: rapid.OneOf(rapid.IntRange(0, 130), rapid.IntRange(1, 3000), rapid.SampledFrom([]int{30, 60, 1440})).Draw(t, "minutes"),
			amount:  rapid.IntRange(0, 100).Draw(t, "amount"),
			percent: rapid.Bool().Draw(t, "percent"),
			reasons: rapid.SliceOfN(reasons, 0, 2).Draw(t, "reasons"),
		}
	})
}

// expect gives, for each minute, the smallest limit and whether any budget changed.
func expect(budgets []model, start time.Time, total int, reason string) (limits []int, changes []bool) {
	limits = slices.Repeat([]int{total}, simulated)
	changes = make([]bool, simulated)
	for _, m := range budgets {
		active := m.simulate(start)
		for i := range active {
			changes[i] = changes[i] || i > 0 && active[i] != active[i-1]
			if active[i] && (len(m.reasons) == 0 || slices.Contains(m.reasons, reason)) {
				limits[i] = min(limits[i], m.limit(total))
			}
		}
	}
	return limits, changes
}

func TestBudgetsAgreeWithASimulation(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scene := rapid.SampledFrom(scenes).Draw(t, "scene")
		zone, err := time.LoadLocation(scene.zone)
		must(t, err)
		at, err := time.Parse(time.RFC3339, scene.at)
		must(t, err)
		start := at.In(zone).Add(-simulated / 2 * time.Minute)
		total := rapid.IntRange(0, 300).Draw(t, "total")
		unavailable := rapid.IntRange(0, total).Draw(t, "unavailable")
		reason := reasons.Draw(t, "reason")
		late := time.Duration(rapid.Int64Range(0, int64(time.Minute)-1).Draw(t, "time past the minute"))

		drawn := rapid.SliceOfN(models(at.In(zone)), 1, 3).Draw(t, "budgets")
		limits, changes := expect(drawn, start, total, reason)
		var budgets budget.Budgets
		for _, m := range drawn {
			budgets = append(budgets, m.budget(scene.zone))
		}

		minute := func(i int) time.Time { return start.Add(time.Duration(i) * time.Minute).UTC() }
		for i := range simulated - 1 {
			// Every minute near the scene or a change, and a sample of the rest.
			edge := i == 0 || changes[i] || changes[i+1]
			if !edge && i%37 != 0 && max(i-simulated/2, simulated/2-i) > 130 {
				continue
			}
			now := minute(i).Add(late)
			allowed, err := budgets.Allowed(now, total, unavailable, reason)
			if want := max(0, limits[i]-unavailable); allowed != want || err != nil {
				t.Fatalf("%+v: Allowed(%v) = %d, %v; want %d", budgets, now.In(zone), allowed, err, want)
			}
			if !edge && i != simulated/2 {
				continue
			}
			next, err := budgets.NextChange(now)
			must(t, err)
			ahead := slices.Index(changes[i+1:], true)
			if ahead >= 0 && !next.Equal(minute(i+1+ahead)) || ahead < 0 && !next.IsZero() && next.Before(minute(simulated)) {
				t.Fatalf("%+v: NextChange(%v) = %v; want it %d minutes on (0: not in the simulation)", budgets, now.In(zone), next.In(zone), ahead+1)
			}
		}
	})
}

func must(t *rapid.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The flags of rapid override these defaults.
func init() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "500"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}
